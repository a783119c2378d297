//! Plays a chamber backwards from its solved state, breadth-first, to find its hardest start.
//!
//! A position first met after n pulls needs exactly n pushes, which is what proves a room's par.

use std::cmp::Reverse;

use super::Effort;
use super::bits::{Bits, Window};
use crate::rules::grid::Dir;
use crate::rules::sort::Sort;

/// With more boxes there are too many positions to visit, and only a beam of them is followed.
pub const MOST_BOXES_IN_FULL: u32 = 6;
const BEAM_WIDTH: usize = 24;
/// A beam that has not improved for so many pulls is only shuffling.
const BEAM_PATIENCE: u32 = 6;
/// A search stops short at this many positions: a roomy layout costs much and is seldom hard.
const MOST_POSITIONS: usize = 24_000;
const TABLE_BITS: u32 = 16;
const POSITIONS_PER_CHARGE: usize = 256;
/// These are in the meter's units, and a position is taken to have 64 cells.
const WORK_PER_POSITION: usize = 16;
const WORK_PER_SEARCH: usize = 200;

/// These stay fixed while a chamber is designed.
pub struct Constraints<B> {
    pub window: Window<B>,
    /// The keeper must be able to start from this door. The first chamber has none.
    pub entry: B,
    /// The keeper must be able to leave by this door. The last chamber has none.
    pub exit: B,
    /// No start is wanted beyond this many pushes.
    pub most_pushes: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Layout<B> {
    pub floor: B,
    pub goals: B,
}

#[derive(Clone, Copy)]
pub struct Position<B> {
    pub boxes: B,
    /// The keeper can walk to these cells.
    pub reach: B,
    /// A shortest solution from here turns to another box at least this often. Counting the turns in just
    /// any solution would reward needless to and fro.
    pub changes: u32,
    /// Such a solution may push these boxes first.
    first_boxes: B,
    /// Indexes the position one push nearer to solved. A solved one names itself.
    next: u32,
}

pub struct ReverseSearch<'a, B> {
    constraints: &'a Constraints<B>,
    floor: B,
    /// Holds the floor within 0, 1, 2… steps of a goal.
    rings: Vec<B>,
    positions: Vec<Position<B>>,
    /// The table is open-addressed. Positions are numbered on from search to search, so it is never cleared.
    table: Vec<u32>,
    first_number: u32,
    /// The positions one pull deeper than those in hand begin at this index.
    new_layer: usize,
}

impl<'a, B: Bits> ReverseSearch<'a, B> {
    pub fn new(constraints: &'a Constraints<B>) -> Self {
        Self {
            constraints,
            floor: B::default(),
            rings: Vec::new(),
            positions: Vec::with_capacity(MOST_POSITIONS),
            table: vec![0; 1 << TABLE_BITS],
            first_number: 1,
            new_layer: 0,
        }
    }

    /// Returns every position from the hardest start to the solved one, or none if no box can be pulled.
    pub async fn hardest(&mut self, layout: Layout<B>, effort: &Effort) -> Vec<Position<B>> {
        self.begin(layout);
        effort.spend(WORK_PER_SEARCH).await;
        let is_beam = layout.goals.count() > MOST_BOXES_IN_FULL;
        let mut layer: Vec<usize> = (0..self.positions.len()).collect();
        let mut best = None;
        let mut best_merit = i32::MIN;
        let mut best_pushes = 0;
        for pushes in 1..=self.constraints.most_pushes {
            self.new_layer = self.positions.len();
            for batch in layer.chunks(POSITIONS_PER_CHARGE) {
                let before = self.positions.len();
                batch.iter().for_each(|&index| self.pull_from(index));
                let found = self.positions.len() - before;
                effort.spend((found + 1) * WORK_PER_POSITION * size_of::<B>() / size_of::<u64>()).await;
            }
            layer.clear();
            layer.extend(self.new_layer..self.positions.len());
            if is_beam {
                layer.order_by_key(|&index| Reverse(self.scatter(self.positions[index].boxes)));
                layer.truncate(BEAM_WIDTH);
            }
            let mut starts = layer.iter().filter(|&&index| self.can_start(self.positions[index]));
            let start = if is_beam {
                starts.next()
            } else {
                starts.max_by_key(|&&index| self.positions[index].changes)
            };
            if let Some(&index) = start {
                let merit = if is_beam { self.scatter(self.positions[index].boxes) } else { pushes as i32 };
                if merit > best_merit {
                    best = Some(index);
                    best_merit = merit;
                    best_pushes = pushes;
                }
            }
            if layer.is_empty() || self.is_full() || (is_beam && pushes > best_pushes + BEAM_PATIENCE) {
                break;
            }
        }
        let next = |&index: &usize| Some(self.positions[index].next as usize).filter(|&next| next != index);
        std::iter::successors(best, next).map(|index| self.positions[index]).collect()
    }

    /// Returns how many positions the last search met.
    pub fn breadth(&self) -> usize {
        self.positions.len()
    }

    /// Adds up the steps from each box to its nearest goal.
    pub fn distance(&self, boxes: B) -> u32 {
        self.rings.iter().map(|&ring| (boxes & !ring).count()).sum()
    }

    /// Rates a position for the beam, which seeks boxes far from the goals, and above all off them.
    pub fn scatter(&self, boxes: B) -> i32 {
        const STEPS_FOR_LEAVING_GOAL: u32 = 3;
        (self.distance(boxes) + STEPS_FOR_LEAVING_GOAL * (boxes & !self.rings[0]).count()) as i32
    }

    fn can_start(&self, position: Position<B>) -> bool {
        position.reach.holds(self.constraints.entry) && position.boxes != self.rings[0]
    }

    fn is_full(&self) -> bool {
        self.positions.len() >= MOST_POSITIONS
    }

    fn begin(&mut self, Layout { floor, goals }: Layout<B>) {
        self.first_number += self.positions.len() as u32;
        self.positions.clear();
        self.floor = floor;
        self.new_layer = usize::MAX;
        let wider =
            |&ring: &B| Some(self.constraints.window.spread(ring) & floor).filter(|&wider| wider != ring);
        self.rings.clear();
        self.rings.extend(std::iter::successors(Some(goals), wider));
        let ends = if self.constraints.exit.is_empty() { floor & !goals } else { self.constraints.exit };
        for keeper in ends.members() {
            let next = self.positions.len() as u32;
            self.meet(Position { boxes: goals, reach: keeper, changes: 0, first_boxes: B::default(), next });
        }
    }

    fn pull_from(&mut self, index: usize) {
        let Position { boxes, reach, changes, first_boxes, .. } = self.positions[index];
        let window = self.constraints.window;
        for dir in Dir::ALL {
            let back = |set| window.step(set, dir.opposite());
            for to in (window.step(boxes, dir) & reach & back(reach)).members() {
                let from = back(to);
                let keeper = window.step(to, dir);
                let changes = changes + u32::from(!first_boxes.meets(from));
                self.meet(Position {
                    boxes: boxes ^ from ^ to,
                    reach: keeper,
                    changes,
                    first_boxes: to,
                    next: index as u32,
                });
            }
        }
    }

    /// Records a position whose `reach` is so far only the keeper's cell. Hashing the boxes alone spares
    /// a known one its flood.
    fn meet(&mut self, met: Position<B>) {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let wide: u128 = met.boxes.into();
        let folded = (wide as u64) ^ ((wide >> u64::BITS) as u64).wrapping_mul(GOLDEN_RATIO);
        let mut slot = (folded.wrapping_mul(GOLDEN_RATIO) >> (u64::BITS - TABLE_BITS)) as usize;
        while let Some(index) = self.table[slot].checked_sub(self.first_number) {
            let known = &mut self.positions[index as usize];
            if known.boxes == met.boxes && known.reach.meets(met.reach) {
                if index as usize >= self.new_layer && met.changes <= known.changes {
                    let ties = if met.changes == known.changes { known.first_boxes } else { B::default() };
                    *known = Position { reach: known.reach, first_boxes: met.first_boxes | ties, ..met };
                }
                return;
            }
            slot = (slot + 1) % (1 << TABLE_BITS);
        }
        if !self.is_full() {
            self.table[slot] = self.first_number + self.positions.len() as u32;
            let reach = self.constraints.window.flood(met.reach, self.floor & !met.boxes);
            self.positions.push(Position { reach, ..met });
        }
    }
}
