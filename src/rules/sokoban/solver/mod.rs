//! The search for a solution.
//!
//! For the fewest pushes it is A* (`fewest`). For any solution, that takes turns with several runs of a
//! search in feature space (`quick`), each with its own idea of the order in which to fill the goals.
//! A `greedy` search by single pushes takes turns too, and cracks the crowded levels.
//! Both kinds also run backward from the solved position, by the same code on a reversed `floor`.
//! Every rule that prunes is sound, so running out of positions proves a level lost.
//!
//! - Ground: `floor`, `board`, `start`, and `rings`, `islands` and `haul` for taking one box any distance.
//! - Pruning: `freeze`, `sealed`, `corral`, and `deadlocks`, which learns `patterns`.
//! - The bound of A*: `distances`, which needs `cuts`, and `matching`.
//! - The quick search: its `choices` wait in a `frontier`, ordered by a `guide`, `novelty` and `tie_breaks`.
//!   The best guide is a `plan`, learnt by `unpack` and checked for a `shortage` of boxes. Then `shorten`.
//! - The greedy search: a `bitboard` of `bits` has its rules, `pairing` its estimate, and `buckets` its queue.
//! - The searches from each end share a `search_side`, where those from the other end can meet them.
//! - Upkeep: `meter` slices the work, `portfolio` and `race` share it out, `tree` and `keys` remember it.

mod bitboard;
mod bits;
pub(super) mod board;
mod buckets;
mod choices;
mod corral;
pub(super) mod cuts;
mod deadlocks;
mod distances;
mod fewest;
pub(super) mod floor;
mod freeze;
mod frontier;
mod greedy;
mod guide;
pub(super) mod haul;
mod hazards;
mod islands;
pub(super) mod keys;
mod matching;
pub(super) mod meter;
mod novelty;
mod pairing;
mod patterns;
mod plan;
mod portfolio;
mod quick;
mod race;
mod rings;
mod sealed;
mod search_side;
mod shortage;
mod shorten;
mod start;
#[cfg(test)]
mod tests;
mod tie_breaks;
mod tree;
mod unpack;

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

pub use hazards::Hazards;

use self::board::{Move, SearchBoard};
use self::meter::{MEMORY_CAP, Meter, resume};
use self::shorten::Solution;
use super::{Level, Push};
use crate::rules::puzzle::Puzzle;
use crate::rules::task::{Solver, Task, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Any,
    FewestPushes,
}

/// Searches from this position; a budget on it is the caller's business.
pub fn solver(level: &Level, aim: Aim) -> Solver<Push> {
    let shared = Rc::new(Shared::default());
    Box::new(Search { running: Box::pin(solve(level.clone(), aim, Rc::clone(&shared))), shared })
}

struct Search {
    running: Pin<Box<dyn Future<Output = Verdict<Push>>>>,
    shared: Rc<Shared>,
}

#[derive(Default)]
struct Shared {
    meter: Meter,
    /// Holds a solution while it is being shortened, for `best_so_far`.
    draft: Cell<Option<Vec<Push>>>,
}

impl Task for Search {
    type Output = Verdict<Push>;

    fn step(&mut self) -> Option<Self::Output> {
        resume(self.running.as_mut())
            .or_else(|| (self.shared.meter.bytes() > MEMORY_CAP).then_some(Verdict::Unknown))
    }

    fn best_so_far(&mut self) -> Option<Self::Output> {
        self.shared.draft.take().map(Verdict::Solved)
    }
}

async fn solve(level: Level, aim: Aim, shared: Rc<Shared>) -> Verdict<Push> {
    if level.is_solved() {
        return Verdict::Optimal(Vec::new());
    }
    let meter = &shared.meter;
    let Some((floor, boxes)) = start::floor_in_play(&level, meter).await else { return Verdict::Unsolvable };
    let start = SearchBoard::with(&floor, &boxes, floor.square(level.player()));
    let on_grid = |push: Move| floor.push(push.from, push.to);
    match portfolio::search(&start, aim, meter).await {
        Verdict::Optimal(pushes) => Verdict::Optimal(pushes.into_iter().map(on_grid).collect()),
        Verdict::Solved(hauls) => {
            let mut solution = Solution::new(&start, &hauls, meter).await;
            shared.draft.set(Some(solution.pushes().map(on_grid).collect()));
            solution.shorten().await;
            Verdict::Solved(solution.pushes().map(on_grid).collect())
        }
        Verdict::Unsolvable => Verdict::Unsolvable,
        Verdict::Unknown => Verdict::Unknown,
    }
}
