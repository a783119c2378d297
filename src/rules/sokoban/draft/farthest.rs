//! The start that is farthest from solved, found by pulling the boxes off their goals, breadth first.
//!
//! Where there are too many positions to see them all, it goes on with only those of each layer whose boxes
//! are farthest from the goals.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use super::survey::Ground;
use super::{Drawing, FloorPlan};
use crate::rules::draft::Farthest;
use crate::rules::fault::Fault;
use crate::rules::sokoban::Map;
use crate::rules::sokoban::solver::board::{Move, SearchBoard};
use crate::rules::sokoban::solver::floor::{Floor, PerSquare, SIDES, Square, WALL};
use crate::rules::task::Task;

/// Work is counted in squares walked.
const SLICE: usize = 20_000;
const EXHAUSTIVE_WORK: usize = 80_000_000;
const TOTAL_WORK: usize = 2 * EXHAUSTIVE_WORK;
/// A position costs this much besides its walk, which also bounds their number and so the memory.
const WORK_PER_POSITION: usize = 60;
const WORK_PER_BOX: usize = 8;
const BEAM_WIDTH: usize = 200;

#[derive(Clone, Default)]
struct Position {
    /// The boxes are sorted, which fixes the order in which their pulls are tried.
    boxes: Vec<Square>,
    keeper: Square,
}

pub struct Search {
    drawing: Drawing,
    ground: Ground,
    floor: Rc<Floor>,
    /// Holds the fewest pushes from each square to any goal.
    distances: PerSquare<u32>,
    seen: HashSet<u64>,
    layer: Vec<Position>,
    next_layer: Vec<Position>,
    /// A step may end partway through a position, so it is kept with its untried pulls.
    parent: Position,
    pulls: Vec<Move>,
    /// This many layers were seen whole, after the solved one.
    depth: u32,
    is_exhaustive: bool,
    best: Position,
    work: usize,
}

impl Search {
    pub fn new(drawing: &Drawing) -> Result<Self, Fault> {
        let ground = Ground::of(drawing);
        ground.walled_in(drawing.keeper).map_err(|flaw| flaw.fault)?;
        let floor =
            Floor::new(&Map::new(ground.floor.region.size(), FloorPlan::on(&ground, drawing).squares));
        if floor.goals.is_empty() {
            return Err(Fault::new("sokoban.editor.no-goals"));
        }
        let mut search = Self {
            drawing: drawing.clone(),
            ground,
            distances: distances(&floor),
            floor: Rc::new(floor),
            seen: HashSet::new(),
            layer: Vec::new(),
            next_layer: Vec::new(),
            parent: Position::default(),
            pulls: Vec::new(),
            depth: 0,
            is_exhaustive: true,
            best: Position::default(),
            work: 0,
        };
        search.add_solved_positions();
        Ok(search)
    }

    /// Adds one position for each part of the floor that the keeper may finish in.
    fn add_solved_positions(&mut self) {
        let mut is_taken = self.floor.is_goal.clone();
        for keeper in self.floor.squares() {
            if !is_taken[keeper] {
                let board = SearchBoard::with(&self.floor, &self.floor.goals, keeper);
                board.region().iter().for_each(|&square| is_taken[square] = true);
                self.layer.push(Position { boxes: board.boxes, keeper });
            }
        }
    }

    fn list_pulls(&mut self, board: &mut SearchBoard, parent: Position) {
        board.set(&parent.boxes, parent.keeper);
        self.pulls.extend(parent.boxes.iter().flat_map(|&from| board.pulls_of(from)));
        self.parent = parent;
    }

    fn try_pull(&mut self, board: &mut SearchBoard, pull: Move) {
        board.set_after(&self.parent.boxes, pull);
        if !board.is_solved() && self.seen.insert(board.key()) {
            let mut boxes = board.boxes.clone();
            boxes.sort_unstable();
            self.next_layer.push(Position { boxes, keeper: pull.keeper });
        }
    }

    /// Counts the pushes that the boxes would need if each had the floor and the nearest goal to itself.
    fn spread(&self, position: &Position) -> u32 {
        position.boxes.iter().map(|&square| self.distances[square]).sum()
    }

    /// Returns whether there is another layer.
    fn begin_layer(&mut self) -> bool {
        let mut layer = std::mem::take(&mut self.next_layer);
        let Some(farthest) = layer.iter().max_by_key(|position| self.spread(position)) else { return false };
        self.depth += u32::from(self.is_exhaustive);
        if self.is_exhaustive || self.spread(farthest) >= self.spread(&self.best) {
            self.best = farthest.clone();
        }
        if !self.is_exhaustive && layer.len() > BEAM_WIDTH {
            layer.select_nth_unstable_by_key(BEAM_WIDTH, |position| Reverse(self.spread(position)));
            layer.truncate(BEAM_WIDTH);
        }
        self.layer = layer;
        true
    }

    fn result(&self) -> Farthest<Drawing> {
        let mut draft = self.drawing.clone();
        if !self.best.boxes.is_empty() {
            let region = self.ground.floor.region;
            let on_paper = |square| region.cell(region.size().index(self.floor.cell(square)));
            draft.boxes.retain(|&cell| !self.ground.floor.has(cell));
            draft.boxes.extend(self.best.boxes.iter().map(|&square| on_paper(square)));
            draft.keeper = Some(on_paper(self.best.keeper));
        }
        Farthest { draft, least_cost: self.depth.max(self.spread(&self.best)), is_proven: self.is_exhaustive }
    }
}

impl Task for Search {
    type Output = Farthest<Drawing>;

    fn step(&mut self) -> Option<Self::Output> {
        if self.is_exhaustive && self.work > EXHAUSTIVE_WORK {
            self.is_exhaustive = false;
            self.layer.truncate(BEAM_WIDTH);
        }
        let floor = Rc::clone(&self.floor);
        let mut board = SearchBoard::with(&floor, &[], floor.goals[0]);
        let end = self.work + SLICE;
        while self.work < end {
            if let Some(pull) = self.pulls.pop() {
                self.try_pull(&mut board, pull);
            } else if let Some(parent) = self.layer.pop() {
                self.list_pulls(&mut board, parent);
            } else if self.begin_layer() {
                continue;
            } else {
                return Some(self.result());
            }
            self.work += WORK_PER_POSITION + floor.area() + WORK_PER_BOX * floor.goals.len();
        }
        (self.work > TOTAL_WORK).then(|| self.result())
    }

    fn progress(&self) -> Option<f32> {
        Some(self.work as f32 / TOTAL_WORK as f32)
    }
}

fn distances(floor: &Floor) -> PerSquare<u32> {
    let mut distances = floor.per_square(u32::MAX);
    floor.goals.iter().for_each(|&goal| distances[goal] = 0);
    let mut waiting = VecDeque::from(floor.goals.clone());
    while let Some(square) = waiting.pop_front() {
        for (side, to) in SIDES.into_iter().zip(floor.neighbours[square]) {
            if distances[to] == u32::MAX && floor.neighbours[to][side] != WALL {
                distances[to] = distances[square] + 1;
                waiting.push_back(to);
            }
        }
    }
    distances
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::draft::Draft;
    use crate::rules::sokoban::solver::{Aim, solver};
    use crate::rules::task::Verdict;

    #[test]
    fn a_search_that_runs_out_of_work_claims_no_proof_and_no_more_pushes_than_are_needed() {
        let room = Drawing::read("8#|#@5-#|#-#-.2-#|#2-2.2-#|#4-#-#|#6-#|8#").unwrap();
        let mut search = Search { work: EXHAUSTIVE_WORK - SLICE, ..Search::new(&room).unwrap() };
        let Farthest { draft, least_cost, is_proven } = search.finish();
        let verdict = solver(&draft.puzzle().unwrap(), Aim::FewestPushes).finish();
        let Verdict::Optimal(pushes) = verdict else { panic!("{verdict:?}") };
        assert!(!is_proven && least_cost > search.depth);
        assert!(least_cost as usize <= pushes.len());
    }
}
