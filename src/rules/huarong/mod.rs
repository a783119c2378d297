//! Huarong Dao: slide the pieces about a 4×5 board until Cao Cao stands at the gate.

pub mod cast;
pub mod generator;
pub mod layouts;
pub mod lineup;
pub mod notation;
pub mod piece;
pub mod position;
pub mod solver;

mod ending;
mod farthest;
mod flood;
mod pattern;

#[cfg(test)]
mod tests;

use super::draft::Harder;
use super::game::{Game, Ranking};
use super::id::PuzzleId;
use super::job::{Starter, starter};
use super::origin::Origin;
use super::puzzle::{Review, Search};

pub const GAME: Game = Game { keyword: "huarong", ranking: Ranking::LowestCost };

pub const JOBS: &[Starter] = &[
    starter::<Search<position::Position>>,
    starter::<Review<position::Position>>,
    starter::<Harder<lineup::Lineup>>,
    starter::<generator::Shuffle>,
];

/// The link of a dealt layout has this option, since a deal may happen to be a named layout.
pub const DEALT_OPTION: (&str, &str) = ("kind", "random");

pub fn is_dealt(link: &PuzzleId) -> bool {
    link.option(DEALT_OPTION.0) == Some(DEALT_OPTION.1)
}

pub fn origin_of(link: &PuzzleId) -> Origin {
    if !is_dealt(link) && layouts::find(link).is_some() { Origin::Campaign } else { Origin::Link }
}
