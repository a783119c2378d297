//! Finding deadlocks by playing out the boxes round a corral on their own.
//!
//! Taking boxes away only makes a level easier, so if these few are lost, the whole position is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{SearchBoard, Tile, key_of};
use super::corral::Corrals;
use super::floor::Square;
use super::freeze::Freeze;
use super::keys::Keys;
use super::meter::Meter;
use super::patterns::Patterns;
use super::sealed::Sealing;

/// The most boxes that are played out together, and the most positions that they get.
const LARGEST_GROUP: usize = 8;
const PATIENCE: usize = 60;

pub struct Deadlocks<'a> {
    meter: &'a Meter,
    patterns: &'a Patterns,
    /// The groups of boxes already played out.
    tried: Keys<'a>,
    sealing: Sealing<'a>,
    corrals: Corrals,
    freeze: Freeze,
    group: SearchBoard<'a>,
    child: SearchBoard<'a>,
}

impl<'a> Deadlocks<'a> {
    pub fn new(start: &SearchBoard<'a>, patterns: &'a Patterns, meter: &'a Meter) -> Self {
        let (corrals, freeze) = (Corrals::new(start.floor), Freeze::new(start.floor));
        Self {
            meter,
            patterns,
            tried: Keys::new(meter),
            sealing: Sealing::new(start, meter),
            corrals,
            freeze,
            group: start.clone(),
            child: start.clone(),
        }
    }

    pub async fn is_lost(&mut self, board: &SearchBoard<'_>, moved: Square) -> bool {
        // Pulling opens corrals, so in reverse they are not worth playing out.
        if board.floor.is_reversed() {
            return self.sealing.is_lost(board, moved).await;
        }
        if self.patterns.condemn(board) || self.sealing.is_lost(board, moved).await {
            return true;
        }
        self.meter.spend(board.floor.area()).await;
        for boxes in self.corrals.fences(board, LARGEST_GROUP) {
            if self.tried.insert(key_of(&boxes)) && self.is_proven_lost(&boxes, board.keeper).await {
                self.learn(boxes, board.keeper).await;
                return true;
            }
        }
        false
    }

    /// Remembers as few of the boxes as are still lost.
    async fn learn(&mut self, mut boxes: Vec<Square>, keeper: Square) {
        for index in (0..boxes.len()).rev() {
            let spared = boxes.remove(index);
            if !self.is_proven_lost(&boxes, keeper).await {
                boxes.insert(index, spared);
            }
        }
        self.group.set(&boxes, keeper);
        self.patterns.add(&self.group, self.meter);
    }

    /// Tries hardest to open the corral, and gives the benefit of the doubt once it does or the search drags on.
    pub async fn is_proven_lost(&mut self, boxes: &[Square], keeper: Square) -> bool {
        let area = self.group.floor.area();
        let mut seen = Vec::new();
        let mut waiting = BinaryHeap::from([Reverse((0, 0, boxes.to_vec(), keeper))]);
        while let Some(Reverse((_, _, boxes, keeper))) = waiting.pop() {
            self.group.set(&boxes, keeper);
            if self.group.is_solved() || seen.len() > PATIENCE {
                return false;
            }
            let to_try = self.corrals.boxes_to_try(&self.group);
            self.meter.spend(2 * area).await;
            for push in to_try.iter().flat_map(|&from| self.group.pushes_of(from)) {
                if self.freeze.forbids(&self.group, push.from, push.to) {
                    continue;
                }
                self.child.set_after(&boxes, push);
                self.meter.spend(area).await;
                let key = self.child.key();
                if seen.contains(&key) || self.patterns.condemn(&self.child) {
                    continue;
                }
                if self.child.fenced_area() == 0 {
                    return false;
                }
                seen.push(key);
                let kept = entangled_boxes(&self.child);
                waiting.push(Reverse((kept.len(), self.child.fenced_area(), kept, push.keeper)));
            }
        }
        true
    }
}

/// All but the boxes that have got clear of the corral and of one another.
fn entangled_boxes(board: &SearchBoard) -> Vec<Square> {
    let entangles = |&next: &Square| matches!(board.tiles[next], Tile::Fenced | Tile::Box);
    board
        .boxes
        .iter()
        .copied()
        .filter(|&square| board.floor.neighbours[square].iter().any(entangles))
        .collect()
}
