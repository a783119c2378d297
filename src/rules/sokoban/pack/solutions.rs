//! The moves that a file stores with a level: solutions, and snapshots of games that were left unfinished.

use super::PackLevel;
use crate::rules::fault::Fault;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::notation::{self, MAX_STEPS, Replay};
use crate::rules::sokoban::run_length;

/// Run lengths let a few bytes stand for many steps, so the work of trying one level's moves is bounded.
const MAX_STEPS_TRIED: usize = 16 * MAX_STEPS;

/// As the file spells them, and not yet tried.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredMoves {
    pub text: String,
    pub is_called_a_solution: bool,
}

impl PackLevel {
    /// Of the stored moves that do solve the level, those with the fewest pushes.
    pub fn solution(&self) -> Option<Replay> {
        self.tried_moves().flatten().min_by_key(|replay| (replay.end.score().cost, replay.steps.len()))
    }

    /// Why there is no solution, where the file seems to give one.
    pub fn solution_fault(&self) -> Option<Fault> {
        let mut first = None;
        for outcome in self.tried_moves() {
            first = first.or(Some(outcome.err()?));
        }
        first.map(|why| Fault::new("sokoban.bad-solution").because(why))
    }

    /// Each win, and each failure that is worth telling. A snapshot that does not win is neither.
    fn tried_moves(&self) -> impl Iterator<Item = Result<Replay, Fault>> {
        let mut steps_tried = 0;
        self.stored_moves.iter().filter_map(move |moves| {
            let level = self.level.as_ref().ok()?;
            let length = run_length::length(&moves.text).unwrap_or(0);
            if steps_tried > MAX_STEPS_TRIED {
                return Some(Err(Fault::new("sokoban.too-many-solutions")));
            }
            steps_tried += length.min(MAX_STEPS);
            let why = match notation::replay(level, &moves.text) {
                Ok(replay) if replay.steps.is_empty() => return None,
                Ok(replay) if replay.end.is_solved() => return Some(Ok(replay)),
                Ok(_) => Fault::new("sokoban.solution-falls-short"),
                Err(why) => why,
            };
            let is_untried = why.cause == "sokoban.too-many-steps";
            (moves.is_called_a_solution || is_untried).then_some(Err(why))
        })
    }
}
