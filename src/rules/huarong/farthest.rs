//! The hardest layout that some pieces can make.

use super::ending::Ending;
use super::flood::{Flood, SLICE};
use super::lineup::Lineup;
use super::pattern::Metric;
use super::piece::Shape;
use super::position::Position;
use crate::rules::draft::{Draft, Farthest};
use crate::rules::task::Task;

/// Floods outward from every solved position of some pieces. The last that it reaches is the farthest.
pub struct Search {
    endings: Vec<Ending>,
    flood: Flood,
    farthest: Lineup,
    moves: u32,
}

impl Search {
    pub fn new(lineup: &Lineup) -> Self {
        let count = |shape| lineup.pieces().iter().filter(|piece| piece.shape == shape).count() as u8;
        let stock =
            [lineup.free_cells() as u8, count(Shape::Small), count(Shape::Upright), count(Shape::Lying)];
        Self {
            endings: vec![Ending::new(stock)],
            flood: Flood::new(Metric::Moves),
            farthest: lineup.clone(),
            moves: 0,
        }
    }
}

impl Task for Search {
    type Output = Farthest<Lineup>;

    fn step(&mut self) -> Option<Self::Output> {
        for _ in 0..SLICE {
            if let Some(ending) = self.endings.pop() {
                ending.develop(&mut self.endings, &mut self.flood);
                continue;
            }
            let Some(nearest) = self.flood.waiting().next() else {
                return Some(Farthest {
                    draft: self.farthest.clone(),
                    least_cost: self.moves,
                    is_proven: true,
                });
            };
            if self.flood.waiting().len() == 1 {
                self.farthest = Lineup::of(&Position::new(nearest.pieces()));
                self.moves = self.flood.path().len() as u32 - 1;
            }
            self.flood.expand();
        }
        None
    }
}
