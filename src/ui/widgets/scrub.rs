//! A bar that stands for a run of moves, to drag along.

use std::ops::Range;
use std::panic::Location;

use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::focus::Role;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::theme::{CARD, GOLD, INK, TAN, VERMILION, WALNUT};

/// Between the ends of the bar and those of its track, for the knob.
const MARGIN: f32 = 9.0;
const TRACK_HEIGHT: f32 = 3.0;
const MARK_HEIGHT: f32 = 9.0;
const NARROWEST_MARK: f32 = 2.0;

pub struct Track<'a> {
    pub length: usize,
    pub done: usize,
    /// Stretches that stand out.
    pub marks: &'a [Range<usize>],
}

impl Track<'_> {
    /// Along the middle of `room`. Returns the part that is done.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect) -> Rect {
        let track = Self::rect(room);
        let width_of = |steps: usize| track.w * steps as f32 / self.length.max(1) as f32;
        canvas.rounded(track.inset(-1.0), WALNUT);
        canvas.fill(track, TAN);
        for mark in self.marks {
            let width = width_of(mark.len()).max(NARROWEST_MARK);
            let rect = Rect::new(
                track.x + width_of(mark.start),
                track.center().y - MARK_HEIGHT / 2.0,
                width,
                MARK_HEIGHT,
            );
            canvas.rounded(rect.inset(-1.0), INK);
            canvas.fill(rect, GOLD);
        }
        let filled = Rect { w: width_of(self.done), ..track };
        canvas.fill(filled, VERMILION);
        filled
    }

    fn rect(room: Rect) -> Rect {
        room.middle(vec2(room.w - 2.0 * MARGIN, TRACK_HEIGHT))
    }
}

impl Ui {
    /// The place on the track that a finger or the mouse has gone to.
    #[track_caller]
    pub fn scrub_bar(&mut self, rect: Rect, label: &str, track: &Track) -> Option<usize> {
        self.advice_room.has_bar = true;
        let id = self.widgets.id(Location::caller(), None);
        let mut response = self.interact(id, rect, label, Role::Ordinary);
        response.is_held = false;
        let face = self.surface(rect, CARD, &response);
        let filled = track.draw(&mut self.canvas, face);
        self.canvas.sprite_at("ui.knob", vec2(filled.right(), filled.center().y), 1.0);
        let line = Track::rect(face);
        let share = ((response.pointer?.x - line.x) / line.w).clamp(0.0, 1.0);
        Some((share * track.length as f32).round() as usize)
    }
}
