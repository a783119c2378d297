//! A framed board of indigo cloth for a `Picker` to lay its cards on, with dashes round the places that are free.

use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::theme::{Color, GAP, INK, PLAIN};
use crate::ui::widgets::Picker;

const FRAME: f32 = 5.0;
/// From the board's edge to its cards.
const MARGIN: f32 = FRAME + GAP;
/// From one card to the next, where there is room.
const WIDEST_PITCH: f32 = 106.0;
const CLOTH: Color = Color::of('i');
const CHALK: Color = Color::of('U');
const DASH: f32 = 4.0;

pub struct Pinboard {
    pub rect: Rect,
    columns: usize,
    /// All of them, though only some may be in sight.
    rows: usize,
    cards: usize,
}

impl Pinboard {
    /// In the middle of `area`, and no larger than its cards need.
    pub fn new(area: Rect, cards: usize, most_columns: usize) -> Self {
        Self::with_places(area, cards, cards, most_columns)
    }

    /// With room for at least so many `places`.
    pub fn with_places(area: Rect, cards: usize, places: usize, most_columns: usize) -> Self {
        let places = places.max(cards);
        let room = area.inset(MARGIN);
        let fitting = ((room.w + GAP) / (Picker::CARD.x + GAP)) as usize;
        let columns = fitting.min(most_columns).min(places).max(2);
        let rows = places.div_ceil(columns).max(1);
        let size = vec2(columns as f32 * WIDEST_PITCH, rows as f32 * (Picker::CARD.y + GAP)) - GAP;
        Self { rect: area.middle(size.min(room.size())).inset(-MARGIN), columns, rows, cards }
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
        let area = self.rect.inset(MARGIN);
        // Dashes would not scroll with the cards.
        if self.rows <= Self::rows_in(self.rect.h + 0.5) {
            for place in self.cards..self.rows * self.columns {
                let rect =
                    area.row(place / self.columns, self.rows).column(place % self.columns, self.columns);
                draw_dashes(canvas, rect.inset(GAP));
            }
        }
        area
    }
}

fn draw_dashes(canvas: &mut Canvas, rect: Rect) {
    let starts =
        |length: f32| (0..((length + DASH) / (2.0 * DASH)) as usize).map(|dash| 2.0 * DASH * dash as f32);
    for along in starts(rect.w) {
        for y in [rect.y, rect.bottom() - 1.0] {
            canvas.fill(Rect::new(rect.x + along, y, DASH, 1.0), CHALK);
        }
    }
    for along in starts(rect.h) {
        for x in [rect.x, rect.right() - 1.0] {
            canvas.fill(Rect::new(x, rect.y + along, 1.0, DASH), CHALK);
        }
    }
}
