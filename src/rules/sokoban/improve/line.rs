//! A solution as its pushes. The walks between them are taken to be the shortest.

use std::ops::Range;

use super::walk_board::WalkBoard;
use crate::rules::puzzle::Score;
use crate::rules::sokoban::solver::board::Move;
use crate::rules::sokoban::solver::floor::{Floor, Square};
use crate::rules::sokoban::solver::meter::Meter;
use crate::rules::sokoban::{Level, Push};

pub struct Start<'a> {
    pub floor: &'a Floor,
    pub boxes: Vec<Square>,
    pub keeper: Square,
}

impl<'a> Start<'a> {
    pub fn new(floor: &'a Floor, level: &Level) -> Self {
        let boxes = level.boxes().iter().map(|&cell| floor.square(cell)).collect();
        Self { floor, boxes, keeper: floor.square(level.player()) }
    }

    pub fn on_squares(&self, pushes: &[Push]) -> Vec<Move> {
        pushes
            .iter()
            .map(|push| Move::push(self.floor.square(push.from), self.floor.square(push.to())))
            .collect()
    }
}

/// A haul is a run of pushes of one box.
#[derive(Clone)]
pub struct Haul {
    /// Indexes `Start::boxes`.
    pub which: usize,
    pub pushes: Range<usize>,
    /// This many moves are made before the walk to the box.
    pub steps_before: u32,
    /// This many moves are made before its first push.
    pub steps_at_push: u32,
}

#[derive(Clone, Default)]
pub struct Line {
    pub pushes: Vec<Move>,
    pub hauls: Vec<Haul>,
    pub score: Score,
}

impl Line {
    /// Plays the pushes as far as the win. Returns `None` if they do not get there.
    pub async fn new(start: &Start<'_>, pushes: &[Move], meter: &Meter) -> Option<Self> {
        let floor = start.floor;
        let mut board = WalkBoard::new(floor, &start.boxes, start.keeper);
        let mut box_on = floor.per_square(None);
        start.boxes.iter().enumerate().for_each(|(which, &square)| box_on[square] = Some(which));
        let mut astray = start.boxes.iter().filter(|&&square| !floor.is_goal[square]).count();
        let mut line = Self::default();
        for (index, &push) in pushes.iter().enumerate() {
            if astray == 0 {
                break;
            }
            let which = box_on[push.from].take()?;
            box_on[push.to] = Some(which);
            let steps_before = line.score.steps;
            let steps_at_push = steps_before + board.make(&[push])? - 1;
            match line.hauls.last_mut() {
                Some(haul) if haul.which == which => haul.pushes.end += 1,
                _ => line.hauls.push(Haul { which, pushes: index..index + 1, steps_before, steps_at_push }),
            }
            line.pushes.push(push);
            line.score.cost += 1;
            line.score.steps = steps_at_push + 1;
            astray += usize::from(floor.is_goal[push.from]);
            astray -= usize::from(floor.is_goal[push.to]);
            meter.spend(board.take_work()).await;
        }
        (astray == 0).then_some(line)
    }

    pub fn on_grid(&self, floor: &Floor) -> Vec<Push> {
        self.pushes.iter().map(|push| floor.push(push.from, push.to)).collect()
    }

    /// Counts the pushes of the hauls before this one.
    pub fn pushes_before(&self, haul: usize) -> usize {
        self.hauls.get(haul).map_or(self.pushes.len(), |haul| haul.pushes.start)
    }

    pub fn pushes_of(&self, haul: &Haul) -> &[Move] {
        &self.pushes[haul.pushes.clone()]
    }

    /// Returns where each box is once so many hauls are made.
    pub fn boxes_after(&self, start: &Start, hauls: usize) -> Vec<Square> {
        let mut boxes = start.boxes.clone();
        self.hauls[..hauls].iter().for_each(|haul| boxes[haul.which] = self.pushes[haul.pushes.end - 1].to);
        boxes
    }
}
