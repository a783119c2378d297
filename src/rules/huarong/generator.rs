//! Fresh layouts of an exact length, found by searching outward from every solved position at once.

use std::ops::RangeInclusive;

use super::flood::{Flood, SLICE};
use super::pattern::{Metric, Pattern};
use super::piece::{BOARD, EXIT, Piece, Shape};
use super::position::Position;
use crate::rules::random::Random;
use crate::rules::task::Task;

/// The lengths that layouts of the traditional ten pieces have.
pub const LENGTHS: RangeInclusive<u32> = 1..=138;

const GENERALS: u8 = 5;
const SOLDIERS: u8 = 4;
const GAPS: u8 = 2;

/// Every layout of one length, shuffled. None comes twice until all have been dealt.
pub struct Deck {
    patterns: Vec<Pattern>,
    dealt: usize,
}

impl Deck {
    pub fn deal(&mut self) -> Position {
        self.dealt = (self.dealt + 1) % self.patterns.len();
        Position::new(self.patterns[self.dealt].pieces())
    }
}

/// Makes the `Deck`. Generals never turn, so each number of them lying across is a search of its own.
pub struct Generator {
    moves: u32,
    random: Random,
    lying: u8,
    /// Solved positions that still lack some pieces.
    drafts: Vec<Draft>,
    flood: Flood,
    /// How many layers have been begun, and what is left of the last.
    depth: u32,
    left_in_layer: usize,
    found: Vec<Pattern>,
}

impl Generator {
    /// A length outside `LENGTHS` is taken as the nearest within.
    pub fn new(moves: u32, random: Random) -> Self {
        Self {
            moves: moves.clamp(*LENGTHS.start(), *LENGTHS.end()),
            random,
            lying: 0,
            drafts: vec![Draft::new(0)],
            flood: Flood::new(Metric::Moves),
            depth: 0,
            left_in_layer: 0,
            found: Vec::new(),
        }
    }

    /// Does one unit of work, or says that this search is over.
    fn advance(&mut self) -> bool {
        if let Some(draft) = self.drafts.pop() {
            match draft.first_open_cell() {
                Some(cell) => self.drafts.extend(draft.ways_to_fill(cell)),
                None => self.flood.add_source(draft.pattern),
            }
        } else if self.left_in_layer > 0 {
            self.left_in_layer -= 1;
            self.flood.expand();
        } else if self.depth < self.moves {
            self.depth += 1;
            self.left_in_layer = self.flood.waiting().len();
        } else {
            return false;
        }
        true
    }
}

impl Task for Generator {
    type Output = Deck;

    fn step(&mut self) -> Option<Deck> {
        if (0..SLICE).all(|_| self.advance()) {
            return None;
        }
        for pattern in self.flood.waiting() {
            self.found.push(pattern);
            self.found.extend(Some(pattern.mirrored()).filter(|mirrored| *mirrored != pattern));
        }
        if self.lying == GENERALS {
            self.random.shuffle(&mut self.found);
            return Some(Deck { patterns: std::mem::take(&mut self.found), dealt: 0 });
        }
        self.lying += 1;
        (self.drafts, self.flood, self.depth) = (vec![Draft::new(self.lying)], Flood::new(Metric::Moves), 0);
        None
    }

    fn progress(&self) -> Option<f32> {
        Some(f32::from(self.lying) / f32::from(GENERALS + 1))
    }
}

/// What may fill a cell; `None` leaves it empty.
const FILLINGS: [Option<Shape>; 4] = [None, Some(Shape::Small), Some(Shape::Upright), Some(Shape::Lying)];

/// A board with Cao Cao at the gate, settled row by row as far as cell number `next`.
#[derive(Clone, Copy)]
struct Draft {
    pattern: Pattern,
    next: usize,
    /// How many of each of `FILLINGS` are still to be placed.
    stock: [u8; FILLINGS.len()],
}

impl Draft {
    fn new(lying: u8) -> Self {
        let pattern = Pattern::of(&[Piece { shape: Shape::Big, at: EXIT }]);
        Self { pattern, next: 0, stock: [GAPS, SOLDIERS, GENERALS - lying, lying] }
    }

    fn first_open_cell(self) -> Option<usize> {
        (self.next..BOARD.area()).find(|&cell| self.pattern.is_empty_at(cell))
    }

    fn ways_to_fill(self, cell: usize) -> impl Iterator<Item = Draft> {
        FILLINGS.into_iter().enumerate().filter_map(move |(kind, filling)| {
            let mut stock = self.stock;
            stock[kind] = stock[kind].checked_sub(1)?;
            let pattern = filling.map_or(Some(self.pattern), |shape| self.pattern.with(shape, cell))?;
            Some(Draft { pattern, next: cell + 1, stock })
        })
    }
}
