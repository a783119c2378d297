//! Tidying a solution: a box that is moved twice is moved once, wherever that costs no more pushes.

use super::board::{Board, Move};
use super::haul::{Hauls, Way};
use super::meter::Meter;

/// Two hauls further apart than this are left alone, which keeps the work in proportion to the length.
const WIDEST_GAP: usize = 48;

/// A haul, with the single pushes that make it.
type Leg = (Move, Vec<Move>);

pub struct Solution<'a> {
    start: &'a Board<'a>,
    meter: &'a Meter,
    hauls: Hauls<'a>,
    legs: Vec<Leg>,
}

impl<'a> Solution<'a> {
    pub async fn new(start: &'a Board<'a>, moves: &[Move], meter: &'a Meter) -> Self {
        let mut solution = Self { start, meter, hauls: Hauls::new(start.floor, meter), legs: Vec::new() };
        solution.legs = solution.play(&mut start.clone(), moves).await.expect("the search made these moves");
        solution
    }

    pub fn pushes(&self) -> impl Iterator<Item = Move> {
        self.legs.iter().flat_map(|(_, pushes)| pushes).copied()
    }

    pub async fn shorten(&mut self) {
        loop {
            let (mut board, mut index, legs_before) = (self.start.clone(), 0, self.legs.len());
            while index < self.legs.len() {
                if self.merge(&board, index).await.is_none() {
                    board.make(self.legs[index].0);
                    self.meter.spend(board.floor.area()).await;
                    index += 1;
                }
            }
            if self.legs.len() == legs_before {
                return;
            }
        }
    }

    /// Tries to join a leg with the same box's next, at the time of either.
    async fn merge(&mut self, board: &Board<'a>, first: usize) -> Option<()> {
        let moves: Vec<Move> = self.legs[first..].iter().take(WIDEST_GAP).map(|&(made, _)| made).collect();
        let gap = (1..moves.len()).find(|&later| moves[later].from == moves[0].to)?;
        let (joined, between) = (Move { from: moves[0].from, ..moves[gap] }, &moves[1..gap]);
        let pushes = |legs: &[Leg]| legs.iter().map(|(_, pushes)| pushes.len()).sum::<usize>();
        for attempt in [[between, &[joined]].concat(), [&[joined], between].concat()] {
            let mut after = board.clone();
            let Some(legs) = self.play(&mut after, &attempt).await else { continue };
            if after.reaches(joined.keeper) && pushes(&legs) <= pushes(&self.legs[first..=first + gap]) {
                self.legs.splice(first..=first + gap, legs);
                return Some(());
            }
        }
        None
    }

    /// Makes each haul by its shortest route, leaving the keeper on the same side of the box if it can.
    async fn play(&mut self, board: &mut Board<'a>, moves: &[Move]) -> Option<Vec<Leg>> {
        let mut legs = Vec::new();
        for &wanted in moves {
            self.hauls.of_box(board, wanted.from, Way::Push).await;
            let arrivals = self.hauls.stops.iter().filter(|stop| stop.square == wanted.to);
            let stop = *arrivals.min_by_key(|stop| !stop.lets_keeper_to(board.floor, wanted.keeper))?;
            let made = Move { keeper: stop.keeper(board.floor), ..wanted };
            if stop.pushes > 0 {
                legs.push((made, self.hauls.route_to(stop)));
                board.make(made);
            }
            self.meter.spend(board.floor.area()).await;
        }
        Some(legs)
    }
}
