//! The timed solves of each kind, and the bests and averages that come of them.
//!
//! Logs merge by union, so removing a solve and closing a set are marks of their own, which merge too.

use super::history::History;
use super::splits;
use crate::rules::averages::{SolveTime, average};
use crate::rules::game::Game;
use crate::rules::ghost::Split;
use crate::rules::kind::Kind;
use crate::save::log::Attempt;
use crate::save::tally::{Keep, Tally};
use crate::save::{BestRun, Save, Stamp};

/// It marks a solve by its milliseconds and its scramble, which a best has too.
const REMOVED: Tally = Tally { name: "removed-solve", keep: Keep::Most };
/// It marks the last solve of a set by its stamp and its kind.
const SET_END: Tally = Tally { name: "set-end", keep: Keep::Most };
/// Best times in milliseconds, for when a later one is removed.
const SINGLE: Tally = Tally { name: "single", keep: Keep::Least };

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

fn set_ends(save: &Save, kind: Kind) -> Vec<Stamp> {
    let key = kind.to_string();
    marks(save, SET_END).into_iter().filter(|mark| mark.1 == key).map(|mark| mark.0).collect()
}

/// Lists those that averages are taken of, with the oldest first.
pub fn current_set(save: &Save, game: Game, kind: Kind) -> Vec<&Attempt> {
    let end = set_ends(save, kind).into_iter().max();
    all(save, game, kind).into_iter().filter(|solve| Some(solve.stamp) > end).collect()
}

pub fn begin_set(save: &mut Save, game: Game, kind: Kind) {
    if let Some(stamp) = all(save, game, kind).last().map(|solve| solve.stamp) {
        save.improve(SET_END, &format!("{stamp} {kind}"), 1);
    }
}

pub fn remove(save: &mut Save, kind: Kind, solve: &Attempt) {
    History::remove(save, &kind.to_string(), solve.stamp);
    save.improve(REMOVED, &format!("{} {}", solve.millis, solve.start), 1);
}

/// Returns a test for the log of wins, which has a solve's time but not its scramble.
pub(super) fn removed_wins(save: &Save) -> impl Fn(&Attempt) -> bool {
    let removed = marks(save, REMOVED);
    move |win| {
        removed.iter().any(|mark| mark.0 == win.millis)
            && matches!(Kind::parse(&win.key), Some(Kind::Timed(_) | Kind::Relay { .. }))
    }
}

pub fn time_of(solve: &Attempt) -> SolveTime {
    if solve.is_abandoned { SolveTime::Abandoned } else { SolveTime::from_millis(solve.millis) }
}

/// Returns the fastest that can be replayed. If the record has been removed, the fastest in the log stands in for it.
pub fn fastest(save: &Save, game: Game, kind: Kind) -> Option<BestRun> {
    let record = save.bests(game, &kind.to_string())?.fastest()?;
    if !marks(save, REMOVED).contains(&(record.millis, &record.start)) {
        return Some(record.clone());
    }
    let finished = all(save, game, kind).into_iter().filter(|solve| !solve.is_abandoned);
    finished.min_by_key(|solve| solve.millis).map(BestRun::of)
}

pub fn best_millis(save: &Save, game: Game, kind: Kind) -> Option<u64> {
    let key = &kind.to_string();
    let earlier = History::of(save, key).best(save, SINGLE, key).map(u64::from);
    earlier.into_iter().chain(fastest(save, game, kind).map(|run| run.millis)).min()
}

pub fn best(save: &Save, game: Game, kind: Kind) -> Option<SolveTime> {
    best_millis(save, game, kind).map(SolveTime::from_millis)
}

/// Adds a solve, and returns whether an average has beaten an earlier best.
pub(super) fn list(save: &mut Save, game: Game, kind: Kind, solve: Attempt, splits: &[Split]) -> bool {
    keep_best_time(save, game, kind);
    recount_averages(save, game, kind);
    save.log(game, &log_name(kind), solve);
    let set = timings(&current_set(save, game, kind));
    if let Some(&(stamp, SolveTime::Hundredths(_))) = set.last() {
        splits::keep(save, &kind.to_string(), stamp, splits);
    }
    let mut has_beaten = false;
    for average in &AVERAGES {
        has_beaten |= average.keep_best(save, kind, &set[set.len().saturating_sub(average.count)..]);
    }
    has_beaten
}

/// The next solve may take the record's place, or push its stand-in out of the log.
fn keep_best_time(save: &mut Save, game: Game, kind: Kind) {
    let Some(run) = fastest(save, game, kind) else { return };
    let Ok(millis) = run.millis.try_into() else { return };
    let is_it = |solve: &&Attempt| solve.millis == run.millis && solve.start == run.start;
    let stamp = all(save, game, kind).into_iter().find(is_it).map_or(0, |solve| solve.stamp);
    let key = &kind.to_string();
    History::of(save, key).keep(save, SINGLE, key, (stamp, stamp), millis);
}

pub fn has_removals(save: &Save, kind: Kind) -> bool {
    History::of(save, &kind.to_string()).has_removals()
}

/// Finds the averages in the log that take the place of any that fell with a solve, here or on another device.
pub fn recount_averages(save: &mut Save, game: Game, kind: Kind) {
    if !has_removals(save, kind) {
        return;
    }
    let ends = set_ends(save, kind);
    let solves = timings(&all(save, game, kind));
    for set in solves.chunk_by(|one, next| !ends.iter().any(|end| (one.0..next.0).contains(end))) {
        for average in &AVERAGES {
            average.keep_best(save, kind, set);
        }
    }
}

fn timings(solves: &[&Attempt]) -> Vec<(Stamp, SolveTime)> {
    solves.iter().map(|solve| (solve.stamp, time_of(solve))).collect()
}

impl Average {
    const fn of(count: usize, name: &'static str) -> Self {
        Self { count, best: Tally { name, keep: Keep::Least } }
    }

    pub fn current(&self, save: &Save, game: Game, kind: Kind) -> Option<SolveTime> {
        average(&Vec::from_iter(current_set(save, game, kind).into_iter().map(time_of)), self.count)
    }

    pub fn best(&self, save: &Save, kind: Kind) -> Option<SolveTime> {
        let key = &kind.to_string();
        History::of(save, key).best(save, self.best, key).map(SolveTime::Hundredths)
    }

    /// Keeps the best that these solves of one set give, and returns whether it has beaten another.
    fn keep_best(&self, save: &mut Save, kind: Kind, solves: &[(Stamp, SolveTime)]) -> bool {
        let times = Vec::from_iter(solves.iter().map(|solve| solve.1));
        let ending_at = |end| Some((average(&times[..end], self.count)?.hundredths()?, end));
        let Some((hundredths, end)) = (self.count..=times.len()).filter_map(ending_at).min() else {
            return false;
        };
        let span = (solves[end - self.count].0, solves[end - 1].0);
        let key = &kind.to_string();
        History::of(save, key).keep(save, self.best, key, span, hundredths)
    }
}
