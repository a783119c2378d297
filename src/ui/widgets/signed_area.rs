//! A part of the scenery that can be pressed, with its name on a sign that hangs at its foot.

use std::panic::Location;

use crate::ui::Ui;
use crate::ui::focus::Role;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::*;

const ROPE: f32 = 4.0;
const BOARD: f32 = LINE + 6.0;
const NARROWEST: f32 = 60.0;
const ROPE_COLOR: Color = Color::of('d');

impl Ui {
    /// With its ropes.
    pub const SIGN_HEIGHT: f32 = ROPE + BOARD;

    /// Returns whether any of `area` was pressed.
    #[track_caller]
    pub fn signed_area(&mut self, area: Rect, label: &str) -> bool {
        let id = self.widgets.id(Location::caller(), None);
        let response = self.interact(id, area, label, Role::Ordinary);
        let width = (text::width(label) + 4.0 * GAP).max(NARROWEST).min(area.w);
        let board = Rect { y: area.bottom() - BOARD, ..area.middle(vec2(width, BOARD)) };
        for x in [board.x + 2.0 * GAP, board.right() - 2.0 * GAP - 2.0] {
            self.canvas.fill(Rect::new(x, board.y - ROPE, 2.0, 2.0 * ROPE), ROPE_COLOR);
        }
        let face = self.surface(board, CARD, &response);
        self.canvas.label(label, face, Style::CENTER.color(INK));
        response.fired
    }
}
