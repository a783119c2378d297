//! Beam search: brings some tiles home by keeping, move after move, only the most promising boards.

use super::movers::Movers;

use crate::rules::grid::{Cell, Dir, Region};
use crate::rules::jigsaw::board::{Board, GAP};
use crate::rules::random::Random;
use crate::rules::task::Task;

const WANTED_COSTS: Costs = Costs { per_step: 16, per_square: 2 };
/// So that the other tiles drift homeward while they are being pushed about.
const OTHER_COSTS: Costs = Costs { per_step: 2, per_square: 1 };
/// For two tiles in their home line that must pass each other.
const CONFLICT_COST: i32 = 36;
/// Moves without a new best score, after which the search has lost its way.
const PATIENCE: usize = 100;
/// How many boards are remembered for each one in the beam.
const MEMORY: usize = 64;

/// What a tile costs for being away from home.
struct Costs {
    per_step: i32,
    /// For the square of its straight distance, which keeps stragglers from being left to the end.
    per_square: i32,
}

#[derive(Clone, Copy)]
struct Node {
    /// Lower is better; only differences count.
    score: i32,
    /// Of the gap and the wanted tiles alone, so that shuffling the others is never taken for news.
    hash: u64,
    gap: u8,
    came_by: Option<Dir>,
    /// Wanted tiles that are not home.
    astray: u8,
}

#[derive(Clone, Copy, Default)]
struct Tile {
    home: Cell,
    is_wanted: bool,
    key: u64,
}

impl Tile {
    fn cost(self, cell: Cell) -> i16 {
        let Costs { per_step, per_square } = if self.is_wanted { WANTED_COSTS } else { OTHER_COSTS };
        let (dx, dy) = (self.home.x - cell.x, self.home.y - cell.y);
        (per_step * (dx.abs() + dy.abs()) + per_square * (dx * dx + dy * dy)) as i16
    }
}

/// A move from a node, packed so that the best sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(i64);

impl Ranked {
    fn new(score: i32, parent: usize, from: u8, dir: Dir) -> Self {
        Self(i64::from(score) << 32 | (parent as i64) << 10 | i64::from(from) << 2 | dir as i64)
    }

    fn score(self) -> i32 {
        (self.0 >> 32) as i32
    }

    fn parent(self) -> usize {
        self.0 as u32 as usize >> 10
    }

    /// The cell that the tile leaves.
    fn gap(self) -> u8 {
        (self.0 >> 2) as u8
    }

    fn dir(self) -> Dir {
        Dir::ALL[self.0 as usize & 3]
    }
}

pub struct Beam {
    width: usize,
    columns: usize,
    movers: Movers,
    /// Each with its hash key.
    cells: Vec<(Cell, u64)>,
    /// By number.
    tiles: Vec<Tile>,
    /// By tile, then cell.
    costs: Vec<i16>,
    nodes: Vec<Node>,
    /// The boards of `nodes`, end to end.
    boards: Vec<u8>,
    /// For each depth and node, its parent's place and the move from there.
    trail: Vec<Vec<(u32, Dir)>>,
    /// Fingerprints of boards that have been in the beam; a newer one may push out an older.
    seen: Vec<u32>,
    best_score: i32,
    best_depth: usize,
}

impl Beam {
    /// Moves only within `open`, until every tile whose home `is_wanted` is there.
    pub fn new(board: &Board, open: Region, is_wanted: impl Fn(Cell) -> bool, width: usize) -> Self {
        let size = board.size();
        let mut random = Random::new(0);
        let cells: Vec<_> = size.cells().map(|cell| (cell, random.bits())).collect();
        let mut tiles = vec![Tile { key: random.bits(), ..Tile::default() }];
        tiles.extend(size.cells().map(|home| {
            let is_wanted = is_wanted(home);
            Tile { home, is_wanted, key: if is_wanted { random.bits() } else { 0 } }
        }));
        let costs =
            tiles.iter().flat_map(|&tile| cells.iter().map(move |&(cell, _)| tile.cost(cell))).collect();
        let is_astray =
            |&(tile, cell): &(u8, Cell)| is_wanted(board.home_of(tile)) && board.home_of(tile) != cell;
        let gap = size.index(board.gap()) as u8;
        let astray = board.placed().filter(is_astray).count() as u8;
        Self {
            width,
            columns: size.width as usize,
            movers: Movers::new(size, |cell| open.contains(cell)),
            cells,
            tiles,
            costs,
            nodes: vec![Node { score: 0, hash: 0, gap, came_by: None, astray }],
            boards: board.tiles().to_vec(),
            trail: Vec::new(),
            seen: vec![0; (width * MEMORY).next_power_of_two()],
            best_score: 0,
            best_depth: 0,
        }
    }

    pub fn depth(&self) -> usize {
        self.trail.len()
    }

    /// The wanted tiles that `tile` would have to get past at `at`, in the row or column that is
    /// home to them both. Only the line across `dir` changes with a move.
    fn conflicts(&self, board: &[u8], tile: Tile, at: usize, dir: Dir) -> i32 {
        let cell = self.cells[at].0;
        let split = |cell: Cell| if dir.is_horizontal() { (cell.x, cell.y) } else { (cell.y, cell.x) };
        let (line, place) = split(cell);
        let (home_line, home_place) = split(tile.home);
        if line != home_line || !tile.is_wanted {
            return 0;
        }
        let (first, stride, length) = match dir.is_horizontal() {
            true => (line as usize, self.columns, board.len() / self.columns),
            false => (line as usize * self.columns, 1, self.columns),
        };
        let is_in_the_way = |&other_place: &usize| {
            let other = self.tiles[usize::from(board[first + other_place * stride])];
            let (other_line, other_home) = split(other.home);
            let is_crossed = (other_place as i32 - place) * (other_home - home_place) < 0;
            other.is_wanted & (other_line == line) & is_crossed
        };
        (0..length).filter(is_in_the_way).count() as i32
    }

    /// Every move from every node, best first.
    fn ranked_moves(&self) -> Vec<Ranked> {
        let area = self.cells.len();
        let mut moves = Vec::with_capacity(self.nodes.len() * 3);
        for (parent, (node, board)) in self.nodes.iter().zip(self.boards.chunks(area)).enumerate() {
            let to = usize::from(node.gap);
            for &(from, dir) in self.movers.at(node.gap, node.came_by) {
                let (from, number) = (usize::from(from), usize::from(board[usize::from(from)]));
                let tile = self.tiles[number];
                let costs = &self.costs[number * area..];
                let conflicts = self.conflicts(board, tile, to, dir) - self.conflicts(board, tile, from, dir);
                let score = node.score + i32::from(costs[to] - costs[from]) + CONFLICT_COST * conflicts;
                moves.push(Ranked::new(score, parent, from as u8, dir));
            }
        }
        moves.sort_unstable();
        moves
    }

    fn is_new(&mut self, hash: u64) -> bool {
        let slot = (hash >> 40) as usize & (self.seen.len() - 1);
        let fingerprint = (hash >> 8) as u32;
        std::mem::replace(&mut self.seen[slot], fingerprint) != fingerprint
    }

    fn deepen(&mut self) {
        let area = self.cells.len();
        let mut nodes = Vec::with_capacity(self.width);
        let mut links = Vec::with_capacity(self.width);
        let mut boards = Vec::with_capacity(self.width * area);
        for ranked in self.ranked_moves() {
            let parent = ranked.parent();
            let gap = ranked.gap();
            let node = self.nodes[parent];
            let (from, to) = (usize::from(gap), usize::from(node.gap));
            let tile = self.tiles[usize::from(self.boards[parent * area + from])];
            let (from_cell, from_key) = self.cells[from];
            let (to_cell, to_key) = self.cells[to];
            let swapped = tile.key.wrapping_sub(self.tiles[usize::from(GAP)].key);
            let hash = node.hash.wrapping_add(swapped.wrapping_mul(to_key.wrapping_sub(from_key)));
            if !self.is_new(hash) {
                continue;
            }
            let is_home = |cell| u8::from(tile.is_wanted && tile.home == cell);
            let astray = node.astray + is_home(from_cell) - is_home(to_cell);
            boards.extend_from_slice(&self.boards[parent * area..][..area]);
            boards[nodes.len() * area..].swap(from, to);
            nodes.push(Node { score: ranked.score(), hash, gap, came_by: Some(ranked.dir()), astray });
            links.push((parent as u32, ranked.dir()));
            if nodes.len() == self.width {
                break;
            }
        }
        self.nodes = nodes;
        self.boards = boards;
        self.trail.push(links);
    }

    fn line_to(&self, mut node: usize) -> Vec<Dir> {
        let back = self.trail.iter().rev().map(|links| {
            let (parent, dir) = links[node];
            node = parent as usize;
            dir
        });
        let mut line: Vec<Dir> = back.collect();
        line.reverse();
        line
    }
}

impl Task for Beam {
    /// Nothing, if it lost its way.
    type Output = Option<Vec<Dir>>;

    fn step(&mut self) -> Option<Self::Output> {
        if let Some(done) = self.nodes.iter().position(|node| node.astray == 0) {
            return Some(Some(self.line_to(done)));
        }
        self.deepen();
        let Some(leader) = self.nodes.first() else { return Some(None) };
        if leader.score < self.best_score {
            self.best_score = leader.score;
            self.best_depth = self.depth();
        }
        (self.depth() > self.best_depth + PATIENCE).then_some(None)
    }
}
