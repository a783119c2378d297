//! Huarong Dao's part of the Records page.

use super::DEALT_RECORD;
use super::campaign::{self, place};
use crate::kit::game::cost_in_words;
use crate::kit::records::{self, RecordBook, Seal};
use crate::rules::huarong::GAME;
use crate::rules::huarong::layouts::{CLASSIC, LAYOUTS};
use crate::save::Save;
use crate::words::tr;

pub const BOOK: RecordBook = RecordBook { emoji: '🐎', summary, seals: SEALS };

const SEALS: &[Seal] = &[
    Seal { name: "huarong.classic", is_earned: |save| classic_best(save).is_some() },
    Seal { name: "huarong.fewest", is_earned: |save| classic_best(save) == Some(LAYOUTS[CLASSIC].par) },
    Seal { name: "huarong.long", is_earned: |save| longest_dealt(save) >= Some(100) },
    Seal { name: "huarong.campaign", is_earned: |save| records::has_campaign(&*place(0).campaign, save) },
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
    records::keys_won(save, GAME).filter_map(|key| key.strip_prefix(DEALT_RECORD)?.parse().ok()).max()
}
