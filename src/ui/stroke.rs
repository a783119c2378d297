//! Tells taps from swipes.

use super::input::{Phase, Pointer};
use super::layout::{Vec2, heading};
use crate::rules::grid::Dir;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Vec2),
    /// Comes as soon as the pointer has gone far enough, and again for each further stretch.
    Swipe(Dir),
}

/// Follows one pointer from press to release; a new press takes over.
#[derive(Default)]
pub struct Stroke {
    /// The pointer as it was when the current stretch began.
    anchor: Option<Pointer>,
    swiped: Option<Dir>,
}

impl Stroke {
    /// `stretch` is how far, in dots, makes a swipe.
    pub fn follow(&mut self, pointer: Pointer, stretch: f32) -> Option<Gesture> {
        if pointer.phase == Phase::Press {
            *self = Self { anchor: Some(pointer), swiped: None };
        }
        let anchor = self.anchor.filter(|anchor| anchor.id == pointer.id)?.at;
        let offset = pointer.at - anchor;
        let gesture = if pointer.phase != Phase::Cancel && offset.abs().max_element() >= stretch {
            *self = Self { anchor: Some(pointer), swiped: Some(heading(offset)) };
            self.swiped.map(Gesture::Swipe)
        } else {
            (pointer.phase == Phase::Release && self.swiped.is_none()).then_some(Gesture::Tap(anchor))
        };
        if pointer.phase.is_end() {
            *self = Self::default();
        }
        gesture
    }

    /// The way of the last swipe, while the pointer is still down.
    pub fn held(&self) -> Option<Dir> {
        self.swiped
    }
}
