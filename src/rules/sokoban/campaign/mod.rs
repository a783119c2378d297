//! The game's own levels: a chapter for each file in `assets/levels/sokoban/`, and the extra rooms.

use super::pack::Pack;
use crate::assets;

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
