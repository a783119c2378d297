//! Every best time that has stood, with the solves that set it, so that removing a solve brings back the best before.
//!
//! A best is a tally under `KEY @FIRST-LAST-SKIPPED`: the stamps of its first and last solve, and how many
//! between them had been removed. It falls when one more is. A best under the bare key stands for good.

use crate::save::tally::{Keep, Tally};
use crate::save::{Save, Stamp};

/// It marks a solve by its kind and its stamp.
const REMOVED: Tally = Tally { name: "removed-stamp", keep: Keep::Most };

/// The first and the last of a row of solves.
pub type Span = (Stamp, Stamp);

/// The bests of one kind of puzzle.
pub struct History {
    removed: Vec<Stamp>,
}

impl History {
    pub fn of(save: &Save, kind: &str) -> Self {
        let prefix = format!("{kind} @");
        let stamps = save.tallied(REMOVED).filter_map(|key| key.strip_prefix(&prefix)?.parse().ok());
        Self { removed: stamps.collect() }
    }

    pub fn remove(save: &mut Save, kind: &str, stamp: Stamp) {
        save.improve(REMOVED, &format!("{kind} @{stamp}"), 1);
    }

    pub fn has_removals(&self) -> bool {
        !self.removed.is_empty()
    }

    fn removed_in(&self, (first, last): Span) -> u64 {
        self.removed.iter().filter(|stamp| (first..=last).contains(stamp)).count() as u64
    }

    pub fn best(&self, save: &Save, tally: Tally, key: &str) -> Option<u32> {
        let prefix = format!("{key} @");
        let standing = save.tallied(tally).filter_map(|entry| {
            let mut numbers = entry.strip_prefix(&prefix)?.split('-').map(|number| number.parse().ok());
            let span = (numbers.next()??, numbers.next()??);
            save.tally(tally, entry).filter(|_| numbers.next() == Some(Some(self.removed_in(span))))
        });
        standing.chain(save.tally(tally, key)).min()
    }

    /// Keeps the value if it is the best that stands, and returns whether it has beaten another.
    pub fn keep(&self, save: &mut Save, tally: Tally, key: &str, span: Span, value: u32) -> bool {
        let best = self.best(save, tally, key);
        if best.is_some_and(|best| best <= value) {
            return false;
        }
        save.improve(tally, &format!("{key} @{}-{}-{}", span.0, span.1, self.removed_in(span)), value);
        best.is_some()
    }
}
