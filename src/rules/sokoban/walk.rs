//! Where the keeper can walk without pushing, and the shortest way there.

use super::level::Level;
use crate::rules::grid::{Cell, Dir, Size};

/// A breadth-first search from one cell.
pub(super) struct Walks {
    size: Size,
    start: Cell,
    /// The step that entered each cell reached.
    entered_by: Vec<Option<Dir>>,
    reached: Vec<Cell>,
}

impl Walks {
    /// Everywhere that the keeper can go.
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
        let mut done = 0;
        while let Some(&cell) = self.reached.get(done).filter(|&&cell| Some(cell) != target) {
            done += 1;
            for dir in Dir::ALL {
                let next = cell.step(dir);
                let index = self.size.index(next);
                if free[index] && self.entered_by[index].is_none() && next != start {
                    self.entered_by[index] = Some(dir);
                    self.reached.push(next);
                }
            }
        }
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

    /// The same from anywhere in one area, so it can stand for that area.
    pub fn first_cell(&self) -> Cell {
        self.reached.iter().copied().min().unwrap_or(self.start)
    }
}

impl Level {
    /// The shortest walk that pushes nothing.
    pub fn walk_to(&self, target: Cell) -> Option<Vec<Dir>> {
        let mut walks = Walks::new(self.map().size());
        walks.search(&self.free_cells(), self.player(), Some(target));
        walks.steps_to(target)
    }

    /// The steps that make these pushes one after another, up to the first that cannot be made.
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
