//! Numbers, 数字华容道: numbered tiles against a stopwatch.
//!
//! It has a screen of its own, with no undo and no pause. A link comes here if it has `timed=yes`.

mod award;
mod commands;
mod hud;
mod list;
mod par;
mod play;
mod results;
mod sizes;
mod solve;
mod stopwatch;
#[cfg(test)]
mod tests;
mod trace;

use crate::kit::{Context, Opened};
use crate::rules::grid::Size;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::Jigsaw;
use crate::rules::puzzle::Puzzle;
use crate::save::{Dial, Save};
use crate::words::{size_in_words, tr};
use play::Numbers;
use solve::{Solve, Standing};
pub use trace::HOVER;

const SIDE: Dial = Dial { name: "numbers.side", range: 3..=10, default: 4 };

fn last_size(save: &Save) -> Size {
    Size::new(save.dial(&SIDE), save.dial(&SIDE))
}

fn link(start: &Jigsaw) -> PuzzleId {
    start.id().with("timed", "yes")
}

pub fn is_timed(id: &PuzzleId) -> bool {
    id.option("timed") == Some("yes")
}

/// A board of the last size used: the solve that was left midway, or else a new scramble.
pub fn open_last(cx: &mut Context) -> Opened {
    let size = last_size(&cx.save);
    let links = cx.save.all_unfinished().into_iter().filter_map(|game| PuzzleId::parse(&game.link).ok());
    let starts = links.filter(is_timed).filter_map(|id| Jigsaw::from_id(&id).ok());
    let mut solves = starts.filter(|start| start.board.size() == size).map(|start| resume(cx, start));
    let left_midway = solves.find(|solve| solve.standing == Standing::Counts);
    let solve = left_midway.unwrap_or_else(|| Solve::deal(size, &mut cx.random));
    Ok(Box::new(Numbers::new(&cx.save, solve)))
}

pub fn open(cx: &mut Context, id: &PuzzleId) -> Opened {
    let solve = resume(cx, Jigsaw::from_id(id)?);
    Ok(Box::new(Numbers::new(&cx.save, solve)))
}

/// A board that is not in progress here has come from outside, and may have been studied.
fn resume(cx: &Context, start: Jigsaw) -> Solve {
    match cx.save.unfinished(&link(&start).to_string()) {
        Some(game) => Solve::read(start, &game.state, cx.ui.frame_stopwatch),
        None => Solve::new(start, Standing::Practice),
    }
}

/// For the menu: the size that it will open at, and the best time there.
pub fn caption(save: &Save) -> String {
    let size = last_size(save);
    match results::best(save, size) {
        Some(best) => tr!("numbers.caption", size = size_in_words(size), best = best),
        None => size_in_words(size),
    }
}
