//! The search along the lanes for a short way to the food that pens in no free cells for long.
//!
//! It is A*, counting on the tail to move on. A step may not join a hub that the snake will still be
//! on some time after the meal. That rule can make the only way a long detour round a pocket, which a
//! search that visits each cell once would miss. But such a detour always starts by hugging one flank,
//! so the two routes that hug from the very start may cross cells already visited.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::forecast::Forecast;
use super::lanes::Lanes;
use crate::rules::grid::Cell;

const STEP_COST: u32 = 100;
/// The most that a step costs on top for not lying beside fresh body: a compact snake is less in its own way.
const SPRAWL_COST: u32 = 50;
/// A pen may outlast the meal by the number of free cells over this. With many, food seldom falls in it.
const FREE_CELLS_PER_STEP_OF_GRACE: u32 = 4;

/// The cells to enter. There is always a route if the whole body lies along the lanes.
pub fn find(lanes: &Lanes, forecast: &Forecast, food: Cell) -> Option<Vec<Cell>> {
    let mut hub_clear_at = vec![0; lanes.hub_count];
    for (junction, &step) in lanes.junctions.iter().zip(&forecast.clear_at) {
        junction.hubs.iter().for_each(|&hub| hub_clear_at[hub] = step.max(hub_clear_at[hub]));
    }
    let free_cells = forecast.garden.room() as u32 - forecast.length;
    // Every pen has opened within one body length, so the second search refuses no step.
    [free_cells / FREE_CELLS_PER_STEP_OF_GRACE, forecast.length + 1]
        .into_iter()
        .find_map(|grace| Search { lanes, forecast, hub_clear_at: &hub_clear_at, food, grace }.run())
}

struct Search<'a> {
    lanes: &'a Lanes,
    forecast: &'a Forecast<'a>,
    hub_clear_at: &'a [u32],
    food: Cell,
    grace: u32,
}

/// The end of a route so far.
#[derive(Clone, Copy)]
struct Node {
    cell: usize,
    parent: usize,
    steps: u32,
    cost: u32,
    /// By flank: it has moved on to a new hub on that side whenever it could choose.
    hugs: [bool; 2],
}

impl Search<'_> {
    fn run(&self) -> Option<Vec<Cell>> {
        let size = self.forecast.garden.size;
        let start =
            Node { cell: size.index(self.forecast.head), parent: 0, steps: 0, cost: 0, hugs: [true; 2] };
        let mut nodes = vec![start];
        let mut trails = vec![Trail::new(self.lanes)];
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        let mut cheapest = vec![u32::MAX; size.area()];
        while let Some(Reverse((_, index))) = open.pop() {
            let node = nodes[index];
            let mut trail = std::mem::take(&mut trails[index]);
            if size.cell(node.cell) == self.food {
                let back = std::iter::successors(Some(node), |node| Some(nodes[node.parent]));
                let mut route: Vec<Cell> =
                    back.take(node.steps as usize).map(|node| size.cell(node.cell)).collect();
                route.reverse();
                return Some(route);
            }
            if node.hugs == [false; 2] && node.cost > cheapest[node.cell] {
                continue;
            }
            trail.add(self.lanes, node.cell);
            let exits = [0, 1].map(|flank| self.exit(node, &trail, flank));
            for (flank, &exit) in exits.iter().enumerate() {
                let Some((cell, cost)) = exit else { continue };
                let mut hugs = node.hugs;
                hugs[1 - flank] &= exits[1 - flank].is_none();
                if hugs == [false; 2] {
                    if cost >= cheapest[cell] {
                        continue;
                    }
                    cheapest[cell] = cost;
                }
                open.push(Reverse((cost + STEP_COST * self.distance(cell), nodes.len())));
                nodes.push(Node { cell, parent: index, steps: node.steps + 1, cost, hugs });
                trails.push(trail.clone());
            }
        }
        None
    }

    /// Where the exit on one flank leads and what the route then costs, if it may be taken.
    fn exit(&self, node: Node, trail: &Trail, flank: usize) -> Option<(usize, u32)> {
        let Forecast { clear_at, length, .. } = self.forecast;
        let junction = self.lanes.junctions[node.cell];
        let step = node.steps + 1;
        let cell = junction.exits[flank].filter(|&cell| clear_at[cell] <= step && !trail.has_cell(cell))?;
        let cost = node.cost + STEP_COST;
        let Some(partner) = junction.partner else { return Some((cell, cost)) };

        let deadline = step + self.distance(cell) + self.grace;
        let outlasts_by = |is_on_trail: bool, clear_at: u32| {
            if is_on_trail { step + length } else { clear_at }.checked_sub(deadline)
        };
        // Beside its partner a step joins nothing that the body has not joined already.
        if let Some(steps) = outlasts_by(trail.has_cell(partner), clear_at[partner]) {
            return Some((cell, cost + SPRAWL_COST - SPRAWL_COST * steps / length));
        }
        let hub = self.lanes.junctions[cell].hubs[flank];
        outlasts_by(trail.has_hub(hub), self.hub_clear_at[hub])
            .is_none()
            .then_some((cell, cost + SPRAWL_COST))
    }

    fn distance(&self, cell: usize) -> u32 {
        self.forecast.garden.size.cell(cell).distance(self.food)
    }
}

/// The cells and hubs that one route has been on, a bit each: cells in the even bits, hubs in the odd.
#[derive(Clone, Default)]
struct Trail(Vec<u64>);

impl Trail {
    fn new(lanes: &Lanes) -> Self {
        Self(vec![0; (2 * lanes.junctions.len()).div_ceil(64)])
    }

    fn add(&mut self, lanes: &Lanes, cell: usize) {
        let [plot, corner] = lanes.junctions[cell].hubs;
        for bit in [2 * cell, 2 * plot + 1, 2 * corner + 1] {
            self.0[bit / 64] |= 1 << (bit % 64);
        }
    }

    fn has_cell(&self, cell: usize) -> bool {
        self.has(2 * cell)
    }

    fn has_hub(&self, hub: usize) -> bool {
        self.has(2 * hub + 1)
    }

    fn has(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }
}
