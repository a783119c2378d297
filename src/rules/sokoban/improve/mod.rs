//! Shortening a solution, by searching the positions near it again and again.
//!
//! Each attempt frees a few boxes in one stretch (`vicinity`) and finds the cheapest way through it (`search`,
//! bounded by `stages`). A way that is only as good is taken too: it reorders the solution for the next attempt.
//! Now and then every box is freed at once, which on a small level proves the result.

mod line;
mod rejoin;
mod savings;
mod search;
mod stages;
#[cfg(test)]
mod tests;
mod vicinity;
mod walk_board;

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;

use self::line::{Line, Start};
pub use self::rejoin::or_rejoin;
pub use self::savings::{Saving, savings};
use self::search::{Order, Search, SearchOptions, Timing};
use self::vicinity::Vicinity;
use super::solver::floor::Floor;
use super::solver::meter::{Meter, resume};
use super::{Level, Push};
use crate::rules::job::wire;
use crate::rules::puzzle::Score;
use crate::rules::random::Random;
use crate::rules::task::{Task, Verdict};

/// A search of the whole solution gets this many nodes in the first round.
const FIRST_WHOLE_NODES: usize = 40_000;
const FIRST_ATTEMPTS: usize = 20;
/// One attempt gets this many nodes in the first round. Each round allows as many more.
const VICINITY_NODES: usize = 1_500;
/// With more boxes, a search of the whole seldom ends. It is tried once, after the first gains.
const FEW_BOXES: usize = 8;
const ONLY_WHOLE_ROUND: u32 = 3;
/// By pushes, one attempt in so many is spent on the moves.
const TIDY_EVERY: usize = 8;
/// Each round is three times as long as the one before.
const ROUNDS: u32 = 10;

/// Says which count is minimised. The other breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Pushes,
    Moves,
}

wire!(
    enum Measure {
        Pushes,
        Moves,
    }
);

impl Measure {
    pub fn of(self, score: Score) -> u32 {
        match self {
            Measure::Pushes => score.cost,
            Measure::Moves => score.steps,
        }
    }

    /// The better solution has the lower rank.
    pub fn rank(self, score: Score) -> u64 {
        self.order().rank(score)
    }

    fn order(self) -> Order {
        match self {
            Measure::Pushes => Order::PushesThenMoves,
            Measure::Moves => Order::MovesThenPushes,
        }
    }
}

/// Answers once it has proved its solution the best, or after many minutes. Until then there is always a
/// `best_so_far`, no worse than the one given.
pub struct Improver {
    running: Pin<Box<dyn Future<Output = Proof>>>,
    shared: Rc<Shared>,
}

#[derive(Default)]
struct Shared {
    meter: Meter,
    best: RefCell<Best>,
}

#[derive(Default)]
struct Best {
    pushes: Vec<Push>,
    score: Option<Score>,
}

#[derive(PartialEq)]
enum Proof {
    Found,
    Lacking,
}

impl Improver {
    /// `pushes` must solve `level`.
    pub fn new(level: &Level, pushes: Vec<Push>, measure: Measure) -> Self {
        let best = RefCell::new(Best { pushes, score: None });
        let shared = Rc::new(Shared { meter: Meter::default(), best });
        Self { running: Box::pin(improve(level.clone(), measure, Rc::clone(&shared))), shared }
    }

    /// Returns the score of the best solution so far, once it has been counted.
    pub fn score(&self) -> Option<Score> {
        self.shared.best.borrow().score
    }

    fn pushes(&self) -> Vec<Push> {
        self.shared.best.borrow().pushes.clone()
    }
}

impl Task for Improver {
    type Output = Verdict<Push>;

    fn step(&mut self) -> Option<Verdict<Push>> {
        Some(match resume(self.running.as_mut())? {
            Proof::Found => Verdict::Optimal(self.pushes()),
            Proof::Lacking => Verdict::Solved(self.pushes()),
        })
    }

    fn best_so_far(&mut self) -> Option<Verdict<Push>> {
        Some(Verdict::Solved(self.pushes()))
    }
}

async fn improve(level: Level, measure: Measure, shared: Rc<Shared>) -> Proof {
    let floor = Floor::new(level.map());
    let start = Start::new(&floor, &level);
    let given = start.on_squares(&shared.best.borrow().pushes);
    let Some(line) = Line::new(&start, &given, &shared.meter).await else { return Proof::Lacking };
    let most_pushes = level.pushes_left().unwrap_or(u32::MAX);
    let mut search =
        LocalSearch { start, measure, most_pushes, line, shared: &shared, random: Random::new(0) };
    search.publish();
    search.run().await
}

struct LocalSearch<'a> {
    start: Start<'a>,
    measure: Measure,
    /// A cave has a budget, which a solution with fewer moves might break.
    most_pushes: u32,
    /// This line is as good as the best by the measure, but perhaps not by the other count.
    line: Line,
    shared: &'a Shared,
    random: Random,
}

impl LocalSearch<'_> {
    async fn run(&mut self) -> Proof {
        if self.line.hauls.is_empty() {
            return Proof::Found;
        }
        let mut order = match self.measure {
            Measure::Pushes => Order::PushesAlone,
            Measure::Moves => Order::MovesThenPushes,
        };
        for round in 0..ROUNDS {
            let effort = 3_usize.pow(round);
            let whole_nodes =
                FIRST_WHOLE_NODES * if self.start.boxes.len() <= FEW_BOXES { effort } else { 3 };
            let is_worth_trying = round == ONLY_WHOLE_ROUND || self.start.boxes.len() <= FEW_BOXES;
            if is_worth_trying && self.search_whole(order, whole_nodes).await == Proof::Found {
                if order == Order::PushesAlone {
                    order = self.measure.order();
                    self.search_whole(order, whole_nodes).await;
                    self.search_nearby(order, FIRST_ATTEMPTS, VICINITY_NODES).await;
                }
                return Proof::Found;
            }
            self.search_nearby(order, effort * FIRST_ATTEMPTS, (round as usize + 1) * VICINITY_NODES).await;
        }
        Proof::Lacking
    }

    async fn search_whole(&mut self, order: Order, most_nodes: usize) -> Proof {
        let vicinity = Vicinity::whole(&self.start, &self.line);
        let Some(line) =
            self.attempt(&vicinity, SearchOptions { order, timing: Timing::Early, most_nodes }).await
        else {
            return Proof::Lacking;
        };
        self.take_up(line);
        Proof::Found
    }

    async fn search_nearby(&mut self, order: Order, attempts: usize, most_nodes: usize) {
        for attempt in 1..=attempts {
            let order = if attempt % TIDY_EVERY == 0 { self.measure.order() } else { order };
            let timing = self.random.pick(&[Timing::Early, Timing::Late]);
            let vicinity = Vicinity::random(&self.start, &self.line, &mut self.random);
            if let Some(line) = self.attempt(&vicinity, SearchOptions { order, timing, most_nodes }).await {
                self.take_up(line);
            }
        }
    }

    /// Returns the whole solution, with the cheapest way through the vicinity spliced in.
    async fn attempt(&self, vicinity: &Vicinity<'_>, options: SearchOptions) -> Option<Line> {
        let meter = &self.shared.meter;
        meter.spend(1000 + self.line.pushes.len() + self.start.boxes.len()).await;
        let found = Search::new(self.start.floor, vicinity, options, meter).await?.run().await?;
        let mut pushes = self.line.pushes.clone();
        pushes.splice(vicinity.pushes.clone(), found);
        Line::new(&self.start, &pushes, meter).await.filter(|line| line.score.cost <= self.most_pushes)
    }

    fn take_up(&mut self, line: Line) {
        self.line = line;
        self.publish();
    }

    /// Makes the line the best so far, if it is.
    fn publish(&self) {
        let mut best = self.shared.best.borrow_mut();
        if best.score.is_none_or(|score| self.measure.rank(self.line.score) < self.measure.rank(score)) {
            *best = Best { pushes: self.line.on_grid(self.start.floor), score: Some(self.line.score) };
        }
    }
}
