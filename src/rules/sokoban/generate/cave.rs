//! Caves: one box, and no push to spare.
//!
//! Pulling the box from its goal gives the fewest pushes from every start at once, so a start is chosen
//! rather than guessed and solved.

use super::{Deal, Effort, Order};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::random::Random;
use crate::rules::sokoban::map::{Map, Square};
use crate::rules::sokoban::pack::Par;
use crate::rules::sokoban::solver::floor::{Floor, SIDES};
use crate::rules::sokoban::solver::haul::{Hauls, Stop, Way};
use crate::rules::sokoban::{Level, Push, xsb};

/// How many cells may be searched, over all tries, for a cave that is hard enough.
const MOST_WORK: usize = 15_000_000;
/// What a try costs whatever its size, in cells.
const WORK_PER_TRY: usize = 100;
const GOALS_PER_CAVE: usize = 4;
/// A walk is this many times shorter than the area.
const WALKS_PER_AREA: usize = 10;
const SHORTEST_WALK: usize = 2;
/// Half is floor at first. Later tries may carve on, since a narrow cave at half is only pockets.
const LEAST_PERCENT_FLOOR: usize = 50;
pub(super) const MOST_PERCENT_FLOOR: usize = 85;
const TRIES_PER_PERCENT: usize = 2;
/// A start may need an eighth more pushes than were ordered, for the sake of choice.
const LEEWAY_DIVISOR: u32 = 8;

/// The fewest pushes that a cave of this order should need.
fn least_pushes(order: Order) -> u32 {
    const ROUNDING_ERROR: f64 = 1e-9;
    let span = f64::from(order.size.width + order.size.height);
    (span * (0.5 + 0.05 * order.difficulty * (0.05 * span).min(1.0)) - ROUNDING_ERROR).ceil() as u32
}

/// A start for box and keeper in a carved cave.
struct Find {
    rock: Vec<u8>,
    keeper: Cell,
    pushes: Vec<Push>,
}

pub async fn make(order: Order, random: &mut Random, effort: &Effort) -> Deal {
    let least = least_pushes(order);
    effort.planned.set(MOST_WORK);
    let (mut hardest, mut tries) = (None::<Find>, 0);
    let best = loop {
        let most_floor = (LEAST_PERCENT_FLOOR + tries / TRIES_PER_PERCENT).min(MOST_PERCENT_FLOOR);
        let percent_floor = LEAST_PERCENT_FLOOR + random.below(most_floor - LEAST_PERCENT_FLOOR + 1);
        let rock = carve(order.size, percent_floor, random, effort).await;
        let to_beat = hardest.as_ref().map_or(0, |find| find.pushes.len() as u32);
        hardest = prospect(order, rock, to_beat, random, effort).await.or(hardest);
        let is_done =
            |find: &mut Find| find.pushes.len() >= least as usize || effort.spent.get() >= MOST_WORK;
        if let Some(find) = hardest.take_if(is_done) {
            break find;
        }
        tries += 1;
    };
    let (level, pushes) = (furnish(walled(order.size), &best), best.pushes.len() as u32);
    let note = Fault::new("sokoban.cave-falls-short").with("pushes", pushes).with("least", least);
    Deal {
        solution: level.steps_for_all(&best.pushes),
        level: level.with_budget(pushes),
        par: Par { pushes, is_proven: true },
        note: (pushes < least).then_some(note),
    }
}

fn walled(inside: Size) -> Size {
    Size::new(inside.width + 2, inside.height + 2)
}

/// Tries some goals in a cave, for a start that needs more pushes than `to_beat`.
async fn prospect(
    order: Order,
    rock: Vec<u8>,
    mut to_beat: u32,
    random: &mut Random,
    effort: &Effort,
) -> Option<Find> {
    let squares = rock.iter().map(|&symbol| if symbol == b'#' { Square::Wall } else { Square::Floor });
    let floor = Floor::new(&Map::new(walled(order.size), squares.collect()));
    let mut hauls = Hauls::new(&floor, &effort.meter);
    let mut goal = floor.squares().nth(random.below(floor.squares().len()))?;
    hauls.survey([], goal).await;

    let mut best = None;
    for _ in 0..GOALS_PER_CAVE {
        let is_open = |&side: &usize| hauls.cuts.is_open(floor.neighbours[goal][side]);
        let ends: Vec<_> = SIDES.into_iter().filter(is_open).map(|side| (goal, side)).collect();
        hauls.explore(ends, Way::Pull).await;
        effort.spend(hauls.stops.len()).await;
        let off_goal: Vec<Stop> = hauls.stops.iter().copied().filter(|stop| stop.square != goal).collect();
        let Some(&farthest) = off_goal.last() else { break };
        if farthest.pushes > to_beat {
            let start = choose_start(
                order,
                &off_goal,
                |stop| floor.cell(stop.square).distance(floor.cell(goal)),
                random,
            );
            let pushes =
                hauls.route_to(start).iter().rev().map(|pull| floor.push(pull.to, pull.from)).collect();
            (to_beat, best) = (start.pushes, Some((floor.cell(start.keeper(&floor)), pushes)));
        }
        if to_beat >= least_pushes(order) {
            break;
        }
        // The far end of one long route tends to be an end of the longest.
        goal = farthest.square;
    }
    best.map(|(keeper, pushes)| Find { rock, keeper, pushes })
}

/// Of the stops, nearest first, one as hard as ordered or else the hardest. The higher the difficulty,
/// the more are compared for the one whose route strays most from the straight way.
fn choose_start(order: Order, stops: &[Stop], distance: impl Fn(&Stop) -> u32, random: &mut Random) -> Stop {
    let least = least_pushes(order).min(stops[stops.len() - 1].pushes);
    let first_from = |pushes: u32| stops.partition_point(|stop| stop.pushes < pushes);
    let first = first_from(least);
    let fitting = &stops[first..first_from(stops[first].pushes + least / LEEWAY_DIVISOR + 1)];
    let samples = (0..order.difficulty as u32).map(|_| random.pick(fitting));
    samples.max_by_key(|stop| stop.pushes - distance(stop)).expect("the least difficulty is one")
}

/// Random walks through solid rock, each from the quadrant with the least floor, until enough is floor.
pub(super) async fn carve(
    inside: Size,
    percent_floor: usize,
    random: &mut Random,
    effort: &Effort,
) -> Vec<u8> {
    let size = walled(inside);
    let middle = Cell::new(inside.width / 2, inside.height / 2);
    let quadrant_of = |cell: Cell| usize::from(cell.x >= middle.x) + 2 * usize::from(cell.y >= middle.y);
    let walk_length = (inside.area() / WALKS_PER_AREA).max(SHORTEST_WALK);
    let (mut rock, mut floor_in) = (vec![b'#'; size.area()], [0_usize; 4]);
    let mut cells_in = [0; 4];
    inside.cells().for_each(|cell| cells_in[quadrant_of(cell)] += 1);
    while floor_in.iter().sum::<usize>() * 100 < inside.area() * percent_floor {
        // A small quadrant can be all floor and still have the least.
        let with_rock = (0..floor_in.len()).filter(|&quadrant| floor_in[quadrant] < cells_in[quadrant]);
        let barest = with_rock.min_by_key(|&quadrant| floor_in[quadrant]).unwrap_or(0);
        let mut within = |is_far_half: bool, middle: i32, side: i32| {
            if is_far_half { random.between(middle, side - 1) } else { random.between(0, middle - 1) }
        };
        let mut cell = Cell::new(
            within(barest % 2 == 1, middle.x, inside.width),
            within(barest >= 2, middle.y, inside.height),
        );
        for _ in 0..=walk_length {
            let symbol = &mut rock[size.index(Cell::new(cell.x + 1, cell.y + 1))];
            floor_in[quadrant_of(cell)] += usize::from(*symbol == b'#');
            *symbol = b' ';
            cell =
                Some(cell.step(random.pick(&Dir::ALL))).filter(|&next| inside.contains(next)).unwrap_or(cell);
        }
        effort.spend(walk_length).await;
    }
    effort.spend(WORK_PER_TRY + inside.area()).await;
    rock
}

fn furnish(size: Size, find: &Find) -> Level {
    let (start, goal) = (find.pushes[0].from, find.pushes[find.pushes.len() - 1].to());
    let mut symbols = find.rock.clone();
    symbols[size.index(goal)] = b'.';
    symbols[size.index(start)] = b'$';
    symbols[size.index(find.keeper)] = if find.keeper == goal { b'+' } else { b'@' };
    xsb::from_symbols(size, &symbols).expect("the box can reach the goal, and the rock is unbroken")
}
