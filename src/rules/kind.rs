//! Kinds of generated puzzle. No two deals are the same, so those of one kind share their records.

use super::grid::Size;

/// A `difficulty` is in tenths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Cave {
        size: Size,
        difficulty: u32,
    },
    Room {
        size: Size,
        boxes: u32,
        difficulty: u32,
    },
    Layout {
        par: u32,
    },
    /// A well-shuffled picture.
    Shuffle(Size),
    /// A scramble against the stopwatch.
    Timed(Size),
    /// Scrambles of every size from this one down to 3×3, against one stopwatch.
    Relay {
        side: i32,
    },
}

impl Kind {
    /// Returns the size of a kind that is one board of sliding tiles.
    pub fn size(self) -> Option<Size> {
        if let Kind::Shuffle(size) | Kind::Timed(size) = self { Some(size) } else { None }
    }
}
