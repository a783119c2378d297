//! The player's own best runs at each puzzle.

use super::log::Attempt;
use super::{Record, Save};
use crate::rules::game::{Game, Ranking};
use crate::rules::puzzle::Score;
use crate::rules::sort::Sort;

/// One win, or in Snake one run, whose `cost` is its length.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BestRun {
    pub score: Score,
    /// Or `BestRun::UNTIMED`.
    pub millis: u64,
    /// The ID of the puzzle that `solution` is for.
    pub start: String,
    pub solution: String,
    /// The time of each step, as `Recording` spells it. Only a timed run has one.
    pub recording: String,
}

/// The runs that are best at something. With none, the puzzle has been solved only with help.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bests {
    /// The cheapest first.
    pub runs: Vec<BestRun>,
}

impl BestRun {
    /// The time of a solution that was not played here: slower than any that was.
    pub const UNTIMED: u64 = u64::MAX;

    pub fn of(attempt: &Attempt) -> Self {
        let Attempt { cost, steps, millis, start, solution, recording, .. } = attempt.clone();
        Self { score: Score { cost, steps }, millis, start, solution, recording }
    }
}

impl Bests {
    /// The fewest pushes or moves; in Snake, the longest.
    pub fn best(&self) -> Option<&BestRun> {
        self.runs.first()
    }

    pub fn fewest_steps(&self) -> Option<&BestRun> {
        self.runs.iter().min_by_key(|run| run.score.steps)
    }

    /// `None` if no run has a time.
    pub fn fastest(&self) -> Option<&BestRun> {
        self.runs.iter().filter(|run| run.millis != BestRun::UNTIMED).min_by_key(|run| run.millis)
    }

    /// Whether the run is a new best at anything.
    pub fn add(&mut self, game: Game, run: BestRun) -> bool {
        if self.runs.iter().any(|ours| ours.score == run.score && ours.millis == run.millis) {
            return false;
        }
        self.runs.push(run.clone());
        self.runs.order_by_key(|run| (rank(game, run.score.cost), run.score.steps, run.millis));
        let kept = match game.ranking {
            Ranking::HighestScore => [self.best(), None, None],
            Ranking::LowestCost => [self.best(), self.fewest_steps(), self.fastest()],
        };
        let kept = kept.map(|run| run.cloned());
        self.runs.retain(|run| kept.iter().flatten().any(|best| best == run));
        self.runs.contains(&run)
    }
}

/// Lower for the better cost, whichever way the game counts.
pub(super) fn rank(game: Game, cost: u32) -> u32 {
    if game.ranking == Ranking::HighestScore { u32::MAX - cost } else { cost }
}

impl Save {
    /// `None` until it has been solved.
    pub fn bests(&self, game: Game, key: &str) -> Option<&Bests> {
        self.progress().bests.get(&(game, key.into()))
    }

    /// By game, then by key.
    pub fn all_bests(&self) -> impl Iterator<Item = (&(Game, String), &Bests)> {
        self.progress().bests.iter()
    }

    /// How many puzzles, or kinds of generated puzzle, have been solved.
    pub fn solved_count(&self) -> usize {
        self.progress().bests.len()
    }

    /// Adds a best and writes it at once.
    #[cfg(test)]
    pub fn record(&mut self, game: Game, key: &str, run: Option<BestRun>) -> bool {
        let is_best = self.add_best(game, key, run);
        self.flush();
        is_best
    }

    /// Notes a win for the next flush; `None` is one with help. Returns whether it is a new best at anything.
    pub fn add_best(&mut self, game: Game, key: &str, run: Option<BestRun>) -> bool {
        let has_run = run.is_some();
        self.add(Record::Best { game, key: key.into(), run }) && has_run
    }
}
