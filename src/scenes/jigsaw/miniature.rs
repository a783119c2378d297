//! The title screen's jigsaw: a picture slides together, is whole for a moment, and gives way to the next.

use super::art;
use super::draw::{self, FRAME};
use super::picture;
use super::tiles::{self, Tile, TileSet};
use crate::rules::grid::Dir;
use crate::rules::jigsaw::{Board, GAP};
use crate::rules::puzzle::Step;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::motion::ease;
use crate::ui::theme::Color;

const FIRST_PICTURE: &str = "cat";
const START: &str = "1 3 6/4 2 0/7 5 8";
const SOLUTION: &str = "DRUUL";
const MOVE_SECONDS: f32 = 0.6;
/// The part of each move's time in which the tile is sliding.
const SLIDING: f32 = 0.35;
const ADMIRING_SECONDS: f32 = 2.0;
const CLOTH: Color = Color::of('e');

pub fn draw(canvas: &mut Canvas, rect: Rect, seconds: f32) {
    let mut board = Board::parse(START).expect("a well-formed board");
    let moves = Dir::read_all(SOLUTION).expect("LURD");
    let playing = moves.len() as f32 * MOVE_SECONDS;
    let round = (seconds / (playing + ADMIRING_SECONDS)) as usize;
    let seconds = seconds % (playing + ADMIRING_SECONDS);
    let names: Vec<_> = picture::built_in_names().collect();
    let first = names.iter().position(|&name| name == FIRST_PICTURE).unwrap_or(0);
    let Some(art) = art::built_in(names[(first + round) % names.len()]) else { return };

    let size = board.size();
    let place = art::fit(canvas.screen, Some(&art), size, rect.inset(FRAME));
    let set = TileSet::new(Some(&art), size);
    canvas.fill(rect, CLOTH);
    draw::tray(canvas, place, size, board.home_of(GAP));
    if seconds >= playing {
        return draw::win(canvas, &set, place, board.missing(), seconds - playing);
    }

    let done = seconds / MOVE_SECONDS;
    for &dir in moves.iter().take(done as usize) {
        board.slide(dir);
    }
    let moving = board.mover(moves[done as usize % moves.len()]);
    let progress = ease((done.fract() - 1.0 + SLIDING) / SLIDING);
    let lattice = tiles::lattice(place, size);
    let tile = |(number, cell)| {
        let to = if Some(cell) == moving { board.gap() } else { cell };
        Tile { number, rect: lattice.between(cell, to, progress) }
    };
    draw::tiles(canvas, &set, place, &board.placed().map(tile).collect::<Vec<_>>());
}
