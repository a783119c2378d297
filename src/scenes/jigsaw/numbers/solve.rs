//! One go at a scramble: its moves, and a clock that runs from the first of them to the last.

use crate::rules::grid::{Dir, Size};
use crate::rules::jigsaw::{Event, Jigsaw, Missing, SolveTime, shuffle};
use crate::rules::puzzle::{Puzzle, Step};
use crate::rules::random::Random;
use crate::rules::saved::SavedPuzzle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// Dealt here, and not seen before.
    Counts,
    /// Repeated, from a link, or helped by pasted moves. It is timed, but not listed.
    Practice,
}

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
    pub standing: Standing,
    clock: Clock,
}

impl Solve {
    pub fn new(start: Jigsaw, standing: Standing) -> Self {
        Self { now: start.clone(), start, moves: Vec::new(), standing, clock: Clock::Ready }
    }

    pub fn deal(size: Size, random: &mut Random) -> Self {
        Self::new(Jigsaw::new(shuffle(size, Missing::Last, random)), Standing::Counts)
    }

    /// Reads what `write` wrote. The clock goes on at once, or leaving would buy time to think.
    pub fn read(start: Jigsaw, state: &str, stopwatch: f64) -> Self {
        let saved = SavedPuzzle::read(state);
        let standing = if saved.was_helped { Standing::Practice } else { Standing::Counts };
        let millis: u32 = saved.clocks.parse().unwrap_or(0);
        let mut solve = Self::new(start, standing);
        for dir in Dir::read_all(saved.turns).unwrap_or_default() {
            solve.slide(dir, stopwatch - f64::from(millis) / 1000.0);
        }
        solve
    }

    pub fn write(&self, stopwatch: f64) -> String {
        let clocks = &self.millis(stopwatch).to_string();
        let turns = &Dir::write_all(&self.moves);
        SavedPuzzle { was_helped: self.standing == Standing::Practice, clocks, turns }.to_string()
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
