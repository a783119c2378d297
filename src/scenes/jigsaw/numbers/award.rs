//! The sealed card that is laid on a solved board.

use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::stamp::{self, Cutting};
use crate::ui::text::{self, Style};
use crate::ui::theme::{AWARD, GAP, INK, LACQUER, LINE};
use crate::words::tr;

const WIDEST: f32 = 204.0;
const MARGIN: f32 = 11.0;
const SEAL_ZOOM: f32 = 2.0;
const HEADING_ZOOM: f32 = 2.0;

pub fn draw(canvas: &mut Canvas, board: Rect, remarks: &str, is_record: bool) {
    let seal_side = SEAL_ZOOM * stamp::SIDE;
    let width = (board.w - 2.0 * GAP).min(WIDEST);
    let height = seal_side + GAP + text::height(remarks, width - 2.0 * MARGIN).max(LINE) + 2.0 * MARGIN;
    let card = board.middle(vec2(width, height));
    canvas.rounded(card.offset(vec2(2.0, 3.0)), INK.faded(0.45));
    canvas.slab(card, AWARD);

    let mut inside = card.inset(MARGIN);
    let heading = tr!("win.solved");
    let top = inside.cut_top(seal_side);
    let mut top = top.no_wider_than(seal_side + 2.0 * GAP + HEADING_ZOOM * text::width(heading));
    let character = if is_record { tr!("numbers.stamp.record") } else { tr!("numbers.stamp") };
    canvas.stamp(character, Cutting::Sunken, top.cut_left(seal_side).center(), SEAL_ZOOM);
    canvas.label(heading, top, Style::RIGHT.color(LACQUER).zoom(HEADING_ZOOM));
    canvas.paragraph(remarks, Rect { h: inside.h + 1.0, ..inside }, Style::CENTER.color(INK));
}
