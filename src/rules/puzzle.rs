//! What the three turn-based games have in common. History, hints and saving are written against it.

use super::grid::Dir;
use super::id::PuzzleId;
use super::task::Solver;

/// A position, with the counts of how it was reached.
///
/// It is cloned for every step that is animated, so what never changes belongs behind an `Rc`.
pub trait Puzzle: Clone + 'static {
    /// The least that a player can do: one thing, one cell.
    type Step: Step;
    /// What solvers and hints speak of, each costing one: a push, a piece's slide, a tile.
    /// It must mean the same in all positions with one `key`.
    type Move: Clone;
    /// What a step did, for sound to follow.
    type Event: Copy;

    /// Takes the step, or returns `None` and changes nothing. Any value is safe to try.
    fn apply(&mut self, step: Self::Step) -> Option<Self::Event>;

    fn is_solved(&self) -> bool;

    fn score(&self) -> Score;

    /// This position as a puzzle to start from. One puzzle has one ID: saves are filed under it.
    fn id(&self) -> PuzzleId;

    /// Equal for positions that have the same solutions.
    fn key(&self) -> u64;

    /// The search behind hints.
    fn solver(&self) -> Solver<Self::Move>;

    /// The same, where solutions from `start` are known. A solver that can be baffled makes use of them.
    fn solver_knowing(&self, _start: &Self, _solutions: &[Vec<Self::Step>]) -> Solver<Self::Move> {
        self.solver()
    }

    /// The steps that make a solver's move from here.
    fn steps_for(&self, chosen: &Self::Move) -> Vec<Self::Step>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// What par counts: pushes in Sokoban, moves elsewhere.
    pub cost: u32,
    /// Single cells gone.
    pub steps: u32,
}

impl std::ops::Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score { cost: self.cost + other.cost, steps: self.steps + other.steps }
    }
}

/// A solution from a file, which has been played through and wins.
pub struct CheckedSolution {
    /// The ID of its puzzle.
    pub id: String,
    pub score: Score,
    /// As `Step` spells them.
    pub steps: String,
}

/// How steps are spelt in a save: without white space, and readable when run together.
pub trait Step: Copy + PartialEq {
    fn write(self, text: &mut String);

    /// Takes one step from the front of `text`.
    fn read(text: &mut std::str::Chars) -> Option<Self>;

    fn write_all(steps: &[Self]) -> String {
        let mut text = String::new();
        steps.iter().for_each(|step| step.write(&mut text));
        text
    }

    fn read_all(text: &str) -> Option<Vec<Self>> {
        let mut rest = text.chars();
        let mut steps = Vec::new();
        while !rest.as_str().is_empty() {
            steps.push(Self::read(&mut rest)?);
        }
        Some(steps)
    }
}

impl Step for Dir {
    fn write(self, text: &mut String) {
        text.push(self.letter());
    }

    fn read(text: &mut std::str::Chars) -> Option<Self> {
        Dir::from_letter(text.next()?)
    }
}

/// The smallest puzzle there is, for testing what is written against the trait.
#[cfg(test)]
pub mod toy {
    use super::*;
    use crate::rules::jigsaw;

    use crate::rules::task::{Ready, Task, Verdict};

    /// Walk right along a corridor to its end. Down is a pit that there is no way out of.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Walk {
        pub at: i32,
        end: i32,
        has_fallen: bool,
        steps: u32,
    }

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
            (at >= 0 && dir != Dir::Up)
                .then(|| *self = Self { at, has_fallen, steps: self.steps + 1, ..*self })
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

        fn steps_for(&self, dir: &Dir) -> Vec<Dir> {
            vec![*dir]
        }
    }
}
