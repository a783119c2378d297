//! Lantern Night: one turn-based puzzle in which the four games meet. `docs/lanterns.md` has its rules.

pub mod cells;
pub mod chapters;
pub mod layout;
pub mod position;
pub mod walker;

mod board;
mod solver;
mod walks;

#[cfg(test)]
mod tests;

use super::game::{Game, Ranking};
use super::id::PuzzleId;
use super::job::{Starter, starter};
use super::origin::Origin;
use super::puzzle::{Review, Search};

pub const GAME: Game = Game { keyword: "lanterns", ranking: Ranking::LowestCost };

pub const JOBS: &[Starter] = &[starter::<Search<position::Position>>, starter::<Review<position::Position>>];

pub fn origin_of(link: &PuzzleId) -> Origin {
    if chapters::find(link).is_some() { Origin::Campaign } else { Origin::Link }
}
