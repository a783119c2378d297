//! Sets of cells as machine words, so that a step moves a whole set at once.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::random::Random;

/// Holds a bit for each cell, row by row. `u64` is much the quicker; `u128` holds larger chambers.
pub trait Bits:
    Copy
    + Default
    + Eq
    + From<u8>
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    #[inline]
    fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    fn holds(self, other: Self) -> bool {
        self & other == other
    }

    fn count(self) -> u32 {
        self.into().count_ones()
    }

    /// Yields each member as a set of its own.
    #[inline]
    fn members(self) -> impl Iterator<Item = Self> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let member = (!rest.is_empty()).then(|| Self::from(1) << rest.into().trailing_zeros())?;
            rest = rest ^ member;
            Some(member)
        })
    }

    /// Picks one member at random, or none from an empty set.
    fn any(self, random: &mut Random) -> Self {
        self.members().nth(random.below(self.count().max(1) as usize)).unwrap_or_default()
    }
}

impl Bits for u64 {}
impl Bits for u128 {}

/// A window is the rectangle of the board that the bits stand for.
#[derive(Clone, Copy)]
pub struct Window<B> {
    origin: Cell,
    size: Size,
    all_but_left: B,
    all_but_right: B,
}

impl<B: Bits> Window<B> {
    pub fn new(origin: Cell, size: Size) -> Self {
        let all_but = |x: i32| {
            let indices = size.cells().filter(|cell| cell.x != x).map(|cell| size.index(cell) as u32);
            indices.fold(B::default(), |set, index| set | B::from(1) << index)
        };
        Self { origin, size, all_but_left: all_but(0), all_but_right: all_but(size.width - 1) }
    }

    pub fn set_of(&self, cells: impl IntoIterator<Item = Cell>) -> B {
        let index = |cell: Cell| self.size.index(cell - self.origin);
        cells.into_iter().fold(B::default(), |set, cell| set | B::from(1) << index(cell) as u32)
    }

    /// Returns where the first member is on the board.
    pub fn cell(&self, set: B) -> Cell {
        let cell = self.size.cell(set.into().trailing_zeros() as usize);
        self.origin + cell
    }

    /// Mirrors the set left to right.
    pub fn mirrored(&self, set: B) -> B {
        let last_column = self.origin.x + self.size.width - 1;
        let twin = |cell: Cell| Cell::new(last_column - (cell.x - self.origin.x), cell.y);
        self.set_of(set.members().map(|member| twin(self.cell(member))))
    }

    /// Members may drop below the last row, so the result is to be masked.
    #[inline(always)]
    pub fn step(&self, set: B, dir: Dir) -> B {
        match dir {
            Dir::Left => (set & self.all_but_left) >> 1,
            Dir::Up => set >> self.row(),
            Dir::Right => (set & self.all_but_right) << 1,
            Dir::Down => set << self.row(),
        }
    }

    /// The mask changes nothing, but lets a shift of `u128` compile to a few instructions.
    #[inline]
    fn row(&self) -> u32 {
        self.size.width as u32 & (u64::BITS - 1)
    }

    /// Adds the set's neighbours. It is written out, since a build for size unrolls no loop.
    #[inline(always)]
    pub fn spread(&self, set: B) -> B {
        let across = self.step(set, Dir::Left) | self.step(set, Dir::Right);
        set | across | self.step(set, Dir::Up) | self.step(set, Dir::Down)
    }

    /// Finds all of `free` that is joined to `seed`. Going cell by cell, as `walk::flood` does, would
    /// nearly double the time that a room takes.
    pub fn flood(&self, seed: B, free: B) -> B {
        let mut reached = seed;
        loop {
            // It takes two steps to a test, since the branch costs more than a step does.
            let next = self.spread(self.spread(reached) & free) & free;
            if next == reached {
                return reached;
            }
            reached = next;
        }
    }
}
