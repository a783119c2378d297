//! Which sides of a box the keeper can walk to from any square, wherever it is put, from one depth-first search.
//!
//! Two neighbours of a square stay joined without it exactly when their edges to it lie in one
//! biconnected block (Hopcroft and Tarjan).

use super::floor::{Floor, PerSquare, SIDES, Side, Square, WALL};

/// A set of sides, a bit for each.
pub type Sides = u8;

const UNSEEN: u16 = 0;
const BLOCKED: u16 = u16::MAX;

pub struct Cuts<'a> {
    floor: &'a Floor,
    /// When the search came to each square, from 1.
    order: PerSquare<u16>,
    /// The block of the edge by which it came.
    block: PerSquare<Square>,
    visits: Vec<Visit>,
}

#[derive(Clone, Copy)]
struct Visit {
    square: Square,
    parent: Square,
    /// The earliest square that an edge from this one's subtree leads back to.
    earliest: u16,
    /// The last square of that subtree.
    latest: u16,
}

impl<'a> Cuts<'a> {
    pub fn new(floor: &'a Floor) -> Self {
        Self { floor, order: floor.per_square(BLOCKED), block: floor.per_square(WALL), visits: Vec::new() }
    }

    /// Surveys the keeper's region on a floor with these obstacles.
    pub fn survey(&mut self, obstacles: impl IntoIterator<Item = Square>, keeper: Square) {
        self.order.0[1..].fill(UNSEEN);
        obstacles.into_iter().for_each(|square| self.order[square] = BLOCKED);
        self.search_from(keeper);
        for index in (1..self.visits.len()).rev() {
            let Visit { parent, earliest, latest, .. } = self.visits[index];
            let above = &mut self.visits[usize::from(self.order[parent]) - 1];
            (above.earliest, above.latest) = (above.earliest.min(earliest), above.latest.max(latest));
        }
        for &Visit { square, parent, earliest, .. } in &self.visits[1..] {
            self.block[square] = if earliest >= self.order[parent] { square } else { self.block[parent] };
        }
    }

    fn search_from(&mut self, root: Square) {
        self.visits.clear();
        let (mut square, mut parent) = (root, WALL);
        while square != WALL {
            let around = self.floor.neighbours[square];
            let orders = around.map(|next| self.order[next]);
            if self.order[square] == UNSEEN {
                // All the neighbours seen so far are ancestors. Less one, `UNSEEN` wraps to the latest.
                let earliest =
                    orders.iter().fold(BLOCKED - 1, |least, order| least.min(order.wrapping_sub(1)));
                let order = self.visits.len() as u16 + 1;
                self.visits.push(Visit { square, parent, earliest: earliest + 1, latest: order });
                self.order[square] = order;
            }
            let unseen =
                SIDES.into_iter().fold(0_u8, |sides, side| sides | u8::from(orders[side] == UNSEEN) << side);
            (square, parent) = match around.get(unseen.trailing_zeros() as usize) {
                Some(&next) => (next, square),
                None => (self.visits[usize::from(self.order[square]) - 1].parent, WALL),
            };
        }
    }

    pub fn contains(&self, square: Square) -> bool {
        ![UNSEEN, BLOCKED].contains(&self.order[square])
    }

    /// For a square in or beside the region.
    fn is_open(&self, square: Square) -> bool {
        self.order[square] != BLOCKED
    }

    /// The block of the edge on each side, or `WALL` where there is none.
    fn blocks_around(&self, square: Square) -> [Square; 4] {
        self.floor.neighbours[square].map(|next| {
            let later = if self.order[next] > self.order[square] { next } else { square };
            if self.is_open(next) { self.block[later] } else { WALL }
        })
    }

    /// The sides of a box that the keeper can walk to from one open side of it.
    pub fn sides_joined(&self, square: Square, side: Side) -> Sides {
        let blocks = self.blocks_around(square);
        SIDES.into_iter().fold(0, |sides, other| sides | Sides::from(blocks[other] == blocks[side]) << other)
    }

    /// A side of a box that the keeper can walk to: the branch of the search that they are on, or else upward.
    pub fn side_toward(&self, square: Square, keeper: Square) -> Side {
        let visit = self.visits[usize::from(self.order[square]) - 1];
        let is_below = (self.order[square]..=visit.latest).contains(&self.order[keeper]);
        let target = self.order[if is_below { keeper } else { visit.parent }];
        let orders = self.floor.neighbours[square].map(|next| self.order[next]);
        SIDES.into_iter().max_by_key(|&side| (orders[side] <= target).then_some(orders[side])).unwrap_or(0)
    }
}

pub fn each_side(sides: Sides) -> impl Iterator<Item = Side> {
    let mut rest = sides;
    std::iter::from_fn(move || {
        let side = (rest != 0).then(|| rest.trailing_zeros() as Side);
        rest &= rest.wrapping_sub(1);
        side
    })
}
