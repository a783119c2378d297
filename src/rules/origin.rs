//! Where a playthrough comes from. That gives its title, where Back and Next lead, and what a result counts for.

use super::day::Day;

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// One of the game's own levels. Its board tells which, so levels may be reordered.
    Campaign,
    /// A level of a player's pack, counted from 0.
    Pack {
        name: String,
        level: usize,
    },
    /// One of My levels, by its ID on the shelf.
    MyLevel(String),
    /// A test in the editor, which counts for nothing. The draft's ID is empty until its first change.
    DraftTest(String),
    Daily(Day),
    /// Made here by chance, so the player cannot have studied it.
    Dealt,
    Link,
}

impl Origin {
    /// Whether the game has set this puzzle for every player, who may be a newcomer and gets fewer tools.
    pub fn is_curated(&self) -> bool {
        matches!(self, Self::Campaign | Self::Daily(_))
    }
}
