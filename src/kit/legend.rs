//! The picture at the head of a help page: the game playing itself, and what its things are called.

use super::game::GameModule;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::Style;
use crate::ui::theme::{GAP, INK, TAN, WALNUT};
use crate::words::tr;

pub const HEIGHT: f32 = 124.0;
const NAMES_WIDTH: f32 = 100.0;
const LARGEST_SYMBOL: f32 = 36.0;

/// Something that the player will meet on the board.
pub struct Symbol {
    pub sprite: &'static str,
    /// The key of its name.
    pub name: &'static str,
}

pub fn draw(canvas: &mut Canvas, mut rect: Rect, module: &GameModule, seconds: f32) {
    let names = rect.cut_right(NAMES_WIDTH);
    canvas.clipped(rect, |canvas| (module.miniature)(canvas, rect, seconds));
    canvas.outline(rect, 1.0, WALNUT);
    for (index, symbol) in module.legend.iter().enumerate() {
        let mut row = names.row(index, module.legend.len());
        let side = row.h.min(LARGEST_SYMBOL);
        let mount = row.cut_left(side).middle(vec2(side, side));
        canvas.rounded(mount, TAN);
        let sprite = Sprite::named(symbol.sprite);
        canvas.sprite(sprite, canvas.screen.fit(sprite.size(), mount.inset(GAP / 2.0)));
        canvas.paragraph(tr!(symbol.name), row, Style::LEFT.color(INK));
    }
}
