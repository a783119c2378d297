//! Directions, cells, sizes and regions. `x` runs right and `y` down from 0 at the top left.

use std::fmt;
use std::ops::{Add, Sub};

use super::job::wire;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Dir {
    Left,
    Up,
    Right,
    Down,
}

wire!(
    enum Dir {
        Left,
        Up,
        Right,
        Down,
    }
);

impl Dir {
    /// Clockwise, and in the order of `dir as usize`.
    pub const ALL: [Dir; 4] = [Dir::Left, Dir::Up, Dir::Right, Dir::Down];

    pub const fn clockwise(self) -> Dir {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub const fn opposite(self) -> Dir {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub const fn delta(self) -> (i32, i32) {
        [(-1, 0), (0, -1), (1, 0), (0, 1)][self as usize]
    }

    pub const fn is_horizontal(self) -> bool {
        matches!(self, Dir::Left | Dir::Right)
    }

    /// The capital of LURD notation.
    pub const fn letter(self) -> char {
        ['L', 'U', 'R', 'D'][self as usize]
    }

    /// Reads LURD in either case.
    pub fn from_letter(letter: char) -> Option<Dir> {
        Self::ALL.into_iter().find(|dir| dir.letter() == letter.to_ascii_uppercase())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

wire!(struct Cell { x, y });

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn step(self, dir: Dir) -> Cell {
        let (dx, dy) = dir.delta();
        Cell::new(self.x + dx, self.y + dy)
    }

    /// In steps, ignoring whatever is in the way.
    pub const fn distance(self, other: Cell) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The way to `other`, if it is one step off.
    pub fn dir_to(self, other: Cell) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.step(dir) == other)
    }
}

impl Add for Cell {
    type Output = Cell;

    #[inline]
    fn add(self, other: Cell) -> Cell {
        Cell::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Cell {
    type Output = Cell;

    #[inline]
    fn sub(self, other: Cell) -> Cell {
        Cell::new(self.x - other.x, self.y - other.y)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

wire!(struct Size { width, height });

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// Reads `WxH`.
    pub fn parse(text: &str) -> Option<Size> {
        let (width, height) = text.split_once(['x', 'X', '×'])?;
        let side = |text: &str| text.trim().parse::<u16>().ok().map(i32::from);
        Some(Size::new(side(width)?, side(height)?))
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn contains(self, cell: Cell) -> bool {
        0 <= cell.x && cell.x < self.width && 0 <= cell.y && cell.y < self.height
    }

    /// Where a cell that is inside comes, counting row by row.
    pub const fn index(self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    pub const fn cell(self, index: usize) -> Cell {
        Cell::new(index as i32 % self.width, index as i32 / self.width)
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Region {
    pub first: Cell,
    pub last: Cell,
}

impl Region {
    pub fn at(cell: Cell) -> Self {
        Self { first: cell, last: cell }
    }

    pub fn including(self, cell: Cell) -> Self {
        Self {
            first: Cell::new(self.first.x.min(cell.x), self.first.y.min(cell.y)),
            last: Cell::new(self.last.x.max(cell.x), self.last.y.max(cell.y)),
        }
    }

    /// One cell larger on every side.
    pub fn with_margin(self) -> Self {
        Self {
            first: self.first.step(Dir::Left).step(Dir::Up),
            last: self.last.step(Dir::Right).step(Dir::Down),
        }
    }

    pub fn step(self, dir: Dir) -> Self {
        Self { first: self.first.step(dir), last: self.last.step(dir) }
    }

    pub fn size(self) -> Size {
        Size::new(self.last.x - self.first.x + 1, self.last.y - self.first.y + 1)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.including(cell) == self
    }

    /// The cell as counted from `first`.
    pub fn local(self, cell: Cell) -> Cell {
        cell - self.first
    }

    /// Where a cell that is inside comes, counting row by row.
    pub fn index(self, cell: Cell) -> usize {
        self.size().index(self.local(cell))
    }

    pub fn cell(self, index: usize) -> Cell {
        self.first + self.size().cell(index)
    }
}
