//! Solutions that are no record of the player's, and the moves that come in and go out with a file of levels.

use std::collections::BTreeSet;

use super::tally::Par;
use super::{BestRun, Bests, Kept, Record, Save};
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;
use crate::rules::origin::Origin;
use crate::rules::puzzle::{CheckedMoves, OwnMoves};

/// The clock of a game that was played elsewhere: it has no time so far, and that is not all of it.
const PARTIAL_CLOCK: &str = "+0";

/// Whose a file's solutions are.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Player,
    Other,
}

/// Where a solution has come from, if not from the player alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Helped,
    Shortened,
    Imported,
}

impl Save {
    pub fn solutions(&self, source: Source, game: Game, key: &str) -> Option<&Bests> {
        self.progress().solutions.get(&(source, game, key.into()))
    }

    /// Returns whether it is the best from that source at anything.
    pub fn keep_solution(&mut self, source: Source, game: Game, key: &str, run: BestRun) -> bool {
        let run = BestRun { millis: BestRun::UNTIMED, ..run };
        self.add(Record::Solution { source, game, key: key.into(), run })
    }

    /// Solutions give the par, and the player's own become bests with no time. Snapshots become kept positions.
    /// Returns how many puzzles are solved.
    pub fn take_in_moves(&mut self, game: Game, moves: Vec<CheckedMoves>, owner: Owner) -> usize {
        let mut solved = BTreeSet::new();
        for CheckedMoves { id, score, steps, is_snapshot } in moves {
            if is_snapshot {
                self.take_in_snapshot(&id, steps, owner);
                continue;
            }
            // Where there are stars to lose, the par waits until the puzzle is opened, which keeps them first.
            if self.bests(game, &id).is_none() {
                self.keep_par(&id, Par { cost: score.cost, is_proven: false });
            }
            let (millis, start) = (BestRun::UNTIMED, id.clone());
            let run = BestRun { score, millis, start, solution: steps, ..BestRun::default() };
            match owner {
                Owner::Player => self.add_best(game, &id, Some(run)),
                Owner::Other => self.keep_solution(Source::Imported, game, &id, run),
            };
            solved.insert(id);
        }
        self.flush();
        solved.len()
    }

    fn take_in_snapshot(&mut self, id: &str, turns: String, owner: Owner) {
        let Ok(link) = PuzzleId::parse(id) else { return };
        let mut position = self.begin(Origin::Link, link);
        position.turns = turns;
        position.clock = PARTIAL_CLOCK.into();
        position.was_helped = owner == Owner::Other;
        self.keep_position(position, Kept::Chosen);
    }

    /// A shortened solution is left out once the player has done as well.
    pub fn own_moves(&self, game: Game, id: &str) -> OwnMoves {
        let bests = self.bests(game, id).into_iter();
        let mut runs: Vec<&BestRun> =
            bests.flat_map(|bests| [bests.best(), bests.fewest_steps()]).flatten().collect();
        runs.dedup_by_key(|run| run.score);
        let is_matched = |short: &BestRun| {
            runs.iter().any(|own| own.score.cost <= short.score.cost && own.score.steps <= short.score.steps)
        };
        let mut shortened =
            self.solutions(Source::Shortened, game, id).into_iter().flat_map(|bests| &bests.runs);
        let positions = PuzzleId::parse(id).map(|link| self.positions(&link)).unwrap_or_default();
        let chosen = positions.into_iter().filter(|position| position.kept == Some(Kept::Chosen));
        OwnMoves {
            shortened: shortened.find(|run| !is_matched(run)).map(|run| run.solution.clone()),
            solutions: runs.iter().map(|run| run.solution.clone()).collect(),
            snapshots: chosen.map(|position| position.turns.clone()).collect(),
        }
    }
}
