//! Finds the moves of a win that brought it no nearer, by solving each position on its way.

use super::{Puzzle, Step};
use crate::rules::guide::Guide;
use crate::rules::job::{Job, wire};
use crate::rules::task::{Solver, Task, Verdict};

pub struct Review<P: Puzzle> {
    pub start: P,
    /// A solution, as `Step` spells it.
    pub steps: String,
}

wire!(struct Review<P: Puzzle> { start, steps });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mistakes {
    /// The index of the step at which each such move is paid for, the last one first.
    pub steps: Vec<usize>,
    /// Moves are judged from the win backwards, for as long as the solver can prove its answers.
    pub has_judged_all: bool,
}

wire!(struct Mistakes { steps, has_judged_all });

struct Reviewing<P: Puzzle> {
    /// The position before each move that has yet to be judged, with the index of its step.
    unjudged: Vec<(usize, P)>,
    /// The lowest cost at which the game could still be won after the last of those moves.
    best_total: u32,
    guide: Guide<P>,
    search: Option<Solver<P::Move>>,
    found: Mistakes,
}

impl<P: Puzzle> Job for Review<P> {
    type Answer = Mistakes;

    fn start(self) -> impl Task<Output = Mistakes> + 'static {
        let mut position = self.start;
        let mut unjudged = Vec::new();
        for (index, step) in P::Step::read_all(&self.steps).unwrap_or_default().into_iter().enumerate() {
            let before = position.clone();
            position.apply(step);
            if position.score().cost > before.score().cost {
                unjudged.push((index, before));
            }
        }
        let best_total = position.score().cost;
        Reviewing { unjudged, best_total, guide: Guide::new(), search: None, found: Mistakes::default() }
    }
}

impl<P: Puzzle> Task for Reviewing<P> {
    type Output = Mistakes;

    fn step(&mut self) -> Option<Mistakes> {
        let Some((index, position)) = self.unjudged.last() else {
            return Some(Mistakes { has_judged_all: true, ..self.found.clone() });
        };
        if self.guide.advice(position).is_none() {
            let verdict = self.search.get_or_insert_with(|| position.par_search()).step()?;
            self.search = None;
            if matches!(verdict, Verdict::Optimal(_)) {
                self.guide.learn(position, verdict);
            }
        }
        let Some(advice) = self.guide.advice(position) else { return Some(self.found.clone()) };
        let total = position.score().cost + advice.remaining as u32;
        if total < self.best_total {
            self.found.steps.push(*index);
        }
        self.best_total = total;
        self.unjudged.pop();
        None
    }

    fn best_so_far(&mut self) -> Option<Mistakes> {
        Some(self.found.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::id::PuzzleId;
    use crate::rules::puzzle::toy::Walk;
    use crate::rules::sokoban::Level;

    #[test]
    fn only_the_pushes_that_lead_away_are_mistakes() {
        let start = Level::from_id(&PuzzleId::parse("sokoban:9#|#7-#|#@$4-.#|#7-#|9#").unwrap()).unwrap();
        let review = |steps: &str| Review { start: start.clone(), steps: steps.into() }.start().finish();
        assert_eq!(review("RRURRDLULLDRRRR"), Mistakes { steps: vec![6], has_judged_all: true });
        assert_eq!(review("UDRRRRR"), Mistakes { steps: vec![], has_judged_all: true });
    }

    #[test]
    fn nothing_is_marked_without_a_proof() {
        let found = Review { start: Walk::new(2), steps: "RLRR".into() }.start().finish();
        assert_eq!(found, Mistakes::default());
    }
}
