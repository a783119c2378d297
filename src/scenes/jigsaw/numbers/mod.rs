//! Numbers, 数字华容道: numbered tiles against a stopwatch.
//!
//! It has a screen of its own, with no undo and no pause. A link comes here if it has `timed=yes`.

mod board;
mod controls;
mod list;
mod play;
mod report;
mod sizes;
mod solve;
mod stopwatch;
#[cfg(test)]
mod tests;
mod trace;

use crate::kit::records::solves;
use crate::kit::{Context, Opened};
use crate::rules::grid::Size;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{GAME, Jigsaw, Missing, is_timed, shuffle};
use crate::rules::origin::Origin;
use crate::rules::puzzle::Puzzle;
use crate::save::{Dial, Playthrough, Save};
use crate::words::{size_in_words, tr};
use play::Numbers;
pub use trace::HOVER;

const SIDE: Dial = Dial { name: "numbers.side", range: 3..=10, default: 4 };

fn last_size(save: &Save) -> Size {
    Size::new(save.dial(&SIDE), save.dial(&SIDE))
}

pub fn link(start: &Jigsaw) -> PuzzleId {
    start.id().with("timed", "yes")
}

pub fn title(size: Size) -> String {
    format!("{} {}", tr!("numbers.name"), size_in_words(size))
}

fn deal(cx: &mut Context, size: Size) -> Playthrough {
    let start = Jigsaw::new(shuffle(size, Missing::Last, &mut cx.random));
    cx.save.begin(Origin::Dealt, link(&start))
}

/// Opens a board of the last size used: the solve that was left midway, or else a new scramble.
pub fn open_last(cx: &mut Context) -> Opened {
    let size = last_size(&cx.save);
    let is_wanted = |each: &&Playthrough| {
        let has_size = || Jigsaw::from_id(&each.link).is_ok_and(|start| start.board.size() == size);
        is_timed(&each.link) && each.is_fresh_deal() && has_size()
    };
    let left_midway = cx.save.unfinished().into_iter().find(is_wanted).cloned();
    let playthrough = left_midway.unwrap_or_else(|| deal(cx, size));
    open(cx, playthrough)
}

pub fn open(cx: &mut Context, playthrough: Playthrough) -> Opened {
    Ok(Box::new(Numbers::new(cx, playthrough)?))
}

/// Gives the menu the size that it will open at, and the best time there.
pub fn caption(save: &Save) -> String {
    caption_of(save, last_size(save))
}

fn caption_of(save: &Save, size: Size) -> String {
    match solves::best(save, GAME, size) {
        Some(best) => tr!("numbers.caption", size = size_in_words(size), best = best),
        None => size_in_words(size),
    }
}
