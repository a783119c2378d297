//! The deadlocks that show at a glance, for marking boxes in play.

use super::floor::{Floor, Square};
use super::freeze::frozen_among;
use crate::rules::sokoban::{Level, Map};

pub struct Hazards(Floor);

impl Hazards {
    pub fn new(map: &Map) -> Self {
        Self(Floor::new(map))
    }

    /// For each of the level's boxes, whether it is on a dead square or frozen off a goal.
    pub fn stuck_boxes(&self, level: &Level) -> Vec<bool> {
        let floor = &self.0;
        let boxes: Vec<Square> = level.boxes().iter().map(|&cell| floor.square(cell)).collect();
        let mut is_stuck = floor.is_dead.clone();
        for square in frozen_among(floor, &boxes) {
            is_stuck[square] = !floor.is_goal[square];
        }
        boxes.iter().map(|&square| is_stuck[square]).collect()
    }
}
