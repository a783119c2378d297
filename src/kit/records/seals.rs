//! Seals: stamps for things worth doing. Each is judged from the save, so old and imported progress earns them too.

use super::{carving, own_wins};
use crate::kit::Context;
use crate::kit::campaign::Campaign;
use crate::kit::play::MOST_STARS;
use crate::rules::day::{Day, SUNDAY};
use crate::rules::game::{Game, Ranking};
use crate::save::log::Attempt;
use crate::save::tally::{COMEBACK, FEAT};
use crate::save::{DailyResult, Save};
use crate::words::text;

/// Meeting a shorter par is no feat.
const LONG_PAR: u32 = 20;

pub struct Seal {
    /// What it is filed under in saves, and its texts under `seal.`.
    pub name: &'static str,
    pub is_earned: fn(&Context) -> bool,
}

/// Those that belong to no one game.
pub const COMMON_SEALS: &[Seal] = &[
    Seal {
        name: "all-games",
        is_earned: |cx| cx.record_books().all(|(_, book)| (book.has_record)(&cx.save)),
    },
    Seal {
        name: "par",
        is_earned: |cx| has_puzzle_win(&cx.save, |win| win.par >= Some(win.cost.max(LONG_PAR))),
    },
    Seal { name: "beaten", is_earned: |cx| has_puzzle_win(&cx.save, |win| win.par > Some(win.cost)) },
    Seal { name: "polished", is_earned: |cx| cx.save.tally(FEAT, COMEBACK).is_some() },
    Seal { name: "full-day", is_earned: |cx| cx.save.daily_days().any(|day| is_full(cx, day)) },
    Seal { name: "week", is_earned: |cx| cx.save.longest_streak() >= 7 },
    Seal {
        name: "sunday",
        is_earned: |cx| cx.save.daily_days().any(|day| is_mastered_sunday(&cx.save, day)),
    },
];

impl Seal {
    pub fn title(&self) -> &'static str {
        text(&format!("seal.{}", self.name))
    }

    /// The one that is cut into it.
    pub fn character(&self) -> &'static str {
        text(&format!("seal.{}.character", self.name))
    }

    pub fn condition(&self) -> &'static str {
        text(&format!("seal.{}.how", self.name))
    }
}

pub fn all_seals(cx: &Context) -> impl Iterator<Item = &'static Seal> + use<> {
    COMMON_SEALS.iter().chain(cx.record_books().flat_map(|(_, book)| book.seals))
}

/// Returns the new ones.
pub fn keep_due_seals(cx: &mut Context) -> Vec<&'static Seal> {
    let is_due = |seal: &&Seal| cx.save.seal(seal.name).is_none() && (seal.is_earned)(cx);
    let due: Vec<_> = all_seals(cx).filter(is_due).collect();
    for seal in &due {
        cx.save.earn_seal(seal.name, cx.today);
    }
    due
}

/// The same, and tells the player.
pub fn award_seals(cx: &mut Context) {
    for seal in keep_due_seals(cx) {
        carving::announce(&mut cx.ui, seal);
    }
}

/// Returns whether every level of some chapter has at least so many stars.
pub fn has_chapter(campaign: &dyn Campaign, save: &Save, stars: u8) -> bool {
    campaign
        .chapters()
        .into_iter()
        .any(|mut chapter| chapter.levels.all(|level| campaign.stars(level, save) >= stars))
}

pub fn has_campaign(campaign: &dyn Campaign, save: &Save) -> bool {
    campaign.first_unwon(campaign.levels(), save).is_none()
}

fn puzzle_games() -> impl Iterator<Item = Game> {
    Game::ALL.into_iter().filter(|game| game.ranking == Ranking::LowestCost)
}

fn has_puzzle_win(save: &Save, is_wanted: fn(&Attempt) -> bool) -> bool {
    puzzle_games().any(|game| own_wins(save, game).any(is_wanted))
}

fn result(save: &Save, day: Day, game: Game) -> Option<DailyResult> {
    save.daily(day, game)?.result
}

fn is_full(cx: &Context, day: Day) -> bool {
    let is_won_alone = |game| result(&cx.save, day, game).is_some_and(|result| !result.was_helped);
    cx.daily_games().into_iter().all(is_won_alone)
}

fn is_mastered_sunday(save: &Save, day: Day) -> bool {
    day.weekday() == SUNDAY
        && Game::ALL
            .into_iter()
            .filter_map(|game| result(save, day, game))
            .any(|result| result.stars() == MOST_STARS)
}
