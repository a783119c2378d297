//! Fresh layouts of an exact length, found by searching outward from every solved position at once.

use std::ops::RangeInclusive;

use super::ending::Ending;
use super::flood::{Flood, SLICE};
use super::pattern::{Metric, Pattern};
use super::position::Position;
use crate::rules::job::{Job, wire};
use crate::rules::random::Random;
use crate::rules::task::Task;

/// The lengths that layouts of the traditional ten pieces have.
pub const LENGTHS: RangeInclusive<u32> = 1..=138;

pub const GENERALS: u8 = 5;
const SOLDIERS: u8 = 4;
const GAPS: u8 = 2;

/// Every layout of one length, shuffled. None comes twice until all have been dealt.
pub struct Deck {
    patterns: Vec<Pattern>,
    dealt: usize,
    /// The length, which is less than was asked for if the pieces have no layout so long.
    pub moves: u32,
}

wire!(struct Deck { patterns, dealt, moves });

impl Deck {
    pub fn deal(&mut self) -> Position {
        self.dealt = (self.dealt + 1) % self.patterns.len();
        Position::new(self.patterns[self.dealt].pieces())
    }
}

/// The job that makes a `Deck`.
pub struct Shuffle {
    pub moves: u32,
    /// How many generals lie across, if that is asked for.
    pub lying: Option<u8>,
    pub random: Random,
}

wire!(struct Shuffle { moves, lying, random });

impl Job for Shuffle {
    type Answer = Deck;

    fn start(self) -> impl Task<Output = Deck> + 'static {
        let generator = Generator::new(self.moves, self.random);
        match self.lying {
            Some(lying) => generator.only(lying.min(GENERALS)),
            None => generator,
        }
    }
}

/// Makes the `Deck`. Generals never turn, so each number of them lying across is a search of its own.
pub struct Generator {
    moves: u32,
    random: Random,
    lying: u8,
    /// Whether no other number of them is wanted.
    is_only_search: bool,
    /// Solved positions that still lack some pieces.
    endings: Vec<Ending>,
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
            is_only_search: false,
            endings: vec![traditional(0)],
            flood: Flood::new(Metric::Moves),
            depth: 0,
            left_in_layer: 0,
            found: Vec::new(),
        }
    }

    /// Keeps to so many generals lying across. If no such layout is long enough, it takes the longest.
    fn only(self, lying: u8) -> Self {
        Self { lying, is_only_search: true, endings: vec![traditional(lying)], ..self }
    }

    /// Keeps the layer that is waiting, with its mirror images.
    fn keep_layer(&mut self) {
        for pattern in self.flood.waiting() {
            self.found.push(pattern);
            self.found.extend(Some(pattern.mirrored()).filter(|mirrored| *mirrored != pattern));
        }
    }

    /// Does one unit of work, or says that this search is over.
    fn advance(&mut self) -> bool {
        if let Some(ending) = self.endings.pop() {
            ending.develop(&mut self.endings, &mut self.flood);
        } else if self.left_in_layer > 0 {
            self.left_in_layer -= 1;
            self.flood.expand();
        } else if self.is_only_search && self.flood.waiting().len() == 0 {
            self.moves = self.depth - 1;
            return false;
        } else if self.depth < self.moves {
            if self.is_only_search {
                self.found.clear();
                self.keep_layer();
            }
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
        if self.is_only_search && self.flood.waiting().len() > 0 {
            self.found.clear();
        }
        self.keep_layer();
        if self.lying == GENERALS || self.is_only_search {
            self.random.shuffle(&mut self.found);
            return Some(Deck { patterns: std::mem::take(&mut self.found), dealt: 0, moves: self.moves });
        }
        self.lying += 1;
        self.endings = vec![traditional(self.lying)];
        self.flood = Flood::new(Metric::Moves);
        self.depth = 0;
        None
    }

    fn progress(&self) -> Option<f32> {
        Some(f32::from(self.lying) / f32::from(GENERALS + 1))
    }
}

/// The ten pieces, with so many generals lying across.
fn traditional(lying: u8) -> Ending {
    Ending::new([GAPS, SOLDIERS, GENERALS - lying, lying])
}
