//! A player that sees only the board, and plans once for each food.
//!
//! Keeping to the one-way `lanes` makes dying impossible, which leaves the `route` search free to care
//! only for speed. A snake that a person has steered off the lanes is first brought back by `rescue`.

mod forager;
mod forecast;
mod lanes;
mod rescue;
mod route;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use super::run::{Run, SnakeState};
use crate::rules::grid::{Cell, Dir};
pub use forager::forage;
use forecast::Forecast;
use lanes::Lanes;

/// A rescue is given time to go round the garden and then the snake's own length, so many times over.
const RESCUE_LAPS: usize = 6;

/// It trusts that each step it gives is taken: after anyone else has steered, make a new one.
pub struct Autopilot {
    lanes: Lanes,
    /// The cells still to enter.
    plan: VecDeque<Cell>,
    /// Steps spent waiting for a safe way to the present food.
    stalled: usize,
}

impl Autopilot {
    pub fn new(state: &SnakeState) -> Self {
        Self { lanes: Lanes::along(state), plan: VecDeque::new(), stalled: 0 }
    }

    /// Whether it is sure to fill the garden from here. A run's food is settled by its seed, so it tries on a copy.
    pub fn is_sure_to_win(run: &Run) -> bool {
        let mut trial = run.clone();
        let mut autopilot = Self::new(run.state());
        let size = run.setup().size;
        let lap = 2 * (size.width + size.height) as usize + run.length();
        for _ in 0..RESCUE_LAPS * lap {
            if trial.is_over() {
                break;
            }
            if autopilot.plan.is_empty() && autopilot.lanes.hold(trial.state()) {
                return true;
            }
            trial.step(autopilot.steer(trial.state()));
        }
        trial.is_won()
    }

    /// The next step, which is never a reversal.
    pub fn steer(&mut self, state: &SnakeState) -> Dir {
        if self.plan.is_empty()
            && let Some(food) = state.food()
        {
            self.plan = self.think(state, food).into();
        }
        self.plan.pop_front().map_or_else(|| state.heading(), |next| state.garden.way(state.head(), next))
    }

    fn think(&mut self, state: &SnakeState, food: Cell) -> Vec<Cell> {
        let forecast = Forecast::new(&state.garden, state.body.iter().copied());
        let by_lane = route::find(&self.lanes, &forecast, food);
        if self.lanes.hold(state) {
            return by_lane.unwrap_or_default();
        }
        // Circling for ever would be no better than dying.
        let is_desperate = self.stalled > 2 * state.garden.room();
        let is_safe = |route: &Vec<Cell>| is_desperate || rescue::leaves_a_way_out(state, route);
        let route = by_lane.filter(is_safe).or_else(|| rescue::shortest(&forecast, food).filter(is_safe));
        self.stalled = if route.is_some() { 0 } else { self.stalled + 1 };
        route.unwrap_or_else(|| rescue::stall(state, &self.lanes, &forecast).into_iter().collect())
    }
}
