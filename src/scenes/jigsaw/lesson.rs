//! Teaching on the board itself: what the row-by-row method wants next, in words and in marks.

use super::draw;
use super::tiles::Tile;
use crate::rules::grid::Dir;
use crate::rules::jigsaw::Board;
use crate::rules::jigsaw::method::{Aim, Errand, Stage, row_by_row, stage};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect};
use crate::ui::theme::{Color, INK, MINT};
use crate::words::tr;

/// Along each side of the dashed square.
const DASHES: usize = 5;
/// Over the tiles that do not matter yet.
const SHADE: Color = INK.faded(0.3);

/// The next move of the method.
#[derive(Clone, Copy)]
pub struct Arrow {
    tile: u8,
    dir: Dir,
}

impl Arrow {
    pub fn of(board: &Board) -> Option<Self> {
        let dir = *row_by_row(board).finish().solution()?.first()?;
        let mover = board.mover(dir)?;
        board.placed().find(|&(_, cell)| cell == mover).map(|(tile, _)| Self { tile, dir })
    }

    pub fn words(self, board: &Board) -> Option<String> {
        let wanted = next_errand(&stage(board)?, board)?.tile;
        Some(tr!("jigsaw.lesson.make-way", tile = self.tile, wanted = wanted))
    }
}

/// The first whose tile is not there yet.
fn next_errand(stage: &Stage, board: &Board) -> Option<Errand> {
    stage.errands(board).into_iter().find(|errand| !board.placed().any(|at| at == (errand.tile, errand.to)))
}

pub fn words(board: &Board) -> Option<String> {
    let stage = stage(board)?;
    Some(match stage.aim {
        Aim::Place(tile) if stage.finished.is_empty() => tr!("jigsaw.lesson.begin", tile = tile),
        Aim::Place(tile) => tr!("jigsaw.lesson.place", tile = tile),
        Aim::Park(pair) => tr!("jigsaw.lesson.park", first = pair.first, last = pair.last),
        Aim::LineUp(pair) => tr!("jigsaw.lesson.line-up", first = pair.first, last = pair.last),
        Aim::Untangle(pair) => tr!("jigsaw.lesson.untangle", first = pair.first, last = pair.last),
        Aim::TurnIn(pair) => tr!("jigsaw.lesson.turn-in", first = pair.first, last = pair.last),
        Aim::Circle(_) => tr!("jigsaw.lesson.circle").into(),
    })
}

/// One thing at a time: the tiles that matter are lit, and one square is dashed for the first of them.
pub fn draw(canvas: &mut Canvas, board: &Board, lattice: Lattice, tiles: &[Tile], arrow: Option<Arrow>) {
    let Some(stage) = stage(board) else { return };
    let Some(errand) = next_errand(&stage, board) else { return };
    let lit = match &arrow {
        Some(arrow) => vec![arrow.tile, errand.tile],
        None => stage.errands(board).iter().map(|errand| errand.tile).collect(),
    };
    for tile in tiles.iter().filter(|tile| !lit.contains(&tile.number)) {
        canvas.fill(tile.rect, SHADE);
    }
    draw_dashes(canvas, lattice.rect(errand.to).inset(3.0));
    let rect_of = |number| tiles.iter().find(|tile| tile.number == number).map(|tile| tile.rect);
    if let Some(Arrow { tile, dir }) = arrow {
        rect_of(tile).into_iter().for_each(|rect| draw::hint(canvas, rect, dir));
    } else if let Some(rect) = rect_of(errand.tile) {
        canvas.outline(rect.inset(-2.0), 4.0, INK);
        canvas.outline(rect.inset(-1.0), 2.0, MINT);
    }
}

fn draw_dashes(canvas: &mut Canvas, square: Rect) {
    let length = square.w / (2 * DASHES - 1) as f32;
    let mut dashes = Vec::new();
    for along in (0..DASHES).map(|dash| 2.0 * dash as f32 * length) {
        for across in [0.0, square.w - 2.0] {
            dashes.push(Rect::new(square.x + along, square.y + across, length, 2.0));
            dashes.push(Rect::new(square.x + across, square.y + along, 2.0, length));
        }
    }
    // The corner is left to the tile's number.
    dashes.retain(|dash| dash.point() != square.point());
    dashes.iter().for_each(|dash| canvas.fill(dash.inset(-1.0), INK));
    dashes.iter().for_each(|&dash| canvas.fill(dash, MINT));
}
