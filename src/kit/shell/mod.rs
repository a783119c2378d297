//! What every play screen has around its board, whether the game goes by turns or runs in real time.
//!
//! A screen owns a `Shell` for the common commands and More, and an `Autosave`. In each pass it describes its
//! title, counters and toolbar to a `Hud`, which draws them and says how much room is left for the board.

mod autosave;
mod card;
mod celebration;
mod coach;
mod commands;
mod counters;
mod hud;
mod more;
mod postcard;
#[cfg(test)]
mod tests;
mod toolbar;

use super::reading::Reading;
use super::{Context, Request, Route, Transition};
use crate::rules::id::PuzzleId;
pub use autosave::{Autosave, SaveMark};
pub use card::EndCard;
pub use celebration::{Celebration, celebrate};
pub use coach::{coaching, finish_coaching};
pub use commands::CommonCommand;
pub use counters::Counter;
pub use hud::{BoardRoom, Hud, HudResponse};
pub use more::More;
pub use toolbar::{Choice, buttons};

pub struct Shell {
    /// Opens the game on show again.
    pub link: PuzzleId,
    is_more_open: bool,
}

impl Shell {
    pub fn new(link: PuzzleId) -> Self {
        Self { link, is_more_open: false }
    }

    pub fn obey(&mut self, cx: &mut Context, command: CommonCommand) -> Transition {
        match command {
            CommonCommand::More => self.is_more_open = true,
            CommonCommand::CopyLink => cx.copy_link(&self.link),
            CommonCommand::SharePicture => cx.share_picture(&self.link),
            CommonCommand::Paste => cx.requests.push(Request::Paste),
            CommonCommand::Help => return Transition::push(Reading::help(cx, self.link.game)),
            CommonCommand::Settings => return Transition::Open(Route::Settings),
        }
        Transition::Stay
    }
}
