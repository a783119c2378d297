//! What lies all round each square, corners included.

use super::floor::{PerSquare, Square, WALL};
use crate::rules::grid::{Cell, Size};

/// Clockwise from the first side, so sides and corners alternate.
const RING: [(i32, i32); 8] = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];

pub struct Rings {
    /// Each a square or a block of wall. Walls that touch are one block, numbered on from the squares.
    pub around: PerSquare<[Square; 8]>,
    pub last_block: Square,
}

impl Rings {
    /// `numbers` has the square of every cell of the grid, and `cells` the cell of every square.
    pub fn new(size: Size, mut numbers: Vec<Square>, cells: &[Cell]) -> Self {
        let mut around = vec![[WALL; 8]];
        let mut last_block = cells.len() as Square;
        for &cell in cells {
            around.push(ring(cell).map(|next| {
                if numbers[size.index(next)] == WALL {
                    last_block += 1;
                    number_block(size, &mut numbers, next, last_block);
                }
                numbers[size.index(next)]
            }));
        }
        Self { around: PerSquare(around), last_block }
    }
}

fn ring(cell: Cell) -> [Cell; 8] {
    RING.map(|(x, y)| Cell::new(cell.x + x, cell.y + y))
}

fn number_block(size: Size, numbers: &mut [Square], seed: Cell, number: Square) {
    numbers[size.index(seed)] = number;
    let mut waiting = vec![seed];
    while let Some(cell) = waiting.pop() {
        for next in ring(cell) {
            if size.contains(next) && numbers[size.index(next)] == WALL {
                numbers[size.index(next)] = number;
                waiting.push(next);
            }
        }
    }
}
