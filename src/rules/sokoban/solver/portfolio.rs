//! Which searches run, and what share of the time each gets.

use super::Aim;
use super::board::{Move, SearchBoard};
use super::fewest::fewest_pushes;
use super::guide::AnyOrder;
use super::meter::{MEMORY_CAP, Meter};
use super::patterns::Patterns;
use super::plan::Plan;
use super::quick::quick;
use super::race::{Runner, race};
use super::unpack::{Sources, unpack};
use crate::rules::task::Verdict;

/// The slices that A* has to itself, so that an easy level gets the best of hints.
const HEAD_START: usize = 40;
/// In slices a round.
const LARGE_SHARE: usize = 5;
const SMALL_SHARE: usize = 2;
const SHARE_OF_FEWEST_IF_SMALL: usize = 16;
/// With fewer arrangements of the boxes than this, A* may well get through all that matter.
const FEW_ARRANGEMENTS: u64 = 1 << 34;

/// An optimal solution is in single pushes, any other in hauls.
pub async fn search(start: &SearchBoard<'_>, aim: Aim, meter: &Meter) -> Verdict<Move> {
    let patterns = &Patterns::new(start.floor);
    // In company, A* bows out early, or it would use up the memory of searches with better prospects.
    let most_bytes = if aim == Aim::Any { MEMORY_CAP / 3 } else { MEMORY_CAP };
    let fewest = fewest_pushes(start, patterns, meter, most_bytes);
    let planned = |sources| async move {
        let mut plan = Plan::new(start.floor, unpack(start, sources, meter).await, meter).await;
        quick(start, &mut plan, patterns, meter).await
    };
    let unplanned = async { quick(start, &mut AnyOrder::new(start.floor), patterns, meter).await };

    let share_of_fewest = if is_small(start) { SHARE_OF_FEWEST_IF_SMALL } else { 1 };
    let mut runners: Vec<Runner<_>> = vec![(share_of_fewest, Box::pin(fewest))];
    if aim == Aim::Any && start.boxes.len() > 1 {
        runners.push((LARGE_SHARE, Box::pin(planned(Sources::FartherHalf))));
        runners.push((SMALL_SHARE, Box::pin(planned(Sources::All))));
        runners.push((SMALL_SHARE, Box::pin(unplanned)));
    }
    race(runners, HEAD_START).await.unwrap_or(Verdict::Unknown)
}

fn is_small(start: &SearchBoard) -> bool {
    let live = start.floor.squares().filter(|&square| !start.floor.is_dead[square]).count() as u64;
    let choose_one_more = |ways: u64, chosen: u64| {
        Some(ways * (live - chosen) / (chosen + 1)).filter(|&ways| ways < FEW_ARRANGEMENTS)
    };
    (0..start.boxes.len() as u64).try_fold(1, choose_one_more).is_some()
}
