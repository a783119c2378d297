//! Which searches run, and what share of the time each gets.

use super::Aim;
use super::board::{Move, SearchBoard};
use super::fewest::fewest_pushes;
use super::guide::{AnyOrder, Guide};
use super::meter::{MEMORY_CAP, Meter};
use super::patterns::Patterns;
use super::plan::Plan;
use super::quick::quick;
use super::race::{Runner, race};
use super::search_side::SearchSide;
use super::tie_breaks::{HaulOrder, TieBreaks};
use super::unpack::{Sources, unpack};
use crate::rules::random::Random;
use crate::rules::task::Verdict;

/// A* has this many slices to itself, so that an easy level gets the best of hints.
const HEAD_START: usize = 40;
/// Each search that never restarts has its slices in a round, and the sources of its plan.
const FORWARD: [(usize, Option<Sources>); 3] =
    [(4, Some(Sources::FartherHalf)), (2, Some(Sources::All)), (1, None)];
const BACKWARD: [(usize, Option<Sources>); 3] =
    [(1, Some(Sources::FartherHalf)), (1, Some(Sources::All)), (1, None)];
const SHARE_OF_RESTARTS: usize = 6;
/// The first restart has this much patience. Each has an eighth more than the one before.
const FIRST_PATIENCE: usize = 800;
const SHARE_OF_FEWEST_IF_SMALL: usize = 22;
/// With fewer arrangements of the boxes than this, A* may well get through all that matter.
const FEW_ARRANGEMENTS: u64 = 1 << 34;

/// An optimal solution is in single pushes, any other in hauls.
pub async fn search(start: &SearchBoard<'_>, aim: Aim, meter: &Meter) -> Verdict<Move> {
    let floor = start.floor;
    let patterns = &Patterns::new(floor);
    if aim == Aim::FewestPushes || start.boxes.len() == 1 {
        return fewest_pushes(start, patterns, meter, MEMORY_CAP).await.unwrap_or(Verdict::Unknown);
    }
    meter.spend(floor.area()).await;
    let reversed = floor.reversed(&start.boxes, start.keeper);
    let forward = &SearchSide::at_start(start, meter);
    let backward = &SearchSide::at_finish(floor, &reversed, meter);

    // In company, A* bows out early, or it would use up the memory of searches with better prospects.
    let fewest = fewest_pushes(start, patterns, meter, MEMORY_CAP / 3);
    let share_of_fewest = if is_small(start) { SHARE_OF_FEWEST_IF_SMALL } else { 1 };
    let mut runners: Vec<Runner<_>> = vec![(share_of_fewest, Box::pin(fewest))];
    for (searches, own, other) in [(FORWARD, forward, backward), (BACKWARD, backward, forward)] {
        for (share, sources) in searches {
            // A plan takes far boxes first, to leave the near ones the most choice.
            let tie_breaks =
                TieBreaks::fixed(if sources.is_some() { HaulOrder::Longest } else { HaulOrder::Shortest });
            runners.push((share, Box::pin(guided(own, other, sources, tie_breaks, patterns, meter))));
        }
    }
    runners.push((SHARE_OF_RESTARTS, Box::pin(restarts(forward, backward, patterns, meter))));
    race(runners, HEAD_START).await.unwrap_or(Verdict::Unknown)
}

/// Runs one quick search after another, each with its own plan and tie-breaks. Chance is seeded,
/// so a position always gets the same answer.
async fn restarts<'a>(
    own: &SearchSide<'a>,
    other: &SearchSide<'a>,
    patterns: &Patterns,
    meter: &Meter,
) -> Option<Verdict<Move>> {
    let (mut random, mut patience) = (Random::new(0), FIRST_PATIENCE);
    loop {
        let drawn = Sources::SomeThird(random.bits());
        let sources = random.pick(&[Sources::FartherHalf, drawn]);
        let tie_breaks = TieBreaks::random(patience, &mut random);
        if let Some(verdict) = guided(own, other, Some(sources), tie_breaks, patterns, meter).await {
            return Some(verdict);
        }
        patience = patience.saturating_add(patience / 8);
    }
}

/// Runs a quick search, by a packing order if there are sources to learn one from.
pub async fn guided<'a>(
    own: &SearchSide<'a>,
    other: &SearchSide<'a>,
    sources: Option<Sources>,
    tie_breaks: TieBreaks,
    patterns: &Patterns,
    meter: &Meter,
) -> Option<Verdict<Move>> {
    let floor = own.start.floor;
    let guide: &mut dyn Guide = match sources {
        Some(sources) => &mut Plan::new(floor, unpack(&own.start, sources, meter).await, meter).await,
        None => &mut AnyOrder::new(floor),
    };
    quick(own, other, guide, tie_breaks, patterns, meter).await
}

fn is_small(start: &SearchBoard) -> bool {
    let live = start.floor.squares().filter(|&square| !start.floor.is_dead[square]).count() as u64;
    let choose_one_more = |ways: u64, chosen: u64| {
        Some(ways * (live - chosen) / (chosen + 1)).filter(|&ways| ways < FEW_ARRANGEMENTS)
    };
    (0..start.boxes.len() as u64).try_fold(1, choose_one_more).is_some()
}
