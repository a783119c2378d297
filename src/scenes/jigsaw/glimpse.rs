//! An unfinished game as it was left, for the list of them.

use super::deal::usual_picture;
use super::frame::Frame;
use super::picture::Picture;
use super::tiles::{self, TileSet};
use super::view::JigsawView;
use super::{art, draw, studio};
use crate::kit::game::{Glimpse, cost_in_words};
use crate::kit::play::Session;
use crate::rules::day::Day;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{self, GAME, Jigsaw};
use crate::rules::puzzle::Puzzle;
use crate::save::Save;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::theme::GAP;

pub fn of(save: &Save, link: &PuzzleId, state: &str, _: Day) -> Option<Glimpse> {
    let puzzle = Session::<JigsawView>::read(Jigsaw::from_id(link).ok()?, state).puzzle().clone();
    let size = puzzle.board.size();
    let picture = Picture::named(save, link.option("picture").unwrap_or(usual_picture(size)));
    let frame = link.option("frame").and_then(Frame::parse).unwrap_or(Frame::MIDDLE);
    // A photo that has not been decoded yet would stall the list, and shows as numbers.
    let art = art::thumbnail(&picture).and_then(Result::ok).flatten().map(|art| art.framed(frame));
    let progress = cost_in_words(GAME, puzzle.score().cost);
    let draw = move |canvas: &mut Canvas, window: Rect| {
        canvas.scenery(studio::WALL, window, 1.0, 0.0);
        let place = art::fit(canvas.screen, art.as_ref(), size, window.inset(draw::FRAME + GAP));

        draw::tray(canvas, place, size, puzzle.board.home_of(jigsaw::GAP));
        draw::tiles(canvas, &TileSet::new(art.as_ref(), size), place, &tiles::placed(&puzzle.board, place));
    };
    Some(Glimpse { progress, draw: Box::new(draw) })
}
