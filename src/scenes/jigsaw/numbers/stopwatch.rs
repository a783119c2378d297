//! The slip of paper with the running time and the moves, and with the pace once the solve is over.

use super::report::pace;
use crate::kit::game::cost_in_words;
use crate::rules::averages::SolveTime;
use crate::rules::jigsaw::GAME;
use crate::scenes::jigsaw::figures;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::Style;
use crate::ui::theme::{Color, GAP, INK, LACQUER, LINE, SHEET, WALNUT};

pub const LEAST_HEIGHT: f32 = 2.0 * LINE + 2.0 * ROD;
pub const FULL_HEIGHT: f32 = 3.0 * LINE + 2.0 * GAP;
const WIDEST: f32 = 204.0;
/// From this width on, the moves and the pace fit beside the time.
const WIDE: f32 = 180.0;
const WORDS_WIDTH: f32 = 68.0;
/// The thickness of the rods that it hangs between.
const ROD: f32 = 4.0;
const WOOD: Color = Color::of('O');
const LARGEST_ZOOM: f32 = 3.0;

pub struct Stopwatch {
    pub time: SolveTime,
    pub moves: u32,
    pub is_stopped: bool,
}

impl Stopwatch {
    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let whole = room.no_wider_than(WIDEST);
        let paper = whole.inset(ROD);
        canvas.slab(paper, SHEET);
        for y in [whole.y, paper.bottom()] {
            canvas.rounded(Rect { y, h: ROD, ..whole }, INK);
            canvas.fill(Rect { y, h: ROD, ..whole }.inset(1.0), WOOD);
        }
        let mut inside = paper.middle(vec2(paper.w - 4.0 * GAP, paper.h));
        let mut words = cost_in_words(GAME, self.moves);
        if self.is_stopped {
            words = format!("{words}\n{}", pace(self.moves, self.time));
        }
        let words_place = if whole.w >= WIDE {
            inside.cut_right(WORDS_WIDTH)
        } else {
            inside.cut_top(0.0);
            inside.cut_bottom(words.lines().count() as f32 * LINE).offset(vec2(0.0, -2.0))
        };
        canvas.paragraph(&words, words_place, Style::CENTER.color(WALNUT));

        let time = self.time.to_string();
        // So that it does not shrink at ten seconds.
        let size = figures::size(&time).max(figures::size("00.00")) + vec2(0.0, 2.0);
        let zoom = (inside.size() / size).min_element().clamp(1.0, LARGEST_ZOOM);
        figures::draw(canvas, &time, inside, zoom, if self.is_stopped { LACQUER } else { INK });
    }
}
