//! The figures beside the board, such as moves and time.

use crate::rules::averages::SolveTime;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Screen, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::{GAP, GOLD, LACQUER, LINE, PLAQUE, SIGN, TAN};
use crate::words::tr;

const TABLE_MARGIN: f32 = 7.0;
const TABLE_LINE: f32 = LINE - 1.0;

#[derive(Clone)]
pub struct Counter {
    label: &'static str,
    value: String,
    /// A clock is not read out: it would never stop talking.
    is_spoken: bool,
    pub(super) is_shown: bool,
}

impl Counter {
    pub fn new(label: &'static str, value: impl ToString) -> Self {
        Self { label, value: value.to_string(), is_spoken: true, is_shown: true }
    }

    pub fn time(seconds: f64) -> Self {
        Self { is_spoken: false, ..Self::new(tr!("time"), text::clock(seconds)) }
    }

    /// `Pushes 3/7`, or `Pushes 3` with no target.
    pub fn against(label: &'static str, value: u32, target: Option<u32>) -> Self {
        Self::new(label, target.map_or(value.to_string(), |target| format!("{value}/{target}")))
    }

    /// Shows only `few`, while a screen reader still hears `all`.
    pub fn standing_for(few: Vec<Self>, all: Vec<Self>) -> Vec<Self> {
        let hidden = all.into_iter().map(|counter| Self { is_shown: false, ..counter });
        hidden.chain(few.into_iter().map(|counter| Self { is_spoken: false, ..counter })).collect()
    }

    /// Shows the time to the hundredth.
    pub fn stopwatch(time: SolveTime) -> Self {
        Self { is_spoken: false, ..Self::new(tr!("time"), time) }
    }

    fn text_width(&self, value: &str) -> f32 {
        text::width(self.label) + GAP + text::width(value)
    }

    /// With room for the value to grow, so that its neighbours stay put.
    fn width(&self) -> f32 {
        self.text_width(&self.value).max(self.text_width("000")) + GAP
    }

    /// For a screen reader.
    pub fn spoken(&self) -> Option<String> {
        self.is_spoken.then(|| format!("{} {}", self.label, self.value))
    }
}

/// The size of text at which they all fit on one line, if any.
fn one_line_zoom(screen: Screen, width: f32, counters: &[Counter]) -> Option<f32> {
    let needed: f32 = counters.iter().map(Counter::width).sum();
    let room = width - 2.0 * GAP;
    // Small words that stand apart read better than large ones that run together.
    if needed + GAP * counters.len() as f32 <= room {
        return Some(1.0);
    }
    Some(screen.small_text_zoom()).filter(|zoom| needed * zoom <= room)
}

pub(super) fn row_height(screen: Screen, width: f32, counters: &[Counter]) -> f32 {
    one_line_zoom(screen, width, counters).map_or(2.0 * LINE + 2.0, |_| LINE + GAP)
}

/// Side by side on one plaque, in room cut from the top of `area`.
pub(super) fn draw_row(canvas: &mut Canvas, area: &mut Rect, counters: &[Counter]) {
    let row = area.cut_top(row_height(canvas.screen, area.w, counters));
    if counters.is_empty() {
        return;
    }
    let Some(zoom) = one_line_zoom(canvas.screen, row.w, counters) else {
        return draw_stacked(canvas, row, counters);
    };
    let needed: f32 = counters.iter().map(Counter::width).sum();
    let plaque = row.no_wider_than(needed * zoom + 8.0 * GAP);
    canvas.slab(plaque, PLAQUE);
    let mut place = Rect { x: plaque.x + GAP, w: 0.0, ..plaque };
    for counter in counters {
        place.x += place.w;
        place.w = counter.width() / needed * (plaque.w - 2.0 * GAP);
        let line = place.middle(vec2(counter.text_width(&counter.value) * zoom, place.h));
        canvas.label(counter.label, line, Style::LEFT.color(TAN).zoom(zoom));
        canvas.label(&counter.value, line, Style::RIGHT.zoom(zoom));
    }
}

/// Each label over its value, where one line will not hold them.
fn draw_stacked(canvas: &mut Canvas, plaque: Rect, counters: &[Counter]) {
    canvas.slab(plaque, PLAQUE);
    for (index, counter) in counters.iter().enumerate() {
        let line = Rect { y: plaque.y + 2.0, h: LINE, ..plaque.column(index, counters.len()) };
        canvas.label(counter.label, line, Style::CENTER.color(TAN));
        canvas.label(&counter.value, line.offset(vec2(0.0, LINE - 2.0)), Style::CENTER);
    }
}

/// One to a line under a title, on a roofed panel cut from the top of `area`.
pub(super) fn draw_table(canvas: &mut Canvas, area: &mut Rect, title: &str, counters: &[Counter]) {
    let title_height = text::height(title, area.w - 2.0 * TABLE_MARGIN).min(2.0 * LINE);
    area.cut_top(GAP);
    let panel = area.cut_top(title_height + counters.len() as f32 * TABLE_LINE + 3.0 * GAP);
    canvas.slab(panel, SIGN);
    canvas.roof(panel);
    let inside = panel.middle(vec2(panel.w - 2.0 * TABLE_MARGIN, panel.h - 2.0 * GAP));
    let heading = Rect { h: title_height, ..inside };
    canvas.paragraph(title, heading, Style::CENTER.color(GOLD));
    if !counters.is_empty() {
        canvas.fill(Rect { y: heading.bottom() + 1.0, h: 1.0, ..inside }, LACQUER);
    }
    for (index, counter) in counters.iter().enumerate() {
        let mut line =
            Rect { y: heading.bottom() + 3.0 + index as f32 * TABLE_LINE, h: TABLE_LINE, ..inside };
        canvas.label(&counter.value, line.cut_right(text::width(&counter.value)), Style::RIGHT);
        canvas.label(counter.label, line, Style::LEFT.color(TAN));
    }
}
