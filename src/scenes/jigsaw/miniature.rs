//! The title screen's jigsaw: a picture slides together, is whole for a moment, and gives way to the next.

use super::art;
use super::picture;
use super::tiles::{self, FRAME, Look, Tile};
use crate::rules::grid::{Dir, Size};
use crate::rules::jigsaw::{Board, GAP};
use crate::rules::puzzle::Step;
use crate::ui::canvas::Canvas;
use crate::ui::ease;
use crate::ui::layout::{Cut, Rect, Vec2};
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
    let (round, seconds) = (seconds / (playing + ADMIRING_SECONDS), seconds % (playing + ADMIRING_SECONDS));
    let names: Vec<_> = picture::built_in_names().collect();
    let first = names.iter().position(|&name| name == FIRST_PICTURE).unwrap_or(0);
    let Some(art) = art::built_in(names[(first + round as usize) % names.len()]) else { return };

    let size = board.size();
    let (place, crop) = fill(canvas, art.0.rect(), size, rect.inset(FRAME));
    let look = Look::of_part(Some((&art, crop)), size, false);
    canvas.fill(rect, CLOTH);
    tiles::draw_tray(canvas, place, size, board.home_of(GAP));
    if seconds >= playing {
        return look.draw_win(canvas, place, board.missing(), seconds - playing);
    }
    let done = seconds / MOVE_SECONDS;
    let (next, progress) =
        (moves[done as usize % moves.len()], ease((done.fract() - 1.0 + SLIDING) / SLIDING));
    moves.iter().take(done as usize).for_each(|&dir| _ = board.slide(dir));
    let lattice = tiles::lattice(place, size);
    let to = |cell| if Some(cell) == board.mover(next) { board.gap() } else { cell };
    let tiles: Vec<Tile> =
        board.placed().map(|(tile, cell)| (tile, lattice.between(cell, to(cell), progress))).collect();
    tiles::draw_shadows(canvas, place, &tiles);
    look.draw(canvas, &tiles, 1.0);
}

/// Where a square board goes to fill `room`, and as much of the picture as that shows at a whole scale.
fn fill(canvas: &Canvas, picture: Rect, size: Size, room: Rect) -> (Rect, Rect) {
    let (pixels, across) = (room.size().min_element().max(1.0) * canvas.screen.scale, size.width as f32);
    let zoom = (pixels / picture.w).ceil();
    let side = (pixels / zoom / across).floor().max(1.0) * across;
    let crop = picture.middle(Vec2::splat(side));
    (canvas.screen.fit(crop.size(), room), Rect { x: crop.x.floor(), y: crop.y.floor(), ..crop })
}
