//! The cheapest way out from any position.

use super::flood::{Flood, SLICE};
pub use super::pattern::Metric;
use super::pattern::Pattern;
use super::piece::BOARD;
use super::position::{Move, Position};
use crate::rules::task::{Task, Verdict};

pub struct Search {
    flood: Flood,
    metric: Metric,
}

impl Search {
    pub fn new(position: &Position, metric: Metric) -> Self {
        let start = Pattern::of(position.pieces());
        let mut flood = Flood::new(metric);
        flood.add_source(start);
        // Going on with the piece in hand is free, so of equally short solutions that one is the cheapest.
        let in_hand = position.in_hand().map(|piece| BOARD.index(position.pieces()[piece].at));
        start.for_each_slide(metric, |from, _, next| {
            if Some(from) == in_hand {
                flood.favour(next);
            }
        });
        Self { flood, metric }
    }

    fn moves_along(&self, path: &[Pattern]) -> Vec<Move> {
        let mut moves = Vec::new();
        for pair in path.windows(2) {
            pair[0].for_each_slide(self.metric, |from, to, next| {
                if next == pair[1] {
                    moves.push(Move { from: BOARD.cell(from), to: BOARD.cell(to) });
                }
            });
        }
        moves
    }
}

impl Task for Search {
    type Output = Verdict<Move>;

    fn step(&mut self) -> Option<Self::Output> {
        for _ in 0..SLICE {
            let Some(nearest) = self.flood.waiting().next() else { return Some(Verdict::Unsolvable) };
            if nearest.is_solved() {
                return Some(Verdict::Optimal(self.moves_along(&self.flood.path())));
            }
            self.flood.expand();
        }
        None
    }
}
