//! The solves of each size in the save, and the bests and averages that come of them.

use super::solve::{Solve, Standing};
use crate::kit::Context;
use crate::rules::grid::{Dir, Size};
use crate::rules::jigsaw::{GAME, SolveTime, average};
use crate::rules::puzzle::{Puzzle, Step};
use crate::save::log::Attempt;
use crate::save::tally::{Keep, Tally};
use crate::save::{BestRun, Save};
use crate::words::tr;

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

/// What became of a solve that has ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    NotListed,
    Listed,
    BestAverage,
    BestTime,
}

/// Apart from the pictures' bests, which are under the bare size.
fn key(size: Size) -> String {
    format!("numbers {size}")
}

/// The oldest first.
pub fn attempts(save: &Save, size: Size) -> &[Attempt] {
    save.attempts(GAME, &size.to_string())
}

pub fn time_of(attempt: &Attempt) -> SolveTime {
    if attempt.is_abandoned { SolveTime::Abandoned } else { SolveTime::from_millis(attempt.millis) }
}

pub fn best(save: &Save, size: Size) -> Option<SolveTime> {
    Some(SolveTime::from_millis(save.bests(GAME, &key(size))?.fastest()?.millis))
}

impl Average {
    pub fn current(&self, save: &Save, size: Size) -> Option<SolveTime> {
        let attempts = attempts(save, size);
        let latest = &attempts[attempts.len().saturating_sub(self.count)..];
        average(&latest.iter().map(time_of).collect::<Vec<_>>(), self.count)
    }

    pub fn best(&self, save: &Save, size: Size) -> Option<SolveTime> {
        save.tally(self.best, &key(size)).map(SolveTime::Hundredths)
    }

    /// Returns whether the current one has beaten an earlier best.
    fn keep_best(&self, save: &mut Save, size: Size) -> bool {
        let had_best = self.best(save, size).is_some();
        let current = self.current(save, size).and_then(SolveTime::hundredths);
        current.is_some_and(|hundredths| save.improve(self.best, &key(size), hundredths)) && had_best
    }
}

/// Lists a solve that has been won or is being given up, if it counts.
pub fn record(cx: &mut Context, solve: &Solve) -> Outcome {
    let size = solve.size();
    let start = solve.start.id().to_string();
    // Another window may have played the same solve to its end.
    let is_repeat = attempts(&cx.save, size).iter().any(|attempt| attempt.start == start);
    if solve.standing == Standing::Practice || is_repeat {
        return Outcome::NotListed;
    }
    let score = solve.now.score();
    let millis = solve.millis(cx.ui.input_stopwatch);
    let solution = Dir::write_all(&solve.moves);
    let attempt = Attempt {
        cost: score.cost,
        steps: score.steps,
        millis,
        is_first_try: true,
        is_abandoned: !solve.is_solved(),
        start: start.clone(),
        solution: solution.clone(),
        ..Attempt::new(cx.today, &key(size))
    };
    let is_best_time = best(&cx.save, size).is_some_and(|best| time_of(&attempt) < best);
    cx.save.log(GAME, &size.to_string(), attempt);
    let beaten_averages = AVERAGES.each_ref().map(|average| average.keep_best(&mut cx.save, size));
    if solve.is_solved() {
        cx.save.record(GAME, &key(size), Some(BestRun { score, millis, start, solution }));
    }
    if is_best_time {
        Outcome::BestTime
    } else if beaten_averages.contains(&true) {
        Outcome::BestAverage
    } else {
        Outcome::Listed
    }
}

pub fn time_or_dash(time: Option<SolveTime>) -> String {
    time.map_or("-".into(), |time| time.to_string())
}

/// Tiles a second, worked out from the time as it is shown.
pub fn pace(moves: u32, time: SolveTime) -> String {
    let hundredths = time.hundredths().filter(|&hundredths| hundredths > 0);
    let pace = hundredths.map_or(0.0, |hundredths| 100.0 * f64::from(moves) / f64::from(hundredths));
    tr!("numbers.pace", pace = format!("{pace:.1}"))
}
