//! Corral pruning: fenced-off floor that must be broken into sooner or later may as well be now.
//!
//! A corral is a set of boxes and fenced squares that nothing can disturb until one of its own boxes
//! is pushed. If every such first push is possible now and goes inward, it takes nothing from the rest
//! of the board, so any solution can be reordered to begin with it, at no cost in pushes.

use super::board::{SearchBoard, Tile};
use super::floor::{Floor, PerSquare, SIDES, Square, opposite};

/// How many times over the floor may be covered in trying corrals that overlap.
const MOST_PASSES: usize = 3;

pub struct Corrals {
    /// The number of the last attempt that took in each square.
    attempt_at: PerSquare<u32>,
    attempt: u32,
    members: Vec<Square>,
    /// The boxes that can be pushed into this attempt, and into the tightest so far.
    pushable: Vec<Square>,
    fewest: Vec<Square>,
}

impl Corrals {
    pub fn new(floor: &Floor) -> Self {
        Self {
            attempt_at: floor.per_square(0),
            attempt: 0,
            members: Vec::new(),
            pushable: Vec::new(),
            fewest: Vec::new(),
        }
    }

    /// The boxes of which one may be taken to move next: those of the tightest corral, or else all that can.
    pub fn boxes_to_try(&mut self, board: &SearchBoard) -> &[Square] {
        self.fewest.clear();
        self.fewest.extend(board.boxes.iter().filter(|&&square| board.pushes_of(square).next().is_some()));
        // The argument holds only for pushes.
        if board.floor.is_reversed() {
            return &self.fewest;
        }
        self.each_fenced_area(board, |corrals, seed| {
            if corrals.enclose(board, seed) && corrals.pushable.len() < corrals.fewest.len() {
                std::mem::swap(&mut corrals.fewest, &mut corrals.pushable);
            }
        });
        &self.fewest
    }

    /// For each fenced area, the boxes round it and those that lean on them, up to a number.
    pub fn fences(&mut self, board: &SearchBoard, most: usize) -> Vec<Vec<Square>> {
        let mut fences = Vec::new();
        self.each_fenced_area(board, |corrals, seed| {
            corrals.take_in(board, seed);
            let (mut done, mut boxes) = (0, Vec::new());
            while let Some(&square) = corrals.members.get(done).filter(|_| boxes.len() < most) {
                done += 1;
                if board.has_box(square) {
                    boxes.push(square);
                    let beyond =
                        board.floor.neighbours[square].into_iter().filter(|&next| !board.reaches(next));
                    beyond.for_each(|next| corrals.take_in(board, next));
                }
            }
            fences.push(boxes);
        });
        fences
    }

    /// Begins an attempt from every fenced square that no earlier one has taken in.
    fn each_fenced_area(&mut self, board: &SearchBoard, mut attempt: impl FnMut(&mut Self, Square)) {
        if board.fenced_area() == 0 {
            return;
        }
        self.attempt_at.0.fill(0);
        self.attempt = 0;
        let mut allowance = MOST_PASSES * board.floor.area();
        for seed in board.boxes.iter().flat_map(|&square| board.floor.neighbours[square]) {
            if board.tiles[seed] == Tile::Fenced && self.attempt_at[seed] == 0 && allowance > 0 {
                self.attempt += 1;
                self.members.clear();
                attempt(self, seed);
                allowance = allowance.saturating_sub(self.members.len());
            }
        }
    }

    /// Grows a corral from a fenced square, and says whether it is one that must be pushed into.
    fn enclose(&mut self, board: &SearchBoard, seed: Square) -> bool {
        self.pushable.clear();
        self.take_in(board, seed);
        // With only some of the boxes on the board, an empty goal may have one of the others on it.
        let needs_every_goal = board.boxes.len() == board.floor.goals.len();
        let (mut done, mut is_unfinished) = (0, false);
        while let Some(&square) = self.members.get(done) {
            done += 1;
            let is_goal = board.floor.is_goal[square];
            is_unfinished |= if board.has_box(square) { !is_goal } else { is_goal && needs_every_goal };
            if board.has_box(square) && !self.secure(board, square) {
                return false;
            }
        }
        is_unfinished
    }

    /// Takes in whatever keeps a box from being pushed, and fails if it can be pushed outward.
    fn secure(&mut self, board: &SearchBoard, square: Square) -> bool {
        let around = board.floor.neighbours[square];
        for side in SIDES {
            let (stand, to) = (around[opposite(side)], around[side]);
            let is_blocked = board.floor.is_dead[to] || (board.has_box(to) && self.holds(to));
            if is_blocked || board.tiles[stand] == Tile::Wall || self.holds(stand) {
                continue;
            }
            match (board.tiles[stand], board.tiles[to]) {
                (Tile::Reached, Tile::Reached) => return false,
                (Tile::Reached, Tile::Fenced) => {
                    self.take_in(board, to);
                    if self.pushable.last() != Some(&square) {
                        self.pushable.push(square);
                    }
                }
                (Tile::Reached, _) => self.take_in(board, to),
                _ => self.take_in(board, stand),
            }
        }
        true
    }

    /// Takes in a box, or a whole fenced region with the boxes round it.
    fn take_in(&mut self, board: &SearchBoard, square: Square) {
        let mut done = self.members.len();
        self.add(board, square);
        while let Some(&member) = self.members.get(done) {
            done += 1;
            if !board.has_box(member) {
                board.floor.neighbours[member].into_iter().for_each(|next| self.add(board, next));
            }
        }
    }

    fn add(&mut self, board: &SearchBoard, square: Square) {
        if !self.holds(square) && board.tiles[square] != Tile::Wall {
            self.attempt_at[square] = self.attempt;
            self.members.push(square);
        }
    }

    fn holds(&self, square: Square) -> bool {
        self.attempt_at[square] == self.attempt
    }
}
