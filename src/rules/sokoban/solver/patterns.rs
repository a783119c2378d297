//! Deadlocks already proven: sets of boxes that are lost whatever else is on the board.

use std::cell::RefCell;

use super::board::SearchBoard;
use super::floor::{Floor, PerSquare, Square};
use super::meter::Meter;

/// A trie over each set's squares in order, so that a look-up follows only squares that have boxes.
/// All the searches of a level share one.
pub struct Patterns {
    roots: RefCell<PerSquare<Branch>>,
}

#[derive(Clone, Default)]
struct Branch {
    next: Vec<(Square, Branch)>,
    /// Where the keeper loses with the boxes on the way to this branch, a bit for each square.
    losing: Vec<u64>,
}

impl Patterns {
    pub fn new(floor: &Floor) -> Self {
        Self { roots: RefCell::new(floor.per_square(Branch::default())) }
    }

    pub fn add(&self, lost: &SearchBoard, meter: &Meter) {
        let mut boxes = lost.boxes.clone();
        boxes.sort_unstable();
        let mut branch = &mut self.roots.borrow_mut()[boxes[0]];
        for &square in &boxes[1..] {
            let place = branch.next.iter().position(|&(at, _)| at == square).unwrap_or_else(|| {
                branch.next.push((square, Branch::default()));
                branch.next.len() - 1
            });
            branch = &mut branch.next[place].1;
        }
        branch.losing.resize(lost.floor.area().div_ceil(64), 0);
        lost.region()
            .iter()
            .for_each(|&square| branch.losing[usize::from(square / 64)] |= 1 << (square % 64));
        meter.claim(size_of_val(&branch.losing[..]) + 4 * boxes.len() * size_of::<Branch>());
    }

    pub fn condemn(&self, board: &SearchBoard) -> bool {
        let roots = self.roots.borrow();
        board.boxes.iter().any(|&square| roots[square].condemns(board))
    }
}

impl Branch {
    fn condemns(&self, board: &SearchBoard) -> bool {
        let word = self.losing.get(usize::from(board.keeper / 64));
        word.is_some_and(|word| word >> (board.keeper % 64) & 1 == 1)
            || self.next.iter().any(|(square, branch)| board.has_box(*square) && branch.condemns(board))
    }
}
