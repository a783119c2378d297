//! One go at a scramble: its moves, and a clock that runs from the first of them to the last.

use crate::kit::shell::SaveMark;
use crate::rules::averages::SolveTime;
use crate::rules::ghost::Course;
use crate::rules::grid::{Dir, Size};
use crate::rules::jigsaw::Scramble;
use crate::rules::puzzle::{Score, Step};
use crate::rules::recording::Recording;
use crate::save::{BestRun, Playthrough};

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
    pub start: Scramble,
    pub now: Scramble,
    pub recording: Recording,
    clock: Clock,
}

impl Solve {
    pub fn new(start: Scramble) -> Self {
        Self { now: start.clone(), start, recording: Recording::default(), clock: Clock::Ready }
    }

    /// Reads what `write_to` wrote. The clock has run on since, or leaving would buy time to think.
    pub fn read(start: Scramble, playthrough: &mut Playthrough, stopwatch: f64, now: u64) -> Self {
        let mut parts = playthrough.clock.split('@');
        let [millis, written_at] =
            [(); 2].map(|()| parts.next().and_then(|part| part.parse().ok()).unwrap_or(0_u64));
        let dirs = Vec::from_iter(playthrough.turns.chars().filter_map(Dir::from_letter));
        let recorded = parts.next().and_then(|word| Recording::parse(word).ok());
        let recording =
            recorded.filter(|run| run.dirs() == dirs).unwrap_or_else(|| Recording::even(&dirs, millis));
        // A clock that has been set back cannot tell how long the player was away, so the solve is practice.
        playthrough.has_ended_before |= written_at > now.saturating_add(CLOCK_SLACK);
        let since = stopwatch - millis.saturating_add(now.saturating_sub(written_at)) as f64 / 1000.0;
        let mut solve = Self::new(start);
        for step in recording.steps() {
            solve.slide(step.dir, since + f64::from(step.millis) / 1000.0);
        }
        solve
    }

    /// The clock is the time so far, the moment at which it was read, and the time of each move.
    pub fn write_to(&self, playthrough: &mut Playthrough, stopwatch: f64, now: u64) {
        let letters = self.recording.steps().iter().map(|step| step.dir.letter().to_string());
        playthrough.turns = Vec::from_iter(letters).join(" ");
        playthrough.clock = match self.is_running() {
            true => format!("{}@{now}@{}", self.millis(stopwatch), self.recording),
            false => String::new(),
        };
    }

    /// Returns it as the save would keep it.
    pub fn as_run(&self, stopwatch: f64) -> BestRun {
        BestRun {
            score: Score { cost: self.moves(), steps: self.moves() },
            millis: self.millis(stopwatch),
            start: self.start.id().to_string(),
            solution: Dir::write_all(&self.recording.dirs()),
            recording: self.recording.to_string(),
        }
    }

    /// The time needs no saving between moves, since it follows from the last of them.
    pub fn save_mark(&self) -> SaveMark {
        SaveMark { revision: self.moves().into(), tick: 0 }
    }

    pub fn moves(&self) -> u32 {
        self.recording.steps().len() as u32
    }

    /// Returns that of the board in play.
    pub fn size(&self) -> Size {
        self.now.board().size()
    }

    pub fn is_running(&self) -> bool {
        matches!(self.clock, Clock::Running { .. })
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.clock, Clock::Stopped { .. })
    }

    /// Makes a move that the player asked for at `stopwatch`. Returns false if it is blocked or comes after the win.
    pub fn slide(&mut self, dir: Dir, stopwatch: f64) -> bool {
        if !self.now.go(dir) {
            return false;
        }
        if !self.is_running() {
            self.clock = Clock::Running { since: stopwatch };
        }
        self.recording.push(dir, self.millis(stopwatch));
        if self.now.is_solved() {
            self.clock = Clock::Stopped { millis: self.millis(stopwatch) };
        }
        true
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
