//! LURD: a letter for each step, a capital for a push.

use super::level::{Event, Level};
use crate::rules::grid::Dir;
use crate::rules::puzzle::Puzzle;

/// Spells `steps` as taken from `start`, up to the first that cannot be taken.
pub fn write(start: &Level, steps: &[Dir]) -> String {
    let mut level = start.clone();
    let spell = |&dir: &Dir| match level.apply(dir)? {
        Event::Walked => Some(dir.letter().to_ascii_lowercase()),
        Event::Pushed | Event::PushedOntoGoal => Some(dir.letter()),
    };
    steps.iter().map_while(spell).collect()
}
