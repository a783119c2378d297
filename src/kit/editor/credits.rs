//! The title and the author that My levels is exported under.

use crate::rules::game::Game;
use crate::save::Save;

#[derive(Clone, Copy)]
pub enum Credit {
    Title,
    Author,
}

impl Credit {
    /// Each game's levels have their own title, and all have one author.
    pub(super) fn setting(self, game: Game) -> String {
        match self {
            Credit::Title => format!("{}.export-title", game.keyword),
            Credit::Author => "export-author".into(),
        }
    }

    /// It is empty until the player gives it.
    pub fn of(self, game: Game, save: &Save) -> &str {
        save.setting(&self.setting(game)).unwrap_or_default()
    }
}
