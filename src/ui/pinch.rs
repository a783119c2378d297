//! What two fingers do to the thing between them.

use super::layout::Vec2;

/// Fingers that are closer than this, in dots, would make a pinch jump.
const LEAST_SPREAD: f32 = 12.0;

pub struct Pinch {
    /// The point between the fingers has moved this far.
    pub shift: Vec2,
    /// By how much they have spread.
    pub growth: f32,
    pub pivot: Vec2,
}

impl Pinch {
    /// One finger has gone from `last` to `now`, while the other has stayed at `other`.
    pub fn of(last: Vec2, now: Vec2, other: Vec2) -> Self {
        let spread = |at: Vec2| at.distance(other).max(LEAST_SPREAD);
        Self { shift: (now - last) / 2.0, growth: spread(now) / spread(last), pivot: (now + other) / 2.0 }
    }
}
