//! The figures beside the board, such as moves and time.

use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::{Color, GAP, INK, LINE, STONE};
use crate::words::tr;

const BACKGROUND: Color = INK.faded(0.55);

pub struct Counter {
    label: &'static str,
    value: String,
    /// A clock is not read out: it would never stop talking.
    is_spoken: bool,
}

impl Counter {
    pub fn new(label: &'static str, value: impl ToString) -> Self {
        Self { label, value: value.to_string(), is_spoken: true }
    }

    pub fn time(seconds: f64) -> Self {
        Self { is_spoken: false, ..Self::new(tr!("time"), text::clock(seconds)) }
    }

    /// For a screen reader.
    pub(super) fn spoken(&self) -> Option<String> {
        self.is_spoken.then(|| format!("{} {}", self.label, self.value))
    }
}

/// Side by side, in room cut from the top of `area`.
pub(super) fn draw_row(canvas: &mut Canvas, area: &mut Rect, counters: &[Counter]) {
    let row = area.cut_top(2.0 * LINE + 2.0);
    for (index, counter) in counters.iter().enumerate() {
        let place = row.column(index, counters.len());
        canvas.rounded(place, BACKGROUND);
        let line = Rect { y: place.y + 2.0, h: LINE, ..place };
        canvas.label(counter.label, line, Style::CENTER.color(STONE));
        canvas.label(&counter.value, line.offset(vec2(0.0, LINE - 1.0)), Style::CENTER);
    }
}

/// One to a line, in room cut from the top of `area`.
pub(super) fn draw_table(canvas: &mut Canvas, area: &mut Rect, counters: &[Counter]) {
    let table = area.cut_top(counters.len() as f32 * LINE + GAP);
    canvas.rounded(table, BACKGROUND);
    for (index, counter) in counters.iter().enumerate() {
        let top = table.y + 2.0 + index as f32 * LINE;
        let mut line = Rect::new(table.x + GAP, top, table.w - 2.0 * GAP, LINE);
        canvas.label(&counter.value, line.cut_right(text::width(&counter.value)), Style::RIGHT);
        canvas.label(counter.label, line, Style::LEFT.color(STONE));
    }
}
