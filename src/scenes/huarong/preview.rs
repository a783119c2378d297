//! A position at rest: on a card, on a set-up page, or as an unfinished game was left.

use super::draw::{self, BoardLayout};
use super::stages::RED_CLIFFS;
use crate::kit::game::{SavePreview, cost_in_words};
use crate::kit::play::Session;
use crate::rules::day::Day;
use crate::rules::huarong::GAME;
use crate::rules::huarong::notation::LetteredBoard;
use crate::rules::huarong::piece::Piece;
use crate::rules::puzzle::Puzzle;
use crate::save::{Playthrough, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::theme::GAP;

pub fn draw_still(canvas: &mut Canvas, area: Rect, pieces: &[Piece]) {
    if area.h < draw::LOWEST_WITH_FACES {
        return draw::draw_thumbnail(canvas, area, pieces);
    }
    let board = canvas.screen.fit(draw::SIZE, area);
    BoardLayout::filling(board).draw(canvas, pieces, &draw::places(pieces, pieces, 1.0), 0.0);
}

pub fn of(_: &Save, playthrough: &Playthrough, _: Day) -> Option<SavePreview> {
    let start = LetteredBoard::parse(&playthrough.link.board).ok()?.position;
    let position = Session::of(start, playthrough).puzzle().clone();
    let progress = cost_in_words(GAME, position.score().cost);
    let draw = move |canvas: &mut Canvas, window: Rect| {
        canvas.scenery(RED_CLIFFS.backdrop.0, window, 1.0, 0.0);
        draw_still(canvas, window.inset(GAP), position.pieces());
    };
    Some(SavePreview { progress, draw: Box::new(draw) })
}
