//! The stars that a win earns, and the par that they are measured against.

use super::Par;
use crate::rules::game::Game;
use crate::save::tally::STARS;
use crate::save::{Bests, Save};

pub const MOST_STARS: u8 = 3;
/// However short the puzzle, two stars allow this much over par.
const LEAST_SLACK: u32 = 2;

/// The most that a win without help may cost for two stars and for three, in percent of par.
#[derive(Clone, Copy)]
pub struct StarScale {
    pub two: u32,
    pub three: u32,
}

impl StarScale {
    /// The most that a win may cost to earn two or three `stars`.
    pub fn limit(self, stars: u8, par: u32) -> u32 {
        let share = |percent: u32| par.saturating_mul(percent) / 100;
        if stars == MOST_STARS {
            share(self.three)
        } else {
            share(self.two).max(par.saturating_add(LEAST_SLACK))
        }
    }

    /// For a win without help. With no par, nobody knows of a better one.
    pub fn stars(self, cost: u32, par: Option<Par>) -> u8 {
        let par = par.map_or(cost, |par| par.cost);
        (2..=MOST_STARS).rev().find(|&stars| cost <= self.limit(stars, par)).unwrap_or(1)
    }
}

/// A puzzle that can be played again, and so keeps its par and its stars. Every screen that shows them asks here.
pub struct Rating<'a> {
    pub game: Game,
    pub scale: StarScale,
    pub id: &'a str,
    /// What its file or its link says.
    pub stated_par: Option<Par>,
}

impl Rating<'_> {
    pub fn par(&self, save: &Save) -> Option<Par> {
        save.par(self.id).map(|found| better_par(self.stated_par, found)).or(self.stated_par)
    }

    /// None until it is won, and never fewer than it has had.
    pub fn stars(&self, save: &Save) -> u8 {
        let Some(bests) = save.bests(self.game, self.id) else { return 0 };
        let kept = save.tally(STARS, self.id).unwrap_or(1).clamp(1, MOST_STARS.into()) as u8;
        kept.max(self.stars_of_best(bests, save))
    }

    /// Keeps a par if it is news. The stars are kept first, since a lower par would take some away.
    pub fn learn_par(&self, save: &mut Save, par: Par) {
        let known = self.par(save);
        if known == Some(better_par(known, par)) {
            return;
        }
        if let stars @ 2.. = self.stars(save) {
            save.improve(STARS, self.id, stars.into());
        }
        save.keep_par(self.id, par);
    }

    fn stars_of_best(&self, bests: &Bests, save: &Save) -> u8 {
        match bests.best().zip(self.par(save)) {
            Some((best, par)) => self.scale.stars(best.score.cost, Some(par)),
            None => 1,
        }
    }
}

/// `★★`, for a number of stars that is aimed at.
pub fn full_stars(stars: u8) -> &'static str {
    ["", "★", "★★", "★★★"][usize::from(stars)]
}

/// `★★☆`
pub fn stars_in_text(stars: u8) -> String {
    (0..MOST_STARS).map(|star| if star < stars { '★' } else { '☆' }).collect()
}

/// A proof overrules a mere claim, even of a lower cost. Otherwise the lower stands.
pub fn better_par(known: Option<Par>, found: Par) -> Par {
    match known {
        Some(known) if found.is_proven && !known.is_proven => found,
        Some(known) if known.cost <= found.cost => known,
        _ => found,
    }
}
