//! The search for a solution.

mod board;
mod corral;
mod cuts;
mod distances;
mod fewest;
pub(super) mod floor;
mod freeze;
pub(super) mod haul;
mod hazards;
mod matching;
pub(super) mod meter;
mod tree;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

pub use hazards::Hazards;

use self::board::Board;
use self::floor::{Floor, Square};
use self::meter::Meter;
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
    let meter = Rc::new(Meter::default());
    Box::new(Search { running: Box::pin(solve(level.clone(), aim, Rc::clone(&meter))), meter })
}

struct Search {
    running: Pin<Box<dyn Future<Output = Verdict<Push>>>>,
    meter: Rc<Meter>,
}

impl Task for Search {
    type Output = Verdict<Push>;

    fn step(&mut self) -> Option<Self::Output> {
        match self.running.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(verdict) => Some(verdict),
            Poll::Pending => self.meter.is_out_of_memory().then_some(Verdict::Unknown),
        }
    }
}

async fn solve(level: Level, _aim: Aim, meter: Rc<Meter>) -> Verdict<Push> {
    if level.is_solved() {
        return Verdict::Optimal(Vec::new());
    }
    let floor = Floor::new(level.map());
    let boxes: Vec<Square> = level.boxes().iter().map(|&cell| floor.square(cell)).collect();
    let mut start = Board::new(&floor);
    start.set(&boxes, floor.square(level.player()));
    meter.spend(4 * floor.area()).await;
    match fewest::fewest_pushes(&start, &meter).await {
        Some(pushes) => Verdict::Optimal(pushes.iter().map(|push| floor.push(push.from, push.to)).collect()),
        None => Verdict::Unsolvable,
    }
}
