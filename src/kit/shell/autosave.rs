//! Keeps a game in progress in the save, and notices when another window or an import has changed it there.

use crate::rules::id::PuzzleId;
use crate::save::{Save, Unfinished};

/// Changes whenever a game has something new to save.
#[derive(Clone, Copy, PartialEq)]
pub struct SaveMark {
    /// Goes up when the player does something.
    pub revision: u64,
    /// The time played, in the steps at which it is worth saving.
    pub tick: u64,
}

pub struct Autosave {
    /// What the unfinished game is filed under.
    key: String,
    link: String,
    title: String,
    last_saved: Option<SaveMark>,
    /// The saved state when `watch` was called, until play goes on.
    watched_state: Option<String>,
}

impl Autosave {
    pub fn new(key: String, link: &PuzzleId, title: String) -> Self {
        Self { key, link: link.to_string(), title, last_saved: None, watched_state: None }
    }

    pub fn read<'a>(&self, save: &'a Save) -> Option<&'a str> {
        save.unfinished(&self.key).map(|game| game.state.as_str())
    }

    pub fn is_due(&self, mark: SaveMark) -> bool {
        self.last_saved != Some(mark)
    }

    pub fn write(&mut self, save: &mut Save, mark: SaveMark, state: String) {
        let game = Unfinished { link: self.link.clone(), title: self.title.clone(), state };
        save.set_unfinished(&self.key, Some(game));
        self.skip(mark);
    }

    /// Counts the game as saved at `mark`, when there is nothing worth writing.
    pub fn skip(&mut self, mark: SaveMark) {
        self.last_saved = Some(mark);
        self.watched_state = None;
    }

    pub fn forget(&self, save: &mut Save) {
        save.set_unfinished(&self.key, None);
    }

    /// For a game that was never begun: unlike a finished one, it gives way to any copy that is imported.
    pub fn discard(&self, save: &mut Save) {
        save.drop_unfinished(&self.key);
    }

    /// Play has stopped here for now, so any change to the saved game will have come from elsewhere.
    pub fn watch(&mut self, save: &Save) {
        self.watched_state = Some(self.read(save).unwrap_or_default().into());
    }

    /// The saved state, once, if it has changed since `watch`.
    pub fn take_outside_change<'a>(&mut self, save: &'a Save) -> Option<&'a str> {
        let state = self.read(save)?;
        self.watched_state.take_if(|watched| watched != state)?;
        Some(state)
    }
}
