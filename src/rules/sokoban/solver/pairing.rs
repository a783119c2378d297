//! The greedy search's estimate of the work left: every box has a goal, and two trade goals when that helps.
//! It is no bound, unlike a `matching`, but it rates a push in a few vector instructions.

use std::array::from_fn;

use super::floor::{Floor, PerSquare, Square, WALL};
use super::haul::{Hauls, Way};
use super::meter::Meter;

pub type Cost = i16;

/// A box off its goal costs this much besides its pushes, so that boxes are seen home one at a time.
const OFF_GOAL: Cost = 3;
const UNREACHABLE: Cost = 200;
/// Rows are padded to a multiple of this, so that the compiler needs no loop for a remainder.
const LANES: usize = 8;

/// A box's place in a list is the number of its goal.
pub struct Pairing {
    row_length: usize,
    /// Holds a row for each square, with the cost from there to each goal.
    costs: Vec<Cost>,
    /// Holds a row for each goal, with what each box would add to its cost by going there instead.
    detours: Vec<Cost>,
    boxes: Vec<Square>,
    goal_of: PerSquare<usize>,
    unsettled: Vec<usize>,
    total: i32,
}

impl Pairing {
    pub async fn new(floor: &Floor, meter: &Meter) -> Self {
        let (goals, mut hauls) = (floor.goals.len(), Hauls::new(floor, meter));
        let row_length = goals.next_multiple_of(LANES);
        let mut costs = vec![UNREACHABLE; floor.area() * row_length];
        for (goal, &square) in floor.goals.iter().enumerate() {
            hauls.explore_from(&[square], Way::Pull).await;
            for stop in hauls.stops.iter().rev() {
                let cost = (stop.pushes as Cost + OFF_GOAL).min(UNREACHABLE);
                costs[usize::from(stop.square) * row_length + goal] = cost;
            }
            costs[usize::from(square) * row_length + goal] = 0;
        }
        Self {
            row_length,
            costs,
            detours: vec![UNREACHABLE; goals * row_length],
            boxes: vec![WALL; goals],
            goal_of: floor.per_square(0),
            unsettled: Vec::new(),
            total: goals as i32 * i32::from(UNREACHABLE),
        }
    }

    /// Takes up a position, and trades goals for as long as that helps.
    /// Only the box just moved can start a trade, or any box if that is `WALL`. Returns the boxes by goal.
    pub fn settle(&mut self, boxes: &[Square], moved: Square) -> &[Square] {
        for (goal, &square) in boxes.iter().enumerate() {
            if self.boxes[goal] != square {
                self.assign(square, goal);
            }
        }
        if moved == WALL {
            self.unsettled.extend(0..boxes.len());
        } else {
            self.unsettled.push(self.goal_of[moved]);
        }
        while let Some(goal) = self.unsettled.pop() {
            let square = self.boxes[goal];
            let least = self.least_cost(square, goal);
            if least < self.costs_from(square)[goal] {
                let mut trades = self.costs_from(square).iter().zip(self.detours_to(goal));
                let other = trades.position(|(cost, detour)| cost + detour == least).unwrap_or(goal);
                self.assign(self.boxes[other], goal);
                self.assign(square, other);
                self.unsettled.extend([goal, other]);
            }
        }
        &self.boxes
    }

    /// Estimates the position after a push, allowing the box one trade.
    pub fn cost_after(&self, from: Square, to: Square) -> usize {
        let goal = self.goal_of[from];
        (self.total + i32::from(self.least_cost(to, goal) - self.costs_from(from)[goal])) as usize
    }

    pub fn goal_of(&self, square: Square) -> usize {
        self.goal_of[square]
    }

    fn assign(&mut self, square: Square, goal: usize) {
        self.total -= i32::from(self.costs_from(self.boxes[goal])[goal]);
        let costs = &self.costs[usize::from(square) * self.row_length..][..self.boxes.len()];
        self.total += i32::from(costs[goal]);
        (self.boxes[goal], self.goal_of[square]) = (square, goal);
        for (other, cost) in costs.iter().enumerate() {
            self.detours[other * self.row_length + goal] = cost - costs[goal];
        }
    }

    /// Gives the least that a goal's box would cost on some square, with the detour of any box that it trades with.
    #[inline(always)]
    fn least_cost(&self, square: Square, goal: usize) -> Cost {
        let costs = self.costs_from(square).as_chunks::<LANES>().0;
        let mut least = [Cost::MAX; LANES];
        for (costs, detours) in costs.iter().zip(self.detours_to(goal).as_chunks::<LANES>().0) {
            least = from_fn(|lane| least[lane].min(costs[lane] + detours[lane]));
        }
        least.into_iter().fold(Cost::MAX, Cost::min)
    }

    fn costs_from(&self, square: Square) -> &[Cost] {
        &self.costs[usize::from(square) * self.row_length..][..self.row_length]
    }

    fn detours_to(&self, goal: usize) -> &[Cost] {
        &self.detours[goal * self.row_length..][..self.row_length]
    }
}
