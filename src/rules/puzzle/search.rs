//! The jobs that every puzzle has.

use super::{Puzzle, Step};
use crate::rules::job::{Job, wire};
use crate::rules::task::{Task, Verdict};

pub enum Search<P: Puzzle> {
    Solution(P),
    /// `known` holds solutions from `start`, as `Step` spells them.
    Hint {
        now: P,
        start: P,
        known: Vec<String>,
    },
    Par(P),
}

wire!(enum Search<P: Puzzle> { Solution(position), Hint { now, start, known }, Par(start) });

impl<P: Puzzle> Job for Search<P> {
    type Answer = Verdict<P::Move>;

    fn start(self) -> impl Task<Output = Self::Answer> + 'static {
        match self {
            Search::Solution(position) => position.solver(),
            Search::Hint { now, start, known } => {
                let known: Vec<_> = known.iter().filter_map(|steps| Step::read_all(steps)).collect();
                now.solver_knowing(&start, &known)
            }
            Search::Par(start) => start.par_search(),
        }
    }
}
