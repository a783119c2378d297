//! Counting what has been on offer. On a plateau most moves only reshuffle boxes that have nothing to do
//! with one another, and the way on is likelier to lie with a move that has seldom been possible.

use super::board::{Move, scramble};
use super::floor::Square;
use super::meter::Meter;

/// Moves that share a counter only blur the order in which they are tried.
const COUNTERS: usize = 1 << 18;

pub struct Novelty {
    counters: Vec<u8>,
}

impl Novelty {
    pub fn new(meter: &Meter) -> Self {
        meter.claim(COUNTERS);
        Self { counters: vec![0; COUNTERS] }
    }

    /// Counts a move as possible on some plateau, and says how often it has been before.
    pub fn count(&mut self, plateau: u64, made: Move) -> u16 {
        let fact = scramble(plateau) ^ u64::from(made.from) << Square::BITS ^ u64::from(made.to);
        let counter = &mut self.counters[(scramble(fact) % COUNTERS as u64) as usize];
        std::mem::replace(counter, counter.saturating_add(1)).into()
    }
}
