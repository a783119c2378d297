//! Remembers the solutions found so far, so that a hint along one is instant and hints never loop.

use std::collections::HashMap;

use super::puzzle::Puzzle;
use super::task::Verdict;

#[derive(Clone)]
pub struct Advice<Move> {
    pub next: Move,
    /// Moves to the win, this one included.
    pub remaining: usize,
    pub is_shortest: bool,
}

pub struct Guide<P: Puzzle> {
    by_key: HashMap<u64, Advice<P::Move>>,
}

impl<P: Puzzle> Guide<P> {
    pub fn new() -> Self {
        Self { by_key: HashMap::new() }
    }

    pub fn advice(&self, position: &P) -> Option<&Advice<P::Move>> {
        self.by_key.get(&position.key())
    }

    /// Returns the steps of all its advice from here to the win, which are none if it has no advice.
    pub fn way_from(&self, position: &P) -> Vec<P::Step> {
        let mut position = position.clone();
        let mut way = Vec::new();
        for _ in 0..self.advice(&position).map_or(0, |advice| advice.remaining) {
            let Some(advice) = self.advice(&position) else { break };
            let steps = position.steps_for(&advice.next);
            position = position.after(&steps);
            way.extend(steps);
        }
        way
    }

    /// Takes in a solution from `position`, if it is one, and returns its steps.
    pub fn learn(&mut self, position: &P, verdict: Verdict<P::Move>) -> Option<Vec<P::Step>> {
        let (moves, is_shortest) = match verdict {
            Verdict::Optimal(moves) => (moves, true),
            Verdict::Solved(moves) => (moves, false),
            Verdict::Unsolvable | Verdict::Unknown => return None,
        };
        let mut position = position.clone();
        let mut keys = Vec::new();
        let mut steps = Vec::new();
        for chosen in &moves {
            keys.push(position.key());
            for step in position.steps_for(chosen) {
                position.apply(step)?;
                steps.push(step);
            }
        }
        if !position.is_solved() {
            return None;
        }
        // From the win backwards, keeping the shorter of two ways: so each hint leads to one with less remaining.
        let mut remaining = 0;
        for (key, next) in keys.into_iter().zip(moves).rev() {
            let offered = Advice { next, remaining: remaining + 1, is_shortest };
            let known = self.by_key.entry(key).or_insert_with(|| offered.clone());
            if (offered.remaining, !offered.is_shortest) < (known.remaining, !known.is_shortest) {
                *known = offered;
            }
            remaining = known.remaining;
        }
        Some(steps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::grid::Dir::*;
    use crate::rules::puzzle::toy::Walk;

    #[test]
    fn hints_from_a_solution_that_doubles_back_do_not_loop() {
        let (mut guide, mut walk) = (Guide::new(), Walk::new(3));
        guide.learn(&walk, Verdict::Solved(vec![Right, Right, Left, Left, Right, Right, Right]));
        for remaining in [3, 2, 1] {
            let advice = guide.advice(&walk).unwrap();
            assert_eq!((advice.remaining, advice.is_shortest), (remaining, false));
            walk.apply(advice.next);
        }
        assert!(walk.is_solved());
    }

    #[test]
    fn what_is_no_solution_is_not_learnt() {
        let (mut guide, walk) = (Guide::new(), Walk::new(2));
        guide.learn(&walk, Verdict::Optimal(vec![Right]));
        guide.learn(&walk, Verdict::Optimal(vec![Left, Right, Right]));
        assert!(guide.advice(&walk).is_none());
    }
}
