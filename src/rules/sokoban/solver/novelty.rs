//! Counting what has been on offer. On a plateau most moves only reshuffle boxes that have nothing to do
//! with one another, and the way on is likelier to lie with a move that has seldom been possible.

use super::board::scramble;
use super::choices::{Choice, Features};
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
    /// It is a different move when it leaves a different number of regions.
    pub fn count(&mut self, plateau: Features, choice: Choice) -> u16 {
        let Features { progress, regions } = plateau;
        let place = pack([progress.shortage, progress.steps_left, regions as u16]);
        let deed = pack([choice.made.from, choice.made.to, choice.features.regions as u16]);
        let counter = &mut self.counters[(scramble(scramble(place) ^ deed) % COUNTERS as u64) as usize];
        std::mem::replace(counter, counter.saturating_add(1)).into()
    }
}

fn pack(parts: [u16; 3]) -> u64 {
    parts.into_iter().fold(0, |bits, part| bits << u16::BITS | u64::from(part))
}
