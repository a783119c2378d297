//! Snake: a set-up makes a run, and turns or the autopilot steer it one step at a time.

mod autopilot;
mod challenge;
mod daily;
mod garden;
mod goal;
mod items;
mod journey;
mod line;
pub mod recorded;
mod run;
mod setup;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod thumb;
mod turns;
mod twist;

pub use autopilot::{Autopilot, forage};
pub use challenge::Challenge;
pub use garden::{Garden, ROCK_SIDE, Tile};
pub use goal::{Goal, Prize};
pub use items::{Golden, Items};
pub use journey::{GARDENS_A_SEASON, JOURNEY};
pub use run::{Event, Obstacle, Run, SnakeState};
pub use setup::{Mode, PEACH_COUNTS, SIDES, SPEEDS, Setup, Speed};
pub use turns::Turns;
pub use twist::Twist;

use super::game::{Game, Ranking};
use super::id::PuzzleId;
use super::job::Starter;
use super::origin::Origin;

pub const GAME: Game = Game { keyword: "snake", ranking: Ranking::HighestScore };

pub const JOBS: &[Starter] = &[];

pub fn origin_of(link: &PuzzleId) -> Origin {
    match Setup::from_id(link).map(|setup| setup.mode) {
        Ok(Mode::Journey(_)) => Origin::Campaign,
        Ok(Mode::Daily(day)) => Origin::Daily(day),
        _ if link.option("seed").is_some() => Origin::Link,
        _ => Origin::Dealt,
    }
}
