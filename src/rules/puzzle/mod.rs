//! What the turn-based games have in common. History, hints and saving are written against it.

mod review;
mod search;
#[cfg(test)]
pub mod toy;

pub use review::{Mistakes, Review};
pub use search::Search;

use super::fault::Fault;
use super::grid::Dir;
use super::id::PuzzleId;
use super::job::{Wire, wire};
use super::task::Solver;

/// A position, with the counts of how it was reached.
///
/// It is cloned for every step that is animated, so what never changes belongs behind an `Rc`.
pub trait Puzzle: Clone + Wire + 'static {
    /// The least that a player can do: one thing, one cell.
    type Step: Step;
    /// What solvers and hints speak of, each costing one: a push, a piece's slide, a tile.
    /// It must mean the same in all positions with one `key`.
    type Move: Clone + Wire;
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

    /// The search behind hints. Scenes reach this and the next two only through the job `Search`.
    fn solver(&self) -> Solver<Self::Move>;

    /// The same, where solutions from `start` are known. A solver that can be baffled makes use of them.
    fn solver_knowing(&self, _start: &Self, _solutions: &[Vec<Self::Step>]) -> Solver<Self::Move> {
        self.solver()
    }

    /// Starts a search of bounded length for the cheapest solution.
    fn par_search(&self) -> Solver<Self::Move>;

    /// The steps that make a solver's move from here.
    fn steps_for(&self, chosen: &Self::Move) -> Vec<Self::Step>;

    /// Returns how many cells something glides between this position and its neighbour, either way round.
    /// A glide takes longer to show than a step.
    fn glide_to(&self, _neighbour: &Self) -> u32 {
        0
    }

    /// Returns the position that these steps lead to.
    fn after(&self, steps: &[Self::Step]) -> Self {
        let mut position = self.clone();
        steps.iter().for_each(|&step| _ = position.apply(step));
        position
    }
}

/// A game's boards and moves as players copy and paste them. It reads whatever it writes.
pub trait Notation: Puzzle {
    fn write_board(&self) -> String;

    /// Spells steps that are taken from here.
    fn write_moves(&self, steps: &[Self::Step]) -> String;

    /// Whether text was meant as moves, playable or not.
    fn is_moves(text: &str) -> bool;

    /// Returns the steps that such text makes from here, as far as the win.
    fn read_moves(&self, text: &str) -> Result<Vec<Self::Step>, Fault>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// What par counts: pushes in Sokoban, moves elsewhere.
    pub cost: u32,
    /// Single cells gone.
    pub steps: u32,
}

wire!(struct Score { cost, steps });

impl std::ops::Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score { cost: self.cost + other.cost, steps: self.steps + other.steps }
    }
}

/// Moves from a file, which have been played through: a solution, or a snapshot of an unfinished game.
pub struct CheckedMoves {
    /// The ID of its puzzle.
    pub id: String,
    pub score: Score,
    /// As `Step` spells them. A snapshot's are a written history.
    pub steps: String,
    pub is_snapshot: bool,
}

/// What the player has made of a puzzle, for a file of levels. Solutions are as `Step` spells them.
#[derive(Default)]
pub struct OwnMoves {
    /// The cheapest, and then the one with the fewest steps if that is another.
    pub solutions: Vec<String>,
    pub shortened: Option<String>,
    /// Each is a written history.
    pub snapshots: Vec<String>,
}

wire!(struct CheckedMoves { id, score, steps, is_snapshot });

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
