//! Which searches run, and what share of the time each gets.

use std::ops::RangeInclusive;

use super::Aim;
use super::board::{Move, SearchBoard};
use super::fewest::fewest_pushes;
use super::greedy::greedy;
use super::guide::{AnyOrder, Guide};
use super::haul::Hauls;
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
/// Each quick search that never restarts has its slices in a round, and the sources of its plan.
const FORWARD: &[(usize, Option<Sources>)] =
    &[(4, Some(Sources::FartherHalf)), (2, Some(Sources::All)), (1, None)];
const BACKWARD: &[(usize, Option<Sources>)] = &[(1, Some(Sources::FartherHalf))];
const SHARE_OF_RESTARTS: usize = 6;
/// The first restart has this much patience. Each has an eighth more than the one before.
const FIRST_PATIENCE: usize = 800;
/// The greedy search that pulls gets the most slices where boxes lie near goals, and the least where they have far to go.
const SHARES_OF_GREEDY: RangeInclusive<usize> = 1..=20;
/// The one that pushes is slower, and gets one slice for this many of those.
const PULLING_PER_PUSHING: usize = 4;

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
    let mut runners: Vec<Runner<_>> = vec![(1, Box::pin(fewest))];
    for (searches, own, other) in [(FORWARD, forward, backward), (BACKWARD, backward, forward)] {
        for &(share, sources) in searches {
            // A plan takes far boxes first, to leave the near ones the most choice.
            let tie_breaks =
                TieBreaks::fixed(if sources.is_some() { HaulOrder::Longest } else { HaulOrder::Shortest });
            runners.push((share, Box::pin(guided(own, other, sources, tie_breaks, patterns, meter))));
        }
    }
    runners.push((SHARE_OF_RESTARTS, Box::pin(restarts(forward, backward, patterns, meter))));
    // The greedy searches fill memory fastest, so they bow out too, the weaker one first.
    let share = share_of_greedy(start, meter).await;
    runners.push((share, Box::pin(greedy(backward, forward, meter, MEMORY_CAP / 4 * 3))));
    runners.push((
        share.div_ceil(PULLING_PER_PUSHING),
        Box::pin(greedy(forward, backward, meter, MEMORY_CAP / 2)),
    ));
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

/// Each push that the mean box has to go takes from the greedy search's share.
async fn share_of_greedy(start: &SearchBoard<'_>, meter: &Meter) -> usize {
    let pushes = Hauls::new(start.floor, meter).pushes_to_nearest_goal().await;
    let total: usize = start.boxes.iter().map(|&square| pushes[square] as usize).sum();
    let (least, most) = SHARES_OF_GREEDY.into_inner();
    most.saturating_sub(3 * total / (2 * start.boxes.len())).max(least)
}
