//! A model of a player's thumb, which the gardens' speeds and pars are tuned against.
//!
//! It learns of anything new a quarter of a second late, and its swipes land a little early or late.
//! It takes the shortest ways and knows the layout even at night, so pars leave a person some slack.

use std::collections::VecDeque;

use super::{Items, Run, SnakeState, forage};
use crate::rules::grid::Dir;
use crate::rules::random::Random;

const REACTION_MS: u32 = 250;
/// A swipe is aimed at the middle of a step. Its error is the sum of two draws of up to this much either way.
const WOBBLE_MS: i32 = 75;
const MOST_STEPS: u32 = 5000;

pub struct Thumb {
    /// What lay on the lawn at the last few steps, the oldest first.
    seen: VecDeque<Items>,
    /// With none, every swipe is on time.
    wobble: Option<Random>,
}

impl Thumb {
    pub fn steady() -> Self {
        Self { seen: VecDeque::new(), wobble: None }
    }

    pub fn wobbly(seed: u64) -> Self {
        Self { wobble: Some(Random::new(seed)), ..Self::steady() }
    }

    /// Call it once for each step.
    pub fn choose(&mut self, run: &Run) -> Dir {
        let state = run.state();
        self.seen.push_back(state.items.clone());
        while self.seen.len() > 1 + REACTION_MS.div_ceil(run.step_ms()) as usize {
            self.seen.pop_front();
        }
        let known = &self.seen[0];
        let mut items = state.items.clone();
        items.peaches.retain(|peach| known.peaches.contains(peach));
        items.key.take_if(|_| known.key.is_none());
        items.exit.take_if(|_| known.exit.is_none());
        items.golden.take_if(|_| known.golden.is_none());
        items.delivery.take_if(|delivery| known.delivery.is_none_or(|known| known.mat != delivery.mat));
        forage(&SnakeState { items, ..state.clone() })
    }

    /// How long after a step its next swipe lands.
    pub fn swipe_ms(&mut self, run: &Run) -> u32 {
        let error = self
            .wobble
            .as_mut()
            .map_or(0, |random| (0..2).map(|_| random.between(-WOBBLE_MS, WOBBLE_MS)).sum());
        (run.step_ms() / 2).saturating_add_signed(error)
    }

    /// Through the rules alone, where a swipe that misses its step takes the next, unless the grace saves it.
    pub fn play(mut self, mut run: Run) -> Run {
        while !run.is_over() && run.steps < MOST_STEPS {
            let dir = self.choose(&run);
            let heading = run.state().heading();
            if dir != heading && self.swipe_ms(&run) > run.step_ms() && !run.would_hit(heading) {
                run.step(heading);
                self.choose(&run);
            }
            run.step(dir);
        }
        run
    }
}
