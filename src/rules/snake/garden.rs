//! The ground of a run: its edges and its rocks.
//!
//! A rock covers one of the 2×2 plots that the board divides into, and has open plots all round it.
//! So rocks never wall off a cell, and a tour of the open cells always exists.

use super::setup::Setup;
use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::random::Random;

pub const ROCK_SIDE: i32 = 2;
const CELLS_PER_ROCK: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Garden {
    pub size: Size,
    pub wraps: bool,
    /// The top left cell of each.
    rocks: Vec<Cell>,
    is_rock: Vec<bool>,
}

impl Garden {
    pub(super) fn bare(setup: Setup) -> Self {
        let is_rock = vec![false; setup.size.area()];
        Self { size: setup.size, wraps: setup.wraps, rocks: Vec::new(), is_rock }
    }

    pub(super) fn new(setup: Setup, random: &mut Random) -> Self {
        let mut garden = Self::bare(setup);
        if setup.has_rocks {
            let mut places: Vec<Cell> = setup.size.cells().collect();
            random.shuffle(&mut places);
            let wanted = setup.size.area().div_ceil(CELLS_PER_ROCK);
            while let Some(place) = places.pop().filter(|_| garden.rocks.len() < wanted) {
                garden.add_rock(place);
            }
        }
        garden
    }

    /// Does nothing and returns `None` where a rock may not lie.
    pub(super) fn add_rock(&mut self, corner: Cell) -> Option<()> {
        let square = |from: i32, side: i32| {
            Size::new(side, side)
                .cells()
                .map(move |at| Cell::new(corner.x + from + at.x, corner.y + from + at.y))
        };
        let is_on_a_plot =
            self.size.contains(corner) && corner.x % ROCK_SIDE == 0 && corner.y % ROCK_SIDE == 0;
        (is_on_a_plot && square(-ROCK_SIDE, 3 * ROCK_SIDE).all(|cell| self.is_open(cell))).then(|| {
            square(0, ROCK_SIDE).for_each(|cell| self.is_rock[self.size.index(cell)] = true);
            self.rocks.push(corner);
        })
    }

    pub fn rocks(&self) -> &[Cell] {
        &self.rocks
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.size.contains(cell) && !self.is_rock[self.size.index(cell)]
    }

    /// The length of a snake that fills it.
    pub fn room(&self) -> usize {
        self.size.area() - self.rocks.len() * (ROCK_SIDE * ROCK_SIDE) as usize
    }

    /// Where a step leads: round to the other side if the edges wrap, else perhaps outside.
    pub fn beyond(&self, cell: Cell, dir: Dir) -> Cell {
        let next = cell.step(dir);
        if self.wraps {
            Cell::new(next.x.rem_euclid(self.size.width), next.y.rem_euclid(self.size.height))
        } else {
            next
        }
    }

    /// The way between two cells that are one step apart.
    pub fn way(&self, from: Cell, to: Cell) -> Dir {
        let found = Dir::ALL.into_iter().find(|&dir| self.beyond(from, dir) == to);
        found.expect("the cells are neighbours")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rocks_never_wall_off_a_cell() {
        let mut random = Random::new(1);
        for _ in 0..200 {
            let size = Size::new(2 * random.between(3, 16), 2 * random.between(3, 16));
            let garden = Garden::new(Setup { size, has_rocks: true, ..Setup::CLASSIC }, &mut random);
            let (mut reached, mut edge) = (std::collections::BTreeSet::new(), vec![Cell::new(0, 0)]);
            while let Some(cell) = edge.pop() {
                if garden.is_open(cell) && reached.insert(cell) {
                    edge.extend(Dir::ALL.map(|dir| cell.step(dir)));
                }
            }
            assert!(!garden.rocks().is_empty(), "{size}");
            assert_eq!(reached.len(), garden.room(), "{garden:?}");
        }
    }
}
