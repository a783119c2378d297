//! Teaching on the board itself: what the row-by-row method wants next, in words and in marks.

use super::tiles::Tile;
use crate::rules::jigsaw::Board;
use crate::rules::jigsaw::method::{Aim, Errand, stage};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::{GAP, INK, LINE, MINT};
use crate::words::tr;

/// Along each side of the dashed square.
const DASHES: usize = 5;
/// The zoom of the number in that square.
const LARGEST_NUMBER: f32 = 2.0;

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

/// Rings each tile that the words speak of, and dashes the square where it is to go.
pub fn draw(canvas: &mut Canvas, board: &Board, lattice: Lattice, tiles: &[Tile]) {
    let Some(stage) = stage(board) else { return };
    for Errand { tile, to } in stage.errands(board) {
        if let Some(tile) = tiles.iter().find(|each| each.number == tile) {
            canvas.outline(tile.rect.inset(-3.0), 4.0, INK);
            canvas.outline(tile.rect.inset(-2.0), 2.0, MINT);
        }
        let target = lattice.rect(to).inset(0.2 * lattice.side);
        canvas.fill(target, INK.faded(0.6));
        draw_dashes(canvas, target);
        let number = tile.to_string();
        let zoom = (target.h / (LINE + 2.0 * GAP)).floor().clamp(1.0, LARGEST_NUMBER);
        let tag = target.middle(vec2(text::width(&number) + GAP, LINE - 2.0) * zoom);
        if tag.h < target.h {
            canvas.rounded(tag, MINT);
            canvas.label(&number, tag, Style::CENTER.color(INK).zoom(zoom));
        }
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
    dashes.iter().for_each(|dash| canvas.fill(dash.inset(-1.0), INK));
    dashes.iter().for_each(|&dash| canvas.fill(dash, MINT));
}
