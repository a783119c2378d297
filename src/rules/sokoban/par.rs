//! The search for a par: any solution first, and then a short try at the fewest pushes.

use super::level::{Level, Push};
use super::solver::{Aim, solver};
use crate::rules::task::{Solver, Task, Verdict};

/// A few seconds of work in all, so that a level too hard for it does not drain a battery.
const SLICES_TO_SOLVE: u32 = 10_000;
const SLICES_TO_PROVE: u32 = 2_000;

pub fn par_search(level: &Level) -> Solver<Push> {
    let search = solver(level, Aim::Any);
    Box::new(ParSearch {
        level: level.clone(),
        search,
        slices_left: SLICES_TO_SOLVE,
        solution: None,
        best: None,
    })
}

struct ParSearch {
    level: Level,
    search: Solver<Push>,
    slices_left: u32,
    /// Once there is one, `search` is after the fewest pushes.
    solution: Option<Vec<Push>>,
    /// Before that, the best that `search` has had, which it gives only once.
    best: Option<Verdict<Push>>,
}

impl Task for ParSearch {
    type Output = Verdict<Push>;

    fn step(&mut self) -> Option<Verdict<Push>> {
        self.slices_left -= 1;
        match self.search.step() {
            Some(Verdict::Solved(pushes)) if self.solution.is_none() => {
                self.solution = Some(pushes);
                self.search = solver(&self.level, Aim::FewestPushes);
                self.slices_left = SLICES_TO_PROVE;
                None
            }
            Some(verdict @ (Verdict::Optimal(_) | Verdict::Unsolvable)) => Some(verdict),
            None if self.slices_left > 0 => None,
            _ => self.best_so_far().or(Some(Verdict::Unknown)),
        }
    }

    fn best_so_far(&mut self) -> Option<Verdict<Push>> {
        if let Some(pushes) = &self.solution {
            return Some(Verdict::Solved(pushes.clone()));
        }
        self.best = self.search.best_so_far().or(self.best.take());
        self.best.clone()
    }
}
