//! A position, and the rule that moves it on.

use std::rc::Rc;

use super::map::Map;
use super::walk::Walks;
use super::{solver, xsb};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir};
use crate::rules::id::PuzzleId;
use crate::rules::job::wire;
use crate::rules::puzzle::{Puzzle, Score};
use crate::rules::random::stable_hash;
use crate::rules::sokoban::GAME;
use crate::rules::sort::Sort;
use crate::rules::task::Solver;

/// The box on `from` goes one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    pub from: Cell,
    pub dir: Dir,
}

wire!(struct Push { from, dir });

impl Push {
    /// Where the keeper must stand.
    pub fn stand(self) -> Cell {
        self.from.step(self.dir.opposite())
    }

    pub fn to(self) -> Cell {
        self.from.step(self.dir)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Walked,
    Pushed,
    PushedOntoGoal,
}

/// There are as many boxes as goals, and at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    map: Rc<Map>,
    boxes: Vec<Cell>,
    player: Cell,
    facing: Dir,
    budget: Option<u32>,
    score: Score,
}

wire!(struct Level { map, boxes, player, facing, budget, score });

impl Level {
    pub(super) fn new(map: Map, boxes: Vec<Cell>, player: Cell) -> Self {
        Self { map: Rc::new(map), boxes, player, facing: Dir::Down, budget: None, score: Score::default() }
    }

    /// A cave's rule: no more than this many pushes in all.
    pub fn with_budget(self, pushes: u32) -> Self {
        Self { budget: Some(pushes), ..self }
    }

    pub fn from_id(id: &PuzzleId) -> Result<Self, Fault> {
        xsb::read(&id.board)?.with_written_budget(id.option("budget"))
    }

    /// As an ID or a file gives it, if it gives one.
    pub(super) fn with_written_budget(self, budget: Option<&str>) -> Result<Self, Fault> {
        let Some(budget) = budget else { return Ok(self) };
        let pushes = budget.parse().map_err(|_| Fault::new("sokoban.bad-budget").with("text", budget))?;
        Ok(self.with_budget(pushes))
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    /// A box keeps its place in this list as it moves.
    pub fn boxes(&self) -> &[Cell] {
        &self.boxes
    }

    pub fn box_at(&self, cell: Cell) -> Option<usize> {
        self.boxes.iter().position(|&at| at == cell)
    }

    pub fn player(&self) -> Cell {
        self.player
    }

    /// The way of the last step.
    pub fn facing(&self) -> Dir {
        self.facing
    }

    pub fn budget(&self) -> Option<u32> {
        self.budget
    }

    pub fn pushes_left(&self) -> Option<u32> {
        self.budget.map(|budget| budget.saturating_sub(self.score.cost))
    }

    /// The budget is spent without a win. No step is taken after that.
    pub fn is_lost(&self) -> bool {
        self.pushes_left() == Some(0) && !self.is_solved()
    }

    /// The pushes among these steps.
    pub fn pushes_of(&self, steps: &[Dir]) -> Vec<Push> {
        let mut level = self.clone();
        let push =
            |&dir: &Dir| (level.apply(dir)? != Event::Walked).then(|| Push { from: level.player(), dir });
        steps.iter().filter_map(push).collect()
    }

    /// Whether each cell is floor without a box, by `Size::index`.
    pub(super) fn free_cells(&self) -> Vec<bool> {
        let size = self.map.size();
        let mut free: Vec<bool> = self.map.squares().iter().map(|square| square.is_floor()).collect();
        self.boxes.iter().for_each(|&cell| free[size.index(cell)] = false);
        free
    }
}

impl Puzzle for Level {
    type Step = Dir;
    type Move = Push;
    type Event = Event;

    fn apply(&mut self, dir: Dir) -> Option<Event> {
        let next = self.player.step(dir);
        if !self.map.is_floor(next) || self.is_lost() {
            return None;
        }
        let mut event = Event::Walked;
        if let Some(pushed) = self.box_at(next) {
            let beyond = next.step(dir);
            if !self.map.is_floor(beyond) || self.box_at(beyond).is_some() || self.pushes_left() == Some(0) {
                return None;
            }
            self.boxes[pushed] = beyond;
            self.score.cost += 1;
            event = if self.map.is_goal(beyond) { Event::PushedOntoGoal } else { Event::Pushed };
        }
        self.player = next;
        self.facing = dir;
        self.score.steps += 1;
        Some(event)
    }

    fn is_solved(&self) -> bool {
        self.boxes.iter().all(|&cell| self.map.is_goal(cell))
    }

    fn score(&self) -> Score {
        self.score
    }

    fn id(&self) -> PuzzleId {
        let id = PuzzleId::new(GAME, xsb::write_line(self));
        match self.pushes_left() {
            Some(pushes) => id.with("budget", pushes),
            None => id,
        }
    }

    fn key(&self) -> u64 {
        let size = self.map.size();
        let mut parts: Vec<u32> = self.boxes.iter().map(|&cell| size.index(cell) as u32).collect();
        parts.order_by(Ord::cmp);
        parts.push(size.index(Walks::of(self).first_cell()) as u32);
        parts.extend(self.pushes_left());
        stable_hash(parts.into_iter().flat_map(u32::to_le_bytes))
    }

    fn solver(&self) -> Solver<Push> {
        match self.pushes_left() {
            Some(pushes) => super::budget::solver_within(self, pushes),
            None => solver::solver(self, solver::Aim::Any),
        }
    }

    fn solver_knowing(&self, start: &Level, solutions: &[Vec<Dir>]) -> Solver<Push> {
        super::improve::or_rejoin(self.solver(), self, start, solutions)
    }

    fn par_search(&self) -> Solver<Self::Move> {
        super::par::par_search(self)
    }

    fn steps_for(&self, push: &Push) -> Vec<Dir> {
        let Some(mut steps) = self.walk_to(push.stand()) else { return Vec::new() };
        steps.push(push.dir);
        steps
    }
}
