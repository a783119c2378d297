//! What Sokoban asks of a worker.

use std::rc::Rc;
use std::sync::Arc;

use super::draft::Drawing;
use super::generate::{Deal, Generator, Order};
use super::improve::{Improver, Measure};
use super::pack::{Pack, Par, SolutionCheck};
use super::solver::{Aim, solver};
use super::{Level, Push};
use crate::rules::draft::Harder;
use crate::rules::fault::Fault;
use crate::rules::grid::Dir;
use crate::rules::job::{Job, Starter, starter, wire};
use crate::rules::puzzle::{CheckedMoves, Review, Score, Search};
use crate::rules::task::{self, Ready, Task, Verdict};

pub const JOBS: &[Starter] = &[
    starter::<Search<Level>>,
    starter::<Review<Level>>,
    starter::<Harder<Drawing>>,
    starter::<FewestPushes>,
    starter::<Generate>,
    starter::<Improve>,
    starter::<ReadPack>,
    starter::<super::pack::Summarize>,
    starter::<CheckSolutions>,
];

pub struct FewestPushes(pub Level);

wire!(struct FewestPushes { 0 });

impl Job for FewestPushes {
    type Answer = Verdict<Push>;

    fn start(self) -> impl Task<Output = Verdict<Push>> + 'static {
        solver(&self.0, Aim::FewestPushes)
    }
}

pub struct Generate {
    /// It must have passed `Order::check`.
    pub order: Order,
    pub seed: u64,
}

wire!(struct Generate { order, seed });
wire!(struct Par { pushes, is_proven });

impl Job for Generate {
    type Answer = Deal;

    fn start(self) -> impl Task<Output = Deal> + 'static {
        Generator::new(self.order, self.seed).expect("the order was checked")
    }
}

pub struct Improve {
    pub start: Level,
    pub solution: Vec<Dir>,
    pub measure: Measure,
}

wire!(struct Improve { start, solution, measure });

pub struct Improved {
    pub steps: Vec<Dir>,
    pub score: Score,
    pub is_proven: bool,
}

wire!(struct Improved { steps, score, is_proven });

impl Job for Improve {
    type Answer = Improved;

    fn start(self) -> impl Task<Output = Improved> + 'static {
        let improver = Improver::new(&self.start, self.start.pushes_of(&self.solution), self.measure);
        Improving { start: self.start, improver, score_told: None }
    }
}

struct Improving {
    start: Level,
    improver: Improver,
    /// Finding the walks between the pushes is slow, so it is done only for a new score.
    score_told: Option<Score>,
}

impl Improving {
    fn walked(&self, verdict: Verdict<Push>) -> Improved {
        let pushes = verdict.solution().expect("an improver always has a solution");
        let steps = self.start.steps_for_all(pushes);
        let score = Score { cost: pushes.len() as u32, steps: steps.len() as u32 };
        Improved { steps, score, is_proven: matches!(verdict, Verdict::Optimal(_)) }
    }
}

impl Task for Improving {
    type Output = Improved;

    fn step(&mut self) -> Option<Improved> {
        let verdict = self.improver.step()?;
        Some(self.walked(verdict))
    }

    fn best_so_far(&mut self) -> Option<Improved> {
        if self.improver.score() == self.score_told {
            return None;
        }
        self.score_told = self.improver.score();
        let verdict = self.improver.best_so_far()?;
        Some(self.walked(verdict))
    }
}

/// The bytes of a level file.
pub struct ReadPack(pub Arc<Vec<u8>>);

wire!(struct ReadPack { 0 });

impl Job for ReadPack {
    type Answer = Result<Rc<Pack>, Fault>;

    fn start(self) -> impl Task<Output = Self::Answer> + 'static {
        task::map(Ready::new(self.0), |bytes| Pack::read(&bytes).map(Rc::new))
    }
}

pub struct CheckSolutions(pub Rc<Pack>);

wire!(struct CheckSolutions { 0 });

impl Job for CheckSolutions {
    type Answer = Vec<CheckedMoves>;

    fn start(self) -> impl Task<Output = Self::Answer> + 'static {
        SolutionCheck::new(self.0)
    }
}
