//! Caves: one box, no push to spare, and from the middle of the dial up a trap.
//!
//! Pulling the box from its goal gives the fewest pushes from every start at once, so a start is chosen
//! rather than guessed and solved. Its trap is how many more pushes it needs than the obvious route, which
//! is the one that the box could take if the keeper could appear on any side of it.

use std::collections::VecDeque;

use super::carve::{carve, walled};
use super::{Deal, Effort, Order};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::random::Random;
use crate::rules::sokoban::map::{Map, Square};
use crate::rules::sokoban::pack::Par;
use crate::rules::sokoban::solver::floor::Floor;
use crate::rules::sokoban::solver::haul::{Hauls, Stop, Way};
use crate::rules::sokoban::{Level, Push, xsb};

/// At most this many cells are searched, over all tries, for a cave that is hard enough.
const MOST_WORK: usize = 15_000_000;
/// After so many, a cave that is long enough will do, whatever its trap.
const MOST_WORK_FOR_A_TRAP: usize = 1_000_000;
const GOALS_PER_CAVE: usize = 4;
/// Half is floor at first. Later tries may carve on, since a narrow cave at half is only pockets.
const LEAST_PERCENT_FLOOR: usize = 50;
pub(super) const MOST_PERCENT_FLOOR: usize = 85;
const TRIES_PER_PERCENT: usize = 2;
/// A start may need an eighth more pushes than were ordered, for the sake of choice, and its trap on top.
const LEEWAY_DIVISOR: u32 = 8;

/// Length is compared before the trap.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Hardness {
    pushes: u32,
    trap: u32,
}

impl Hardness {
    fn ordered(order: Order) -> Self {
        const ROUNDING_ERROR: f64 = 1e-9;
        let span = f64::from(order.size.width + order.size.height);
        let pushes = span * (0.5 + 0.05 * order.difficulty * (0.05 * span).min(1.0));
        // A detour comes back, so a trap is always even.
        let trap = match order.difficulty {
            ..4.0 => 0,
            ..7.0 => 2,
            ..9.0 => 4,
            _ => 6,
        };
        Self { pushes: (pushes - ROUNDING_ERROR).ceil() as u32, trap }
    }

    /// More than was ordered counts for nothing.
    fn up_to(self, ordered: Hardness) -> Self {
        Self { pushes: self.pushes.min(ordered.pushes), trap: self.trap.min(ordered.trap) }
    }
}

/// Places the box and the keeper in a carved cave.
struct CaveStart {
    rock: Vec<u8>,
    keeper: Cell,
    pushes: Vec<Push>,
    /// The start meets this much of the order.
    met: Hardness,
}

pub async fn make(order: Order, random: &mut Random, effort: &Effort) -> Deal {
    let ordered = Hardness::ordered(order);
    effort.planned.set(MOST_WORK);
    let mut hardest: Option<CaveStart> = None;
    let mut short_tries = 0;
    let best = loop {
        let most_floor = (LEAST_PERCENT_FLOOR + short_tries / TRIES_PER_PERCENT).min(MOST_PERCENT_FLOOR);
        let percent_floor = LEAST_PERCENT_FLOOR + random.below(most_floor - LEAST_PERCENT_FLOOR + 1);
        let rock = carve(order.size, percent_floor, random, effort).await;
        let to_beat = hardest.as_ref().map(|start| start.met).unwrap_or_default();
        hardest = find_start(order, rock, to_beat, random, effort).await.or(hardest);
        let is_long_enough = hardest.as_ref().is_some_and(|start| start.met.pushes == ordered.pushes);
        let most_work = if is_long_enough { MOST_WORK_FOR_A_TRAP } else { MOST_WORK };
        if let Some(start) = hardest.take_if(|start| start.met == ordered || effort.spent.get() >= most_work)
        {
            break start;
        }
        short_tries += usize::from(!is_long_enough);
    };
    let level = build_level(walled(order.size), &best);
    let pushes = best.pushes.len() as u32;
    let note = Fault::new("sokoban.cave-falls-short").with("pushes", pushes).with("least", ordered.pushes);
    Deal {
        solution: level.steps_for_all(&best.pushes),
        level: level.with_budget(pushes),
        par: Par { pushes, is_proven: true },
        note: (pushes < ordered.pushes).then_some(note),
    }
}

/// Tries some goals in a cave, for a start that meets more of the order than `to_beat`.
async fn find_start(
    order: Order,
    rock: Vec<u8>,
    mut to_beat: Hardness,
    random: &mut Random,
    effort: &Effort,
) -> Option<CaveStart> {
    let ordered = Hardness::ordered(order);
    let size = walled(order.size);
    let squares = rock.iter().map(|&symbol| if symbol == b'#' { Square::Wall } else { Square::Floor });
    let floor = Floor::new(&Map::new(size, squares.collect()));
    let mut hauls = Hauls::new(&floor, &effort.meter);
    let mut goal = floor.squares().nth(random.below(floor.squares().len()))?;

    let mut best = None;
    for _ in 0..GOALS_PER_CAVE {
        hauls.explore_from(&[goal], Way::Pull).await;
        effort.spend(hauls.stops.len()).await;
        let off_goal: Vec<Stop> = hauls.stops.iter().copied().filter(|stop| stop.square != goal).collect();
        let Some(&farthest) = off_goal.last() else { break };
        if farthest.pushes >= to_beat.pushes {
            let obvious = obvious_pushes(size, &rock, floor.cell(goal));
            let meets = |stop: &Stop| {
                let trap = stop.pushes - obvious[size.index(floor.cell(stop.square))];
                Hardness { pushes: stop.pushes, trap }.up_to(ordered)
            };
            let mut starts = near_the_order(&off_goal, ordered).to_vec();
            let met = starts.iter().map(meets).max().unwrap_or_default();
            if met > to_beat {
                starts.retain(|stop| meets(stop) == met);
                // The higher the difficulty, the more are compared for the route that winds most.
                let samples = (0..order.difficulty as u32).map(|_| random.pick(&starts));
                let winding = |stop: &Stop| stop.pushes - floor.cell(stop.square).distance(floor.cell(goal));
                let start = samples.max_by_key(winding).expect("the least difficulty is one");
                let pulls = hauls.route_to(start);
                let pushes = pulls.iter().rev().map(|pull| floor.push(pull.to, pull.from)).collect();
                best = Some(CaveStart {
                    rock: rock.clone(),
                    keeper: floor.cell(start.keeper(&floor)),
                    pushes,
                    met,
                });
                to_beat = met;
            }
        }
        if to_beat == ordered {
            break;
        }
        // The far end of one long route tends to be an end of the longest.
        goal = farthest.square;
    }
    best
}

/// Picks the stops that are about as long as ordered, or else the longest. They must be given nearest first.
fn near_the_order(stops: &[Stop], ordered: Hardness) -> &[Stop] {
    let least = ordered.pushes.min(stops[stops.len() - 1].pushes);
    let first_from = |pushes: u32| stops.partition_point(|stop| stop.pushes < pushes);
    let first = first_from(least);
    let most = stops[first].pushes + least / LEEWAY_DIVISOR + ordered.trap / 2;
    &stops[first..first_from(most + 1)]
}

/// Returns the length of the obvious route from each cell to the goal.
pub(super) fn obvious_pushes(size: Size, rock: &[u8], goal: Cell) -> Vec<u32> {
    let is_floor = |cell: Cell| rock[size.index(cell)] != b'#';
    let mut pushes = vec![u32::MAX; size.area()];
    pushes[size.index(goal)] = 0;
    let mut queue = VecDeque::from([goal]);
    while let Some(cell) = queue.pop_front() {
        for dir in Dir::ALL {
            let from = cell.step(dir);
            if pushes[size.index(from)] == u32::MAX && is_floor(from) && is_floor(from.step(dir)) {
                pushes[size.index(from)] = pushes[size.index(cell)] + 1;
                queue.push_back(from);
            }
        }
    }
    pushes
}

fn build_level(size: Size, start: &CaveStart) -> Level {
    let box_cell = start.pushes[0].from;
    let goal = start.pushes[start.pushes.len() - 1].to();
    let mut symbols = start.rock.clone();
    symbols[size.index(goal)] = b'.';
    symbols[size.index(box_cell)] = b'$';
    symbols[size.index(start.keeper)] = if start.keeper == goal { b'+' } else { b'@' };
    xsb::from_symbols(size, &symbols).expect("the box can reach the goal, and the rock is unbroken")
}
