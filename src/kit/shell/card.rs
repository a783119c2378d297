//! The card that says how a game has ended.

use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::motion::ease;
use crate::ui::text::{self, Style};
use crate::ui::theme::{GAP, GOLD, INK, LINE, SLATE};
use crate::ui::widgets::draw_stars;

const HEADING_HEIGHT: f32 = LINE + 2.0 * GAP;
const HEADING_ZOOM: f32 = 1.5;
const STARS_WIDTH: f32 = 58.0;
const SECONDS_PER_STAR: f32 = 0.18;
/// By this age all three stars are lit, with a beat to spare.
pub(super) const STARS_SECONDS: f32 = 4.0 * SECONDS_PER_STAR;

/// It takes the toolbar's place, so that the board stays in sight.
pub struct EndCard {
    pub heading: &'static str,
    pub text: String,
    pub stars: Option<u8>,
    /// Seconds since it came up. The stars light one after another.
    pub age: f32,
}

impl EndCard {
    pub fn new(heading: &'static str, text: String) -> Self {
        Self { heading, text, stars: None, age: 0.0 }
    }

    /// With room for buttons of that height at its foot.
    pub(super) fn height(&self, width: f32, buttons_height: f32) -> f32 {
        HEADING_HEIGHT + text::height(&self.text, width - 2.0 * GAP) + buttons_height + 3.0 * GAP
    }

    /// Returns the room under its heading.
    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect) -> Rect {
        canvas.rounded(rect, SLATE);
        canvas.rounded(rect.inset(1.0), INK);
        let mut inside = rect.inset(GAP);
        let stars_width = if self.stars.is_some() { STARS_WIDTH + GAP } else { 0.0 };
        let width = inside.w.min(text::width(self.heading) * HEADING_ZOOM + stars_width);
        let mut top = inside.cut_top(HEADING_HEIGHT - GAP).middle(vec2(width, LINE));
        if let Some(stars) = self.stars {
            let beats = self.age / SECONDS_PER_STAR;
            let lit = stars.min(beats as u8);
            let hop = if lit < stars { 2.0 * (1.0 - ease(beats.fract())) } else { 0.0 };
            draw_stars(canvas, top.cut_right(STARS_WIDTH).center() - vec2(0.0, hop), lit, 2.0);
        }
        canvas.label(self.heading, top, Style::CENTER.color(GOLD).zoom(HEADING_ZOOM));
        let height = text::height(&self.text, inside.w);
        canvas.paragraph(&self.text, Rect { h: height, ..inside }, Style::CENTER);
        inside
    }
}
