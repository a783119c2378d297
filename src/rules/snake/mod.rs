//! Snake: a set-up makes a run, and turns or the autopilot steer it one step at a time.

mod autopilot;
mod garden;
mod line;
mod run;
mod setup;
mod turns;

pub use autopilot::Autopilot;
pub use garden::{Garden, ROCK_SIDE};
pub use run::{Event, Obstacle, Run, SnakeState};
pub use setup::{SIDES, SPEEDS, Setup, Speed};
pub use turns::Turns;

use super::game::{Game, Ranking};

pub const GAME: Game = Game { keyword: "snake", ranking: Ranking::HighestScore };
