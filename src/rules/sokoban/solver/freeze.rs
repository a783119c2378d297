//! Boxes that hold one another fast for ever.

use super::board::SearchBoard;
use super::floor::{Floor, PerSquare, SIDES, Square, WALL};

pub struct Freeze {
    is_held: PerSquare<bool>,
    cluster: Vec<Square>,
    waiting: Vec<Square>,
}

impl Freeze {
    pub fn new(floor: &Floor) -> Self {
        let mut is_held = floor.per_square(false);
        is_held[WALL] = true;
        Self { is_held, cluster: Vec::new(), waiting: Vec::new() }
    }

    /// The frozen boxes among these and all that touch them: every one is taken to be held, and
    /// those that could move even so are let go, until no more can be.
    pub fn frozen(&mut self, floor: &Floor, has_box: impl Fn(Square) -> bool, seeds: &[Square]) -> &[Square] {
        self.cluster.drain(..).for_each(|square| self.is_held[square] = false);
        self.waiting.extend(seeds);
        while let Some(square) = self.waiting.pop() {
            if !self.is_held[square] && !can_move(floor, square, |next| next == WALL || has_box(next)) {
                self.is_held[square] = true;
                self.cluster.push(square);
                self.waiting.extend(floor.neighbours[square].into_iter().filter(|&next| has_box(next)));
            }
        }
        self.waiting.extend(&self.cluster);
        while let Some(square) = self.waiting.pop() {
            if square != WALL && self.is_held[square] && can_move(floor, square, |next| self.is_held[next]) {
                self.is_held[square] = false;
                self.waiting.extend(floor.neighbours[square]);
                if floor.is_reversed() {
                    // A box also holds those two squares away, by standing where the keeper would.
                    self.waiting
                        .extend(SIDES.map(|side| floor.neighbours[floor.neighbours[square][side]][side]));
                }
            }
        }
        self.cluster.retain(|&square| self.is_held[square]);
        &self.cluster
    }

    /// Whether taking a box from one square to another would freeze some box off its goal.
    pub fn forbids(&mut self, board: &SearchBoard, from: Square, to: Square) -> bool {
        let has_box = |square| square == to || (square != from && board.has_box(square));
        if can_move(board.floor, to, |next| next == WALL || has_box(next)) {
            return false;
        }
        self.frozen(board.floor, has_box, &[to]).iter().any(|&square| !board.floor.is_goal[square])
    }
}

/// All the frozen boxes of a position.
pub fn frozen_among(floor: &Floor, boxes: &[Square]) -> Vec<Square> {
    let mut has_box = floor.per_square(false);
    boxes.iter().for_each(|&square| has_box[square] = true);
    Freeze::new(floor).frozen(floor, |square| has_box[square], boxes).to_vec()
}

fn can_move(floor: &Floor, square: Square, is_held: impl Fn(Square) -> bool) -> bool {
    if floor.is_reversed() {
        let mut around = floor.neighbours[square].into_iter().zip(SIDES);
        return around
            .any(|(to, side)| !(floor.is_dead[to] || is_held(to) || is_held(floor.neighbours[to][side])));
    }
    let [left, up, right, down] = floor.neighbours[square];
    let slides = |one, other| !(is_held(one) || is_held(other) || floor.is_dead[one] && floor.is_dead[other]);
    slides(left, right) || slides(up, down)
}
