//! Solutions that come in with a file of levels, and those that go out with one.

use std::collections::BTreeSet;

use super::tally::Par;
use super::{BestRun, Save};
use crate::rules::game::Game;
use crate::rules::puzzle::CheckedSolution;

/// Whose a file's solutions are.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Player,
    Other,
}

impl Save {
    /// They give the par, and the player's own become bests with no time. Returns how many puzzles they solve.
    pub fn take_in_solutions(&mut self, game: Game, solutions: Vec<CheckedSolution>, owner: Owner) -> usize {
        let mut solved = BTreeSet::new();
        for CheckedSolution { id, score, steps } in solutions {
            // Where there are stars to lose, the par waits until the puzzle is opened, which keeps them first.
            if self.bests(game, &id).is_none() {
                self.keep_par(&id, Par { cost: score.cost, is_proven: false });
            }
            if owner == Owner::Player {
                let run = BestRun {
                    score,
                    millis: BestRun::UNTIMED,
                    start: id.clone(),
                    solution: steps,
                    recording: String::new(),
                };
                self.add_best(game, &id, Some(run));
            }
            solved.insert(id);
        }
        self.flush();
        solved.len()
    }

    /// The player's cheapest, and then the one with the fewest steps if that is another.
    pub fn own_solutions(&self, game: Game, id: &str) -> Vec<String> {
        let Some(bests) = self.bests(game, id) else { return Vec::new() };
        let mut runs: Vec<&BestRun> = [bests.best(), bests.fewest_steps()].into_iter().flatten().collect();
        runs.dedup_by_key(|run| run.score);
        runs.into_iter().map(|run| run.solution.clone()).collect()
    }
}
