//! The instructions beside a board: on paper, large where there is room, and never smaller than other text.

use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Screen, Vec2, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::{GAP, INK, LINE, NOTICE};

const LARGE_ZOOM: f32 = 1.34;
/// From the words to the edge of their paper.
const PADDING: Vec2 = vec2(5.0, 3.0);
const USUAL_LINES: f32 = 2.0;
const MOST_LARGE_LINES: f32 = 3.0;

/// What an upright screen remembers of the room for its advice.
#[derive(Default)]
pub struct AdviceRoom {
    /// It never shrinks while the width stays, so that the board keeps still as messages change.
    size: Vec2,
    /// The foot of a board that has nothing under it, as of the last pass.
    top: Option<f32>,
    /// A bar lay under the board in the last pass, so the advice stays below it.
    pub(super) has_bar: bool,
}

fn large_zoom(screen: Screen) -> f32 {
    (LARGE_ZOOM * screen.scale).floor() / screen.scale
}

fn paper_height(words: &str, width: f32, zoom: f32) -> f32 {
    text::height(words, (width - 2.0 * PADDING.x) / zoom) * zoom + 2.0 * PADDING.y
}

impl Ui {
    /// Returns the height to keep for advice under the board. A scene's first words may ask for more, to be large.
    pub fn advice_height(&mut self, words: &str, width: f32, is_roomy: bool) -> f32 {
        let zoom = if is_roomy { large_zoom(self.screen) } else { 1.0 };
        let of_lines = |lines: f32| lines * LINE * zoom + 2.0 * PADDING.y;
        let size = &mut self.advice_room.size;
        if size.x != width {
            let large = paper_height(words, width, zoom).min(of_lines(MOST_LARGE_LINES));
            *size = vec2(width, large.max(of_lines(USUAL_LINES)));
        }
        size.y = size.y.max(paper_height(words, width, 1.0));
        size.y
    }

    /// Lets the advice come up to a board that ends here.
    pub fn draw_advice_up_to(&mut self, top: f32) {
        self.advice_room.top = Some(top);
    }

    /// Shows it in the room that `advice_height` has asked for, or nearer to the board.
    pub fn advice(&mut self, words: &str, kept: Rect, is_roomy: bool) {
        let has_bar = std::mem::take(&mut self.advice_room.has_bar);
        let board_foot = self.advice_room.top.take().filter(|_| !has_bar);
        let top = board_foot.map_or(kept.y, |top| kept.y.min(top + 3.0 * GAP));
        let room = Rect { y: top, h: kept.bottom() - top, ..kept };
        let large = large_zoom(self.screen);
        let is_large = is_roomy && paper_height(words, room.w, large) <= room.h + 0.01;
        self.canvas.advice(words, room, if is_large { large } else { 1.0 });
    }
}

impl Canvas {
    /// At the top of a column beside the board.
    pub fn advice_in_column(&mut self, words: &str, column: Rect) {
        self.advice(words, column, 1.0);
    }

    fn advice(&mut self, words: &str, room: Rect, zoom: f32) {
        if words.is_empty() {
            return;
        }
        let longest = words.lines().map(text::width).fold(0.0, f32::max);
        let width = room.w.min(longest * zoom + 1.0 + 2.0 * PADDING.x);
        let paper = Rect { h: paper_height(words, width, zoom).min(room.h), ..room }.no_wider_than(width);
        self.slab(paper, NOTICE);
        let inside = paper.middle(paper.size() - 2.0 * PADDING).offset(vec2(0.0, -1.0));
        self.paragraph(words, inside, Style::CENTER.color(INK).zoom(zoom));
    }
}
