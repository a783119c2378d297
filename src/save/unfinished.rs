//! Games in progress.

use std::cmp::Reverse;

use super::progress::Stamped;
use super::{Record, Save};
use crate::rules::game::Game;
use crate::rules::saved::Reach;
use crate::rules::sort::Sort;

#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    /// Opens it again, options and all.
    pub link: String,
    /// For a list of them, in the language that it was last played in.
    pub title: String,
    /// In the game's own spelling, which `docs/files.md` gives.
    pub state: String,
}

/// What has become of a puzzle that was opened.
#[derive(Clone, Debug, PartialEq)]
pub enum Slot {
    Playing(Unfinished),
    Finished,
    /// Left before the first move, so any other copy is further on.
    Dropped,
}

impl Slot {
    pub fn game(&self) -> Option<&Unfinished> {
        if let Slot::Playing(game) = self { Some(game) } else { None }
    }
}

impl Unfinished {
    pub fn game(&self) -> Option<Game> {
        Game::from_keyword(self.link.split_once(':')?.0)
    }

    pub(super) fn reach(&self) -> Reach {
        self.game().map(|game| game.reach(&self.state)).unwrap_or_default()
    }
}

impl Save {
    pub fn unfinished(&self, id: &str) -> Option<&Unfinished> {
        self.progress().games.get(id)?.value.game()
    }

    /// The latest first.
    pub fn all_unfinished(&self) -> Vec<&Unfinished> {
        let mut slots: Vec<_> =
            self.progress().games.values().filter(|slot| slot.value.game().is_some()).collect();
        slots.order_by_key(|slot| Reverse(slot.stamp));
        slots.into_iter().filter_map(|slot| slot.value.game()).collect()
    }

    /// Keeps a game in progress under its puzzle's ID; `None` puts it away as finished.
    pub fn set_unfinished(&mut self, id: &str, game: Option<Unfinished>) {
        self.set_slot(id, game.map_or(Slot::Finished, Slot::Playing));
    }

    /// Puts away a game that was never begun.
    pub fn drop_unfinished(&mut self, id: &str) {
        self.set_slot(id, Slot::Dropped);
    }

    fn set_slot(&mut self, id: &str, value: Slot) {
        if self.unfinished(id) != value.game() {
            self.add(Record::Game { id: id.into(), slot: Stamped { stamp: self.stamp(), value } });
        }
    }
}
