//! Sokoban's part of the Records page.

use super::collection::Collection;
use super::{endless, facts};
use crate::kit::campaign::Campaign;
use crate::kit::play::MOST_STARS;
use crate::kit::records::{self, RecordBook, Seal};
use crate::rules::sokoban::GAME;
use crate::rules::sokoban::generate::Order;
use crate::save::Save;
use crate::words::tr;

pub const BOOK: RecordBook = RecordBook {
    emoji: '📦',
    summary,
    has_record: |save| records::keys_won(save, GAME).next().is_some(),
    seals: SEALS,
};

const SEALS: &[Seal] = &[
    Seal {
        name: "sokoban.chapter",
        is_earned: |cx| {
            has_any_win(&cx.save) && records::has_chapter(&*Collection::built_in(), &cx.save, MOST_STARS)
        },
    },
    Seal {
        name: "sokoban.campaign",
        is_earned: |cx| has_any_win(&cx.save) && records::has_campaign(&*Collection::built_in(), &cx.save),
    },
    Seal { name: "sokoban.caves", is_earned: |cx| records::longest_row(&cx.save, GAME) >= 5 },
    Seal {
        name: "sokoban.room",
        is_earned: |cx| orders_won(&cx.save).any(|order| order.boxes >= 6 && order.difficulty >= 7.0),
    },
];

/// Spares the end of another game the reading of the campaign.
fn has_any_win(save: &Save) -> bool {
    save.all_bests().any(|((game, _), _)| *game == GAME)
}

fn summary(save: &Save) -> Vec<String> {
    let campaign: &dyn Campaign = &*Collection::built_in();
    let mut lines = vec![campaign.progress(campaign.levels(), save).in_words()];
    let hardest = orders_won(save).max_by(|one, other| one.difficulty.total_cmp(&other.difficulty));
    lines.extend(hardest.map(|order| tr!("records.hardest", name = title_with_difficulty(order))));
    lines.extend(facts::caves_in_a_row(save));
    lines
}

/// The kinds of cave and room that have been won without help.
fn orders_won(save: &Save) -> impl Iterator<Item = Order> {
    records::kinds_won(save, GAME).filter_map(endless::order_of)
}

/// A preset's title names its difficulty already.
fn title_with_difficulty(order: Order) -> String {
    let title = endless::title(order);
    if endless::preset_of(order).is_some() { title } else { format!("{title} · {:.1}", order.difficulty) }
}
