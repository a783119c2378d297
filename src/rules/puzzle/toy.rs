//! The smallest puzzle there is, for testing what is written against the trait.

use super::*;
use crate::rules::jigsaw;
use crate::rules::job::{Starter, starter};

use crate::rules::task::{Ready, Task, Verdict};

/// Walk right along a corridor to its end. Down is a pit that there is no way out of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walk {
    pub at: i32,
    end: i32,
    has_fallen: bool,
    steps: u32,
}

wire!(struct Walk { at, end, has_fallen, steps });

pub const JOBS: &[Starter] = &[starter::<Search<Walk>>, starter::<Review<Walk>>];

/// A search that never ends.
struct Endless;

impl Task for Endless {
    type Output = Verdict<Dir>;

    fn step(&mut self) -> Option<Verdict<Dir>> {
        None
    }
}

impl Walk {
    /// The place from which the solver finds no answer.
    pub const BAFFLING: i32 = 7;

    pub fn new(end: i32) -> Self {
        Self { at: 0, end, has_fallen: false, steps: 0 }
    }
}

impl Puzzle for Walk {
    type Step = Dir;
    type Move = Dir;
    type Event = ();

    fn apply(&mut self, dir: Dir) -> Option<()> {
        let at = self.at + dir.delta().0;
        let has_fallen = self.has_fallen || dir == Dir::Down;
        (at >= 0 && dir != Dir::Up).then(|| *self = Self { at, has_fallen, steps: self.steps + 1, ..*self })
    }

    fn is_solved(&self) -> bool {
        self.at == self.end && !self.has_fallen
    }

    fn score(&self) -> Score {
        Score { cost: self.steps, steps: self.steps }
    }

    fn id(&self) -> PuzzleId {
        PuzzleId::new(jigsaw::GAME, self.end - self.at)
    }

    fn key(&self) -> u64 {
        self.at as u64 * 2 + u64::from(self.has_fallen)
    }

    fn solver(&self) -> Solver<Dir> {
        if self.at == Self::BAFFLING {
            return Box::new(Endless);
        }
        let solution = Verdict::Optimal(vec![Dir::Right; (self.end - self.at).max(0) as usize]);
        Box::new(Ready::new(if self.has_fallen { Verdict::Unsolvable } else { solution }))
    }

    fn solver_knowing(&self, _: &Self, solutions: &[Vec<Dir>]) -> Solver<Dir> {
        match solutions.first().filter(|_| self.at == Self::BAFFLING) {
            Some(steps) => Box::new(Ready::new(Verdict::Solved(steps[self.at as usize..].to_vec()))),
            None => self.solver(),
        }
    }

    fn par_search(&self) -> Solver<Self::Move> {
        Box::new(Ready::new(Verdict::Unknown))
    }

    fn steps_for(&self, dir: &Dir) -> Vec<Dir> {
        vec![*dir]
    }
}

impl Notation for Walk {
    fn write_board(&self) -> String {
        self.at.to_string()
    }

    fn write_moves(&self, steps: &[Dir]) -> String {
        Dir::write_all(steps)
    }

    fn is_moves(text: &str) -> bool {
        Dir::read_all(text).is_some()
    }

    fn read_moves(&self, text: &str) -> Result<Vec<Dir>, Fault> {
        Ok(Dir::read_all(text).unwrap_or_default())
    }
}
