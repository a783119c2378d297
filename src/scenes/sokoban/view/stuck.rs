//! The boxes that can never reach a goal, worked out again only when one has moved.

use crate::rules::grid::Cell;
use crate::rules::sokoban::Level;
use crate::rules::sokoban::solver::Hazards;
use crate::save::Save;
use crate::scenes::sokoban::MARK_STUCK;

pub struct StuckBoxes {
    hazards: Hazards,
    /// The boxes that `marks` was worked out for.
    boxes: Vec<Cell>,
    marks: Vec<Option<Cell>>,
}

impl StuckBoxes {
    pub fn new(start: &Level) -> Self {
        Self { hazards: Hazards::new(start.map()), boxes: Vec::new(), marks: Vec::new() }
    }

    pub fn update(&mut self, level: &Level, save: &Save) {
        if !save.is_on(MARK_STUCK) {
            self.boxes.clear();
            self.marks.clear();
        } else if self.boxes != level.boxes() {
            self.boxes = level.boxes().into();
            let boxes = self.hazards.stuck_boxes(level).into_iter().zip(level.boxes());
            self.marks = boxes.map(|(is_stuck, &cell)| is_stuck.then_some(cell)).collect();
        }
    }

    /// Gives, for each box, its cell if it is stuck there. It is empty while the marks are switched off.
    pub fn marks(&self) -> &[Option<Cell>] {
        &self.marks
    }
}
