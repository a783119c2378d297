//! Values that change over time. Under reduced motion, each arrives at once.

use super::{Motion, Wake};
use crate::ui::layout::Vec2;

/// An animation of a fixed length, which `Motion::play` runs. The default one is over already.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timeline {
    elapsed: f32,
    length: f32,
}

impl Timeline {
    pub const fn new(seconds: f32) -> Self {
        Self { elapsed: 0.0, length: seconds }
    }

    /// Seconds played, up to its length.
    pub fn elapsed(self) -> f32 {
        self.elapsed
    }

    /// From 0 to 1.
    pub fn progress(self) -> f32 {
        if self.is_done() { 1.0 } else { self.elapsed / self.length }
    }

    pub fn finish(&mut self) {
        self.elapsed = self.length;
    }

    pub fn is_done(self) -> bool {
        self.elapsed >= self.length
    }
}

/// How a point closes in on a target that may itself be moving, as a camera does.
#[derive(Clone, Copy)]
pub struct Approach {
    /// The time in which the distance shrinks to about a third.
    pub seconds: f32,
    /// From this near, it snaps to the target.
    pub snap_distance: f32,
}

impl Motion {
    /// Call it once a pass. It wakes for one frame beyond the end, so that whatever follows gets shown.
    pub fn play(&mut self, timeline: &mut Timeline) {
        if !timeline.is_done() {
            let step = if self.is_reduced { timeline.length } else { self.dt };
            timeline.elapsed = (timeline.elapsed + step).min(timeline.length);
            self.wake(Wake::Redraw);
        }
    }

    /// This pass's share of a move that takes `seconds`, for one whose speed or length changes on the way.
    /// It is infinite under reduced motion. Ask only while something moves, since it wakes the loop.
    pub fn advance(&mut self, seconds: f32) -> f32 {
        self.wake(Wake::Redraw);
        if self.is_reduced { f32::INFINITY } else { self.dt / seconds }
    }

    /// Where a point has got to after this pass: exactly `target` once it has arrived.
    pub fn approach(&mut self, from: Vec2, target: Vec2, approach: Approach) -> Vec2 {
        if from != target {
            self.wake(Wake::Redraw);
        }
        let next = target + (from - target) * (-self.dt / approach.seconds).exp();
        if self.is_reduced || next.distance(target) <= approach.snap_distance { target } else { next }
    }

    /// How far along to draw a move that a real-time game paces itself, from 0 to 1.
    pub fn between_ticks(&self, progress: f32) -> f32 {
        if self.is_reduced { 1.0 } else { progress }
    }
}

/// Starts fast and lands softly; both run from 0 to 1.
pub fn ease(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left * left
}
