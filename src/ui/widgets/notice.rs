//! A message that shows over everything for a while, and takes no input.

use std::fmt::Display;

use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::motion::Wake;
use crate::ui::text::{self, Style};
use crate::ui::theme::*;
use crate::ui::{Mark, Ui};

const LEAST_SECONDS: f32 = 2.0;
/// Dots of text that a slow reader gets through in a second.
const READING_SPEED: f32 = 70.0;
const MOST_AT_ONCE: usize = 3;
/// Nobody has read a notice that is younger than this.
const GLANCE_SECONDS: f64 = 0.25;

#[derive(Default)]
pub struct Notices {
    /// Oldest first.
    shown: Vec<Notice>,
    /// Where the scene has left room for them in this pass.
    room: Option<Rect>,
}

struct Notice {
    message: String,
    /// The `Ui::time` at which it came.
    since: f64,
    /// The `Ui::time` at which it goes.
    until: f64,
}

impl Ui {
    pub fn notify(&mut self, message: impl Display) {
        let message = message.to_string();
        let until = self.time + f64::from(LEAST_SECONDS + text::width(&message) / READING_SPEED);
        let shown = &mut self.notices.shown;
        shown.retain(|notice| notice.message != message);
        shown.drain(..shown.len().saturating_sub(MOST_AT_ONCE - 1));
        shown.push(Notice { message, since: self.time, until });
        self.motion.wake(Wake::Redraw);
    }

    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.shown.iter().map(|notice| notice.message.as_str())
    }

    /// In this pass notices stack from the top of `room`, instead of under the header.
    pub fn place_notices(&mut self, room: Rect) {
        self.notices.room = Some(room);
    }

    /// Notices end with their scene. One that has only just come is about the scene that is opening.
    pub fn end_notices(&mut self) {
        self.notices.shown.retain(|notice| self.time - notice.since < GLANCE_SECONDS);
    }

    pub(in crate::ui) fn show_notices(&mut self) {
        let mut under_header = self.safe_area();
        under_header.cut_top(self.screen.finger);
        let mut room = self.notices.room.take().unwrap_or(under_header);
        self.notices.shown.retain(|notice| notice.until > self.time);
        for Notice { message, until, .. } in &self.notices.shown {
            // In portrait it takes the full width, so that no half-covered words show around it.
            let least = if self.screen.is_portrait() { vec2(room.w, 2.0 * LINE) } else { Vec2::ZERO };
            let width = (text::width(message) + 1.0).max(least.x).min(room.w.min(COLUMN_WIDTH) - 4.0 * GAP);
            let row = room.cut_top(text::height(message, width).max(least.y) + 2.0 * GAP);
            let slab = Rect { x: row.center().x - width / 2.0 - 2.0 * GAP, w: width + 4.0 * GAP, ..row };
            self.canvas.slab(slab, NOTICE);
            self.marks.push(Mark { name: "notice", rect: slab });
            let words = Rect { x: slab.x + 2.0 * GAP, y: slab.y - 1.0, w: width, ..slab };
            self.canvas.paragraph(message, words, Style::CENTER.color(INK));
            self.motion.wake(Wake::Clock((until - self.time) as f32));
        }
    }
}
