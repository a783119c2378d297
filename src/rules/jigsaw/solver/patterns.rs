//! Additive pattern databases, for boards of up to sixteen cells with any tile missing.
//!
//! The tiles are split into groups, and since a move shifts one tile, what the groups need adds up.
//! Two splits are made and the larger sum counts. Each group is turned and mirrored to a standard
//! position first, so the four blocks of six on a 4×4 board share one table.

use std::rc::Rc;

use super::deepening::{Deepening, Estimate};
use super::shapes::{CellSet, MOST_CELLS, members, order_of};
use super::table::{Pattern, PatternTable, Placement};
use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::jigsaw::board::{Board, GAP};
use crate::rules::sort::Sort;
use crate::rules::task::Task;

const GROUP_SIZE: usize = 6;
const GROUPS: usize = MOST_CELLS.div_ceil(GROUP_SIZE);
const SPLITS: usize = 2;
/// The split for 4×4, to be turned so that the last row is near the gap's home.
const FOUR_BY_FOUR: [usize; 16] = [0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 2, 2];

/// Where each cell goes when the board is turned or mirrored.
type Symmetry = [u8; MOST_CELLS];

fn symmetries(size: Size) -> Vec<Symmetry> {
    let count = if size.width == size.height { 8 } else { 4 };
    let symmetry = |choices: u8| {
        let mut cells = Symmetry::default();
        for (to, Cell { x, y }) in cells.iter_mut().zip(size.cells()) {
            let x = if choices & 1 == 0 { x } else { size.width - 1 - x };
            let y = if choices & 2 == 0 { y } else { size.height - 1 - y };
            *to = size.index(if choices & 4 == 0 { Cell::new(x, y) } else { Cell::new(y, x) }) as u8;
        }
        cells
    };
    (0..count).map(symmetry).collect()
}

/// The group of each cell, for a board whose gap belongs near the end.
fn group_of(size: Size, cell: Cell) -> usize {
    match (size.width, size.height) {
        (4, 4) => FOUR_BY_FOUR[size.index(cell)],
        (width, height) if width > height => (cell.x * height + cell.y) as usize / GROUP_SIZE,
        _ => size.index(cell) / GROUP_SIZE,
    }
}

/// For each split, the group of each cell: the two turnings that put the gap's home latest.
fn splits(size: Size, gap_home: usize) -> [Vec<usize>; SPLITS] {
    let mut turnings = symmetries(size);
    turnings.order_by_key(|turning| std::cmp::Reverse(turning[gap_home]));
    let split = |turning: &Symmetry| -> Vec<usize> {
        turning[..size.area()].iter().map(|&cell| group_of(size, size.cell(cell.into()))).collect()
    };
    let mut splits = turnings.iter().map(split);
    let first = splits.next().expect("every board has symmetries");
    let is_same = |other: &Vec<usize>| {
        (0..first.len()).all(|a| (0..a).all(|b| (first[a] == first[b]) == (other[a] == other[b])))
    };
    let second = splits.find(|other| !is_same(other)).unwrap_or_else(|| first.clone());
    [first, second]
}

/// A group of tiles, and how to see the board so that its table applies.
struct Group {
    /// Its place in a `State`: the split, and the group within that.
    slot: (usize, usize),
    homes: CellSet,
    symmetry: Symmetry,
    pattern: Pattern,
}

fn turned(set: CellSet, symmetry: &Symmetry) -> CellSet {
    members(set).map(|cell| 1 << symmetry[usize::from(cell)]).sum()
}

fn groups(board: &Board) -> Vec<Group> {
    let size = board.size();
    let gap_home = size.index(board.home_of(GAP));
    let symmetries = symmetries(size);
    let splits = splits(size, gap_home);
    let group = |slot: (usize, usize)| {
        let cells = (0..size.area()).filter(|&cell| cell != gap_home && splits[slot.0][cell] == slot.1);
        let homes: CellSet = cells.map(|cell| 1 << cell).sum();
        let symmetry = *symmetries.iter().min_by_key(|symmetry| turned(homes, symmetry))?;
        let pattern = Pattern { size, homes: turned(homes, &symmetry), gap: symmetry[gap_home] };
        (homes != 0).then_some(Group { slot, homes, symmetry, pattern })
    };
    (0..SPLITS).flat_map(|split| (0..GROUPS).map(move |index| (split, index))).filter_map(group).collect()
}

#[derive(Clone, Copy, Default)]
struct State {
    /// Four bits to a cell, for the home of the tile there; the gap's are zero.
    homes: u64,
    placements: [[Placement; GROUPS]; SPLITS],
    sums: [u16; SPLITS],
}

/// How one tile's moves are looked up in one split.
struct Lookup {
    group: usize,
    symmetry: Symmetry,
    table: Rc<PatternTable>,
}

struct Patterns {
    /// By the tile's home, then split.
    lookups: [[Option<Lookup>; SPLITS]; MOST_CELLS],
    at_start: State,
}

impl Patterns {
    fn new(board: &Board, groups: &[Group], tables: &[Rc<PatternTable>]) -> Self {
        let mut patterns = Self { lookups: Default::default(), at_start: State::default() };
        for (&Group { slot: (split, group), homes, symmetry, .. }, table) in groups.iter().zip(tables) {
            let seen = |cell: Cell| symmetry[board.size().index(cell)];
            let mut tiles: Vec<_> = board.placed().filter(|(tile, _)| homes >> (tile - 1) & 1 == 1).collect();
            tiles.order_by_key(|&(_, cell)| seen(cell));
            let covered = tiles.iter().map(|&(_, cell)| 1 << seen(cell)).sum();
            let order =
                order_of(&tiles.iter().map(|&(tile, _)| seen(board.home_of(tile))).collect::<Vec<_>>());
            let distance: u32 = tiles.iter().map(|&(tile, cell)| cell.distance(board.home_of(tile))).sum();
            let placement = table.place(covered, seen(board.gap()), order, distance % 2 == 1);
            patterns.at_start.placements[split][group] = placement;
            patterns.at_start.sums[split] += placement.needed;
            for (tile, cell) in tiles {
                patterns.at_start.homes |= u64::from(tile - 1) << (4 * board.size().index(cell));
                patterns.lookups[usize::from(tile - 1)][split] =
                    Some(Lookup { group, symmetry, table: table.clone() });
            }
        }
        patterns
    }
}

impl Estimate for Patterns {
    type State = State;

    fn start(&self) -> State {
        self.at_start
    }

    #[inline]
    fn slide(&self, state: &mut State, from: u8, to: u8) {
        let home = state.homes >> (4 * from) & 0xf;
        state.homes ^= home << (4 * from) | home << (4 * to);
        for (split, lookup) in self.lookups[home as usize].iter().enumerate() {
            let Lookup { group, symmetry, table } = lookup.as_ref().expect("every tile is in a group");
            let before = state.placements[split][*group];
            let after = table.after(before, symmetry[usize::from(from)], symmetry[usize::from(to)]);
            state.placements[split][*group] = after;
            state.sums[split] = state.sums[split] + after.needed - before.needed;
        }
    }

    fn key(state: &State) -> Option<u64> {
        Some(state.homes)
    }

    #[inline]
    fn needed(state: &State) -> u32 {
        state.sums.into_iter().fold(0, u16::max).into()
    }
}

/// The exact search, after whatever tables it lacks have been built.
pub struct PatternSearch {
    board: Board,
    to_beat: usize,
    groups: Vec<Group>,
    tables: Vec<Rc<PatternTable>>,
    search: Option<Deepening<Patterns>>,
}

impl PatternSearch {
    pub fn new(board: &Board, to_beat: usize) -> Self {
        Self { board: board.clone(), to_beat, groups: groups(board), tables: Vec::new(), search: None }
    }
}

impl Task for PatternSearch {
    type Output = Option<Vec<Dir>>;

    fn step(&mut self) -> Option<Self::Output> {
        if let Some(group) = self.groups.get(self.tables.len()) {
            self.tables.extend(PatternTable::get(group.pattern));
            return None;
        }
        let patterns = || Patterns::new(&self.board, &self.groups, &self.tables);
        self.search.get_or_insert_with(|| Deepening::new(&self.board, patterns(), self.to_beat)).step()
    }
}
