//! The timed solves of each kind, and the bests and averages that come of them.
//!
//! Logs merge by union, so removing a solve and closing a set are marks of their own, which merge too.

use crate::rules::averages::{SolveTime, average};
use crate::rules::game::Game;
use crate::rules::kind::Kind;
use crate::save::log::Attempt;
use crate::save::tally::{Keep, Tally};
use crate::save::{BestRun, Save};

/// It marks a solve by its milliseconds and its scramble, which a best has too.
const REMOVED: Tally = Tally { name: "removed-solve", keep: Keep::Most };
/// It marks the last solve of a set by its stamp and its kind.
const SET_END: Tally = Tally { name: "set-end", keep: Keep::Most };

pub struct Average {
    pub count: usize,
    /// The best outlasts the log, which keeps only the latest solves.
    best: Tally,
}

pub const AVERAGES: [Average; 4] = [
    Average::of(5, "average-5"),
    Average::of(12, "average-12"),
    Average::of(50, "average-50"),
    Average::of(100, "average-100"),
];

fn log_name(kind: Kind) -> String {
    if let Kind::Timed(size) = kind { size.to_string() } else { kind.to_string() }
}

/// Lists the marks of one sort, each as its number and its words.
fn marks(save: &Save, sort: Tally) -> Vec<(u64, &str)> {
    let split = save.tallied(sort).filter_map(|key| key.split_once(' '));
    split.filter_map(|(number, words)| Some((number.parse().ok()?, words))).collect()
}

/// Lists them with the oldest first.
pub fn all(save: &Save, game: Game, kind: Kind) -> Vec<&Attempt> {
    let removed = marks(save, REMOVED);
    let logged = save.attempts(game, &log_name(kind)).iter();
    logged.filter(|solve| !removed.contains(&(solve.millis, &solve.start))).collect()
}

/// Lists those that averages are taken of, with the oldest first.
pub fn current_set(save: &Save, game: Game, kind: Kind) -> Vec<&Attempt> {
    let key = kind.to_string();
    let end = marks(save, SET_END).into_iter().filter(|mark| mark.1 == key).map(|mark| mark.0).max();
    all(save, game, kind).into_iter().filter(|solve| Some(solve.stamp) > end).collect()
}

pub fn begin_set(save: &mut Save, game: Game, kind: Kind) {
    if let Some(stamp) = all(save, game, kind).last().map(|solve| solve.stamp) {
        save.improve(SET_END, &format!("{stamp} {kind}"), 1);
    }
}

pub fn remove(save: &mut Save, solve: &Attempt) {
    save.improve(REMOVED, &format!("{} {}", solve.millis, solve.start), 1);
}

pub fn time_of(solve: &Attempt) -> SolveTime {
    if solve.is_abandoned { SolveTime::Abandoned } else { SolveTime::from_millis(solve.millis) }
}

/// If the record has been removed, the fastest in the log stands in for it.
pub fn fastest(save: &Save, game: Game, kind: Kind) -> Option<BestRun> {
    let record = save.bests(game, &kind.to_string())?.fastest()?;
    if !marks(save, REMOVED).contains(&(record.millis, &record.start)) {
        return Some(record.clone());
    }
    let finished = all(save, game, kind).into_iter().filter(|solve| !solve.is_abandoned);
    finished.min_by_key(|solve| solve.millis).map(BestRun::of)
}

pub fn best(save: &Save, game: Game, kind: Kind) -> Option<SolveTime> {
    Some(SolveTime::from_millis(fastest(save, game, kind)?.millis))
}

/// Adds a solve, and returns whether an average has beaten an earlier best.
pub(super) fn list(save: &mut Save, game: Game, kind: Kind, solve: Attempt) -> bool {
    save.log(game, &log_name(kind), solve);
    let mut has_beaten = false;
    for average in &AVERAGES {
        let had_best = average.best(save, kind).is_some();
        if let Some(hundredths) = average.current(save, game, kind).and_then(SolveTime::hundredths) {
            has_beaten |= save.improve(average.best, &kind.to_string(), hundredths) && had_best;
        }
    }
    has_beaten
}

impl Average {
    const fn of(count: usize, name: &'static str) -> Self {
        Self { count, best: Tally { name, keep: Keep::Least } }
    }

    pub fn current(&self, save: &Save, game: Game, kind: Kind) -> Option<SolveTime> {
        average(&Vec::from_iter(current_set(save, game, kind).into_iter().map(time_of)), self.count)
    }

    pub fn best(&self, save: &Save, kind: Kind) -> Option<SolveTime> {
        save.tally(self.best, &kind.to_string()).map(SolveTime::Hundredths)
    }
}
