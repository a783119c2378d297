//! The game's own levels: a chapter for each file in `assets/levels/sokoban/`, and the extra rooms.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::pack::Pack;
use super::xsb;
use crate::assets;
use crate::rules::id::PuzzleId;

const EXTRA_ROOMS: &str = include_str!("../../../../assets/levels/sokoban-extra-rooms.xsb");

/// Where one of the game's own levels is. Each index counts straight through the chapters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listing {
    Chapters(usize),
    ExtraRooms(usize),
}

/// Finds the level that has this link's board, as `Level::id` spells it.
pub fn find(link: &PuzzleId) -> Option<Listing> {
    static BY_BOARD: LazyLock<HashMap<String, Listing>> = LazyLock::new(|| {
        let extra = boards_in(EXTRA_ROOMS).into_iter().zip((0..).map(Listing::ExtraRooms));
        let chapters = assets::folder("levels/sokoban").flat_map(|(_, text)| boards_in(text));
        extra.chain(chapters.zip((0..).map(Listing::Chapters))).collect()
    });
    link.option("budget").is_none().then(|| BY_BOARD.get(&link.board).copied())?
}

/// Spells a file's boards as IDs do. These files are tidy, so that takes none of the time of reading them as packs.
fn boards_in(file: &str) -> Vec<String> {
    let is_row = |line: &&str| line.trim_start_matches(' ').starts_with('#');
    let lines: Vec<_> = file.lines().collect();
    let boards = lines.chunk_by(|one, next| is_row(one) == is_row(next)).filter(|lines| is_row(&lines[0]));
    boards.map(|rows| xsb::rows_as_line(&mut rows.iter().map(|row| row.as_bytes()))).collect()
}

/// A chapter's tags hold its `title` and `ending`, and a level's its `title` and `idea`, in every language.
pub fn chapters() -> Vec<Pack> {
    let read = |(_, text)| Pack::from_text(text).expect("the tests read every chapter");
    assets::folder("levels/sokoban").map(read).collect()
}

/// Levels that the campaign once held. Players have stars, unfinished games and links for them.
pub fn extra_rooms() -> Pack {
    Pack::from_text(EXTRA_ROOMS).expect("the tests read it")
}

#[cfg(test)]
mod idea_tests;
#[cfg(test)]
mod tests;
