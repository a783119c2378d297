//! A vicinity's floor after each of its fixed hauls, with a lower bound on what is left to do there.
//!
//! The bound is what each free box would need if it were the only free one. That counts the hauls that it
//! must get out of the way of and the side of it that the keeper is on, so it is seldom far short.

use std::collections::VecDeque;

use super::vicinity::Vicinity;
use super::walk_board::WalkBoard;
use crate::rules::puzzle::Score;
use crate::rules::sokoban::solver::board::Move;
use crate::rules::sokoban::solver::cuts::{Cuts, each_side};
use crate::rules::sokoban::solver::floor::{Floor, PerSquare, SIDES, Side, Square};
use crate::rules::sokoban::solver::meter::Meter;

const NEVER: u16 = u16::MAX;
/// With more free boxes, the bound does not try every way to share the targets out.
const MOST_MATCHED: usize = 5;

pub struct Stage<'a> {
    floor: &'a Floor,
    /// Only the walls and the fixed boxes block a square.
    pub is_blocked: PerSquare<bool>,
    cuts: Cuts<'a>,
    /// The fixed hauls take this much, from the first push of the next one.
    fixed_left: Score,
    targets: usize,
    /// Holds the pushes to each target, for each stance.
    distances: Vec<u16>,
}

/// A stance is a box's square, and the first of its sides that the keeper can walk to.
#[derive(Clone, Copy)]
struct Stance {
    square: Square,
    side: Side,
}

/// Estimates the memory that `lay_out` would keep.
pub fn bytes(floor: &Floor, vicinity: &Vicinity) -> usize {
    let per_square = 16 + SIDES.len() * vicinity.targets.len() * size_of_val(&NEVER);
    (vicinity.fixed_hauls.len() + 1).saturating_mul(floor.area()).saturating_mul(per_square)
}

/// Makes a stage for before each fixed haul, and one for after the last.
pub async fn lay_out<'a>(floor: &'a Floor, vicinity: &Vicinity<'_>, meter: &Meter) -> Option<Vec<Stage<'a>>> {
    let targets = vicinity.targets.len();
    let mut board = WalkBoard::new(floor, &vicinity.fixed_boxes, vicinity.keeper);
    let mut stages = vec![Stage::new(&board, targets)];
    let mut spent = Score::default();
    let mut spent_before = Vec::new();
    for haul in &vicinity.fixed_hauls {
        spent_before.push(Score { steps: spent.steps + board.walk_to(haul[0].pushed_from(floor))?, ..spent });
        spent.cost += haul.len() as u32;
        spent.steps += board.make(haul)?;
        stages.push(Stage::new(&board, targets));
        meter.spend(board.take_work() + 6 * floor.area()).await;
    }

    let last = stages.last_mut()?;
    let arrivals = last.mark_targets(vicinity);
    last.spread(arrivals, meter).await;
    for (index, haul) in vicinity.fixed_hauls.iter().enumerate().rev() {
        let [stage, next] = stages.get_disjoint_mut([index, index + 1]).ok()?;
        let before = spent_before[index];
        stage.fixed_left = Score { cost: spent.cost - before.cost, steps: spent.steps - before.steps };
        let waiting = stage.wait_out(haul, next);
        meter.spend(6 * floor.area()).await;
        stage.spread(waiting, meter).await;
    }
    Some(stages)
}

impl<'a> Stage<'a> {
    fn new(board: &WalkBoard<'a>, targets: usize) -> Self {
        let floor = board.floor;
        let mut cuts = Cuts::new(floor);
        cuts.survey(floor.squares().filter(|&square| board.is_blocked[square]), board.keeper);
        let distances = vec![NEVER; floor.area() * SIDES.len() * targets];
        Self {
            floor,
            is_blocked: board.is_blocked.clone(),
            cuts,
            fixed_left: Score::default(),
            targets,
            distances,
        }
    }

    fn stance_at(&self, square: Square, side: Side) -> Stance {
        Stance { square, side: self.cuts.sides_joined(square, side).trailing_zeros() as Side }
    }

    fn stance(&self, square: Square, keeper: Square) -> Stance {
        if self.cuts.contains(square) {
            self.stance_at(square, self.cuts.side_toward(square, keeper))
        } else {
            Stance { square, side: 0 }
        }
    }

    fn row_start(&self, stance: Stance) -> usize {
        (usize::from(stance.square) * SIDES.len() + stance.side) * self.targets
    }

    fn row(&self, stance: Stance) -> &[u16] {
        &self.distances[self.row_start(stance)..][..self.targets]
    }

    /// Returns the stances in which a box has arrived.
    fn mark_targets(&mut self, vicinity: &Vicinity) -> VecDeque<Stance> {
        let mut arrivals = VecDeque::new();
        for (column, &square) in vicinity.targets.iter().enumerate() {
            let stances = match vicinity.exit {
                Some(exit) => [self.stance(square, exit); 4],
                None => SIDES.map(|side| Stance { square, side }),
            };
            for stance in stances {
                let row = self.row_start(stance);
                self.distances[row + column] = 0;
                arrivals.push_back(stance);
            }
        }
        arrivals
    }

    /// Returns the stances in which a box can stay while the haul is made.
    fn wait_out(&mut self, haul: &[Move], next: &Stage) -> VecDeque<Stance> {
        let mut is_taken = self.is_blocked.clone();
        for push in haul {
            is_taken[push.pushed_from(self.floor)] = true;
            is_taken[push.to] = true;
        }
        let stand = haul[0].pushed_from(self.floor);
        let mut waiting = VecDeque::new();
        for square in self.floor.squares().filter(|&square| !is_taken[square] && !self.floor.is_dead[square])
        {
            let later = next.row(next.stance(square, haul[haul.len() - 1].keeper));
            if later.iter().any(|&pushes| pushes != NEVER) {
                let stance = self.stance(square, stand);
                let row = self.row_start(stance);
                self.distances[row..][..self.targets].copy_from_slice(later);
                waiting.push_back(stance);
            }
        }
        waiting
    }

    /// Pulls a box back from these stances for as long as that shortens a distance.
    async fn spread(&mut self, mut changed: VecDeque<Stance>, meter: &Meter) {
        while let Some(stance) = changed.pop_front() {
            if !self.cuts.contains(stance.square) {
                continue;
            }
            let after = self.row_start(stance);
            for side in each_side(self.cuts.sides_joined(stance.square, stance.side)) {
                let from = self.floor.neighbours[stance.square][side];
                if self.is_blocked[from] || self.is_blocked[self.floor.neighbours[from][side]] {
                    continue;
                }
                let pulled = self.stance_at(from, side);
                let before = self.row_start(pulled);
                let mut is_shorter = false;
                for column in 0..self.targets {
                    let pushes = self.distances[after + column].saturating_add(1);
                    is_shorter |= pushes < self.distances[before + column];
                    self.distances[before + column] = pushes.min(self.distances[before + column]);
                }
                changed.extend(is_shorter.then_some(pulled));
            }
            meter.spend(12 + 2 * self.targets).await;
        }
    }

    /// Returns the part of a bound that is the free boxes'.
    pub fn free_pushes(&self, bound: Score) -> u32 {
        bound.cost - self.fixed_left.cost
    }

    /// Returns the least that is left to do with the free boxes here, or `None` if they cannot all arrive.
    pub fn bound(&self, boxes: &[Square], keeper: Square) -> Option<Score> {
        let rows = boxes.iter().map(|&square| self.row(self.stance(square, keeper)));
        let pushes = if boxes.len() <= MOST_MATCHED { best_matching(rows) } else { nearest_targets(rows) };
        let cost = self.fixed_left.cost + pushes;
        (pushes < NEVER.into()).then_some(Score { cost, steps: cost.max(self.fixed_left.steps) })
    }
}

fn best_matching<'r>(rows: impl Iterator<Item = &'r [u16]>) -> u32 {
    let mut table: [&[u16]; MOST_MATCHED] = Default::default();
    let count = table.iter_mut().zip(rows).map(|(place, row)| *place = row).count();
    // For each set of targets, the least that takes as many of the first boxes to them.
    let mut least = [0; 1 << MOST_MATCHED];
    for set in 1..1_usize << count {
        let row = table[set.count_ones() as usize - 1];
        let columns = (0..count).filter(|column| set >> column & 1 == 1);
        least[set] =
            columns.map(|column| least[set ^ 1 << column] + u32::from(row[column])).min().unwrap_or(0);
    }
    least[(1 << count) - 1]
}

/// Each box goes at least to its nearest target, and each target is filled at best by its nearest box.
fn nearest_targets<'r>(rows: impl ExactSizeIterator<Item = &'r [u16]>) -> u32 {
    let mut nearest_boxes = vec![NEVER; rows.len()];
    let mut by_boxes = 0;
    for row in rows {
        by_boxes += row.iter().copied().min().map_or(0, u32::from);
        nearest_boxes.iter_mut().zip(row).for_each(|(nearest, &pushes)| *nearest = pushes.min(*nearest));
    }
    by_boxes.max(nearest_boxes.into_iter().map(u32::from).sum())
}
