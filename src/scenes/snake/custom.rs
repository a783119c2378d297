//! Setting up a garden: a preset, or any size, speed and twists.

use super::draw::Season;
use super::sample::Sample;
use super::{report, wardrobe};
use crate::kit::settings::{dial, switch};
use crate::kit::setup_page::SetupPage;
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::Size;
use crate::rules::snake::{PEACH_COUNTS, SIDES, SPEEDS, Setup, Speed, Twist};
use crate::save::{Dial, Save, Switch};
use crate::ui::Ui;
use crate::ui::layout::Cut;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, Rows, Scroll};
use crate::words::{size_in_words, tr};

/// The notch before the steady speeds.
const RISING: i32 = *SPEEDS.start() as i32 - 1;
const SPEED: Dial = Dial { name: "snake.speed", range: RISING..=*SPEEDS.end() as i32, default: 4 };
const WRAPS: Switch = Switch { name: "snake.wraps", default: false };
const ROCKS: Switch = Switch { name: "snake.rocks", default: true };
const PEACEFUL: Switch = Switch { name: "snake.peaceful", default: false };
/// An index into `PEACH_COUNTS`.
const PEACHES: Dial = Dial { name: "snake.peaches", range: 0..=PEACH_COUNTS.len() as i32 - 1, default: 0 };

/// With the keys of their names.
const PRESETS: [(&str, Setup); 4] = [
    ("snake.arcade", Setup::ARCADE),
    ("snake.classic", Setup::CLASSIC),
    ("snake.steady", Setup { size: Size::new(17, 15), speed: Speed::Steady(5), ..Setup::PLAIN }),
    (
        "snake.for-children",
        Setup {
            size: Size::new(9, 11),
            speed: Speed::Steady(1),
            peaches: 3,
            is_peaceful: true,
            ..Setup::PLAIN
        },
    ),
];
const PRESETS_IN_A_ROW: usize = 2;

fn width(save: &Save) -> Dial {
    side(save, "snake.width", "snake.half-width")
}

fn height(save: &Save) -> Dial {
    side(save, "snake.height", "snake.half-height")
}

/// A save from when sides were even counts pairs of cells, under another name.
fn side(save: &Save, name: &'static str, name_of_half: &'static str) -> Dial {
    let half = Dial { name: name_of_half, range: *SIDES.start() / 2..=*SIDES.end() / 2, default: 10 };
    Dial { name, range: SIDES, default: 2 * save.dial(&half) }
}

fn switch_for(twist: Twist) -> Switch {
    Switch { name: report::TWIST_NAMES[twist as usize], default: false }
}

fn speed_at(notch: i32) -> Speed {
    if notch == RISING { Speed::Rising } else { Speed::Steady(notch as u8) }
}

fn setup(save: &Save) -> Setup {
    Setup {
        size: Size::new(save.dial(&width(save)), save.dial(&height(save))),
        speed: speed_at(save.dial(&SPEED)),
        wraps: save.is_on(WRAPS),
        has_rocks: save.is_on(ROCKS),
        peaches: PEACH_COUNTS[save.dial(&PEACHES) as usize],
        is_peaceful: save.is_on(PEACEFUL),
        twists: Twist::ALL.into_iter().filter(|&twist| save.is_on(switch_for(twist))).collect(),
        ..Setup::PLAIN
    }
    .recognised()
}

fn choose(save: &mut Save, setup: Setup) {
    save.set(width(save).name, setup.size.width);
    save.set(height(save).name, setup.size.height);
    save.set(SPEED.name, if let Speed::Steady(level) = setup.speed { level.into() } else { RISING });
    save.set(WRAPS.name, setup.wraps);
    save.set(ROCKS.name, setup.has_rocks);
    save.set(PEACHES.name, PEACH_COUNTS.iter().position(|&count| count == setup.peaches).unwrap_or(0));
    save.set(PEACEFUL.name, setup.is_peaceful);
    Twist::ALL.into_iter().for_each(|twist| save.set(switch_for(twist).name, setup.twists.has(twist)));
}

/// A preset starts at once, and stays on the dials to be adjusted afterwards. Returns whether one was pressed.
fn show_presets(ui: &mut Ui, rows: &mut Rows, save: &mut Save) -> bool {
    let mut is_pressed = false;
    for presets in PRESETS.chunks(PRESETS_IN_A_ROW) {
        let row = rows.normal();
        for (column, &(name, preset)) in presets.iter().enumerate() {
            if ui.button(row.column(column, presets.len()), Button::new(tr!(name)).icon("icon.play")) {
                choose(save, preset);
                is_pressed = true;
            }
        }
    }
    is_pressed
}

pub struct Custom {
    scroll: Scroll,
    sample: Sample,
}

impl Custom {
    pub fn new(save: &Save) -> Self {
        Self { scroll: Scroll::default(), sample: Sample::new(setup(save)) }
    }
}

impl Scene for Custom {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let Context { ui, save, .. } = cx;
        let best = report::best_in_words(save, setup(save)).unwrap_or(tr!("snake.no-best").into());
        let caption = format!("{} · {best}", size_in_words(setup(save).size));
        let page = SetupPage { title: tr!("snake.custom"), caption: &caption, can_start: true };
        let mut wants_preset = false;
        let page = page.show(ui, &mut self.scroll, &mut |ui, rows| {
            let cells = |side: i32| side.to_string();
            let (width, height) = (width(save), height(save));
            wants_preset |= show_presets(ui, rows, save);
            dial(ui, rows.tall(), save, tr!("snake.width"), &width, cells);
            dial(ui, rows.tall(), save, tr!("snake.height"), &height, cells);
            dial(ui, rows.tall(), save, tr!("snake.speed"), &SPEED, |notch| report::speed(speed_at(notch)));
            let peaches = |index: i32| PEACH_COUNTS[index as usize].to_string();
            dial(ui, rows.tall(), save, tr!("snake.prize.peach"), &PEACHES, peaches);
            switch(ui, rows.normal(), save, PEACEFUL);
            switch(ui, rows.normal(), save, WRAPS);
            switch(ui, rows.normal(), save, ROCKS);
            rows.heading(ui, tr!("snake.twists"));
            Twist::ALL.into_iter().for_each(|twist| switch(ui, rows.normal(), save, switch_for(twist)));
        });
        let season = Season::on(cx.today);
        self.sample.update(ui, setup(save));
        ui.canvas.scenery(season.meadow(), page.preview, 1.0, 0.0);
        self.sample.draw(&mut ui.canvas, page.preview.inset(GAP), season, wardrobe::worn(save));
        if page.wants_start || wants_preset {
            return super::start(cx, setup(&cx.save));
        }
        Transition::Stay.or_pop(page.is_leaving)
    }
}
