//! A set of a room's cells in one word, so that a search can copy and compare positions cheaply.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::rules::grid::{Cell, Dir, Region, Size};
use crate::rules::job::wire;

/// The largest room.
pub const GRID: Size = Size::new(8, 8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cells(u64);

wire!(struct Cells { 0 });

impl Cells {
    pub const NONE: Cells = Cells(0);

    /// Returns that one cell, or none if it is off the grid.
    pub fn at(cell: Cell) -> Self {
        if GRID.contains(cell) { Self(1 << GRID.index(cell)) } else { Self::NONE }
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn has(self, cell: Cell) -> bool {
        self.meets(Self::at(cell))
    }

    pub fn meets(self, other: Cells) -> bool {
        !(self & other).is_empty()
    }

    pub fn covers(self, other: Cells) -> bool {
        (other - self).is_empty()
    }

    /// Moves every cell one step. Those that leave the grid are lost.
    pub fn step(self, dir: Dir) -> Self {
        const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
        Self(match dir {
            Dir::Left => (self.0 & !LEFT_EDGE) >> 1,
            Dir::Right => (self.0 << 1) & !LEFT_EDGE,
            Dir::Up => self.0 >> GRID.width,
            Dir::Down => self.0 << GRID.width,
        })
    }

    /// Moves the shape one step, if all of it then lies in `room`.
    pub fn step_within(self, dir: Dir, room: Cells) -> Option<Self> {
        let moved = self.step(dir) & room;
        (moved.count() == self.count()).then_some(moved)
    }

    /// Goes through the cells row by row.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let index = (rest != 0).then(|| rest.trailing_zeros())?;
            rest &= rest - 1;
            Some(GRID.cell(index as usize))
        })
    }

    /// Returns the smallest rectangle round the cells.
    pub fn bounds(self) -> Region {
        let first = Region::at(self.iter().next().unwrap_or_default());
        self.iter().fold(first, Region::including)
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Cells) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Cells;

    fn sub(self, other: Cells) -> Cells {
        Cells(self.0 & !other.0)
    }
}

impl FromIterator<Cells> for Cells {
    fn from_iter<I: IntoIterator<Item = Cells>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}
