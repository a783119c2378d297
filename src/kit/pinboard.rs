//! A framed board of indigo cloth for a `Picker` to lay its cards on.

use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::theme::{Color, GAP, INK, LINE, PLAIN};
use crate::ui::widgets::Picker;

const FRAME: f32 = 5.0;
/// From the board's edge to its cards.
const MARGIN: f32 = FRAME + GAP;
/// From one card to the next, where there is room.
const WIDEST_PITCH: f32 = 106.0;
const CLOTH: Color = Color::of('i');

pub struct Pinboard {
    pub rect: Rect,
}

impl Pinboard {
    /// In the middle of `area`, and no larger than its cards need.
    pub fn new(area: Rect, cards: usize, most_columns: usize) -> Self {
        Self::for_cards_of(Picker::CARD.y, area, cards, most_columns)
    }

    /// Makes the board for a picker whose cards have a line more.
    pub fn for_long_titles(area: Rect, cards: usize) -> Self {
        Self::for_cards_of(Picker::CARD.y + LINE, area, cards, Picker::MOST_COLUMNS)
    }

    fn for_cards_of(height: f32, area: Rect, cards: usize, most_columns: usize) -> Self {
        let room = area.inset(MARGIN);
        let fitting = ((room.w + GAP) / (Picker::CARD.x + GAP)) as usize;
        let columns = fitting.min(most_columns).min(cards).max(2);
        let rows = cards.div_ceil(columns).max(1);
        let size = vec2(columns as f32 * WIDEST_PITCH, rows as f32 * (height + GAP)) - GAP;
        Self { rect: area.middle(size.min(room.size())).inset(-MARGIN) }
    }

    /// How many rows a board of this height shows whole.
    pub fn rows_in(height: f32) -> usize {
        ((height - 2.0 * MARGIN + GAP) / (Picker::CARD.y + GAP)) as usize
    }

    /// Returns the area for the picker.
    pub fn draw(&self, canvas: &mut Canvas) -> Rect {
        canvas.rounded(self.rect.offset(vec2(2.0, 3.0)), INK.faded(0.35));
        canvas.slab(self.rect, PLAIN);
        canvas.fill(self.rect.inset(FRAME - 1.0), INK);
        canvas.fill(self.rect.inset(FRAME), CLOTH);
        self.rect.inset(MARGIN)
    }
}
