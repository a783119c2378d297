//! An unfinished game as it was left, for the list of them.

use super::deal::Order;
use super::picture::Picture;
use super::{art, draw, numbers, studio};
use crate::kit::game::{SavePreview, cost_in_words};
use crate::kit::play::Session;
use crate::rules::day::Day;
use crate::rules::jigsaw::{self, GAME, Jigsaw};
use crate::rules::puzzle::Puzzle;
use crate::save::{Playthrough, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;

pub fn of(save: &Save, playthrough: &Playthrough, _: Day) -> Option<SavePreview> {
    let link = &playthrough.link;
    let (board, moves) = if jigsaw::is_timed(link) {
        numbers::position_of(playthrough)?
    } else {
        let puzzle = Session::of(Jigsaw::from_id(link).ok()?, playthrough).puzzle().clone();
        (puzzle.board.clone(), puzzle.score().cost)
    };
    let Order { picture, frame, .. } = Order::of(save, link, &board);
    let picture = if jigsaw::is_timed(link) { Picture::Numbers } else { picture };
    // A photo that has not been decoded yet would stall the list, and shows as numbers.
    let art = art::thumbnail(&picture).and_then(Result::ok).flatten().map(|art| art.framed(frame));
    let progress = cost_in_words(GAME, moves);
    let draw = move |canvas: &mut Canvas, window: Rect| {
        canvas.scenery(studio::WALL, window, 1.0, 0.0);
        draw::still(canvas, art.as_ref(), &board, window);
    };
    Some(SavePreview { progress, draw: Box::new(draw) })
}
