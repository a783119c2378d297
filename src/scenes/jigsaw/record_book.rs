//! The jigsaw's part of the Records page.

use crate::kit::records::{self, RecordBook, Seal, Standing};
use crate::rules::grid::Size;
use crate::rules::jigsaw::GAME;
use crate::rules::sort::Sort;
use crate::save::{Bests, Save};
use crate::words::{size_in_words, tr};

pub const BOOK: RecordBook = RecordBook { emoji: '🧩', summary, seals: SEALS };

const MOST_SIZES_LISTED: usize = 4;
const SWIFT_MILLIS: u64 = 60_000;

const SEALS: &[Seal] = &[
    Seal {
        name: "jigsaw.fewest",
        is_earned: |save| {
            records::own_wins(save, GAME).any(|win| win.key == "3x3" && win.par == Some(win.cost))
        },
    },
    Seal {
        name: "jigsaw.swift",
        is_earned: |save| {
            save.bests(GAME, "4x4").and_then(Bests::fastest).is_some_and(|run| run.millis < SWIFT_MILLIS)
        },
    },
    Seal { name: "jigsaw.hell", is_earned: |save| sizes_won(save).contains(&Size::new(5, 5)) },
    Seal { name: "jigsaw.vast", is_earned: |save| sizes_won(save).iter().any(|size| size.area() >= 64) },
];

/// The records at the largest sizes.
fn summary(save: &Save) -> Vec<String> {
    let sizes = sizes_won(save);
    let line = |size: &Size| {
        let best = Standing::of_kind(save, GAME, &size.to_string()).in_brief()?;
        Some(tr!("records.line", name = size_in_words(*size), best = best))
    };
    sizes[sizes.len().saturating_sub(MOST_SIZES_LISTED)..].iter().filter_map(line).collect()
}

/// Without help; the smallest first.
fn sizes_won(save: &Save) -> Vec<Size> {
    let mut sizes: Vec<_> = records::keys_won(save, GAME).filter_map(Size::parse).collect();
    sizes.order_by_key(|size| size.area());
    sizes
}
