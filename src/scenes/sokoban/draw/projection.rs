//! Where a board's cells lie on the screen. The rules and the save never learn that it has been turned.

use crate::rules::grid::{Cell, Dir, Size};
use crate::ui::layout::{Lattice, Rect, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Orientation {
    #[default]
    Upright,
    /// A quarter turn clockwise, of a board with so many rows.
    Turned { rows: i32 },
}

impl Orientation {
    pub fn size_on_screen(self, size: Size) -> Size {
        match self {
            Self::Upright => size,
            Self::Turned { .. } => Size::new(size.height, size.width),
        }
    }

    pub fn cell_on_screen(self, cell: Cell) -> Cell {
        match self {
            Self::Upright => cell,
            Self::Turned { rows } => Cell::new(rows - 1 - cell.y, cell.x),
        }
    }

    pub fn cell_on_board(self, shown: Cell) -> Cell {
        match self {
            Self::Upright => shown,
            Self::Turned { rows } => Cell::new(shown.y, rows - 1 - shown.x),
        }
    }

    pub fn dir_on_screen(self, dir: Dir) -> Dir {
        match self {
            Self::Upright => dir,
            Self::Turned { .. } => dir.clockwise(),
        }
    }

    pub fn dir_on_board(self, shown: Dir) -> Dir {
        match self {
            Self::Upright => shown,
            Self::Turned { .. } => shown.clockwise().opposite(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Projection {
    /// It counts the cells as they are shown.
    pub lattice: Lattice,
    pub orientation: Orientation,
}

impl From<Lattice> for Projection {
    fn from(lattice: Lattice) -> Self {
        Self { lattice, orientation: Orientation::Upright }
    }
}

impl Projection {
    pub fn side(self) -> f32 {
        self.lattice.side
    }

    pub fn rect(self, cell: Cell) -> Rect {
        self.between(cell, cell, 0.0)
    }

    pub fn between(self, from: Cell, to: Cell, progress: f32) -> Rect {
        let shown = |cell| self.orientation.cell_on_screen(cell);
        self.lattice.between(shown(from), shown(to), progress)
    }

    pub fn cell_at(self, at: Vec2) -> Cell {
        self.orientation.cell_on_board(self.lattice.cell_at(at))
    }

    pub fn dir(self, dir: Dir) -> Dir {
        self.orientation.dir_on_screen(dir)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_on_a_turned_board_goes_the_way_that_it_is_shown() {
        let turned = Orientation::Turned { rows: 5 };
        let cell = Cell::new(7, 1);
        assert_eq!(turned.cell_on_screen(cell), Cell::new(3, 7));
        for dir in Dir::ALL {
            let shown = turned.cell_on_screen(cell).step(turned.dir_on_screen(dir));
            assert_eq!(turned.cell_on_board(shown), cell.step(dir));
            assert_eq!(turned.dir_on_board(turned.dir_on_screen(dir)), dir);
        }
    }
}
