//! The choice of mode, and the custom set-up.

use super::play::Play;
use super::{miniature, report};
use crate::kit::settings::{dial, switch};
use crate::kit::{Context, Scene, Transition, menu};
use crate::rules::grid::Size;
use crate::rules::snake::{GAME, SIDES, SPEEDS, Setup, Speed};
use crate::save::{Dial, Save, Switch};
use crate::ui::text::Style;
use crate::ui::theme::{COLUMN_WIDTH, MIST};
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;

/// The picture's height over its width.
const PICTURE_SHAPE: f32 = 0.5;
/// A lower one keeps its room for the buttons.
const LOW_SCREEN: f32 = 320.0;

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

fn speed_at(notch: i32) -> Speed {
    if notch == RISING { Speed::Rising } else { Speed::Steady(notch as u8) }
}

fn custom_setup(save: &Save) -> Setup {
    Setup {
        size: Size::new(2 * save.dial(&HALF_WIDTH), 2 * save.dial(&HALF_HEIGHT)),
        speed: speed_at(save.dial(&SPEED)),
        wraps: save.is_on(WRAPS),
        has_rocks: save.is_on(ROCKS),
    }
}

/// What a button says under its name: the best, once there is one.
fn detail(save: &Save, setup: Setup, until_then: &str) -> String {
    let size = report::size(setup.size);
    match report::best(save, setup) {
        Some(best) => format!("{size} · {}", tr!("snake.best-length", length = best)),
        None => format!("{size} · {until_then}"),
    }
}

#[derive(Default)]
pub struct Modes(Scroll);

impl Scene for Modes {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut chosen = None;
        let mut wants_custom = false;
        let transition = menu::page(cx, GAME, &mut self.0, |ui, rows, save, can_continue| {
            if ui.screen.rect.h > LOW_SCREEN {
                let picture = rows.of_height(ui.safe_area().w.min(COLUMN_WIDTH) * PICTURE_SHAPE);
                miniature::draw(&mut ui.canvas, picture, 0.0);
            }
            for (setup, about, icon) in [
                (Setup::ARCADE, tr!("snake.arcade.about"), "snake.peach-large"),
                (Setup::CLASSIC, tr!("snake.classic.about"), "snake.coil"),
            ] {
                let title = report::title(setup);
                let detail = detail(save, setup, about);
                let button = Button::new(&title).icon(icon).detail(&detail);
                let is_default = setup == Setup::ARCADE && !can_continue;
                if ui.button(rows.tall(), if is_default { button.primary() } else { button }) {
                    chosen = Some(setup);
                }
            }
            let custom = Button::new(tr!("snake.custom")).detail(tr!("snake.custom.about"));
            wants_custom = ui.button(rows.tall(), custom.icon("snake.rock-medium"));
        });
        match chosen {
            Some(setup) => Transition::push(Play::open(cx, setup)),
            None if wants_custom => Transition::push(Custom::default()),
            None => transition,
        }
    }
}

#[derive(Default)]
struct Custom(Scroll);

impl Scene for Custom {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let Context { ui, save, .. } = cx;
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, tr!("snake.custom"));
        let foot = ui.footer(&mut area);
        ui.rows(area, &mut self.0, |ui, rows| {
            let cells = |half: i32| (2 * half).to_string();
            dial(ui, rows.tall(), save, tr!("snake.width"), &HALF_WIDTH, cells);
            dial(ui, rows.tall(), save, tr!("snake.height"), &HALF_HEIGHT, cells);
            dial(ui, rows.tall(), save, tr!("snake.speed"), &SPEED, |notch| report::speed(speed_at(notch)));
            switch(ui, rows.normal(), save, WRAPS);
            switch(ui, rows.normal(), save, ROCKS);
            let best = detail(save, custom_setup(save), tr!("snake.no-best"));
            rows.paragraph(ui, &best, Style::CENTER.color(MIST));
        });
        if ui.button(foot, Button::new(tr!("start")).icon("icon.play").primary()) {
            return Transition::push(Play::open(cx, custom_setup(&cx.save)));
        }
        Transition::Stay.or_pop(is_leaving)
    }
}
