//! A puzzle in progress as a save spells it, and how far any saved game has got.

use std::fmt;

use super::history::{RESTART, UNDONE_FROM_HERE};

const ALONE: &str = "alone";
const HELPED: &str = "helped";

/// How far a game has got, for choosing between two copies of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Reach {
    /// What the game counts as getting on.
    pub progress: usize,
    /// What has gone into it, which breaks a tie.
    pub effort: u64,
}

/// `alone 0,718 R R ! D R | U`
pub struct SavedPuzzle<'a> {
    pub was_helped: bool,
    /// The time of each attempt, with no space in it.
    pub clocks: &'a str,
    /// As `History` writes them.
    pub turns: &'a str,
}

impl<'a> SavedPuzzle<'a> {
    pub fn read(state: &'a str) -> Self {
        let mut words = state.splitn(3, ' ');
        Self {
            was_helped: words.next() == Some(HELPED),
            clocks: words.next().unwrap_or_default(),
            turns: words.next().unwrap_or_default(),
        }
    }
}

impl fmt::Display for SavedPuzzle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", if self.was_helped { HELPED } else { ALONE }, self.clocks, self.turns)
    }
}

/// A puzzle's: the steps since the last restart, and then all that undo and redo can reach.
pub fn reach(state: &str) -> Reach {
    let letters = |turns: &str| turns.bytes().filter(u8::is_ascii_alphabetic).count();
    let turns = SavedPuzzle::read(state).turns;
    let played = turns.split(UNDONE_FROM_HERE).next().unwrap_or_default();
    let attempt = played.rsplit(RESTART).next().unwrap_or_default();
    Reach { progress: letters(attempt), effort: letters(turns) as u64 }
}
