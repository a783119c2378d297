//! Setting up a garden of any size, speed and twists.

use super::draw::Season;
use super::sample::Sample;
use super::{report, wardrobe};
use crate::kit::settings::{dial, switch};
use crate::kit::setup_page::SetupPage;
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::Size;
use crate::rules::snake::{SIDES, SPEEDS, Setup, Speed, Twist};
use crate::save::{Dial, Save, Switch};
use crate::ui::layout::Cut;
use crate::ui::theme::GAP;
use crate::ui::widgets::Scroll;
use crate::words::{size_in_words, tr};

const HALF_WIDTH: Dial = half_side("snake.half-width");
const HALF_HEIGHT: Dial = half_side("snake.half-height");
/// The notch before the steady speeds.
const RISING: i32 = *SPEEDS.start() as i32 - 1;
const SPEED: Dial = Dial { name: "snake.speed", range: RISING..=*SPEEDS.end() as i32, default: 4 };
const WRAPS: Switch = Switch { name: "snake.wraps", default: false };
const ROCKS: Switch = Switch { name: "snake.rocks", default: true };

/// Sides are even, so their sliders count pairs of cells.
const fn half_side(name: &'static str) -> Dial {
    Dial { name, range: *SIDES.start() / 2..=*SIDES.end() / 2, default: 10 }
}

fn switch_for(twist: Twist) -> Switch {
    Switch { name: report::TWIST_NAMES[twist as usize], default: false }
}

fn speed_at(notch: i32) -> Speed {
    if notch == RISING { Speed::Rising } else { Speed::Steady(notch as u8) }
}

pub fn setup(save: &Save) -> Setup {
    Setup {
        size: Size::new(2 * save.dial(&HALF_WIDTH), 2 * save.dial(&HALF_HEIGHT)),
        speed: speed_at(save.dial(&SPEED)),
        wraps: save.is_on(WRAPS),
        has_rocks: save.is_on(ROCKS),
        twists: Twist::ALL.into_iter().filter(|&twist| save.is_on(switch_for(twist))).collect(),
        ..Setup::PLAIN
    }
    .recognised()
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
        let page = page.show(ui, &mut self.scroll, |ui, rows| {
            let cells = |half: i32| (2 * half).to_string();
            dial(ui, rows.tall(), save, tr!("snake.width"), &HALF_WIDTH, cells);
            dial(ui, rows.tall(), save, tr!("snake.height"), &HALF_HEIGHT, cells);
            dial(ui, rows.tall(), save, tr!("snake.speed"), &SPEED, |notch| report::speed(speed_at(notch)));
            switch(ui, rows.normal(), save, WRAPS);
            switch(ui, rows.normal(), save, ROCKS);
            rows.heading(ui, tr!("snake.twists"));
            Twist::ALL.into_iter().for_each(|twist| switch(ui, rows.normal(), save, switch_for(twist)));
        });
        let season = Season::on(cx.today);
        self.sample.update(ui, setup(save));
        ui.canvas.scenery(season.meadow(), page.preview, 1.0, 0.0);
        self.sample.draw(&mut ui.canvas, page.preview.inset(GAP), season, wardrobe::worn(save));
        if page.wants_start {
            return super::start(cx, setup(&cx.save));
        }
        Transition::Stay.or_pop(page.is_leaving)
    }
}
