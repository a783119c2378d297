//! Dated logs of attempts. Each game has its `WINS`, and may name others, such as `4x4` for timed solves.

use super::{Record, Save, Stamp};
use crate::rules::day::Day;
use crate::rules::game::Game;

/// A log keeps this many of its latest attempts.
pub(super) const MOST_ATTEMPTS: usize = 1000;
/// So many of the latest keep their recordings.
pub(super) const MOST_RECORDINGS: usize = 100;

pub const WINS: &str = "wins";
/// The first end of each puzzle that can be lost.
pub const FIRST_TRIES: &str = "first-tries";

/// Ordered by when it ended.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attempt {
    /// It is set when the attempt is logged, and only orders the log.
    pub stamp: Stamp,
    /// In the player's time zone.
    pub day: Day,
    /// The puzzle's ID, or its kind.
    pub key: String,
    pub cost: u32,
    pub steps: u32,
    pub millis: u64,
    pub par: Option<u32>,
    pub stars: u8,
    pub was_helped: bool,
    pub is_first_try: bool,
    pub is_abandoned: bool,
    /// The ID of the puzzle that `solution` is for. Both are empty unless it can be replayed.
    pub start: String,
    pub solution: String,
    /// The time of each step, as `Recording` spells it. It stands last, since old attempts lose it and keep their order.
    pub recording: String,
}

impl Attempt {
    pub fn new(day: Day, key: &str) -> Self {
        Self {
            stamp: 0,
            day,
            key: key.into(),
            cost: 0,
            steps: 0,
            millis: 0,
            par: None,
            stars: 0,
            was_helped: false,
            is_first_try: false,
            is_abandoned: false,
            start: String::new(),
            solution: String::new(),
            recording: String::new(),
        }
    }
}

/// Returns whether the attempt is new to the log, and recent enough to stay.
pub(super) fn insert(log: &mut Vec<Attempt>, mut attempt: Attempt) -> bool {
    let recording = std::mem::take(&mut attempt.recording);
    let place = log.partition_point(|each| *each < attempt);
    if log.get(place).is_some_and(|next| attempt == Attempt { recording: String::new(), ..next.clone() }) {
        return false;
    }
    log.insert(place, Attempt { recording, ..attempt });
    if let Some(last_old) = log.len().checked_sub(MOST_RECORDINGS + 1) {
        log[place.min(last_old)].recording = String::new();
    }
    let excess = log.len().saturating_sub(MOST_ATTEMPTS);
    log.drain(..excess);
    place >= excess
}

impl Save {
    /// The oldest first.
    pub fn attempts(&self, game: Game, log: &str) -> &[Attempt] {
        self.progress().logs.get(&(game, log.into())).map_or(&[], Vec::as_slice)
    }

    pub fn log(&mut self, game: Game, log: &str, attempt: Attempt) {
        let latest = self.attempts(game, log).last().map(|last| last.stamp);
        let attempt = Attempt { stamp: self.stamp_after(latest), ..attempt };
        self.add(Record::Attempt { game, log: log.into(), attempt });
    }
}
