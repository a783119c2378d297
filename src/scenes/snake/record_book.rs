//! Snake's part of the Records page.

use super::{journey, records, report};
use crate::kit::game::cost_in_words;
use crate::kit::records::{RecordBook, Seal};
use crate::rules::id::PuzzleId;
use crate::rules::snake::{GAME, Mode, SPEEDS, Setup, Speed};
use crate::rules::sort::Sort;
use crate::save::Save;
use crate::save::tally::FEAT;
use crate::words::tr;

pub const BOOK: RecordBook = RecordBook { emoji: '🐍', summary, has_record, seals: SEALS };

const MOST_CUSTOM_LISTED: usize = 3;
const FASTEST: Speed = Speed::Steady(*SPEEDS.end());

const SEALS: &[Seal] = &[
    Seal {
        name: "snake.long",
        is_earned: |cx| has_run(&cx.save, |setup, length| setup == Setup::ARCADE && length >= 50),
    },
    Seal {
        name: "snake.swift",
        is_earned: |cx| has_run(&cx.save, |setup, length| setup.speed == FASTEST && length >= 25),
    },
    Seal {
        name: "snake.full",
        is_earned: |cx| {
            cx.save.tally(FEAT, records::FILLED).is_some()
                || has_run(&cx.save, |setup, length| length >= setup.room())
        },
    },
];

fn summary(save: &Save) -> Vec<String> {
    let campaign = journey::first_unwon(save).campaign;
    let mut lines = vec![campaign.progress(campaign.levels(), save).in_words()];
    let mut custom: Vec<_> =
        runs(save).map(|(setup, _)| setup).filter(|setup| setup.mode == Mode::Custom).collect();
    custom.order_by_key(|&setup| std::cmp::Reverse(records::best(save, setup)));
    custom.truncate(MOST_CUSTOM_LISTED);
    for setup in [Setup::ENDLESS, Setup::ARCADE, Setup::CLASSIC].into_iter().chain(custom) {
        let best =
            records::best(save, setup).filter(|&score| score > 0).map(|score| cost_in_words(GAME, score));
        lines.extend(best.map(|best| tr!("records.line", name = report::title(setup), best = best)));
    }
    lines
}

/// An older release kept runs of no points too.
fn has_record(save: &Save) -> bool {
    runs(save)
        .any(|(setup, _)| records::best(save, setup) > Some(0) || matches!(setup.mode, Mode::Journey(_)))
}

/// Lists each set-up that has been played, with the greatest length reached in it.
fn runs(save: &Save) -> impl Iterator<Item = (Setup, usize)> {
    save.all_bests().filter(|((game, _), _)| *game == GAME).filter_map(|((_, id), bests)| {
        let setup = Setup::from_id(&PuzzleId::parse(id).ok()?).ok()?;
        Some((setup, bests.best()?.score.cost as usize))
    })
}

/// A run that nothing could end earns no seal.
fn has_run(save: &Save, is_wanted: fn(Setup, usize) -> bool) -> bool {
    runs(save).any(|(setup, length)| !setup.is_peaceful && is_wanted(setup, length))
}
