//! Huarong Dao's part of the Records page.

use super::campaign::{self, place};
use crate::kit::game::cost_in_words;
use crate::kit::records::{self, RecordBook, Seal};
use crate::rules::huarong::GAME;
use crate::rules::huarong::layouts::{CLASSIC, LAYOUTS};
use crate::rules::kind::Kind;
use crate::save::Save;
use crate::words::tr;

pub const BOOK: RecordBook = RecordBook {
    emoji: '🐎',
    summary,
    has_record: |save| records::keys_won(save, GAME).next().is_some(),
    seals: SEALS,
};

const SEALS: &[Seal] = &[
    Seal { name: "huarong.classic", is_earned: |cx| classic_best(&cx.save).is_some() },
    Seal { name: "huarong.fewest", is_earned: |cx| classic_best(&cx.save) == Some(LAYOUTS[CLASSIC].par) },
    Seal { name: "huarong.long", is_earned: |cx| longest_dealt(&cx.save) >= Some(100) },
    Seal { name: "huarong.campaign", is_earned: |cx| records::has_campaign(&*place(0).campaign, &cx.save) },
];

fn summary(save: &Save) -> Vec<String> {
    let campaign = place(0).campaign;
    let mut lines = vec![campaign.progress(campaign.levels(), save).in_words()];
    let moves = |moves| cost_in_words(GAME, moves);
    lines.extend(
        classic_best(save).map(|best| tr!("records.line", name = tr!("huarong.classic"), best = moves(best))),
    );
    lines.extend(longest_dealt(save).map(|par| tr!("huarong.records.longest", moves = moves(par))));
    lines
}

fn classic_best(save: &Save) -> Option<u32> {
    Some(campaign::bests(CLASSIC, save)?.best()?.score.cost)
}

/// The par of the longest random layout that has been won without help.
fn longest_dealt(save: &Save) -> Option<u32> {
    let par = |kind| if let Kind::Layout { par } = kind { Some(par) } else { None };
    records::kinds_won(save, GAME).filter_map(par).max()
}
