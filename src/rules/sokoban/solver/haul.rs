//! Everywhere that one box can be taken while the others stand still, each by the fewest pushes.

use super::board::{Move, SearchBoard};
use super::cuts::{Sides, each_side};
use super::floor::{Floor, PerSquare, SIDES, Side, Square, WALL, opposite};
use super::islands::{Islands, Surroundings};
use super::meter::Meter;

/// The work of finding one stop.
const WORK_PER_STOP: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Push,
    /// Play in reverse.
    Pull,
}

impl Way {
    /// Whether the keeper is behind the box, and not ahead of it.
    pub fn is_from_behind(self, floor: &Floor) -> bool {
        (self == Self::Push) != floor.is_reversed()
    }
}

/// A square for the box, with the sides of it that the keeper can then walk to.
#[derive(Clone, Copy)]
pub struct Stop {
    pub square: Square,
    pub sides: Sides,
    /// As in [`Surroundings`].
    pub pieces: u8,
    pub ways_off: u8,
    pub pushes: u32,
    previous: u32,
}

impl Stop {
    /// A square of the keeper's region.
    pub fn keeper(self, floor: &Floor) -> Square {
        floor.neighbours[self.square][self.sides.trailing_zeros() as Side]
    }

    pub fn lets_keeper_to(self, floor: &Floor, beside: Square) -> bool {
        each_side(self.sides).any(|side| floor.neighbours[self.square][side] == beside)
    }
}

pub struct Hauls<'a> {
    floor: &'a Floor,
    meter: &'a Meter,
    islands: Islands<'a>,
    /// Nearest first, from where the box starts.
    pub stops: Vec<Stop>,
    seen: PerSquare<Sides>,
}

impl<'a> Hauls<'a> {
    pub fn new(floor: &'a Floor, meter: &'a Meter) -> Self {
        Self { floor, meter, islands: Islands::new(floor), stops: Vec::new(), seen: floor.per_square(0) }
    }

    /// Sets what stands in the way of the explorations that follow. At first nothing does.
    pub fn survey(&mut self, boxes: &[Square]) {
        self.islands.set(boxes);
        self.islands.lift(WALL);
    }

    /// Explores the hauls of one box of the board last surveyed: none if the keeper cannot touch it.
    pub async fn of_box(&mut self, board: &SearchBoard<'_>, from: Square, way: Way) {
        self.islands.lift(from);
        self.meter.spend(2 * board.boxes.len()).await;
        let touched = SIDES.into_iter().find(|&side| board.reaches(self.floor.neighbours[from][side]));
        self.explore(touched.map(|side| (from, side)), way).await;
    }

    /// Explores from any of these squares that are open, with the keeper on any open side.
    pub async fn explore_from(&mut self, squares: &[Square], way: Way) {
        let mut starts: Vec<_> =
            squares.iter().flat_map(|&square| SIDES.map(|side| (square, side))).collect();
        starts.retain(|&(square, side)| {
            self.islands.is_open(square) && self.islands.is_open(self.floor.neighbours[square][side])
        });
        self.explore(starts, way).await;
    }

    /// Breadth-first, from squares for the box, each with an open side for the keeper.
    pub async fn explore(&mut self, starts: impl IntoIterator<Item = (Square, Side)>, way: Way) {
        self.stops.drain(..).for_each(|stop| self.seen[stop.square] = 0);
        starts.into_iter().for_each(|(square, side)| self.arrive(square, side, 0, 0));
        let mut done = 0;
        while done < self.stops.len() {
            let layer = done..self.stops.len();
            done = layer.end;
            layer.clone().for_each(|index| self.go_on_from(index, way));
            self.meter.spend(WORK_PER_STOP * layer.len()).await;
        }
    }

    fn go_on_from(&mut self, index: usize, way: Way) {
        let (stop, neighbours) = (self.stops[index], &self.floor.neighbours);
        let is_from_behind = way.is_from_behind(self.floor);
        for side in each_side(stop.sides) {
            let to = neighbours[stop.square][if is_from_behind { opposite(side) } else { side }];
            let is_clear = self.islands.is_open(if is_from_behind { to } else { neighbours[to][side] });
            if is_clear && (way == Way::Pull || !self.floor.is_dead[to]) {
                self.arrive(to, side, stop.pushes + 1, index as u32);
            }
        }
    }

    fn arrive(&mut self, square: Square, side: Side, pushes: u32, previous: u32) {
        if self.seen[square] & 1 << side == 0 {
            let Surroundings { joined, pieces, ways_off } = self.islands.around(square);
            let sides = joined[side];
            self.seen[square] |= sides;
            self.stops.push(Stop { square, sides, pieces, ways_off, pushes, previous });
        }
    }

    /// Gives the fewest pushes from each square to any goal, or 0 if there is no way.
    pub async fn pushes_to_nearest_goal(&mut self) -> PerSquare<u32> {
        self.explore_from(&self.floor.goals, Way::Pull).await;
        let mut pushes = self.floor.per_square(0);
        self.stops.iter().rev().for_each(|stop| pushes[stop.square] = stop.pushes);
        pushes
    }

    pub fn gets_to(&self, square: Square) -> bool {
        self.seen[square] != 0
    }

    /// The single pushes that lead to a stop.
    pub fn route_to(&self, mut stop: Stop) -> Vec<Move> {
        let mut route = Vec::new();
        while stop.pushes > 0 {
            let before = self.stops[stop.previous as usize];
            route.push(Move { from: before.square, to: stop.square, keeper: before.square });
            stop = before;
        }
        route.reverse();
        route
    }
}
