//! The game's own levels: a chapter for each file in `assets/levels/sokoban/`, and the extra rooms.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::pack::Pack;
use crate::assets;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;

/// Where one of the game's own levels is. Each index counts straight through the chapters.
#[derive(Clone, Copy)]
pub enum Listing {
    Chapters(usize),
    ExtraRooms(usize),
}

/// Finds the level that has this link's board, as `Level::id` spells it.
pub fn find(link: &PuzzleId) -> Option<Listing> {
    static BY_BOARD: LazyLock<HashMap<String, Listing>> = LazyLock::new(|| {
        let boards = |packs: Vec<Pack>| {
            let entries = packs.into_iter().flat_map(|pack| pack.entries);
            entries.map(|entry| entry.level().expect("the tests read every level").id().board)
        };
        let extra = boards(vec![extra_rooms()]).zip((0..).map(Listing::ExtraRooms));
        extra.chain(boards(chapters()).zip((0..).map(Listing::Chapters))).collect()
    });
    link.option("budget").is_none().then(|| BY_BOARD.get(&link.board).copied())?
}

/// A chapter's tags hold its `title` and `ending`, and a level's its `title` and `idea`, in every language.
pub fn chapters() -> Vec<Pack> {
    let read = |(_, text)| Pack::from_text(text).expect("the tests read every chapter");
    assets::folder("levels/sokoban").map(read).collect()
}

/// Levels that the campaign once held. Players have stars, unfinished games and links for them.
pub fn extra_rooms() -> Pack {
    Pack::from_text(include_str!("../../../../assets/levels/sokoban-extra-rooms.xsb"))
        .expect("the tests read it")
}

#[cfg(test)]
mod idea_tests;
#[cfg(test)]
mod tests;
