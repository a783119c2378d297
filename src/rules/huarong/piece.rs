//! The board and the four shapes that stand on it.

use crate::rules::grid::{Cell, Size};
use crate::rules::job::wire;

pub const BOARD: Size = Size::new(4, 5);

/// Where Cao Cao's top left cell must come.
pub const EXIT: Cell = Cell::new(1, 3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Small,
    Upright,
    Lying,
    /// Cao Cao.
    Big,
}

wire!(
    enum Shape {
        Small,
        Upright,
        Lying,
        Big,
    }
);

impl Shape {
    pub const ALL: [Shape; 4] = [Shape::Small, Shape::Upright, Shape::Lying, Shape::Big];

    pub const fn is_wide(self) -> bool {
        matches!(self, Shape::Lying | Shape::Big)
    }

    pub const fn is_tall(self) -> bool {
        matches!(self, Shape::Upright | Shape::Big)
    }

    pub const fn size(self) -> Size {
        Size::new(1 + self.is_wide() as i32, 1 + self.is_tall() as i32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub shape: Shape,
    /// Its top left cell.
    pub at: Cell,
}

wire!(struct Piece { shape, at });

impl Piece {
    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.shape.size().cells().map(move |cell| self.at + cell)
    }

    pub fn covers(self, cell: Cell) -> bool {
        self.shape.size().contains(cell - self.at)
    }

    pub fn has_escaped(self) -> bool {
        self.shape == Shape::Big && self.at == EXIT
    }
}
