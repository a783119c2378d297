//! Tie-breaks decide for a quick search where its features leave it a choice.
//!
//! One early move can cost a search a hundred times the work, and no one rule is right for every level.
//! So one search starts afresh whenever it stalls, each time with different tie-breaks.

use super::board::scramble;
use crate::rules::random::Random;

#[derive(Clone, Copy)]
pub struct TieBreaks {
    /// The search gives up after this many positions without a new best.
    pub patience: usize,
    /// If set, boxes are taken out of doorways before there is any need.
    pub clears_doorways: bool,
    /// If set, moves go first from positions where the keeper can reach the most floor.
    pub prefers_open_floor: bool,
    pub haul_order: HaulOrder,
}

/// Says which comes first of hauls that seem as good as each other.
#[derive(Clone, Copy)]
pub enum HaulOrder {
    Shortest,
    Longest,
    /// The order is drawn from this seed.
    Random(u64),
}

impl TieBreaks {
    pub const fn fixed(haul_order: HaulOrder) -> Self {
        Self { patience: usize::MAX, clears_doorways: true, prefers_open_floor: false, haul_order }
    }

    pub fn random(patience: usize, random: &mut Random) -> Self {
        let [clears_doorways, prefers_open_floor] = [(); 2].map(|()| random.below(2) == 0);
        Self { patience, clears_doorways, prefers_open_floor, haul_order: HaulOrder::Random(random.bits()) }
    }
}

impl HaulOrder {
    /// Ranks a haul of so many pushes. The lowest goes first.
    pub fn rank(&mut self, pushes: u32) -> u16 {
        match self {
            Self::Shortest => pushes as u16,
            Self::Longest => !(pushes as u16),
            Self::Random(seed) => {
                *seed = seed.wrapping_add(1);
                scramble(*seed) as u16
            }
        }
    }
}
