//! The exact search: depth first, to a bound that rises until a line fits in it (IDA*).

use super::movers::Movers;
use crate::rules::grid::{Cell, Dir};
use crate::rules::jigsaw::board::{Board, SIDES};
use crate::rules::task::Task;

const NODES_PER_SLICE: usize = 3000;
/// With more moves than this to go, a board is worth remembering so as not to search it twice.
const FAR_FROM_THE_END: usize = 24;
const MEMORY_BITS: u32 = 14;
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;
const MOST_TILES: usize = SIDES.end().pow(2) as usize;

/// A count of the moves still needed that is never too high, is zero only when solved, and is
/// odd or even as the true count is.
pub trait Estimate {
    /// A board, with whatever makes its successors quick to judge.
    type State: Copy;

    fn start(&self) -> Self::State;

    /// Slides the tile at `from` into the gap at `to`.
    fn slide(&self, state: &mut Self::State, from: u8, to: u8);

    fn needed(state: &Self::State) -> u32;

    /// A number that no other board with its gap in the same place has, if the board is small enough.
    fn key(_state: &Self::State) -> Option<u64> {
        None
    }
}

/// The tiles' distances from home, added up.
pub struct Distances {
    board: Board,
    cells: Vec<Cell>,
}

#[derive(Clone, Copy)]
pub struct Scattered {
    tiles: [u8; MOST_TILES],
    /// Of their distances from home.
    sum: u32,
}

impl Distances {
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), cells: board.size().cells().collect() }
    }
}

impl Estimate for Distances {
    type State = Scattered;

    fn start(&self) -> Self::State {
        let mut tiles = [0; MOST_TILES];
        tiles[..self.cells.len()].copy_from_slice(self.board.tiles());
        Scattered { tiles, sum: self.board.disorder() }
    }

    fn slide(&self, Scattered { tiles, sum }: &mut Self::State, from: u8, to: u8) {
        let (from, to) = (usize::from(from), usize::from(to));
        let home = self.cells[usize::from(tiles[from]) - 1];
        tiles[to] = tiles[from];
        *sum = *sum + self.cells[to].distance(home) - self.cells[from].distance(home);
    }

    fn needed(state: &Self::State) -> u32 {
        state.sum
    }
}

#[derive(Clone, Copy)]
struct Node<State> {
    state: State,
    depth: u16,
    gap: u8,
    came_by: Option<Dir>,
}

/// A board that a search has come to.
#[derive(Clone, Copy, Default)]
struct Visit {
    key: u64,
    gap: u8,
    depth: u16,
}

pub struct Deepening<E: Estimate> {
    estimate: E,
    movers: Movers,
    start: Node<E::State>,
    /// The first `waiting` of these are still to be looked at, from the last.
    stack: Vec<Node<E::State>>,
    waiting: usize,
    /// By depth, the moves to the node in hand.
    line: Vec<Option<Dir>>,
    /// Boards that this round has met. A newer one may push out an older.
    met: Vec<Visit>,
    /// The length of the lines being tried.
    bound: usize,
    to_beat: usize,
}

impl<E: Estimate> Deepening<E> {
    pub fn new(board: &Board, estimate: E, to_beat: usize) -> Self {
        let gap = board.size().index(board.gap()) as u8;
        let start = Node { state: estimate.start(), depth: 0, gap, came_by: None };
        let movers = Movers::new(board.size(), |_| true);
        let stack = Vec::new();
        let line = Vec::new();
        let mut search =
            Self { estimate, movers, start, stack, waiting: 0, line, met: Vec::new(), bound: 0, to_beat };
        search.begin(E::needed(&start.state) as usize);
        search
    }

    fn begin(&mut self, bound: usize) {
        self.stack = vec![self.start; (bound + 1) * Dir::ALL.len()];
        self.line = vec![None; bound + 1];
        self.met = vec![Visit::default(); 1 << MEMORY_BITS];
        self.bound = bound;
        self.waiting = 1;
    }

    /// Whether another line has reached this board as soon, so that all that follows is being tried.
    fn is_repeat(&mut self, key: u64, gap: u8, depth: u16) -> bool {
        let slot = &mut self.met[(key.wrapping_mul(SCRAMBLE) >> (u64::BITS - MEMORY_BITS)) as usize];
        let is_repeat = slot.key == key && slot.gap == gap && slot.depth <= depth;
        if !is_repeat {
            *slot = Visit { key, gap, depth };
        }
        is_repeat
    }
}

impl<E: Estimate> Task for Deepening<E> {
    /// The shortest line, if it beats the one given.
    type Output = Option<Vec<Dir>>;

    fn step(&mut self) -> Option<Self::Output> {
        if self.waiting == 0 {
            // All the solutions of a board are odd, or all even.
            self.begin(self.bound + 2);
        }
        if self.bound >= self.to_beat {
            return Some(None);
        }
        for _ in 0..NODES_PER_SLICE {
            self.waiting = self.waiting.checked_sub(1)?;
            let Node { state, depth, gap, came_by } = self.stack[self.waiting];
            self.line[usize::from(depth)] = came_by;
            if usize::from(depth) == self.bound {
                return Some(Some(self.line.iter().flatten().copied().collect()));
            }
            let is_far = self.bound - usize::from(depth) > FAR_FROM_THE_END;
            if is_far && E::key(&state).is_some_and(|key| self.is_repeat(key, gap, depth)) {
                continue;
            }
            for &(from, dir) in self.movers.at(gap, came_by) {
                // Written whether it fits or not: with no branch to wait for, the table reads overlap.
                let child = &mut self.stack[self.waiting];
                *child = Node { state, depth: depth + 1, gap: from, came_by: Some(dir) };
                self.estimate.slide(&mut child.state, from, gap);
                self.waiting +=
                    usize::from(usize::from(depth) + (E::needed(&child.state) as usize) < self.bound);
            }
        }
        None
    }
}
