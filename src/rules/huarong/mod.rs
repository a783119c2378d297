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

use super::game::{Game, Ranking};

pub use super::saved::reach;

pub const GAME: Game = Game { keyword: "huarong", ranking: Ranking::LowestCost };
