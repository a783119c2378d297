//! One go at a scramble: its moves, and a clock that runs from the first of them to the last.

use crate::kit::shell::SaveMark;
use crate::rules::averages::SolveTime;
use crate::rules::grid::{Dir, Size};
use crate::rules::jigsaw::{Event, Jigsaw};
use crate::rules::puzzle::Puzzle;
use crate::save::Playthrough;

/// The clocks of two devices may differ by so many milliseconds without either being wrong.
const CLOCK_SLACK: u64 = 2000;

/// Its times are readings of the platform's stopwatch.
#[derive(Clone, Copy)]
enum Clock {
    Ready,
    Running { since: f64 },
    Stopped { millis: u64 },
}

pub struct Solve {
    pub start: Jigsaw,
    pub now: Jigsaw,
    pub moves: Vec<Dir>,
    clock: Clock,
}

impl Solve {
    pub fn new(start: Jigsaw) -> Self {
        Self { now: start.clone(), start, moves: Vec::new(), clock: Clock::Ready }
    }

    /// Reads what `write_to` wrote. The clock has run on since, or leaving would buy time to think.
    pub fn read(start: Jigsaw, playthrough: &mut Playthrough, stopwatch: f64, now: u64) -> Self {
        let (millis, written_at) = playthrough.clock.split_once('@').unwrap_or_default();
        let [millis, written_at] = [millis, written_at].map(|number| number.parse::<u64>().unwrap_or(0));
        // A clock that has been set back cannot tell how long the player was away, so the solve is practice.
        playthrough.has_ended_before |= written_at > now.saturating_add(CLOCK_SLACK);
        let elapsed = millis.saturating_add(now.saturating_sub(written_at));
        let mut solve = Self::new(start);
        for dir in playthrough.turns.chars().filter_map(Dir::from_letter) {
            solve.slide(dir, stopwatch - elapsed as f64 / 1000.0);
        }
        solve
    }

    /// The clock is the time so far, and the moment at which it was read.
    pub fn write_to(&self, playthrough: &mut Playthrough, stopwatch: f64, now: u64) {
        playthrough.turns = Vec::from_iter(self.moves.iter().map(|dir| dir.letter().to_string())).join(" ");
        playthrough.clock =
            if self.is_running() { format!("{}@{now}", self.millis(stopwatch)) } else { String::new() };
    }

    /// The time needs no saving between moves, since it follows from the last of them.
    pub fn save_mark(&self) -> SaveMark {
        SaveMark { revision: self.moves.len() as u64, tick: 0 }
    }

    pub fn size(&self) -> Size {
        self.start.board.size()
    }

    pub fn is_running(&self) -> bool {
        matches!(self.clock, Clock::Running { .. })
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.clock, Clock::Stopped { .. })
    }

    /// Makes a move that the player asked for at `stopwatch`, unless it is blocked or comes after the win.
    pub fn slide(&mut self, dir: Dir, stopwatch: f64) -> Option<Event> {
        if self.is_solved() {
            return None;
        }
        let event = self.now.apply(dir)?;
        self.moves.push(dir);
        if !self.is_running() {
            self.clock = Clock::Running { since: stopwatch };
        }
        if self.now.is_solved() {
            self.clock = Clock::Stopped { millis: self.millis(stopwatch) };
        }
        Some(event)
    }

    pub fn millis(&self, stopwatch: f64) -> u64 {
        match self.clock {
            Clock::Ready => 0,
            Clock::Running { since } => ((stopwatch - since) * 1000.0).round() as u64,
            Clock::Stopped { millis } => millis,
        }
    }

    pub fn time(&self, stopwatch: f64) -> SolveTime {
        SolveTime::from_millis(self.millis(stopwatch))
    }
}
