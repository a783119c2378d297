//! Where a shortened solution does better than the old one.

use std::collections::HashMap;
use std::ops::Range;

use super::Measure;
use crate::rules::grid::{Cell, Dir};
use crate::rules::puzzle::{Puzzle, Score};
use crate::rules::sokoban::solver::board::scramble;
use crate::rules::sokoban::{Event, Level};

#[derive(Clone, Debug, PartialEq)]
pub struct Saving {
    /// The range indexes the new solution.
    pub steps: Range<usize>,
    pub amount: u32,
}

/// Records the boxes after a push, and what it has taken to get them there.
#[derive(Clone, Copy, Default)]
struct Milestone {
    boxes: u64,
    score: Score,
}

/// Finds the stretches between positions that both solutions share, in which the new one gets further ahead.
/// Their amounts add up to all that is saved.
pub fn savings(start: &Level, old: &[Dir], new: &[Dir], measure: Measure) -> Vec<Saving> {
    let old = milestones(start, old);
    let new = milestones(start, new);
    let old_scores: HashMap<u64, Score> = old.iter().rev().map(|mark| (mark.boxes, mark.score)).collect();
    let lead = |old: Score, new: Score| measure.of(old).saturating_sub(measure.of(new));
    let old_end = old[old.len() - 1].score;
    let new_end = new[new.len() - 1].score;

    // From the end backwards, so that a lead that is lost again is no saving.
    let mut found = Vec::new();
    let mut later_lead = lead(old_end, new_end);
    let mut later_step = new_end.steps as usize;
    for mark in new.iter().rev().skip(1) {
        let Some(&old_score) = old_scores.get(&mark.boxes) else { continue };
        let lead = lead(old_score, mark.score).min(later_lead);
        let step = mark.score.steps as usize;
        found.extend(
            (lead < later_lead).then(|| Saving { steps: step..later_step, amount: later_lead - lead }),
        );
        later_lead = lead;
        later_step = step;
    }
    found.reverse();
    found
}

/// Returns a milestone for the start and for each push.
fn milestones(start: &Level, steps: &[Dir]) -> Vec<Milestone> {
    let hash = |cell: Cell| scramble(1 + start.map().size().index(cell) as u64);
    let mut level = start.clone();
    let mut boxes = 0;
    let mut marks = vec![Milestone::default()];
    for &dir in steps {
        if level.apply(dir).is_some_and(|event| event != Event::Walked) {
            boxes ^= hash(level.player()) ^ hash(level.player().step(dir));
            marks.push(Milestone { boxes, score: level.score() });
        }
    }
    marks
}
