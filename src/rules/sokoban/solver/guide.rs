//! What the quick search takes for progress.

use super::board::SearchBoard;
use super::floor::{Floor, Square};

/// Less is better, field by field.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    /// How many of the steps left no box is placed to make. A step that adds to this is a step back.
    pub shortage: u16,
    pub steps_left: u16,
}

/// Rates all the moves of one box for little more than the price of one.
pub trait Guide {
    /// Takes note of a position less one of its boxes.
    fn lift(&mut self, board: &SearchBoard, from: Square);

    /// Rates that position with the box put down again.
    fn rate(&mut self, to: Square, keeper: Square) -> Progress;
}

/// Any box on any goal is a step: right for levels whose goals are scattered.
pub struct AnyOrder<'a> {
    floor: &'a Floor,
    off_goal: u16,
}

impl<'a> AnyOrder<'a> {
    pub fn new(floor: &'a Floor) -> Self {
        Self { floor, off_goal: 0 }
    }
}

impl Guide for AnyOrder<'_> {
    fn lift(&mut self, board: &SearchBoard, from: Square) {
        let is_off_goal = |&&square: &&Square| square != from && !self.floor.is_goal[square];
        self.off_goal = board.boxes.iter().filter(is_off_goal).count() as u16;
    }

    fn rate(&mut self, to: Square, _: Square) -> Progress {
        Progress { steps_left: self.off_goal + u16::from(!self.floor.is_goal[to]), shortage: 0 }
    }
}
