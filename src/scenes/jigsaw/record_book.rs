//! The jigsaw's part of the Records page.

use super::album::campaign::Album;
use crate::kit::campaign::Campaign;
use crate::kit::records::{self, PersonalBests, RecordBook, Seal, solves};
use crate::rules::grid::Size;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::album::PAGES;
use crate::rules::jigsaw::{Board, GAME};
use crate::rules::kind::Kind;
use crate::rules::sort::Sort;
use crate::save::Save;
use crate::words::{size_in_words, tr};

pub const BOOK: RecordBook = RecordBook {
    emoji: '🧩',
    summary,
    has_record: |save| records::keys_won(save, GAME).next().is_some(),
    seals: SEALS,
};

/// So many are listed for pictures, and as many for Numbers.
const MOST_SIZES_LISTED: usize = 3;
const SWIFT_MILLIS: u64 = 60_000;
const SMALLEST: Size = Size::new(3, 3);

const SEALS: &[Seal] = &[
    Seal { name: "jigsaw.fewest", is_earned: |cx| has_fewest_moves(&cx.save) },
    Seal {
        name: "jigsaw.swift",
        is_earned: |cx| {
            has_shuffle(&cx.save, |size, millis| size == Size::new(4, 4) && millis < SWIFT_MILLIS)
        },
    },
    Seal { name: "jigsaw.hell", is_earned: |cx| has_shuffle(&cx.save, |size, _| size == Size::new(5, 5)) },
    Seal { name: "jigsaw.vast", is_earned: |cx| has_shuffle(&cx.save, |size, _| size.area() >= 64) },
];

/// The album, and the records at the largest sizes.
fn summary(save: &Save) -> Vec<String> {
    let album: &dyn Campaign = &Album;
    let mut kinds: Vec<_> = records::keys_won(save, GAME).filter_map(Kind::parse).collect();
    kinds.order_by_key(|&kind| kind.size().map(Size::area));
    let picture = |&kind: &Kind| {
        let Kind::Shuffle(size) = kind else { return None };
        let best = PersonalBests::of_kind(save, GAME, kind).in_brief()?;
        Some(tr!("records.line", name = size_in_words(size), best = best))
    };
    let timed = |&kind: &Kind| {
        let (Kind::Timed(_) | Kind::Relay { .. }) = kind else { return None };
        Some(tr!("records.line", name = super::numbers::title(kind), best = solves::best(save, GAME, kind)?))
    };
    let mut lines = vec![album.progress(album.levels(), save).in_words()];
    for mut all in
        [Vec::from_iter(kinds.iter().filter_map(picture)), Vec::from_iter(kinds.iter().filter_map(timed))]
    {
        lines.extend(all.split_off(all.len().saturating_sub(MOST_SIZES_LISTED)));
    }
    lines
}

/// Returns the size of what a record is filed under, if that is a shuffle or a board that could be one.
fn shuffled_size(key: &str) -> Option<Size> {
    if let Some(kind) = Kind::parse(key) {
        return kind.size();
    }
    let board = Board::parse(&PuzzleId::parse(key).ok()?.board).ok()?;
    // A lesson tells the way, so it shows no skill.
    let is_lesson = PAGES.iter().any(|page| page.is_lesson && page.board == board);
    (board.is_well_mixed() && !is_lesson).then(|| board.size())
}

/// Returns whether a shuffle of a wanted size has been solved unaided in a wanted time, in any mode.
fn has_shuffle(save: &Save, is_wanted: fn(Size, u64) -> bool) -> bool {
    save.all_bests().filter(|((game, _), _)| *game == GAME).any(|((_, key), bests)| {
        shuffled_size(key).is_some_and(|size| bests.runs.iter().any(|run| is_wanted(size, run.millis)))
    })
}

fn has_fewest_moves(save: &Save) -> bool {
    let mut wins = records::own_wins(save, GAME);
    // An older release kept the par of a timed solve apart from it.
    let mut timed =
        solves::all(save, GAME, Kind::Timed(SMALLEST)).into_iter().filter(|solve| !solve.is_abandoned);
    wins.any(|win| win.par == Some(win.cost) && shuffled_size(&win.key) == Some(SMALLEST))
        || timed.any(|solve| save.par(&solve.start).is_some_and(|par| par.cost == solve.cost))
}
