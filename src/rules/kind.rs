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
}
