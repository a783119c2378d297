//! The timed solves of each size, and the bests and averages that come of them.

use crate::rules::averages::{SolveTime, average};
use crate::rules::game::Game;
use crate::rules::grid::Size;
use crate::rules::kind::Kind;
use crate::save::Save;
use crate::save::log::Attempt;
use crate::save::tally::{Keep, Tally};

pub struct Average {
    pub count: usize,
    /// The key of its label.
    pub name: &'static str,
    /// The best outlasts the log, which keeps only the latest solves.
    best: Tally,
}

pub const AVERAGES: [Average; 2] = [
    Average { count: 5, name: "numbers.average-5", best: Tally { name: "average-5", keep: Keep::Least } },
    Average { count: 12, name: "numbers.average-12", best: Tally { name: "average-12", keep: Keep::Least } },
];

/// Lists them with the oldest first.
pub fn all(save: &Save, game: Game, size: Size) -> &[Attempt] {
    save.attempts(game, &size.to_string())
}

pub fn time_of(solve: &Attempt) -> SolveTime {
    if solve.is_abandoned { SolveTime::Abandoned } else { SolveTime::from_millis(solve.millis) }
}

pub fn best(save: &Save, game: Game, size: Size) -> Option<SolveTime> {
    Some(SolveTime::from_millis(save.bests(game, &Kind::Timed(size).to_string())?.fastest()?.millis))
}

/// Adds a solve, and returns whether an average has beaten an earlier best.
pub(super) fn list(save: &mut Save, game: Game, size: Size, solve: Attempt) -> bool {
    save.log(game, &size.to_string(), solve);
    let mut has_beaten = false;
    for average in &AVERAGES {
        let had_best = average.best(save, size).is_some();
        if let Some(hundredths) = average.current(save, game, size).and_then(SolveTime::hundredths) {
            has_beaten |= save.improve(average.best, &Kind::Timed(size).to_string(), hundredths) && had_best;
        }
    }
    has_beaten
}

impl Average {
    pub fn current(&self, save: &Save, game: Game, size: Size) -> Option<SolveTime> {
        let solves = all(save, game, size);
        let latest = &solves[solves.len().saturating_sub(self.count)..];
        average(&latest.iter().map(time_of).collect::<Vec<_>>(), self.count)
    }

    pub fn best(&self, save: &Save, size: Size) -> Option<SolveTime> {
        save.tally(self.best, &Kind::Timed(size).to_string()).map(SolveTime::Hundredths)
    }
}
