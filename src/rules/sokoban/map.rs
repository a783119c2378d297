//! The part of a level that never changes.

use crate::rules::grid::{Cell, Size};
use crate::rules::job::wire;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Wall,
    Floor,
    Goal,
    /// Walled off from the keeper: empty space, a cave's sealed pocket, or decoration.
    Outside {
        has_goal: bool,
        has_box: bool,
    },
}

wire!(enum Square { Wall, Floor, Goal, Outside { has_goal, has_box } });

impl Square {
    pub const EMPTY: Square = Square::Outside { has_goal: false, has_box: false };

    /// Goals are floor too.
    pub fn is_floor(self) -> bool {
        matches!(self, Square::Floor | Square::Goal)
    }
}

/// The floor is one connected area that never touches the edge, so every floor cell has four neighbours.
#[derive(Debug, PartialEq, Eq)]
pub struct Map {
    size: Size,
    squares: Vec<Square>,
}

wire!(struct Map { size, squares });

impl Map {
    pub(super) fn new(size: Size, squares: Vec<Square>) -> Self {
        Self { size, squares }
    }

    /// With the surrounding wall.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Row by row.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Any cell may be asked about.
    pub fn square(&self, cell: Cell) -> Square {
        if self.size.contains(cell) { self.squares[self.size.index(cell)] } else { Square::EMPTY }
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.square(cell).is_floor()
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.square(cell) == Square::Goal
    }

    pub fn goals(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.is_goal(cell))
    }
}
