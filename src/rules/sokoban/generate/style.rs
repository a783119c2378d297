//! What makes a chamber look composed: a mirrored floor, and goals that lie together.

use super::bits::{Bits, Window};
use super::plan::Chamber;
use super::reverse_search::MOST_BOXES_IN_FULL;
use crate::rules::random::Random;

/// A mirrored floor seldom holds a very long puzzle, so it grows rarer up the dial.
const PERCENT_MIRRORED: f64 = 50.0;
const PERCENT_LESS_PER_DIFFICULTY: f64 = 3.5;
const PERCENT_GROUPED: usize = 60;
/// A smaller or more crowded chamber needs every cell free to hold a puzzle at all.
const LEAST_CELLS_PER_BOX: usize = 9;

#[derive(Clone, Copy)]
pub struct Style {
    /// The floor is mirrored left to right.
    pub is_mirrored: bool,
    pub has_grouped_goals: bool,
}

impl Style {
    pub fn choose(chamber: &Chamber, difficulty: f64, random: &mut Random) -> Self {
        let is_roomy = chamber.boxes <= MOST_BOXES_IN_FULL
            && chamber.cells().count() >= chamber.boxes as usize * LEAST_CELLS_PER_BOX;
        let has_doors = chamber.entry.is_some() || chamber.exit.is_some();
        let percent_mirrored = (PERCENT_MIRRORED - PERCENT_LESS_PER_DIFFICULTY * difficulty) as usize;
        Self {
            is_mirrored: is_roomy && !has_doors && random.below(100) < percent_mirrored,
            has_grouped_goals: is_roomy && random.below(100) < PERCENT_GROUPED,
        }
    }

    /// Adds the cells' mirror images if the floor is mirrored.
    pub fn with_twins<B: Bits>(self, window: &Window<B>, cells: B) -> B {
        if self.is_mirrored { cells | window.mirrored(cells) } else { cells }
    }

    /// Counts how many more groups the goals make than the style wants.
    pub fn stray_groups<B: Bits>(self, window: &Window<B>, goals: B) -> u32 {
        let mut groups = 0;
        let mut rest = goals;
        while let Some(goal) = rest.members().next() {
            rest = rest ^ window.flood(goal, goals);
            groups += 1;
        }
        if self.has_grouped_goals { groups - 1 } else { 0 }
    }
}
