//! How a quick search leans where its features leave it a choice.
//!
//! One early move can cost a search a hundred times the work, and no leaning is right for every level.
//! So one search starts afresh whenever it stalls, each time in a different temper.

use super::board::scramble;
use crate::rules::random::Random;

#[derive(Clone, Copy)]
pub struct Temper {
    /// How many positions may go by without a new best, before the search gives up.
    pub patience: usize,
    /// Whether boxes are taken out of doorways before there is any need.
    pub clears_doorways: bool,
    /// Whether moves go first from positions where the keeper has the run of the floor.
    pub shuns_fences: bool,
    pub ties: Ties,
}

/// Which comes first of hauls that seem as good as each other.
#[derive(Clone, Copy)]
pub enum Ties {
    Shortest,
    Longest,
    /// By chance, from this seed.
    Drawn(u64),
}

impl Temper {
    pub const fn steady(ties: Ties) -> Self {
        Self { patience: usize::MAX, clears_doorways: true, shuns_fences: false, ties }
    }

    pub fn drawn(patience: usize, random: &mut Random) -> Self {
        let [clears_doorways, shuns_fences] = [(); 2].map(|()| random.below(2) == 0);
        Self { patience, clears_doorways, shuns_fences, ties: Ties::Drawn(random.bits()) }
    }
}

impl Ties {
    /// The place of a haul of so many pushes: the least goes first.
    pub fn rank(&mut self, pushes: u32) -> u16 {
        match self {
            Self::Shortest => pushes as u16,
            Self::Longest => !(pushes as u16),
            Self::Drawn(seed) => {
                *seed = seed.wrapping_add(1);
                scramble(*seed) as u16
            }
        }
    }
}
