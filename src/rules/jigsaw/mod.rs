//! Jigsaw: the tiles of a picture slide into the one gap until the picture is whole.

pub mod album;
mod board;
pub mod method;
mod mix;
mod moves;
mod notation;
mod scramble;
mod shuffle;
mod solver;

#[cfg(test)]
mod tests;

pub use board::{Board, GAP, SIDES, check_size};
pub use mix::Mix;
pub use moves::{is_moves, read_moves, write_with_counts};
pub use notation::resembles_board;
pub use scramble::{LAST_SIDE, Scramble};
pub use shuffle::{Missing, shuffle};
pub use solver::{Effort, solver};

use super::fault::Fault;
use super::game::{Game, Ranking};
use super::grid::Dir;
use super::heading;
use super::id::PuzzleId;
use super::job::{Starter, starter, wire};
use super::origin::Origin;
use super::puzzle::{Notation, Puzzle, Review, Score, Search, Step};
use super::random::stable_hash;
use super::task::Solver;

pub const GAME: Game = Game { keyword: "jigsaw", ranking: Ranking::LowestCost };

pub const JOBS: &[Starter] = &[starter::<Search<Jigsaw>>, starter::<Review<Jigsaw>>];

pub fn origin_of(link: &PuzzleId) -> Origin {
    if album::find(link).is_some() { Origin::Campaign } else { Origin::Link }
}

/// Whether the link opens in Numbers, against the stopwatch.
pub fn is_timed(link: &PuzzleId) -> bool {
    link.option("timed") == Some("yes")
}

/// A board in play.
#[derive(Clone, Debug, PartialEq)]
pub struct Jigsaw {
    pub board: Board,
    moves: u32,
}

wire!(struct Jigsaw { board, moves });

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Slid,
    SlidHome,
}

impl Jigsaw {
    pub fn new(board: Board) -> Self {
        Self { board, moves: 0 }
    }

    /// Refuses a board that there is no playing.
    pub fn from_id(id: &PuzzleId) -> Result<Self, Fault> {
        let board = Board::parse(&id.board)?;
        if !board.is_solvable() {
            return Err(Fault::new("jigsaw.unsolvable"));
        }
        if board.is_solved() {
            return Err(Fault::new("jigsaw.already-whole"));
        }
        Ok(Self::new(board))
    }
}

impl Puzzle for Jigsaw {
    type Step = Dir;
    type Move = Dir;
    type Event = Event;

    fn apply(&mut self, dir: Dir) -> Option<Event> {
        let to = self.board.gap();
        let tile = self.board.slide(dir)?;
        self.moves += 1;
        Some(if self.board.home_of(tile) == to { Event::SlidHome } else { Event::Slid })
    }

    fn is_solved(&self) -> bool {
        self.board.is_solved()
    }

    fn score(&self) -> Score {
        Score { cost: self.moves, steps: self.moves }
    }

    fn id(&self) -> PuzzleId {
        PuzzleId::new(GAME, self.board.to_string().replace(' ', ","))
    }

    fn key(&self) -> u64 {
        stable_hash(self.board.tiles().iter().copied())
    }

    fn solver(&self) -> Solver<Dir> {
        solver(&self.board, Effort::Hint)
    }

    fn par_search(&self) -> Solver<Self::Move> {
        solver(&self.board, Effort::Par)
    }

    fn steps_for(&self, chosen: &Dir) -> Vec<Dir> {
        vec![*chosen]
    }
}

impl Notation for Jigsaw {
    fn write_board(&self) -> String {
        self.board.to_string()
    }

    fn write_moves(&self, steps: &[Dir]) -> String {
        Dir::write_all(steps)
    }

    fn is_moves(text: &str) -> bool {
        heading::moves_in(text, is_moves).is_some()
    }

    fn read_moves(&self, text: &str) -> Result<Vec<Dir>, Fault> {
        read_moves(&self.board, &heading::moves_in(text, is_moves).unwrap_or_default())
    }
}
