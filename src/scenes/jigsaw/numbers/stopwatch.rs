//! The plaque with the running time, the moves and the pace.

use super::results::pace;
use crate::kit::game::cost_in_words;
use crate::rules::jigsaw::{GAME, SolveTime};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::{Color, GAP, LINE, PLAQUE, TAN};

pub const LEAST_HEIGHT: f32 = 2.0 * LINE + 2.0;
pub const FULL_HEIGHT: f32 = 3.0 * LINE + 2.0 * GAP;
const WIDEST: f32 = 200.0;
/// From this width on, the moves and the pace fit beside the time.
const WIDE: f32 = 180.0;
const DIGIT_HEIGHT: f32 = 11.0;
const FIGURES_WIDTH: f32 = 68.0;

pub struct Stopwatch {
    pub time: SolveTime,
    pub moves: u32,
    pub color: Color,
}

impl Stopwatch {
    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let plaque = room.no_wider_than(WIDEST);
        canvas.slab(plaque, PLAQUE);
        let mut inside = plaque.middle(vec2(plaque.w - 3.0 * GAP, plaque.h - 2.0));
        let figures = [cost_in_words(GAME, self.moves), pace(self.moves, self.time)];
        let lines = if plaque.w >= WIDE {
            inside.cut_right(FIGURES_WIDTH)
        } else {
            inside.cut_top(0.0);
            inside.cut_bottom(2.0 * LINE)
        };
        let first_line = Rect { y: lines.center().y - LINE + 1.0, h: LINE - 1.0, ..lines };
        for (index, figure) in figures.iter().enumerate() {
            let line = first_line.offset(vec2(0.0, index as f32 * first_line.h));
            canvas.label(figure, line, Style::CENTER.color(TAN));
        }
        self.draw_time(canvas, inside);
    }

    /// As large as fits, and placed by the width of noughts, so that it holds still while it runs.
    fn draw_time(&self, canvas: &mut Canvas, room: Rect) {
        let time = self.time.to_string();
        let noughts = time.replace(|mark: char| mark.is_ascii_digit(), "0");
        let zoom = (room.w / text::width(&noughts).max(text::width("00.00")))
            .min(room.h / DIGIT_HEIGHT)
            .floor()
            .max(1.0);
        let place = room.middle(vec2(text::width(&noughts) * zoom, room.h));
        canvas.label(&time, place, Style::LEFT.color(self.color).zoom(zoom));
    }
}
