//! What the rules forget but the eye needs: how far the picture lags behind them, and where the meals lie.

use std::collections::VecDeque;

use crate::rules::grid::{Cell, Dir};
use crate::rules::snake::{Event, Run};

/// In cells. A hurried snake lags by more than one, but never by much.
const LONGEST_LAG: usize = 2;
const LONGEST_HARMLESS: usize = 4;
/// In cells: enough for the lag and for a young snake's extra tail.
pub const TRAIL: usize = LONGEST_LAG + 2;

/// Returns how many cells longer than it is a young snake is drawn, lest it look like a tadpole. It is too short to bite itself.
pub fn extra_tail(length: usize) -> f32 {
    LONGEST_HARMLESS.saturating_sub(length - 1) as f32 / 2.0
}

/// How many cells behind their true places the two ends are drawn.
#[derive(Clone, Copy, Default)]
pub struct Lag {
    pub head: f32,
    pub tail: f32,
}

#[derive(Default)]
pub struct Glide {
    /// The cells that the tail has just left, the latest first.
    pub vacated: VecDeque<Cell>,
    lag_at_step: Lag,
    /// From 0 at a step to 1 when the picture has caught up.
    progress: f32,
    pub steps: usize,
    /// The steps at which the meals that are still inside were eaten.
    meals: VecDeque<usize>,
    /// The way that the snake went into whatever it hit.
    pub crash: Option<Dir>,
    /// The way that the last step pushed the crate.
    pub push: Option<Dir>,
    /// The share of the snake that has gone out through the gate.
    pub gone: f32,
}

impl Glide {
    pub fn step(&mut self, run: &mut Run, dir: Dir) -> Option<Event> {
        let tail = *run.state().body.back()?;
        let event = run.step(dir)?;
        let mut lag = self.lag();
        match event {
            Event::Hit(..) => {
                self.crash = Some(dir);
                return Some(event);
            }
            Event::Moved | Event::Took(_) | Event::Pushed | Event::Smashed => {
                self.vacated.push_front(tail);
                self.vacated.truncate(TRAIL);
                lag.tail += 1.0;
            }
            Event::Ate | Event::Filled => {
                self.meals.push_back(self.steps + 1);
                lag.tail += extra_tail(run.length() - 1) - extra_tail(run.length());
            }
        }
        self.push = (event == Event::Pushed).then_some(dir);
        lag.head += 1.0;
        let longest = LONGEST_LAG as f32;
        self.lag_at_step = Lag { head: lag.head.min(longest), tail: lag.tail.min(longest) };
        self.progress = 0.0;
        self.steps += 1;
        while self.bulges().next().is_some_and(|place| place >= run.length()) {
            self.meals.pop_front();
        }
        Some(event)
    }

    /// Never backwards.
    pub fn advance(&mut self, progress: f32) {
        self.progress = progress.clamp(self.progress, 1.0);
    }

    pub fn leave(&mut self, share: f32) {
        self.gone = (self.gone + share).min(1.0);
    }

    pub fn lag(&self) -> Lag {
        let left = 1.0 - self.progress;
        Lag { head: self.lag_at_step.head * left, tail: self.lag_at_step.tail * left }
    }

    /// How far behind the head each meal lies, the oldest first.
    pub fn bulges(&self) -> impl Iterator<Item = usize> {
        self.meals.iter().map(|meal| self.steps - meal)
    }

    /// The head is on its way into the cell where the food was.
    pub fn is_swallowing(&self) -> bool {
        self.meals.back() == Some(&self.steps) && self.lag().head > 0.25
    }
}
