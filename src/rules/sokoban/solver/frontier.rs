//! Feature-space search (Shoham and Schaeffer): moves wait in cells, keyed by the features of the
//! position that they leave, and the cells take turns, so that a false trail cannot starve the rest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Bound;

use super::meter::Meter;

/// A cell this full forgets its worse half, whose turn would hardly ever come.
const FULL_CELL: usize = 1 << 15;

/// Less is better, for features and for entries.
pub struct Frontier<'a, Features, Entry> {
    meter: &'a Meter,
    cells: BTreeMap<Features, BinaryHeap<Reverse<Entry>>>,
    last_in_turn: Option<Features>,
    is_turn_of_best: bool,
    pub has_forgotten: bool,
}

impl<'a, Features: Ord + Copy, Entry: Ord> Frontier<'a, Features, Entry> {
    pub fn new(meter: &'a Meter) -> Self {
        Self {
            meter,
            cells: BTreeMap::new(),
            last_in_turn: None,
            is_turn_of_best: false,
            has_forgotten: false,
        }
    }

    pub async fn extend(&mut self, features: Features, entries: impl IntoIterator<Item = Entry>) {
        let cell = self.cells.entry(features).or_default();
        let capacity = cell.capacity();
        for entry in entries {
            if cell.len() == FULL_CELL {
                let mut kept = std::mem::take(cell).into_vec();
                kept.select_nth_unstable_by(FULL_CELL / 2, |one, other| other.cmp(one));
                kept.truncate(FULL_CELL / 2);
                (*cell, self.has_forgotten) = (kept.into(), true);
                self.meter.spend(2 * FULL_CELL).await;
            }
            cell.push(Reverse(entry));
            self.meter.spend(3).await;
        }
        self.meter.claim((cell.capacity() - capacity) * size_of::<Entry>());
    }

    /// The least entry of a cell: of the best cell every other time, and of each in turn between.
    pub fn pop(&mut self) -> Option<(Features, Entry)> {
        self.is_turn_of_best ^= true;
        let after =
            self.last_in_turn.filter(|_| !self.is_turn_of_best).map_or(Bound::Unbounded, Bound::Excluded);
        let mut in_turn = self.cells.range((after, Bound::Unbounded)).chain(&self.cells);
        let features = *in_turn.find(|(_, cell)| !cell.is_empty())?.0;
        if !self.is_turn_of_best {
            self.last_in_turn = Some(features);
        }
        Some((features, self.cells.get_mut(&features)?.pop()?.0))
    }
}
