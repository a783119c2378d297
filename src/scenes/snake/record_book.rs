//! Snake's part of the Records page.

use super::{journey, records, report};
use crate::kit::game::cost_in_words;
use crate::kit::records::{RecordBook, Seal};
use crate::rules::id::PuzzleId;
use crate::rules::snake::{GAME, SPEEDS, Setup, Speed};
use crate::save::Save;
use crate::words::tr;

pub const BOOK: RecordBook = RecordBook { emoji: '🐍', summary, seals: SEALS };

const FASTEST: Speed = Speed::Steady(*SPEEDS.end());

const SEALS: &[Seal] = &[
    Seal {
        name: "snake.long",
        is_earned: |save| has_run(save, |setup, length| setup == Setup::ARCADE && length >= 50),
    },
    Seal {
        name: "snake.swift",
        is_earned: |save| has_run(save, |setup, length| setup.speed == FASTEST && length >= 25),
    },
    Seal { name: "snake.full", is_earned: |save| has_run(save, |setup, length| length == setup.size.area()) },
];

fn summary(save: &Save) -> Vec<String> {
    let campaign = journey::first_unwon(save).campaign;
    let mut lines = vec![campaign.progress(campaign.levels(), save).in_words()];
    for setup in [Setup::ENDLESS, Setup::ARCADE, Setup::CLASSIC] {
        let best = records::best(save, setup).map(|score| cost_in_words(GAME, score));
        lines.extend(best.map(|best| tr!("records.line", name = report::title(setup), best = best)));
    }
    lines
}

/// Whether any set-up and the greatest length reached in it are as wanted.
fn has_run(save: &Save, is_wanted: fn(Setup, usize) -> bool) -> bool {
    save.all_bests().filter(|((game, _), _)| *game == GAME).any(|((_, id), bests)| {
        let setup = PuzzleId::parse(id).and_then(|id| Setup::from_id(&id)).ok();
        setup.zip(bests.best()).is_some_and(|(setup, run)| is_wanted(setup, run.score.cost as usize))
    })
}
