//! A message that shows over everything for a while, and takes no input.

use std::fmt::Display;

use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::motion::{Timeline, Wake};
use crate::ui::text::{self, Style};
use crate::ui::theme::*;
use crate::ui::{Mark, Ui};

const LEAST_SECONDS: f32 = 2.0;
/// Dots of text that a slow reader gets through in a second.
const READING_SPEED: f32 = 70.0;
/// A notice with a picture may cover a win's card, so it waits this long for the card to be read.
const PICTURE_DELAY: f64 = 4.0;
const NARROWEST_COLUMN: f32 = 104.0;
/// In a narrower place a picture stands over its words.
const ROOM_SIDE_BY_SIDE: f32 = 150.0;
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
    picture: Option<NoticePicture>,
    timeline: Timeline,
}

/// It is given its place, and how far it has played from 0 to 1.
type DrawMoment = Box<dyn Fn(&mut Canvas, Rect, f32)>;

/// A short animation beside a notice's words.
pub struct NoticePicture {
    pub size: Vec2,
    pub seconds: f32,
    pub draw: DrawMoment,
}

impl Ui {
    pub fn notify(&mut self, message: impl Display) {
        self.add_notice(message.to_string(), None, self.time);
    }

    /// Notices with pictures are large, so each waits for the one before it to go.
    pub fn notify_with(&mut self, message: String, picture: NoticePicture) {
        let earlier = self.notices.shown.iter().filter(|notice| notice.picture.is_some());
        let since = earlier.map(|notice| notice.until).fold(self.time + PICTURE_DELAY, f64::max);
        self.add_notice(message, Some(picture), since);
    }

    fn add_notice(&mut self, message: String, picture: Option<NoticePicture>, since: f64) {
        let until = since + f64::from(LEAST_SECONDS + text::width(&message) / READING_SPEED);
        let timeline = Timeline::new(picture.as_ref().map_or(0.0, |picture| picture.seconds));
        let shown = &mut self.notices.shown;
        shown.retain(|notice| notice.message != message);
        shown.drain(..shown.len().saturating_sub(MOST_AT_ONCE - 1));
        shown.push(Notice { message, since, until, picture, timeline });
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
        // One with a picture keeps off the board: it lies on the header, or at the foot of the side column.
        let mut margin = self.safe_area();
        if self.screen.is_portrait() {
            margin.cut_left(self.screen.finger);
        } else {
            margin.w = (room.x - margin.x - GAP).max(NARROWEST_COLUMN);
        }
        self.notices.shown.retain(|notice| notice.until > self.time);
        for notice in &mut self.notices.shown {
            if notice.since > self.time {
                self.motion.wake(Wake::Clock((notice.since - self.time) as f32));
                continue;
            }
            self.motion.play(&mut notice.timeline);
            let rect = match &notice.picture {
                Some(picture) => notice.draw_with(picture, &mut self.canvas, margin),
                None => notice.draw(&mut self.canvas, &mut room),
            };
            self.marks.push(Mark { name: "notice", rect });
            self.motion.wake(Wake::Clock((notice.until - self.time) as f32));
        }
    }
}

impl Notice {
    /// Returns its place, which it cuts from the top of `room`.
    fn draw(&self, canvas: &mut Canvas, room: &mut Rect) -> Rect {
        // In portrait it takes the full width, so that no half-covered words show around it.
        let least = if canvas.screen.is_portrait() { vec2(room.w, 2.0 * LINE) } else { Vec2::ZERO };
        let widest = room.w.min(COLUMN_WIDTH) - 4.0 * GAP;
        let width = (text::width(&self.message) + 1.0).max(least.x).min(widest);
        let row = room.cut_top(text::height(&self.message, width).max(least.y) + 2.0 * GAP);
        let slab = row.middle(vec2(width + 4.0 * GAP, row.h));
        canvas.slab(slab, NOTICE);
        let words = Rect { x: slab.x + 2.0 * GAP, y: slab.y - 1.0, w: width, ..slab };
        canvas.paragraph(&self.message, words, Style::CENTER.color(INK));
        slab
    }

    /// Returns its place in `margin`.
    fn draw_with(&self, picture: &NoticePicture, canvas: &mut Canvas, mut margin: Rect) -> Rect {
        let is_stacked = margin.w < ROOM_SIDE_BY_SIDE;
        let taken = (picture.size + GAP) * if is_stacked { Vec2::Y } else { Vec2::X };
        let words_height = text::height(&self.message, margin.w - taken.x - 3.0 * GAP);
        let slab = if canvas.screen.is_portrait() {
            margin.cut_top(picture.size.y + 2.0 * GAP)
        } else {
            margin.cut_bottom((words_height + taken.y).max(picture.size.y) + 3.0 * GAP)
        };
        canvas.slab(slab, AWARD);
        let mut words = slab.middle(slab.size() - vec2(3.0, 2.0) * GAP);
        let place = if is_stacked { words.cut_top(picture.size.y) } else { words.cut_left(picture.size.x) };
        canvas.paragraph(&self.message, words, Style::CENTER.color(INK));
        (picture.draw)(canvas, place.middle(picture.size), self.timeline.progress());
        slab
    }
}
