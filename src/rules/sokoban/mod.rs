//! Sokoban: walk, push one box at a time, never pull.

mod budget;
pub mod campaign;
pub mod draft;
pub mod generate;
pub mod improve;
pub mod jobs;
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

pub use jobs::JOBS;
pub use level::{Event, Level, Push};
pub use map::{Map, Square};

use super::game::{Game, Ranking};
use super::id::PuzzleId;
use super::origin::Origin;

pub const GAME: Game = Game { keyword: "sokoban", ranking: Ranking::LowestCost };

pub fn origin_of(link: &PuzzleId) -> Origin {
    let number = link.option("level").and_then(|number| number.parse::<usize>().ok());
    if let Some((name, number @ 1..)) = link.option("pack").zip(number) {
        return Origin::Pack { name: name.into(), level: number - 1 };
    }
    if campaign::find(link).is_some() { Origin::Campaign } else { Origin::Link }
}
