//! A layout as plain blocks, in the colours of the portraits.

use super::{BoardLayout, CELL, FLOOR};
use crate::rules::huarong::cast::{Role, roles};
use crate::rules::huarong::piece::{EXIT, Piece, Shape};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, point, vec2};
use crate::ui::theme::{Color, GOLD, INK};

const WOOD: Color = Color::of('o');
/// By `Role`.
const COLORS: [Color; 8] = [
    Color::of('r'),
    Color::of('G'),
    Color::of('V'),
    Color::of('B'),
    Color::of('a'),
    Color::of('j'),
    Color::of('s'),
    Color::of('t'),
];
const RIM: f32 = 2.0;

pub fn draw_thumbnail(canvas: &mut Canvas, area: Rect, pieces: &[Piece]) {
    let cells = FLOOR / CELL;
    let side = ((area.size() - 2.0 * RIM) / cells).min_element().floor();
    let board = area.middle(cells * side);
    let layout = BoardLayout { lattice: Lattice { origin: board.point(), side }, zoom: side / CELL };
    canvas.rounded(board.inset(-RIM), WOOD);
    canvas.fill(board, INK);
    canvas.fill(layout.rect(point(EXIT), Shape::Big).offset(vec2(0.0, RIM)), INK);
    for (piece, role) in pieces.iter().zip(roles(pieces)) {
        let block = layout.rect(point(piece.at), piece.shape).inset(0.5);
        canvas.rounded(block, COLORS[role as usize]);
        if role == Role::CaoCao {
            canvas.outline(block.inset(RIM), 1.0, GOLD);
        }
    }
}
