//! The list of games, and the little that IDs and saves need to know of each.

use std::cmp::Ordering;

use super::id::PuzzleId;
use super::origin::Origin;
use super::*;

/// The one list of games: an array of the item of this name from each game's folder.
macro_rules! from_each_game {
    ($item:ident) => {
        [sokoban::$item, huarong::$item, jigsaw::$item, snake::$item, lanterns::$item]
    };
}
pub(crate) use from_each_game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    /// As in IDs, commands and saves; never translated.
    pub keyword: &'static str,
    pub ranking: Ranking,
}

/// Which of two results is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ranking {
    LowestCost,
    HighestScore,
}

impl Game {
    pub const ALL: [Game; from_each_game!(GAME).len()] = from_each_game!(GAME);

    pub fn from_keyword(keyword: &str) -> Option<Game> {
        Self::ALL.into_iter().find(|game| game.keyword.eq_ignore_ascii_case(keyword))
    }

    /// Returns what a link is when nothing else is known of it: one of the game's own levels, say.
    pub fn origin_of(self, link: &PuzzleId) -> Origin {
        let origin_of: [fn(&PuzzleId) -> Origin; _] = from_each_game!(origin_of);
        origin_of[self.index()](link)
    }

    /// Its place in the list.
    pub fn index(self) -> usize {
        Self::ALL.iter().position(|&game| game == self).expect("every game is listed")
    }
}

impl Ord for Game {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index().cmp(&other.index())
    }
}

impl PartialOrd for Game {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
