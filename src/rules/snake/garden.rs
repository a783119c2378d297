//! The ground of a run: its edges, and what stands on it.
//!
//! A scattered rock covers one of the 2×2 plots that the board divides into, and has open plots all round it.
//! So rocks never wall off a cell, and a tour of the open cells always exists.

use std::collections::VecDeque;

use super::setup::Setup;
use super::twist::Twist;
use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::random::Random;

pub const ROCK_SIDE: i32 = 2;
const CELLS_PER_ROCK: usize = 60;
/// The doors in a dividing hedge are this share of it, and at least two.
const CELLS_PER_DOOR: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Lawn,
    Rock,
    Hedge,
    Pond,
    Door,
    Gate,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Garden {
    pub size: Size,
    pub wraps: bool,
    pub are_doors_open: bool,
    /// The top left cell of each.
    rocks: Vec<Cell>,
    /// In pairs. The snake is never on one: it steps from before one to beyond the other.
    gates: Vec<[Cell; 2]>,
    tiles: Vec<Tile>,
    lawn_cells: usize,
}

/// How many steps each cell is from somewhere.
pub struct Distances {
    size: Size,
    steps: Vec<Option<u32>>,
}

impl Distances {
    /// `None` if it cannot be reached.
    pub fn to(&self, cell: Cell) -> Option<u32> {
        self.size.contains(cell).then(|| self.steps[self.size.index(cell)])?
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.to(cell).is_some()
    }

    pub fn cells_reached(&self) -> usize {
        self.steps.iter().flatten().count()
    }
}

impl Setup {
    fn most_rocks(self) -> usize {
        if self.has_rocks { self.size.area().div_ceil(CELLS_PER_ROCK) } else { 0 }
    }

    /// Returns the cells that its rocks leave. A snake of that length has filled the garden.
    pub fn room(self) -> usize {
        self.size.area() - self.most_rocks() * (ROCK_SIDE * ROCK_SIDE) as usize
    }
}

impl Garden {
    pub(super) fn bare(setup: Setup) -> Self {
        Self {
            size: setup.size,
            wraps: setup.wraps,
            are_doors_open: false,
            rocks: Vec::new(),
            gates: Vec::new(),
            tiles: vec![Tile::Lawn; setup.size.area()],
            lawn_cells: setup.size.area(),
        }
    }

    pub(super) fn new(setup: Setup, random: &mut Random) -> Self {
        let mut garden = Self::bare(setup);
        if setup.twists.has(Twist::Key) {
            garden.divide_at(setup.size.height / 2);
            if setup.wraps {
                garden.divide_at(setup.size.height - 1);
            }
        }
        if setup.has_rocks {
            let mut places: Vec<Cell> = setup.size.cells().collect();
            random.shuffle(&mut places);
            let wanted = setup.most_rocks();
            while let Some(place) = places.pop().filter(|_| garden.rocks.len() < wanted) {
                garden.add_rock(place);
            }
        }
        garden
    }

    /// Plants a hedge along a row, with doors in its middle.
    fn divide_at(&mut self, y: i32) {
        let middle = self.size.width / 2;
        let reach = (middle / CELLS_PER_DOOR).max(1);
        for x in 0..self.size.width {
            let is_door = (middle - reach..middle + reach).contains(&x);
            self.set(Cell::new(x, y), if is_door { Tile::Door } else { Tile::Hedge });
        }
    }

    /// On a cell of lawn.
    pub(super) fn set(&mut self, cell: Cell, tile: Tile) {
        self.tiles[self.size.index(cell)] = tile;
        self.lawn_cells -= 1;
    }

    pub(super) fn put_rock(&mut self, corner: Cell) {
        for at in Size::new(ROCK_SIDE, ROCK_SIDE).cells() {
            self.set(corner + at, Tile::Rock);
        }
        self.rocks.push(corner);
    }

    pub(super) fn put_gates(&mut self, pair: [Cell; 2]) {
        pair.into_iter().for_each(|cell| self.set(cell, Tile::Gate));
        self.gates.push(pair);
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
        (is_on_a_plot && square(-ROCK_SIDE, 3 * ROCK_SIDE).all(|cell| self.is_open(cell)))
            .then(|| self.put_rock(corner))
    }

    pub fn rocks(&self) -> &[Cell] {
        &self.rocks
    }

    pub fn gates(&self) -> &[[Cell; 2]] {
        &self.gates
    }

    /// `None` outside.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.size.contains(cell).then(|| self.tiles[self.size.index(cell)])
    }

    pub fn cells_of(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(move |&cell| self.tile(cell) == Some(tile))
    }

    pub fn is_lawn(&self, cell: Cell) -> bool {
        self.tile(cell) == Some(Tile::Lawn)
    }

    /// Whether the snake may be there.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.is_lawn(cell) || (self.are_doors_open && self.tile(cell) == Some(Tile::Door))
    }

    /// The length of a snake that fills it.
    pub fn room(&self) -> usize {
        self.lawn_cells
    }

    /// Where a step leads: through a moon gate, round to the other side if the edges wrap, or perhaps outside.
    pub fn beyond(&self, cell: Cell, dir: Dir) -> Cell {
        let mut next = cell.step(dir);
        if self.wraps {
            next = Cell::new(next.x.rem_euclid(self.size.width), next.y.rem_euclid(self.size.height));
        }
        match self.gates.iter().find(|pair| pair.contains(&next)) {
            Some(&[one, other]) => if next == one { other } else { one }.step(dir),
            None => next,
        }
    }

    /// Going only by cells that `may_enter`.
    pub fn distances(&self, from: Cell, may_enter: impl Fn(Cell) -> bool) -> Distances {
        let mut steps = vec![None; self.size.area()];
        steps[self.size.index(from)] = Some(0);
        let mut edge = VecDeque::from([from]);
        while let Some(cell) = edge.pop_front() {
            let further = steps[self.size.index(cell)].map(|steps| steps + 1);
            for next in Dir::ALL.map(|dir| self.beyond(cell, dir)) {
                if self.size.contains(next) && steps[self.size.index(next)].is_none() && may_enter(next) {
                    steps[self.size.index(next)] = further;
                    edge.push_back(next);
                }
            }
        }
        Distances { size: self.size, steps }
    }

    /// The lawn that can be reached from a cell without passing a door.
    pub fn court(&self, from: Cell) -> Distances {
        self.distances(from, |cell| self.is_lawn(cell))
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
            let garden = Garden::new(Setup { size, has_rocks: true, ..Setup::PLAIN }, &mut random);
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
