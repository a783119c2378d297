//! Solving under a cave's rule, where a solution with a push too many is none.

use super::level::{Level, Push};
use super::solver::{Aim, solver};
use crate::rules::task::{Solver, Task, Verdict};

pub fn solver_within(level: &Level, pushes: u32) -> Solver<Push> {
    Box::new(Budgeted { search: solver(level, Aim::FewestPushes), pushes: pushes as usize })
}

struct Budgeted {
    search: Solver<Push>,
    pushes: usize,
}

impl Budgeted {
    fn judge(&self, verdict: Verdict<Push>) -> Verdict<Push> {
        match verdict {
            Verdict::Optimal(pushes) if pushes.len() > self.pushes => Verdict::Unsolvable,
            Verdict::Solved(pushes) if pushes.len() > self.pushes => Verdict::Unknown,
            verdict => verdict,
        }
    }
}

impl Task for Budgeted {
    type Output = Verdict<Push>;

    fn step(&mut self) -> Option<Self::Output> {
        self.search.step().map(|verdict| self.judge(verdict))
    }

    fn best_so_far(&mut self) -> Option<Self::Output> {
        self.search.best_so_far().map(|verdict| self.judge(verdict))
    }
}
