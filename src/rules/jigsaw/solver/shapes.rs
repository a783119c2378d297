//! Numbers for the ways in which a group of tiles can lie on a small board, the other tiles being all alike.
//!
//! A placement is a *shape* (the cells that the group covers, and the room between them that the gap
//! is in) and an *order* (in which the tiles are met, reading row by row). A move takes every placement
//! of one shape to the same other shape, and sideways it even keeps the order. That is what lets
//! a table be built a whole shape at a time.

use crate::rules::grid::{Cell, Dir, Size};

pub const MOST_CELLS: usize = CellSet::BITS as usize;
const SETS_PER_SLICE: usize = 4096;

/// A bit for each cell, row by row.
pub type CellSet = u16;

pub fn members(mut set: CellSet) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(cell)
    })
}

/// A move of one of the group's tiles, as it affects a shape.
pub struct Shift<'a> {
    pub shape: usize,
    /// The new order for each old one.
    pub orders: &'a [u16],
    pub keeps_order: bool,
}

pub struct Shapes {
    tiles: usize,
    neighbours: Vec<CellSet>,
    /// Each shape's covered cells and room.
    list: Vec<(CellSet, CellSet)>,
    /// For each set of cells, its row of `by_gap`, which gives the shape for each place of the gap.
    rows: Vec<u16>,
    by_gap: Vec<[u16; MOST_CELLS]>,
    /// By a tile's old and new turn in the reading, then by order: the order that results.
    reorderings: Vec<Vec<u16>>,
}

impl Shapes {
    /// Empty until `grow` has finished.
    pub fn new(size: Size, tiles: usize) -> Self {
        let around = |cell: Cell| {
            let inside = Dir::ALL.map(|dir| cell.step(dir)).into_iter().filter(|&next| size.contains(next));
            inside.map(|next| 1 << size.index(next)).sum()
        };
        let neighbours = size.cells().map(around).collect();
        Self {
            tiles,
            neighbours,
            list: Vec::new(),
            rows: Vec::new(),
            by_gap: Vec::new(),
            reorderings: Vec::new(),
        }
    }

    /// Does a slice of the numbering, and says whether any was left to do.
    pub fn grow(&mut self) -> bool {
        let sets = self.rows.len()..1 << self.neighbours.len();
        let turns = self.reorderings.len()..self.tiles * self.tiles;
        sets.clone().take(SETS_PER_SLICE).for_each(|set| self.add_shapes(set as CellSet));
        for pair in turns.clone().take(2) {
            let reorder = |order| {
                let mut tiles = arrangement(order, self.tiles);
                let tile = tiles.remove(pair / self.tiles);
                tiles.insert(pair % self.tiles, tile);
                order_of(&tiles)
            };
            self.reorderings.push((0..self.orders()).map(reorder).collect());
        }
        !(sets.is_empty() && turns.is_empty())
    }

    fn add_shapes(&mut self, covered: CellSet) {
        self.rows.push(self.by_gap.len() as u16);
        if covered.count_ones() as usize != self.tiles {
            return;
        }
        let mut by_gap = [0; MOST_CELLS];
        let mut free = !covered & CellSet::MAX >> (MOST_CELLS - self.neighbours.len());
        while let Some(cell) = members(free).next() {
            let room = self.room(covered, cell);
            members(room).for_each(|gap| by_gap[usize::from(gap)] = self.list.len() as u16);
            self.list.push((covered, room));
            free &= !room;
        }
        self.by_gap.push(by_gap);
    }

    /// Where the gap can go without moving a tile of the group.
    pub fn room(&self, covered: CellSet, gap: u8) -> CellSet {
        let mut room = 0;
        let mut edge = 1 << gap;
        while edge != 0 {
            room |= edge;
            edge = members(edge).fold(0, |all, cell| all | self.neighbours[usize::from(cell)])
                & !covered
                & !room;
        }
        room
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    pub fn orders(&self) -> usize {
        (1..=self.tiles).product()
    }

    #[inline]
    pub fn shape(&self, covered: CellSet, gap: u8) -> usize {
        usize::from(self.by_gap[usize::from(self.rows[usize::from(covered)])][usize::from(gap)])
    }

    #[inline]
    pub fn shift(&self, covered: CellSet, from: u8, to: u8) -> Shift<'_> {
        let others = covered & !(1 << from);
        let turn = |cell: u8| (others & ((1 << cell) - 1)).count_ones() as usize;
        let (old, new) = (turn(from), turn(to));
        let orders = &self.reorderings[old * self.tiles + new];
        Shift { shape: self.shape(others | 1 << to, from), orders, keeps_order: old == new }
    }

    pub fn shifts(&self, shape: usize) -> impl Iterator<Item = Shift<'_>> {
        let (covered, room) = self.list[shape];
        members(covered).flat_map(move |from| {
            members(self.neighbours[usize::from(from)] & room).map(move |to| self.shift(covered, from, to))
        })
    }
}

/// The place of an arrangement among all those of its items, sorted; the sorted one is 0.
pub fn order_of(items: &[u8]) -> u16 {
    let smaller_after = |at: usize| items[at..].iter().filter(|&&item| item < items[at]).count();
    (0..items.len()).fold(0, |order, at| order * (items.len() - at) + smaller_after(at)) as u16
}

fn arrangement(mut order: usize, length: usize) -> Vec<u8> {
    let mut items = Vec::with_capacity(length);
    for choices in 1..=length {
        let first = (order % choices) as u8;
        order /= choices;
        items.iter_mut().for_each(|item| *item += u8::from(*item >= first));
        items.insert(0, first);
    }
    items
}
