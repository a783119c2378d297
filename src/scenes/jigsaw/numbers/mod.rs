//! Numbers, 数字华容道: numbered tiles against a stopwatch.
//!
//! It has a screen of its own, with no undo and no pause. A link comes here if it has `timed=yes`.

mod board;
mod controls;
mod list;
mod play;
mod report;
mod review;
mod shape;
mod sizes;
mod solve;
mod stopwatch;
#[cfg(test)]
mod tests;
mod trace;

use std::ops::RangeInclusive;

use crate::kit::records::solves;
use crate::kit::{Context, Opened};
use crate::rules::fault::Fault;
use crate::rules::ghost::with_ghost;
use crate::rules::grid::Size;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{Board, GAME, LAST_SIDE, SIDES, Scramble, is_timed};
use crate::rules::kind::Kind;
use crate::rules::origin::Origin;
use crate::save::{Dial, Playthrough, Save, Switch};
use crate::words::{size_in_words, tr};
use play::Numbers;
use solve::Solve;
pub use trace::HOVER;

/// It is a rectangle's width.
const SIDE: Dial = Dial { name: "numbers.side", range: 3..=10, default: 4 };
/// It is 0 for a square.
const HEIGHT: Dial = Dial { name: "numbers.height", range: 0..=10, default: 0 };
const HEIGHTS: RangeInclusive<i32> = SIDES;
const RELAY: Switch = Switch { name: "numbers.relay", default: false };

fn square(side: i32) -> Kind {
    Kind::Timed(Size::new(side, side))
}

fn relay_or_square(side: i32) -> Kind {
    if side > LAST_SIDE { Kind::Relay { side } } else { square(side) }
}

/// Returns that of its first board.
fn size_of(kind: Kind) -> Size {
    let side = if let Kind::Relay { side } = kind { side } else { SIDE.default };
    kind.size().unwrap_or(Size::new(side, side))
}

fn last_kind(save: &Save) -> Kind {
    match (save.dial(&SIDE), save.dial(&HEIGHT)) {
        (side, _) if save.is_on(RELAY) => relay_or_square(side),
        (width, height) if HEIGHTS.contains(&height) => Kind::Timed(Size::new(width, height)),
        (side, _) => square(side),
    }
}

/// A board from a link may be narrower than any that is dealt here.
fn choose(save: &mut Save, kind: Kind) {
    let size = size_of(kind);
    save.set(SIDE.name, size.width.max(*SIDE.range.start()));
    save.set(HEIGHT.name, if size.height == size.width { 0 } else { size.height });
    save.set(RELAY.name, matches!(kind, Kind::Relay { .. }));
}

fn link(start: &Scramble) -> PuzzleId {
    start.id().with("timed", "yes")
}

pub fn tidy_link(given: &PuzzleId) -> Result<PuzzleId, Fault> {
    let start = Scramble::from_id(given)?;
    Ok(match start.ghost(given)? {
        Some(ghost) => with_ghost(link(&start), &ghost.recording),
        None => link(&start),
    })
}

/// Returns the board at which a solve was left, and its moves so far.
pub fn position_of(playthrough: &Playthrough) -> Option<(Board, u32)> {
    let solve = Solve::read(Scramble::from_id(&playthrough.link).ok()?, &mut playthrough.clone(), 0.0, 0);
    Some((solve.now.board().clone(), solve.moves()))
}

fn kind_in_words(kind: Kind) -> String {
    let size = size_in_words(size_of(kind));
    if let Kind::Relay { .. } = kind { tr!("numbers.relay-of", size = size) } else { size }
}

pub fn title(kind: Kind) -> String {
    format!("{} {}", tr!("numbers.name"), kind_in_words(kind))
}

/// Deals the kind that was last chosen.
fn deal(cx: &mut Context) -> Playthrough {
    let start = Scramble::deal(last_kind(&cx.save), &mut cx.random);
    cx.save.begin(Origin::Dealt, link(&start))
}

/// Opens a board of the last size used: the solve that was left midway, or else a new scramble.
pub fn open_last(cx: &mut Context) -> Opened {
    let kind = last_kind(&cx.save);
    let is_wanted = |each: &&Playthrough| {
        let has_kind = || Scramble::from_id(&each.link).is_ok_and(|start| start.kind() == kind);
        is_timed(&each.link) && each.is_fresh_deal() && has_kind()
    };
    let left_midway = cx.save.unfinished().into_iter().find(is_wanted).cloned();
    let playthrough = left_midway.unwrap_or_else(|| deal(cx));
    open(cx, playthrough)
}

pub fn open(cx: &mut Context, playthrough: Playthrough) -> Opened {
    Ok(Box::new(Numbers::new(cx, playthrough)?))
}

/// Gives the menu the size that it will open at, and the best time there.
pub fn caption(save: &Save) -> String {
    caption_of(save, last_kind(save))
}

fn caption_of(save: &Save, kind: Kind) -> String {
    match solves::best(save, GAME, kind) {
        Some(best) => tr!("numbers.caption", size = kind_in_words(kind), best = best),
        None => kind_in_words(kind),
    }
}
