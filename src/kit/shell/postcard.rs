//! A win laid out to be photographed: the board, its card and the game's name, with no buttons.

use super::{BoardRoom, EndCard};
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::theme::{GAP, LINE};
use crate::words::tr;

const SIGN_HEIGHT: f32 = 46.0;
const SIDE_SHARE: f32 = 0.4;

pub(super) fn lay_out(ui: &mut Ui, title: &str, card: &EndCard) -> BoardRoom {
    let mut board = ui.safe_area().inset(GAP);
    let mut words = if ui.screen.is_portrait() {
        ui.canvas.gate_sign(tr!("share.name"), board.cut_top(SIGN_HEIGHT));
        board.cut_bottom(card.height(board.w, 0.0) + LINE + 3.0 * GAP)
    } else {
        let side = board.cut_left((board.w * SIDE_SHARE).floor());
        let height = SIGN_HEIGHT + card.height(side.w, 0.0) + LINE + 4.0 * GAP;
        let mut side = side.middle(vec2(side.w, height.min(side.h)));
        ui.canvas.gate_sign(tr!("share.name"), side.cut_top(SIGN_HEIGHT));
        side
    };
    ui.canvas.plaque(title, words.cut_bottom(LINE + GAP));
    card.draw(&mut ui.canvas, Rect { h: card.height(words.w, 0.0), ..words }, 0.0);
    BoardRoom { board, aside: None }
}
