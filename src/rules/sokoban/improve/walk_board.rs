//! Tries pushes on the numbered floor and counts the walks between them, which `SearchBoard` does not.

use crate::rules::sokoban::solver::board::Move;
use crate::rules::sokoban::solver::floor::{Floor, PerSquare, SIDES, Square, WALL};
use crate::rules::sokoban::walk::flood;

const UNREACHED: u16 = u16::MAX;

#[derive(Clone)]
pub struct WalkBoard<'a> {
    pub floor: &'a Floor,
    /// A box or a wall blocks a square.
    pub is_blocked: PerSquare<bool>,
    pub keeper: Square,
    distances: PerSquare<u16>,
    reached: Vec<Square>,
    /// Counts the squares searched since the last `take_work`.
    pub work: usize,
}

impl<'a> WalkBoard<'a> {
    pub fn new(floor: &'a Floor, boxes: &[Square], keeper: Square) -> Self {
        let mut is_blocked = floor.per_square(false);
        boxes.iter().chain([&WALL]).for_each(|&square| is_blocked[square] = true);
        let distances = floor.per_square(UNREACHED);
        Self { floor, is_blocked, keeper, distances, reached: Vec::new(), work: floor.area() }
    }

    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    /// Finds every walk, for `distance`. Returns the lowest square reached, which stands for the region.
    pub fn explore(&mut self) -> Square {
        self.walk_to(WALL);
        self.reached.iter().copied().min().unwrap_or(self.keeper)
    }

    /// Returns the steps to a square, as the last search found them.
    pub fn distance(&self, square: Square) -> Option<u32> {
        Some(self.distances[square]).filter(|&steps| steps != UNREACHED).map(u32::from)
    }

    /// Counts the steps of the shortest walk. The keeper stays put.
    pub fn walk_to(&mut self, target: Square) -> Option<u32> {
        self.reached.drain(..).for_each(|square| self.distances[square] = UNREACHED);
        self.reached.push(self.keeper);
        self.distances[self.keeper] = 0;
        let (neighbours, distances) = (&self.floor.neighbours, &mut self.distances.0[..]);
        let is_blocked = &self.is_blocked.0[..];
        let enter = |from: Square, _, next: Square| {
            let (from, next) = (usize::from(from), usize::from(next));
            let is_new = !is_blocked[next] & (distances[next] == UNREACHED);
            if is_new {
                distances[next] = distances[from] + 1;
            }
            is_new
        };
        let done = flood(&mut self.reached, Some(target), |square, side| neighbours[square][side], enter);
        self.work += 4 + 2 * done;
        self.distance(target)
    }

    /// Walks to each push and makes it. Returns the steps in all, unless something is in the way.
    pub fn make(&mut self, pushes: &[Move]) -> Option<u32> {
        let mut steps = 0;
        for push in pushes {
            let stand = push.pushed_from(self.floor);
            if self.is_blocked[push.to] || self.is_blocked[stand] {
                return None;
            }
            steps += self.walk_to(stand)? + 1;
            self.is_blocked[push.from] = false;
            self.is_blocked[push.to] = true;
            self.keeper = push.keeper;
        }
        Some(steps)
    }

    /// Says whether the push would fill two squares by two with boxes and walls, with a box off its goal.
    pub fn would_jam(&self, push: Move) -> bool {
        let neighbours = &self.floor.neighbours;
        SIDES.into_iter().any(|side| {
            let turned = (side + 1) % 4;
            let ahead = neighbours[push.to][side];
            let beside = neighbours[push.to][turned];
            let corner = neighbours[ahead][turned].max(neighbours[beside][side]);
            let is_filled = |square| square != push.from && self.is_blocked[square];
            let is_astray = |square| square != WALL && !self.floor.is_goal[square];
            [ahead, beside, corner].into_iter().all(is_filled)
                && [push.to, ahead, beside, corner].into_iter().any(is_astray)
        })
    }
}
