//! A position laid out on the floor, with the keeper reduced to the region that they can walk.

use super::floor::{Floor, PerSquare, SIDES, Side, Square, WALL, opposite};
use super::haul::Way;
use crate::rules::sokoban::walk::flood;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    /// The square is empty, but shut off from the keeper.
    Fenced,
    Reached,
    Box,
    Wall,
}

/// One box goes from one square to another, by one push or many, and leaves the keeper beside it.
/// Searches keep millions of these, so they use it in place of `Push`, which is twice the size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub keeper: Square,
}

impl Move {
    /// Moves no box.
    pub fn stand(keeper: Square) -> Self {
        Self { from: WALL, to: WALL, keeper }
    }

    /// Pushes a box to the square beside it.
    pub fn push(from: Square, to: Square) -> Self {
        Self { from, to, keeper: from }
    }

    /// Returns the square on which the keeper stands before this single push.
    pub fn pushed_from(self, floor: &Floor) -> Square {
        let around = floor.neighbours[self.from];
        around.iter().position(|&next| next == self.to).map_or(WALL, |side| around[opposite(side)])
    }
}

#[derive(Clone)]
pub struct SearchBoard<'a> {
    pub floor: &'a Floor,
    pub tiles: PerSquare<Tile>,
    pub boxes: Vec<Square>,
    pub keeper: Square,
    region: Vec<Square>,
}

impl<'a> SearchBoard<'a> {
    pub fn with(floor: &'a Floor, boxes: &[Square], keeper: Square) -> Self {
        let (tiles, region) = (floor.per_square(Tile::Wall), Vec::with_capacity(floor.area()));
        let mut board = Self { floor, tiles, boxes: Vec::new(), keeper, region };
        board.set(boxes, keeper);
        board
    }

    pub fn set(&mut self, boxes: &[Square], keeper: Square) {
        self.set_after(boxes, Move::stand(keeper));
    }

    pub fn make(&mut self, made: Move) {
        self.set_after(&self.boxes.clone(), made);
    }

    /// Lays out the position that a move leads to. Each box keeps its place in the list.
    pub fn set_after(&mut self, boxes: &[Square], made: Move) {
        self.boxes.clear();
        self.boxes.extend(boxes.iter().map(|&square| if square == made.from { made.to } else { square }));
        self.keeper = made.keeper;
        self.tiles.0[1..].fill(Tile::Fenced);
        self.boxes.iter().for_each(|&square| self.tiles[square] = Tile::Box);
        self.tiles[self.keeper] = Tile::Reached;
        self.region.clear();
        self.region.push(self.keeper);
        let (neighbours, tiles) = (&self.floor.neighbours.0[..], &mut self.tiles.0[..]);
        let enter = |_, _, next: Square| {
            let tile = &mut tiles[usize::from(next)];
            let is_new = *tile == Tile::Fenced;
            if is_new {
                *tile = Tile::Reached;
            }
            is_new
        };
        flood(&mut self.region, None, |square, side| neighbours[usize::from(square)][side], enter);
    }

    pub fn region(&self) -> &[Square] {
        &self.region
    }

    pub fn fenced_area(&self) -> usize {
        self.floor.squares().len() - self.region.len() - self.boxes.len()
    }

    pub fn has_box(&self, square: Square) -> bool {
        self.tiles[square] == Tile::Box
    }

    pub fn is_free(&self, square: Square) -> bool {
        matches!(self.tiles[square], Tile::Fenced | Tile::Reached)
    }

    pub fn reaches(&self, square: Square) -> bool {
        self.tiles[square] == Tile::Reached
    }

    pub fn is_solved(&self) -> bool {
        let is_home = !self.floor.is_reversed() || self.reaches(self.floor.home);
        is_home && self.boxes.iter().all(|&square| self.floor.is_goal[square])
    }

    /// Lists the single pushes of one box that keep it off dead squares.
    pub fn pushes_of(&self, from: Square) -> impl Iterator<Item = Move> {
        let pushes = SIDES.into_iter().filter_map(move |side| self.shift(from, side, Way::Push));
        pushes.filter(|push| !self.floor.is_dead[push.to])
    }

    pub fn pulls_of(&self, from: Square) -> impl Iterator<Item = Move> {
        SIDES.into_iter().filter_map(move |side| self.shift(from, side, Way::Pull))
    }

    pub fn can_pull(&self, from: Square) -> bool {
        self.pulls_of(from).next().is_some()
    }

    /// Moves a box by one square, if the keeper can.
    fn shift(&self, from: Square, side: Side, way: Way) -> Option<Move> {
        let around = self.floor.neighbours[from];
        let to = around[side];
        let (footing, keeper) = if way.is_from_behind(self.floor) {
            (around[opposite(side)], from)
        } else {
            (self.floor.neighbours[to][side], self.floor.neighbours[to][side])
        };
        (self.reaches(footing) && self.is_free(to)).then_some(Move { from, to, keeper })
    }

    /// The key is equal for positions with the same boxes and the keeper in the same region.
    pub fn key(&self) -> u64 {
        let first = self.region().iter().copied().min().unwrap_or(WALL);
        key_of(&self.boxes) ^ scramble(!u64::from(first))
    }
}

/// Returns a Zobrist hash, which ignores order.
pub fn key_of(squares: &[Square]) -> u64 {
    squares.iter().fold(0, |key, &square| key ^ scramble(square.into()))
}

/// Mixes the bits as SplitMix64 does.
pub fn scramble(value: u64) -> u64 {
    let value = value.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
