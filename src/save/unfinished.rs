//! Games in progress.

use std::cmp::Reverse;

use super::progress::Stamped;
use super::{Record, Save};
use crate::rules::game::Game;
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

/// How far a game has got, for choosing between two copies of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(super) struct Reach {
    /// The steps since the last restart, or the snake's length.
    steps: usize,
    /// All that undo and redo can reach, or the snake's time.
    effort: u64,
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
        let letters = |turns: &str| turns.bytes().filter(u8::is_ascii_alphabetic).count();
        match self.state.splitn(3, ' ').collect::<Vec<_>>()[..] {
            ["alone" | "helped", _, turns] => {
                let played = turns.split('|').next().unwrap_or_default();
                let attempt = played.rsplit('!').next().unwrap_or_default();
                Reach { steps: letters(attempt), effort: letters(turns) as u64 }
            }
            [_, head, run] if head.starts_with("head=") => {
                let field = |name: &str| run.split(' ').find_map(|word| word.strip_prefix(name));
                let effort = field("millis=").and_then(|millis| millis.parse().ok()).unwrap_or(0);
                Reach { steps: field("body=").map_or(0, letters), effort }
            }
            [_, _, run] => {
                let mut words = run.split(' ');
                let steps = words.next().map_or(0, letters);
                Reach { steps, effort: words.nth(2).and_then(|millis| millis.parse().ok()).unwrap_or(0) }
            }
            _ => Reach::default(),
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_snake_has_got_as_far_in_either_spelling() {
        let unnamed = "snake:8x8 3,3 LLU 0,0 - 900 1 alone";
        let named = "snake:8x8 head=3,3 body=LLU peaches=0,0 chance=1 millis=900 help=alone";
        for state in [unnamed, named] {
            let game = Unfinished { link: "snake:8x8".into(), title: String::new(), state: state.into() };
            assert_eq!(game.reach(), Reach { steps: 3, effort: 900 });
        }
    }
}
