//! Every way to stand some pieces round Cao Cao at the gate: where the searches outward begin.

use super::flood::Flood;
use super::pattern::Pattern;
use super::piece::{BOARD, EXIT, Piece, Shape};

/// What may fill a cell; `None` leaves it empty.
const FILLINGS: [Option<Shape>; 4] = [None, Some(Shape::Small), Some(Shape::Upright), Some(Shape::Lying)];

/// A board with Cao Cao at the gate, settled row by row as far as cell number `next`.
#[derive(Clone, Copy)]
pub struct Ending {
    pattern: Pattern,
    next: usize,
    /// How many of each of `FILLINGS` are still to be placed.
    stock: [u8; FILLINGS.len()],
}

impl Ending {
    /// So many gaps, soldiers, upright generals and lying ones, which together fill the board.
    pub fn new(stock: [u8; FILLINGS.len()]) -> Self {
        Self { pattern: Pattern::of(&[Piece { shape: Shape::Big, at: EXIT }]), next: 0, stock }
    }

    /// Adds each way of settling one more cell to `endings` or, if it is whole, itself to the flood.
    pub fn develop(self, endings: &mut Vec<Ending>, flood: &mut Flood) {
        match self.first_open_cell() {
            Some(cell) => endings.extend(self.ways_to_fill(cell)),
            None => flood.add_source(self.pattern),
        }
    }

    fn first_open_cell(self) -> Option<usize> {
        (self.next..BOARD.area()).find(|&cell| self.pattern.is_empty_at(cell))
    }

    fn ways_to_fill(self, cell: usize) -> impl Iterator<Item = Ending> {
        FILLINGS.into_iter().enumerate().filter_map(move |(kind, filling)| {
            let mut stock = self.stock;
            stock[kind] = stock[kind].checked_sub(1)?;
            let pattern = filling.map_or(Some(self.pattern), |shape| self.pattern.with(shape, cell))?;
            Some(Ending { pattern, next: cell + 1, stock })
        })
    }
}
