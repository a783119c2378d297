//! Whom the player steers: a chain of cells, head first. The keeper is a chain of one.

use super::cells::{Cells, GRID};
use crate::rules::grid::{Cell, Dir};
use crate::rules::job::wire;

/// A longer snake could lie in too many ways to search.
pub const LONGEST: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Walker {
    /// Places in the grid. Those past the length are 0, so that equal walkers compare equal.
    chain: [u8; LONGEST],
    length: u8,
}

wire!(struct Walker { chain, length });

impl Walker {
    /// Takes at most `LONGEST` cells of the grid.
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut walker = Self::default();
        for (link, cell) in walker.chain.iter_mut().zip(cells) {
            *link = GRID.index(cell) as u8;
            walker.length += 1;
        }
        walker
    }

    pub fn length(&self) -> usize {
        self.length.into()
    }

    pub fn is_snake(&self) -> bool {
        self.length > 1
    }

    pub fn head(&self) -> Cell {
        GRID.cell(self.chain[0].into())
    }

    pub fn chain(&self) -> impl Iterator<Item = Cell> {
        self.chain.into_iter().take(self.length()).map(|index| GRID.cell(index.into()))
    }

    pub fn cells(&self) -> Cells {
        self.chain().map(Cells::at).collect()
    }

    /// Returns the way that a snake faces.
    pub fn heading(&self) -> Option<Dir> {
        self.chain().nth(1)?.dir_to(self.head())
    }

    /// Moves the head to a cell, and the body after it. A walker that grows leaves its tail where it is.
    pub fn advanced(&self, head: Cell, grows: bool) -> Self {
        Self::new([head].into_iter().chain(self.chain()).take(self.length() + usize::from(grows)))
    }

    /// Moves all of it one step, as a raft does.
    pub fn carried(&self, dir: Dir) -> Self {
        Self::new(self.chain().map(|cell| cell.step(dir)))
    }
}
