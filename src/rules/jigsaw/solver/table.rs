//! A pattern table: how many moves of its own a group of tiles needs to get home, from every placement.
//!
//! A move changes that count by exactly one, so one bit of it (the twos) tells up from down, and one
//! bit is all that is kept: six tiles on a 4×4 board take 1.4 MB, which stays in the processor's cache.

use std::cell::RefCell;
use std::rc::Rc;

use super::shapes::{CellSet, Shapes, Shift, members};
use crate::rules::grid::Size;

const WORK_PER_SLICE: usize = 150_000;
/// What looking at a shape or following one of its moves costs, in placements.
const SHAPE_WORK: usize = 15;
const WORD: usize = u64::BITS as usize;

/// What a table is for.
#[derive(Clone, Copy, PartialEq)]
pub struct Pattern {
    pub size: Size,
    pub homes: CellSet,
    /// The gap's home, or any cell in the same room.
    pub gap: u8,
}

/// A group as it lies on some board.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    covered: CellSet,
    order: u16,
    pub needed: u16,
}

pub struct PatternTable {
    shapes: Shapes,
    goal: usize,
    words_per_shape: usize,
    twos: Vec<u64>,
}

impl PatternTable {
    /// Does a slice of building the table, or hands it over. A table, or as much of it as was built,
    /// is kept for as long as the program runs.
    pub fn get(pattern: Pattern) -> Option<Rc<PatternTable>> {
        thread_local! {
            static TABLES: RefCell<Vec<(Pattern, Stage)>> = const { RefCell::new(Vec::new()) };
        }
        let pattern = pattern.plain();
        TABLES.with_borrow_mut(|tables| {
            let stage = match tables.iter().position(|entry| entry.0 == pattern) {
                Some(at) => tables.swap_remove(at).1,
                None => Stage::Numbering(Shapes::new(pattern.size, pattern.homes.count_ones() as usize)),
            };
            let stage = stage.advanced(pattern);
            let table = if let Stage::Ready(table) = &stage { Some(table.clone()) } else { None };
            tables.push((pattern, stage));
            table
        })
    }

    /// Finds the count by following the table downhill. `is_odd` says what the missing ones bit is.
    pub fn place(&self, covered: CellSet, gap: u8, order: u16, is_odd: bool) -> Placement {
        let mut at = (self.shapes.shape(covered, gap), order);
        let mut needed = 0;
        let mut low_bits = self.twos(at) | u16::from(is_odd);
        while at != (self.goal, 0) {
            low_bits = (low_bits + 3) % 4;
            let mut around = self.shapes.shifts(at.0).map(|shift| shifted(&shift, at.1));
            at = around
                .find(|&next| self.twos(next) == low_bits & 2)
                .expect("a solvable board has a way home");
            needed += 1;
        }
        Placement { covered, order, needed }
    }

    #[inline]
    pub fn after(&self, placement: Placement, from: u8, to: u8) -> Placement {
        let at = shifted(&self.shapes.shift(placement.covered, from, to), placement.order);
        let uphill = placement.needed + 1;
        let needed = uphill - ((uphill & 2) ^ self.twos(at));
        Placement { covered: placement.covered ^ (1 << from | 1 << to), order: at.1, needed }
    }

    #[inline]
    fn twos(&self, (shape, order): (usize, u16)) -> u16 {
        let order = usize::from(order);
        (self.twos[shape * self.words_per_shape + order / WORD] >> (order % WORD) & 1) as u16 * 2
    }
}

#[inline]
fn shifted(shift: &Shift, order: u16) -> (usize, u16) {
    (shift.shape, shift.orders[usize::from(order)])
}

impl Pattern {
    /// The one spelling of all the patterns that have the same table.
    fn plain(self) -> Pattern {
        let room = Shapes::new(self.size, 0).room(self.homes, self.gap);
        Pattern { gap: members(room).next().unwrap_or(self.gap), ..self }
    }
}

enum Stage {
    Numbering(Shapes),
    Flooding(Flood),
    Ready(Rc<PatternTable>),
}

impl Stage {
    fn advanced(self, pattern: Pattern) -> Stage {
        match self {
            Stage::Numbering(mut shapes) => match shapes.grow() {
                true => Stage::Numbering(shapes),
                false => Stage::Flooding(Flood::new(shapes, pattern)),
            },
            Stage::Flooding(mut flood) => match flood.spread() {
                true => Stage::Flooding(flood),
                false => Stage::Ready(Rc::new(flood.table)),
            },
            ready => ready,
        }
    }
}

/// A breadth-first search out from the goal, with a bit for each placement.
struct Flood {
    table: PatternTable,
    seen: Vec<u64>,
    /// Reached, and perhaps new. A shape has only odd depths or only even ones, so this depth and
    /// the next can share the bits.
    reached: Vec<u64>,
    depth: u32,
    /// The shapes with something reached, at this depth and the next.
    now: Vec<usize>,
    next: Vec<usize>,
    is_listed: Vec<bool>,
}

impl Flood {
    fn new(shapes: Shapes, pattern: Pattern) -> Self {
        let goal = shapes.shape(pattern.homes, pattern.gap);
        let words_per_shape = shapes.orders().div_ceil(WORD);
        let [twos, seen, mut reached] = [(); 3].map(|()| vec![0; shapes.count() * words_per_shape]);
        reached[goal * words_per_shape] = 1;
        let is_listed = vec![false; shapes.count()];
        let table = PatternTable { shapes, goal, words_per_shape, twos };
        Self { table, seen, reached, depth: 0, now: vec![goal], next: Vec::new(), is_listed }
    }

    /// Does a slice, and says whether there is more.
    fn spread(&mut self) -> bool {
        let mut work = 0;
        let mut words = Vec::new();
        let mut orders = Vec::new();
        while work < WORK_PER_SLICE {
            let Some(shape) = self.now.pop() else {
                std::mem::swap(&mut self.now, &mut self.next);
                self.depth += 1;
                return !self.now.is_empty();
            };
            self.settle(shape, &mut words, &mut orders);
            work += SHAPE_WORK + orders.len();
            if !orders.is_empty() {
                work += self.pass_on(shape, &words, &orders);
            }
        }
        true
    }

    /// Records the depth of a shape's new placements, and gives them both as bits and as a list.
    fn settle(&mut self, shape: usize, words: &mut Vec<u64>, orders: &mut Vec<u16>) {
        let first = shape * self.table.words_per_shape;
        self.is_listed[shape] = false;
        words.clear();
        orders.clear();
        for at in first..first + self.table.words_per_shape {
            let mut new = std::mem::take(&mut self.reached[at]) & !self.seen[at];
            self.seen[at] |= new;
            self.table.twos[at] |= if self.depth & 2 == 0 { 0 } else { new };
            words.push(new);
            while new != 0 {
                orders.push(((at - first) * WORD) as u16 + new.trailing_zeros() as u16);
                new &= new - 1;
            }
        }
    }

    /// Marks what is one move on from those placements, and says how much work that was.
    fn pass_on(&mut self, shape: usize, words: &[u64], orders: &[u16]) -> usize {
        let mut work = 0;
        for shift in self.table.shapes.shifts(shape) {
            let reached = &mut self.reached[shift.shape * words.len()..][..words.len()];
            if shift.keeps_order {
                reached.iter_mut().zip(words).for_each(|(reached, word)| *reached |= word);
            } else {
                for order in orders.iter().map(|&order| usize::from(shift.orders[usize::from(order)])) {
                    reached[order / WORD] |= 1 << (order % WORD);
                }
                work += orders.len();
            }
            work += SHAPE_WORK;
            if !std::mem::replace(&mut self.is_listed[shift.shape], true) {
                self.next.push(shift.shape);
            }
        }
        work
    }
}
