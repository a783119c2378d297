//! The stars that a win earns.

use super::Par;
use crate::save::Bests;

pub const MOST_STARS: u8 = 3;

/// One for solving; with no help and a proven par, two for coming within a quarter of it and three for meeting it.
pub fn stars_for(unhelped_cost: Option<u32>, par: Option<Par>) -> u8 {
    match (unhelped_cost, par.filter(|par| par.is_proven)) {
        (Some(cost), Some(par)) if cost <= par.cost => MOST_STARS,
        (Some(cost), Some(par)) if cost - par.cost <= (par.cost / 4).max(2) => 2,
        _ => 1,
    }
}

/// For a picker: none until it is solved.
pub fn stars(bests: Option<&Bests>, par: Option<Par>) -> u8 {
    bests.map_or(0, |bests| stars_for(bests.best().map(|run| run.score.cost), par))
}
