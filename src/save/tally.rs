//! Numbers that only ever get better: stars, scores, pars and seals. The names are in saves, so they never change.

use super::{Record, Save};
use crate::rules::day::Day;
use crate::rules::task::Verdict;

/// Which of two values is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keep {
    Most,
    Least,
}

/// A number for each key, which is a puzzle's ID or any other name that no two games share.
#[derive(Clone, Copy)]
pub struct Tally {
    pub name: &'static str,
    pub keep: Keep,
}

pub const STARS: Tally = Tally { name: "stars", keep: Keep::Most };
pub const SCORE: Tally = Tally { name: "score", keep: Keep::Most };
/// Counts 1 for something that has been done, by its name or by a kind of puzzle that was won unaided.
pub const FEAT: Tally = Tally { name: "feat", keep: Keep::Most };
/// The longest row of wins at the first try, by a game's keyword. It outlasts the log.
pub const LONGEST_ROW: Tally = Tally { name: "row", keep: Keep::Most };
/// Counts 1 for a puzzle that has been won with a single star.
pub const ONE_STAR: Tally = Tally { name: "one-star", keep: Keep::Most };
/// The name of the feat of earning three stars in a puzzle that had one.
pub const COMEBACK: &str = "comeback";
const PAR: Tally = Tally { name: "par", keep: Keep::Least };
const PROVEN_PAR: Tally = Tally { name: "proven-par", keep: Keep::Least };
/// The day on which it was first earned.
const SEAL: Tally = Tally { name: "seal", keep: Keep::Least };

/// The least cost that is known for a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Par {
    pub cost: u32,
    pub is_proven: bool,
}

impl Par {
    pub fn of<Move>(verdict: &Verdict<Move>) -> Option<Self> {
        let cost = verdict.solution()?.len() as u32;
        Some(Self { cost, is_proven: matches!(verdict, Verdict::Optimal(_)) })
    }
}

impl Keep {
    pub(super) fn prefers(self, value: u32, other: u32) -> bool {
        if self == Keep::Most { value > other } else { value < other }
    }
}

impl Save {
    pub fn tally(&self, tally: Tally, key: &str) -> Option<u32> {
        self.progress().tallies.get(&(tally.keep, tally.name.into(), key.into())).copied()
    }

    /// Lists the keys that have a number.
    pub fn tallied(&self, tally: Tally) -> impl Iterator<Item = &str> {
        let from_first = self.progress().tallies.range((tally.keep, tally.name.into(), String::new())..);
        let keys = from_first.map(|(key, _)| key);
        keys.take_while(move |(keep, name, _)| *keep == tally.keep && name == tally.name)
            .map(|(.., key)| key.as_str())
    }

    /// Keeps the value if it is the best yet, and returns whether it is.
    pub fn improve(&mut self, tally: Tally, key: &str, value: u32) -> bool {
        self.add(Record::Tally { keep: tally.keep, name: tally.name.into(), key: key.into(), value })
    }

    pub fn par(&self, key: &str) -> Option<Par> {
        let proven = self.tally(PROVEN_PAR, key);
        let cost = self.tally(PAR, key).into_iter().chain(proven).min()?;
        Some(Par { cost, is_proven: proven == Some(cost) })
    }

    pub fn keep_par(&mut self, key: &str, par: Par) {
        self.improve(if par.is_proven { PROVEN_PAR } else { PAR }, key, par.cost);
    }

    /// When it was earned.
    pub fn seal(&self, name: &str) -> Option<Day> {
        Some(Day(self.tally(SEAL, name)?.try_into().ok()?))
    }

    /// Returns whether it is new.
    pub fn earn_seal(&mut self, name: &str, today: Day) -> bool {
        self.seal(name).is_none() && self.improve(SEAL, name, today.0.unsigned_abs())
    }
}
