//! Where the tiles lie, and how they slide.

use std::ops::RangeInclusive;

use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::job::wire;

/// What stands for the gap among the tiles' numbers.
pub const GAP: u8 = 0;
pub const SIDES: RangeInclusive<i32> = 2..=10;

/// Tile *n* belongs in cell *n*, counting from 1; the gap belongs where the missing tile would.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<u8>,
    gap: Cell,
    missing: u8,
}

wire!(struct Board { size, tiles, gap, missing });

pub fn check_size(size: Size) -> Result<Size, Fault> {
    if SIDES.contains(&size.width) && SIDES.contains(&size.height) {
        return Ok(size);
    }
    Err(Fault::new("jigsaw.bad-size")
        .with("size", size)
        .with("least", SIDES.start())
        .with("most", SIDES.end()))
}

impl Board {
    /// `tiles` go row by row, and must be the gap and all but one of the numbers, once each.
    pub(super) fn new(size: Size, tiles: Vec<u8>) -> Self {
        let gap = tiles.iter().position(|&tile| tile == GAP).expect("a board has a gap");
        let missing = (1..).find(|number| !tiles.contains(number)).expect("so a tile is missing");
        Self { size, gap: size.cell(gap), missing, tiles }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Row by row.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// Each tile with its cell, and not the gap.
    pub fn placed(&self) -> impl Iterator<Item = (u8, Cell)> {
        self.tiles.iter().copied().zip(self.size.cells()).filter(|&(tile, _)| tile != GAP)
    }

    pub fn gap(&self) -> Cell {
        self.gap
    }

    pub fn missing(&self) -> u8 {
        self.missing
    }

    pub fn home_of(&self, tile: u8) -> Cell {
        self.size.cell(usize::from(if tile == GAP { self.missing } else { tile }) - 1)
    }

    /// The cell of the tile that could go `dir` into the gap.
    pub fn mover(&self, dir: Dir) -> Option<Cell> {
        Some(self.gap.step(dir.opposite())).filter(|&cell| self.size.contains(cell))
    }

    /// Slides a tile `dir` into the gap, and says which.
    pub fn slide(&mut self, dir: Dir) -> Option<u8> {
        let from = self.mover(dir)?;
        let tile = std::mem::replace(&mut self.tiles[self.size.index(from)], GAP);
        self.tiles[self.size.index(self.gap)] = tile;
        self.gap = from;
        Some(tile)
    }

    /// The way that the tile at `cell` can go, and how many tiles go with it, itself included.
    pub fn run_from(&self, cell: Cell) -> Option<(Dir, usize)> {
        let length = cell.distance(self.gap);
        let is_in_line = self.size.contains(cell) && (cell.x == self.gap.x || cell.y == self.gap.y);
        let dir = Dir::ALL.into_iter().find(|&dir| cell.step(dir).distance(self.gap) < length)?;
        is_in_line.then_some((dir, length as usize))
    }

    pub fn is_solved(&self) -> bool {
        self.tiles.iter().zip(1..).all(|(&tile, number)| tile == GAP || tile == number)
    }

    /// A board that is far tidier than chance is no measure of its size.
    pub fn is_well_mixed(&self) -> bool {
        const LEEWAY_FOR_SMALL_BOARDS: u32 = 4;
        let size = self.size();
        let expected = size.area() as u32 * (size.width + size.height) as u32 / 3;
        self.disorder() + LEEWAY_FOR_SMALL_BOARDS >= expected / 2
    }

    /// Each move is one swap and takes the gap one cell, so the swaps that would sort the board and
    /// the gap's way home are both odd or both even.
    pub fn is_solvable(&self) -> bool {
        let homes: Vec<usize> = self.tiles.iter().map(|&tile| self.size.index(self.home_of(tile))).collect();
        let out_of_order = |at: usize| homes[..at].iter().filter(|&&earlier| earlier > homes[at]).count();
        let swaps: usize = (0..homes.len()).map(out_of_order).sum();
        swaps % 2 == self.gap.distance(self.home_of(GAP)) as usize % 2
    }

    /// How far the tiles are from home in all, which no solution can undercut.
    pub fn disorder(&self) -> u32 {
        self.placed().map(|(tile, cell)| cell.distance(self.home_of(tile))).sum()
    }
}
