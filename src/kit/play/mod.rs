//! The play screen of the turn-based games, written once inside the shell. Each game supplies a `PuzzleView`.

mod animation;
mod bar;
mod controls;
mod help;
mod hints;
mod par;
mod paste;
mod positions;
mod positions_page;
mod rating;
mod replay;
mod runs;
mod screen;
mod session;
#[cfg(test)]
mod tests;
mod victory;
mod view;

pub use crate::save::tally::Par;
pub use animation::Blend;
pub use help::Help;
pub use par::ParSearch;
pub use paste::take_pasted_moves;
pub use rating::{MOST_STARS, Rating, StarScale, full_stars, stars_in_text};
pub use replay::Run;
pub use screen::Play;
pub use session::Session;
pub use view::{HintMethod, Notes, PuzzleView, Setup, Snapshot, Tool, ToolInput, Tuning};
