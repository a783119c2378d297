//! Sokoban: walk, push one box at a time, never pull.

mod budget;
pub mod campaign;
pub mod draft;
pub mod generate;
pub mod improve;
mod level;
mod map;
pub mod notation;
pub mod pack;
mod par;
mod run_length;
pub mod solver;
mod trip;
mod walk;
pub mod xsb;

#[cfg(test)]
mod tests;

pub use super::saved::reach;
pub use level::{Event, Level, Push};
pub use map::{Map, Square};
pub use par::par_search;

use super::game::{Game, Ranking};

pub const GAME: Game = Game { keyword: "sokoban", ranking: Ranking::LowestCost };
