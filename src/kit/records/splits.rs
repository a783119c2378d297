//! The best time to each landmark of a timed run.

use super::history::History;
use crate::rules::averages::SolveTime;
use crate::rules::ghost::{Landmark, Split};
use crate::save::tally::{Keep, Tally};
use crate::save::{Save, Stamp};
use crate::words::{fill, text};

const BEST: Tally = Tally { name: "split", keep: Keep::Least };

fn key(record_key: &str, landmark: Landmark) -> String {
    format!("{record_key} {}-{}", landmark.name, landmark.number)
}

/// Returns it in milliseconds.
pub fn best(save: &Save, record_key: &str, landmark: Landmark) -> Option<u32> {
    History::of(save, record_key).best(save, BEST, &key(record_key, landmark))
}

/// `stamp` is that of the solve whose removal takes them away.
pub fn keep(save: &mut Save, record_key: &str, stamp: Stamp, splits: &[Split]) {
    let history = History::of(save, record_key);
    for split in splits {
        history.keep(save, BEST, &key(record_key, split.landmark), (stamp, stamp), split.millis);
    }
}

/// `Row 1: 2.35`
pub fn in_words(split: &Split) -> String {
    let time = SolveTime::from_millis(split.millis.into());
    fill(
        text(&format!("split.{}", split.landmark.name)),
        &[("number", &split.landmark.number), ("time", &time)],
    )
}
