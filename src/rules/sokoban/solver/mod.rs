//! The search for a solution.

use std::collections::{HashSet, VecDeque};

use super::{Level, Push};
use crate::rules::grid::Dir;
use crate::rules::puzzle::Puzzle;
use crate::rules::task::{Solver, Task, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Any,
    FewestPushes,
}

/// Searches from this position; a budget on it is the caller's business.
pub fn solver(level: &Level, _aim: Aim) -> Solver<Push> {
    let start = level.clone().with_budget(u32::MAX);
    Box::new(BreadthFirst { seen: HashSet::new(), waiting: VecDeque::from([(start, Vec::new())]) })
}

struct BreadthFirst {
    seen: HashSet<u64>,
    waiting: VecDeque<(Level, Vec<Push>)>,
}

impl Task for BreadthFirst {
    type Output = Verdict<Push>;

    fn step(&mut self) -> Option<Self::Output> {
        let Some((level, pushes)) = self.waiting.pop_front() else { return Some(Verdict::Unsolvable) };
        if level.is_solved() {
            return Some(Verdict::Optimal(pushes));
        }
        for push in level.boxes().iter().flat_map(|&from| Dir::ALL.map(|dir| Push { from, dir })) {
            let mut next = level.clone();
            let is_legal = level.steps_for(&push).into_iter().all(|dir| next.apply(dir).is_some());
            if is_legal && self.seen.insert(next.clone().with_budget(0).key()) {
                self.waiting.push_back((next, [&pushes[..], &[push]].concat()));
            }
        }
        None
    }
}
