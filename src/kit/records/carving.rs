//! How a seal looks: its carved stone, and the notice on which it is stamped when it is earned.

use super::Seal;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, Vec2, vec2};
use crate::ui::stamp::Cutting;
use crate::ui::text::Style;
use crate::ui::theme::{Color, GOLD, INK};
use crate::ui::widgets::NoticePicture;
use crate::words::tr;

pub const STONE_SIDE: f32 = 32.0;
const KNOB_HEIGHT: f32 = 14.0;
pub const STANDING_HEIGHT: f32 = KNOB_HEIGHT + STONE_SIDE;
const CARVED: Color = Color::of('E');
const STAMPING_SECONDS: f32 = 0.4;
/// How far above the paper the stone starts.
const DROP: f32 = 30.0;

pub struct Carving {
    knob: &'static str,
    gilt_knob: &'static str,
    pub cutting: Cutting,
}

const CARVINGS: [Carving; 3] = [
    Carving { knob: "seal.lion", gilt_knob: "seal.lion.earned", cutting: Cutting::Sunken },
    Carving { knob: "seal.turtle", gilt_knob: "seal.turtle.earned", cutting: Cutting::Raised },
    Carving { knob: "seal.hare", gilt_knob: "seal.hare.earned", cutting: Cutting::Round },
];

pub fn carving(seal: &Seal) -> &'static Carving {
    &CARVINGS[seal.name.len() % CARVINGS.len()]
}

/// `top` is the middle of the top of its knob.
pub fn draw_stone(canvas: &mut Canvas, seal: &Seal, is_earned: bool, top: Vec2) {
    let stone = Rect::new((top.x - STONE_SIDE / 2.0).floor(), top.y + KNOB_HEIGHT, STONE_SIDE, STONE_SIDE);
    let knob = vec2(stone.center().x, top.y + KNOB_HEIGHT / 2.0);
    let lettering = Style::CENTER.zoom(2.0);
    if is_earned {
        canvas.sprite_at(carving(seal).gilt_knob, knob, 1.0);
        canvas.sprite("seal.stone.earned", stone);
        canvas.label(seal.character(), stone.offset(Vec2::ONE), lettering.color(INK.faded(0.5)));
        canvas.label(seal.character(), stone, lettering.color(GOLD));
    } else {
        canvas.sprite_at(carving(seal).knob, knob, 1.0);
        canvas.sprite("seal.stone", stone);
        canvas.label(seal.character(), stone, lettering.color(CARVED));
    }
}

pub(super) fn announce(ui: &mut Ui, seal: &'static Seal) {
    let picture = NoticePicture {
        size: vec2(STONE_SIDE, STANDING_HEIGHT),
        seconds: STAMPING_SECONDS,
        draw: Box::new(|canvas, rect, progress| {
            draw_stone(
                canvas,
                seal,
                true,
                vec2(rect.center().x, rect.y - DROP * (1.0 - progress * progress)),
            );
        }),
    };
    ui.notify_with(format!("{}\n{}", tr!("seal.earned", titles = seal.title()), seal.condition()), picture);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::harness::Harness;
    use crate::ui::layout::Screen;

    #[test]
    fn every_seals_words_fit_its_notice_on_a_small_phone() {
        let mut game = Harness::new();
        game.screen = Screen::new(vec2(640.0, 1136.0), 2.0);
        for seal in crate::kit::records::all_seals(&game.app.cx) {
            announce(&mut game.app.cx.ui, seal);
            game.frame(4.5, Vec::new());
            game.mark("notice");
            assert!(game.app.cx.ui.canvas.shortened.is_empty(), "{}", seal.name);
            game.frame(20.0, Vec::new());
        }
    }
}
