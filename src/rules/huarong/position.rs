//! The rules: where the pieces stand, how they slide, and how moves are counted.

use super::notation;
use super::pattern::{Metric, Pattern};
use super::piece::{BOARD, Piece, Shape};
use super::solver::Search;
use crate::rules::grid::{Cell, Dir};
use crate::rules::huarong::GAME;
use crate::rules::id::PuzzleId;
use crate::rules::job::wire;
use crate::rules::puzzle::{Puzzle, Score};
use crate::rules::sort::Sort;
use crate::rules::task::Solver;

/// Cao Cao's place among the pieces, whatever the layout.
pub const CAO_CAO: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// An index into `Position::pieces`.
    pub piece: usize,
    pub dir: Dir,
}

/// A slide of any length, from one place of a piece's top left cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
}

wire!(struct Move { from, to });

/// A move that further steps of the same piece would only lengthen.
#[derive(Clone, Copy, Debug, PartialEq)]
struct OpenMove {
    piece: usize,
    from: Cell,
    score_before: Score,
}

wire!(struct OpenMove { piece, from, score_before });

/// The fewest steps that take a piece's top left cell to `end`.
#[derive(Clone)]
pub struct Route {
    pub end: Cell,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pieces: Vec<Piece>,
    score: Score,
    open: Option<OpenMove>,
    /// Open again if the last piece is put back.
    previous: Option<OpenMove>,
}

wire!(struct Position { pieces, score, open, previous });

impl Position {
    /// The pieces must lie apart on the board, and exactly one be big.
    pub(super) fn new(mut pieces: Vec<Piece>) -> Self {
        pieces.order_by_key(|piece| (piece.shape != Shape::Big, BOARD.index(piece.at)));
        Self { pieces, score: Score::default(), open: None, previous: None }
    }

    /// Cao Cao, then the rest as they stood at the start, row by row. Each keeps its index.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.covers(cell))
    }

    /// The piece that can go on at no cost.
    pub fn in_hand(&self) -> Option<usize> {
        self.open.map(|open| open.piece)
    }

    /// Whether the piece could stand with its top left on `at`, the others staying where they are.
    fn fits(&self, piece: usize, at: Cell) -> bool {
        let is_free = |cell| BOARD.contains(cell) && self.piece_at(cell).is_none_or(|other| other == piece);
        Piece { at, ..self.pieces[piece] }.cells().all(is_free)
    }

    pub fn allows(&self, step: Step) -> bool {
        let fits = |piece: &Piece| self.fits(step.piece, piece.at.step(step.dir));
        !self.is_solved() && self.pieces.get(step.piece).is_some_and(fits)
    }

    /// Whether the piece can go any way at all.
    pub fn is_loose(&self, piece: usize) -> bool {
        Dir::ALL.into_iter().any(|dir| self.allows(Step { piece, dir }))
    }

    /// Everywhere that the piece can get to. Its own place comes first.
    pub fn routes(&self, piece: usize) -> Vec<Route> {
        let mut routes = vec![Route { end: self.pieces[piece].at, steps: Vec::new() }];
        let mut done = 0;
        while let Some(Route { end: at, steps }) = routes.get(done).cloned() {
            done += 1;
            if (Piece { at, ..self.pieces[piece] }).has_escaped() {
                continue;
            }
            for dir in Dir::ALL {
                let next = at.step(dir);
                if self.fits(piece, next) && routes.iter().all(|route| route.end != next) {
                    routes.push(Route { end: next, steps: [&steps[..], &[Step { piece, dir }]].concat() });
                }
            }
        }
        routes
    }

    fn count(&mut self, piece: usize, from: Cell, to: Cell) {
        match self.open.filter(|open| open.piece == piece) {
            Some(open) if open.from == to => {
                self.score = open.score_before;
                self.open = self.previous.take();
            }
            Some(_) => self.score.steps += 1,
            None => {
                self.previous = self.open.replace(OpenMove { piece, from, score_before: self.score });
                self.score = Score { cost: self.score.cost + 1, steps: self.score.steps + 1 };
            }
        }
    }
}

impl Puzzle for Position {
    type Step = Step;
    type Move = Move;
    /// What slid.
    type Event = Shape;

    fn apply(&mut self, step: Step) -> Option<Shape> {
        if !self.allows(step) {
            return None;
        }
        let Piece { shape, at } = self.pieces[step.piece];
        self.pieces[step.piece].at = at.step(step.dir);
        self.count(step.piece, at, at.step(step.dir));
        Some(shape)
    }

    fn is_solved(&self) -> bool {
        self.pieces[CAO_CAO].has_escaped()
    }

    fn score(&self) -> Score {
        self.score
    }

    fn id(&self) -> PuzzleId {
        PuzzleId::new(GAME, notation::write_board(self))
    }

    fn key(&self) -> u64 {
        Pattern::of(&self.pieces).bits()
    }

    fn solver(&self) -> Solver<Move> {
        Box::new(Search::new(self, Metric::Moves))
    }

    fn par_search(&self) -> Solver<Self::Move> {
        self.solver()
    }

    fn steps_for(&self, chosen: &Move) -> Vec<Step> {
        let routes = self.piece_at(chosen.from).map(|piece| self.routes(piece)).unwrap_or_default();
        routes.into_iter().find(|route| route.end == chosen.to).map(|route| route.steps).unwrap_or_default()
    }
}
