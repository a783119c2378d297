//! The deadlocks that show at a glance, for marking boxes in play.

use super::floor::{Floor, Square};
use super::freeze::Freeze;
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
        let (mut has_box, mut is_stuck) = (floor.per_square(false), floor.is_dead.clone());
        boxes.iter().for_each(|&square| has_box[square] = true);
        for &square in Freeze::new(floor).frozen(floor, |square| has_box[square], &boxes) {
            is_stuck[square] = !floor.is_goal[square];
        }
        boxes.iter().map(|&square| is_stuck[square]).collect()
    }
}
