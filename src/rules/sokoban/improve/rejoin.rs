//! The way from any position back onto a known solution, for a hint where the solver finds none.
//!
//! The position is taken for one of the solution's with a few boxes astray. Those are set free, and the
//! solution goes on around them until they have caught up.

use std::pin::Pin;

use super::line::{Line, Start};
use super::search::{Order, Search, SearchOptions, Timing};
use super::vicinity::Vicinity;
use crate::rules::grid::Dir;
use crate::rules::random::Random;
use crate::rules::sokoban::solver::floor::Floor;
use crate::rules::sokoban::solver::meter::{Meter, resume};
use crate::rules::sokoban::{Level, Push};
use crate::rules::sort::Sort;
use crate::rules::task::{Solver, Task, Verdict};

/// The solver has this many slices to itself, since a quick answer from it is as a rule the shorter.
const HEAD_START: usize = 300;
const ATTEMPTS: usize = 300;
const MOST_NODES: usize = 20_000;
/// This many of the solutions' nearest positions are tried.
const NEAREST: usize = 12;
const MOST_ASTRAY: usize = 8;
/// The attempts take turns to allow this many hauls before the free boxes must have caught up.
const CATCHING_UP: [usize; 5] = [0, 2, 6, 16, 64];

/// Runs `solver` on `now`, and by turns looks for a way onto one of the `known` solutions of `start`.
pub fn or_rejoin(solver: Solver<Push>, now: &Level, start: &Level, known: &[Vec<Dir>]) -> Solver<Push> {
    let known = known.to_vec();
    let rejoin = Box::pin(rejoin(now.clone(), start.clone(), known));
    Box::new(OrRejoin { solver: Some(solver), rejoin: Some(rejoin), slices: 0 })
}

type Rejoin = Pin<Box<dyn Future<Output = Option<Vec<Push>>>>>;

/// Each search is dropped once it has given up.
struct OrRejoin {
    solver: Option<Solver<Push>>,
    rejoin: Option<Rejoin>,
    slices: usize,
}

impl Task for OrRejoin {
    type Output = Verdict<Push>;

    fn step(&mut self) -> Option<Verdict<Push>> {
        self.slices += 1;
        match self.solver.as_mut().and_then(|solver| solver.step()) {
            Some(Verdict::Unknown) => self.solver = None,
            Some(verdict) => return Some(verdict),
            None if self.solver.is_some() && self.slices <= HEAD_START => return None,
            None => {}
        }
        match self.rejoin.as_mut().and_then(|rejoin| resume(rejoin.as_mut())) {
            Some(Some(pushes)) => return Some(Verdict::Solved(pushes)),
            Some(None) => self.rejoin = None,
            None => {}
        }
        (self.solver.is_none() && self.rejoin.is_none()).then_some(Verdict::Unknown)
    }

    fn best_so_far(&mut self) -> Option<Verdict<Push>> {
        self.solver.as_mut()?.best_so_far()
    }
}

/// A junction is a position of a solution, between two of its hauls.
#[derive(Clone, Copy)]
struct Junction<'l> {
    line: &'l Line,
    haul: usize,
    astray: usize,
}

async fn rejoin(now: Level, start: Level, known: Vec<Vec<Dir>>) -> Option<Vec<Push>> {
    let meter = &Meter::default();
    let floor = Floor::new(start.map());
    let here = Start::new(&floor, &now);
    let origin = Start::new(&floor, &start);
    let mut lines = Vec::new();
    for steps in &known {
        lines.extend(Line::new(&origin, &origin.on_squares(&start.pushes_of(steps)), meter).await);
    }
    let junctions = nearest_junctions(&origin, &here, &lines);
    let mut random = Random::new(0);
    for attempt in 0..ATTEMPTS {
        let Junction { line, haul, .. } = *junctions.get(attempt % junctions.len().max(1))?;
        let round = attempt / junctions.len();
        let stretch = haul..line.hauls.len().min(haul + CATCHING_UP[round % CATCHING_UP.len()]);
        let helpers = if round < CATCHING_UP.len() { 0 } else { 1 + random.below(2) };
        let vicinity = Vicinity::rejoining(&origin, line, stretch, &here, helpers, &mut random);
        meter.spend(1000 + line.hauls.len() + floor.area()).await;
        let options =
            SearchOptions { order: Order::PushesAlone, timing: Timing::Early, most_nodes: MOST_NODES };
        let Some(mut search) = Search::new(&floor, &vicinity, options, meter).await else { continue };
        let Some(mut pushes) = search.run().await else { continue };
        pushes.extend(&line.pushes[vicinity.pushes.end..]);
        let Some(way) = Line::new(&here, &pushes, meter).await else { continue };
        if now.pushes_left().is_none_or(|left| way.score.cost <= left) {
            return Some(way.on_grid(&floor));
        }
    }
    None
}

/// Picks the junctions with the fewest boxes astray, and among them the nearest to the win.
fn nearest_junctions<'l>(origin: &Start, here: &Start, lines: &'l [Line]) -> Vec<Junction<'l>> {
    let mut has_box = origin.floor.per_square(false);
    here.boxes.iter().for_each(|&square| has_box[square] = true);
    let mut junctions = Vec::new();
    for line in lines {
        let mut astray = origin.boxes.iter().filter(|&&square| !has_box[square]).count();
        junctions.push(Junction { line, haul: 0, astray });
        for (index, haul) in line.hauls.iter().enumerate() {
            let pushes = line.pushes_of(haul);
            astray += usize::from(!has_box[pushes[pushes.len() - 1].to]);
            astray -= usize::from(!has_box[pushes[0].from]);
            junctions.push(Junction { line, haul: index + 1, astray });
        }
    }
    junctions.retain(|junction| junction.astray <= MOST_ASTRAY);
    junctions.order_by_key(|at| (at.astray, at.line.pushes.len() - at.line.pushes_before(at.haul)));
    junctions.truncate(NEAREST);
    junctions
}
