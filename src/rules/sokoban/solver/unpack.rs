//! Learning an order in which the goals can be filled, by emptying them.
//!
//! Play runs backward from the solved position. A box that can be pulled to a source, a square where one
//! starts, is taken off the board; when none can, boxes are parked out of the way until one can.

use std::cmp::Reverse;

use super::board::{Move, SearchBoard};
use super::floor::{PerSquare, Square, WALL};
use super::frontier::Frontier;
use super::haul::{Hauls, Way};
use super::keys::Keys;
use super::meter::Meter;
use crate::rules::random::Random;
use crate::rules::sort::Sort;

/// How many positions may be tried beyond one for each box.
const PATIENCE: usize = 3000;
/// Only a box's nearest parking places are tried.
const MOST_PARKING_PLACES: usize = 256;

/// Which of the boxes that start off goals count as sources.
#[derive(Clone, Copy)]
pub enum Sources {
    All,
    /// Boxes near the goals are used up early, so an order that needs them last is a false promise.
    FartherHalf,
    /// By chance, from this seed.
    SomeThird(u64),
}

/// The boxes that are in place at one point of the order.
#[derive(Clone)]
pub struct Stage {
    pub boxes: Vec<Square>,
    pub keeper: Square,
}

/// A move not yet made. One that ends on `WALL` takes its box off the board.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct QueuedPull {
    boxes_parked: u32,
    sources_out_of_reach: usize,
    /// How many more the floor is cut into than when it is solved.
    regions: i16,
    /// For a removal, the pulls to the nearest source; for parking, how much nearer the goals it ends.
    distance: i64,
    parent: usize,
    made: Move,
}

/// The stages in the order of play. If the goals could not all be emptied, the first has boxes already.
pub async fn unpack(start: &SearchBoard<'_>, sources: Sources, meter: &Meter) -> Vec<Stage> {
    let floor = start.floor;
    let mut puller = Puller::new(start, sources, meter).await;
    let (mut board, mut frontier, mut seen) = (start.clone(), Frontier::new(meter), Keys::new(meter));
    // Each with its parent. The root is the solved position before the keeper is placed.
    let mut nodes = vec![(Stage { boxes: floor.goals.clone(), keeper: WALL }, 0)];
    let mut best = ((usize::MAX, 0, 0), 0);

    let keepers = floor.last_stands().into_iter();
    frontier
        .extend(
            best.0,
            keepers.map(|keeper| QueuedPull { made: Move::stand(keeper), ..QueuedPull::default() }),
        )
        .await;
    while let Some((_, entry)) = frontier.pop() {
        let mut boxes = nodes[entry.parent].0.boxes.clone();
        boxes.retain(|&square| square != entry.made.from || entry.made.to != WALL);
        board.set_after(&boxes, entry.made);
        meter.spend(2 * floor.area()).await;
        if !seen.insert(board.key()) {
            continue;
        }
        let node = nodes.len();
        nodes.push((Stage { boxes: board.boxes.clone(), keeper: board.keeper }, entry.parent));
        meter.claim(size_of::<Stage>() + size_of_val(&boxes[..]));
        let on_goals = board.boxes.iter().filter(|&&square| floor.is_goal[square]).count();
        let features = (boxes.len(), on_goals, entry.regions);
        best = best.min((features, node));
        if boxes.is_empty() || node > floor.goals.len() + PATIENCE {
            break;
        }
        let here = QueuedPull {
            boxes_parked: entry.boxes_parked,
            regions: entry.regions,
            parent: node,
            ..QueuedPull::default()
        };
        frontier.extend(features, puller.moves(&board, here).await).await;
    }
    let path = std::iter::successors(Some(best.1), |&node| Some(nodes[node].1));
    path.take_while(|&node| node != 0).map(|node| nodes[node].0.clone()).collect()
}

struct Puller<'a> {
    meter: &'a Meter,
    sources: Vec<Square>,
    is_source: PerSquare<bool>,
    pulls_from_goals: PerSquare<u32>,
    hauls: Hauls<'a>,
}

impl<'a> Puller<'a> {
    async fn new(start: &SearchBoard<'a>, choice: Sources, meter: &'a Meter) -> Self {
        let floor = start.floor;
        let mut hauls = Hauls::new(floor, meter);
        let pulls_from_goals = hauls.pushes_to_nearest_goal().await;

        let mut sources: Vec<Square> = start.boxes.iter().copied().filter(|&at| !floor.is_goal[at]).collect();
        match choice {
            Sources::All => {}
            Sources::FartherHalf => {
                sources.order_by_key(|&source| Reverse(pulls_from_goals[source]));
                sources.truncate(sources.len().div_ceil(2));
            }
            Sources::SomeThird(seed) => {
                Random::new(seed).shuffle(&mut sources);
                sources.truncate(sources.len().div_ceil(3));
            }
        }
        let mut is_source = floor.per_square(false);
        sources.iter().for_each(|&source| is_source[source] = true);
        Self { meter, sources, is_source, pulls_from_goals, hauls }
    }

    /// The best removal, since taking a box away can do no harm, or else every way to park one.
    async fn moves(&mut self, board: &SearchBoard<'_>, here: QueuedPull) -> Vec<QueuedPull> {
        let (floor, hauls) = (board.floor, &mut self.hauls);
        let (mut removals, mut parkings) = (Vec::new(), Vec::new());
        hauls.survey(&board.boxes);
        for &from in board.boxes.iter().filter(|&&square| board.can_pull(square)) {
            hauls.of_box(board, from, Way::Pull).await;
            self.meter.spend(hauls.stops.len() + self.sources.len()).await;
            let regions = here.regions + 1 - i16::from(hauls.stops[0].pieces);
            let mut arrivals = hauls.stops.iter().filter(|stop| self.is_source[stop.square]);
            if let Some(nearest) = arrivals.next() {
                let keeper = arrivals.next_back().unwrap_or(nearest).keeper(floor);
                let sources_out_of_reach = self.sources.iter().filter(|&&at| !hauls.gets_to(at)).count();
                let (distance, made) = (nearest.pushes.into(), Move { from, to: WALL, keeper });
                removals.push(QueuedPull { sources_out_of_reach, regions, distance, made, ..here });
            } else if removals.is_empty() {
                let pulls = |square| i64::from(self.pulls_from_goals[square]);
                parkings.extend(hauls.stops[1..].iter().take(MOST_PARKING_PLACES).map(|stop| QueuedPull {
                    boxes_parked: here.boxes_parked + 1,
                    regions: regions - 1 + i16::from(stop.pieces),
                    distance: pulls(from) - pulls(stop.square),
                    made: Move { from, to: stop.square, keeper: stop.keeper(floor) },
                    ..here
                }));
            }
        }
        removals.into_iter().min().map_or(parkings, |best| vec![best])
    }
}
