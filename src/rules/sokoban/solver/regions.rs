//! How far the boxes cut up the floor.

use super::board::{SearchBoard, Tile};
use super::floor::{Floor, PerSquare, SIDES, Square};

/// The connected areas of empty floor, numbered from 1, the keeper's first.
pub struct Regions {
    number: PerSquare<u16>,
    count: u16,
    waiting: Vec<Square>,
}

impl Regions {
    pub fn new(floor: &Floor) -> Self {
        Self { number: floor.per_square(0), count: 0, waiting: Vec::new() }
    }

    pub fn survey(&mut self, board: &SearchBoard) {
        for (number, &tile) in self.number.0.iter_mut().zip(&board.tiles.0) {
            *number = u16::from(tile == Tile::Reached);
        }
        self.count = 1;
        for seed in board.boxes.iter().flat_map(|&square| board.floor.neighbours[square]) {
            if board.tiles[seed] != Tile::Fenced || self.number[seed] != 0 {
                continue;
            }
            self.count += 1;
            self.number[seed] = self.count;
            self.waiting.push(seed);
            while let Some(square) = self.waiting.pop() {
                for next in board.floor.neighbours[square] {
                    if board.tiles[next] == Tile::Fenced && self.number[next] == 0 {
                        self.number[next] = self.count;
                        self.waiting.push(next);
                    }
                }
            }
        }
    }

    pub fn count(&self) -> usize {
        self.count.into()
    }

    /// How many there would be with this box taken away.
    pub fn count_without(&self, floor: &Floor, square: Square) -> usize {
        self.count() + 1 - count_distinct(floor.neighbours[square].map(|next| self.number[next]))
    }
}

/// How many different values there are, not counting 0.
pub fn count_distinct([a, b, c, d]: [u16; 4]) -> usize {
    let firsts = [a != 0, b != 0 && b != a, c != 0 && c != a && c != b, d != 0 && d != a && d != b && d != c];
    firsts.into_iter().map(usize::from).sum()
}

/// How many separate ways lead off a square: none in the open, one by a wall, two in a doorway.
pub fn ways_off(floor: &Floor, square: Square, is_free: impl Fn(Square) -> bool) -> i16 {
    let around = floor.neighbours[square];
    let free = around.map(&is_free);
    let ends_a_way = |side: usize| {
        let turn = (side + 1) % 4;
        free[side] & !(free[turn] & is_free(floor.neighbours[around[side]][turn]))
    };
    SIDES.into_iter().map(|side| i16::from(ends_a_way(side))).sum()
}
