//! Where the keeper can walk without pushing, and the shortest way there.

use super::level::Level;
use super::solver::floor::Side;
use crate::rules::grid::{Cell, Dir, Size};

/// Extends `reached` breadth first, as far as any `target`, and returns how many places it expanded.
/// `enter` is offered each step, and must mark a place that it accepts so as to refuse it the next time.
/// This is the hottest loop of every search, so even a build for size inlines it.
#[inline(always)]
pub(super) fn flood<P: Copy + PartialEq>(
    reached: &mut Vec<P>,
    target: Option<P>,
    neighbour: impl Fn(P, Side) -> P,
    mut enter: impl FnMut(P, Side, P) -> bool,
) -> usize {
    let mut done = 0;
    while let Some(&from) = reached.get(done).filter(|&&from| Some(from) != target) {
        done += 1;
        for side in 0..4 {
            let next = neighbour(from, side);
            if enter(from, side, next) {
                reached.push(next);
            }
        }
    }
    done
}

/// Finds walks on a level's own cells, since building the solver's `Floor` costs several times a search.
pub(super) struct Walks {
    size: Size,
    start: Cell,
    /// Holds the step that entered each cell reached.
    entered_by: Vec<Option<Dir>>,
    reached: Vec<Cell>,
}

impl Walks {
    /// Finds everywhere that the keeper can go.
    pub fn of(level: &Level) -> Self {
        let mut walks = Self::new(level.map().size());
        walks.search(&level.free_cells(), level.player(), None);
        walks
    }

    pub fn new(size: Size) -> Self {
        Self { size, start: Cell::default(), entered_by: vec![None; size.area()], reached: Vec::new() }
    }

    /// Searches afresh, as far as `target` if there is one. The cost is that of the cells reached.
    pub fn search(&mut self, free: &[bool], start: Cell, target: Option<Cell>) {
        self.reached.drain(..).for_each(|cell| self.entered_by[self.size.index(cell)] = None);
        self.start = start;
        self.reached.push(start);
        let enter = |_, side: Side, next| {
            let index = self.size.index(next);
            let is_new = free[index] && self.entered_by[index].is_none() && next != start;
            if is_new {
                self.entered_by[index] = Some(Dir::ALL[side]);
            }
            is_new
        };
        flood(&mut self.reached, target, |cell, side| cell.step(Dir::ALL[side]), enter);
    }

    pub fn steps_to(&self, target: Cell) -> Option<Vec<Dir>> {
        let mut cell = target;
        let mut steps = Vec::new();
        while cell != self.start {
            let dir = self.size.contains(cell).then(|| self.entered_by[self.size.index(cell)])??;
            steps.push(dir);
            cell = cell.step(dir.opposite());
        }
        steps.reverse();
        Some(steps)
    }

    /// This cell is the same from anywhere in one area, so it can stand for that area.
    pub fn first_cell(&self) -> Cell {
        self.reached.iter().copied().min().unwrap_or(self.start)
    }
}

impl Level {
    /// Finds the shortest walk that pushes nothing.
    pub fn walk_to(&self, target: Cell) -> Option<Vec<Dir>> {
        let mut walks = Walks::new(self.map().size());
        walks.search(&self.free_cells(), self.player(), Some(target));
        walks.steps_to(target)
    }

    /// Returns the steps that make these pushes one after another, up to the first that cannot be made.
    pub fn steps_for_all(&self, pushes: &[super::Push]) -> Vec<Dir> {
        let size = self.map().size();
        let mut free = self.free_cells();
        let mut walks = Walks::new(size);
        let mut player = self.player();
        let mut steps = Vec::new();
        for push in pushes {
            walks.search(&free, player, Some(push.stand()));
            let Some(walk) = walks.steps_to(push.stand()) else { break };
            steps.extend(walk);
            steps.push(push.dir);
            free.swap(size.index(push.from), size.index(push.to()));
            player = push.from;
        }
        steps
    }
}
