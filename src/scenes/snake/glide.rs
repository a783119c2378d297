//! What the rules forget but the eye needs: how far the picture lags behind them, and where the meals lie.

use std::collections::VecDeque;

use crate::rules::grid::{Cell, Dir};
use crate::rules::snake::{Event, Run};

/// In cells. A hurried snake lags by more than one, but never by much.
const LONGEST_LAG: usize = 2;

#[derive(Default)]
pub struct Glide {
    /// The cells that the tail has just left, the latest first.
    pub shed: VecDeque<Cell>,
    /// Of the head and of the tail, in cells, as they were at the last step.
    lags: [f32; 2],
    /// From 0 at a step to 1 when the picture has caught up.
    progress: f32,
    pub steps: usize,
    /// The steps at which the meals that are still inside were eaten.
    meals: VecDeque<usize>,
    /// The way that the snake went into whatever it hit.
    pub crash: Option<Dir>,
}

impl Glide {
    pub fn step(&mut self, run: &mut Run, dir: Dir) -> Option<Event> {
        let tail = *run.state().body.back()?;
        let event = run.step(dir)?;
        let [head_lag, tail_lag] = self.lags();
        match event {
            Event::Hit(..) => {
                self.crash = Some(dir);
                return Some(event);
            }
            Event::Moved => {
                self.shed.push_front(tail);
                self.shed.truncate(LONGEST_LAG);
                self.lags = [head_lag + 1.0, tail_lag + 1.0];
            }
            Event::Ate | Event::Filled => {
                self.meals.push_back(self.steps + 1);
                self.lags = [head_lag + 1.0, tail_lag];
            }
        }
        self.lags = self.lags.map(|lag| lag.min(LONGEST_LAG as f32));
        (self.progress, self.steps) = (0.0, self.steps + 1);
        while self.bulges().next().is_some_and(|place| place >= run.length()) {
            self.meals.pop_front();
        }
        Some(event)
    }

    /// Never backwards.
    pub fn advance(&mut self, progress: f32) {
        self.progress = progress.clamp(self.progress, 1.0);
    }

    /// How many cells behind their true places the head and the tail are drawn.
    pub fn lags(&self) -> [f32; 2] {
        self.lags.map(|lag| lag * (1.0 - self.progress))
    }

    /// How far behind the head each meal lies, the oldest first.
    pub fn bulges(&self) -> impl Iterator<Item = usize> {
        self.meals.iter().map(|meal| self.steps - meal)
    }

    /// The head is on its way into the cell where the food was.
    pub fn is_swallowing(&self) -> bool {
        self.meals.back() == Some(&self.steps) && self.lags()[0] > 0.25
    }
}
