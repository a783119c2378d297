//! The stars that a win earns, and what a list of puzzles adds up to.

use super::Par;
use crate::save::Bests;
use crate::words::tr;

const MOST_STARS: u8 = 3;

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

/// How many are solved and their stars in all, from the stars of each.
pub fn tally(earned: &[u8]) -> (usize, usize) {
    (earned.iter().filter(|&&stars| stars > 0).count(), earned.iter().copied().map(usize::from).sum())
}

/// `12/100 won · ★ 30/300`
pub fn tally_in_words(earned: &[u8]) -> String {
    let ((solved, stars), count) = (tally(earned), earned.len());
    tr!("progress", solved = solved, count = count, stars = stars, most = count * usize::from(MOST_STARS))
}
