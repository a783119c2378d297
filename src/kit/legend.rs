//! The head of a help page: the game in three pictures, and what its things are called.

use super::game::{self, GameModule};
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::text::Style;
use crate::ui::theme::{GAP, INK, LINE, TAN, WALNUT};
use crate::ui::widgets::Rows;
use crate::words::tr;

const PICTURE: Vec2 = vec2(112.0, 80.0);
/// Beside its words, a picture takes at most this share of the page's width.
const PICTURE_SHARE: f32 = 0.5;
/// From this width on the pictures stand side by side, over their words.
const WIDE_PAGE: f32 = 340.0;
const SYMBOL_SIDE: f32 = 24.0;
const NARROWEST_NAME: f32 = 100.0;

/// Something that the player will meet on the board.
pub struct Symbol {
    pub sprite: &'static str,
    /// The key of its name.
    pub name: &'static str,
}

pub fn show(ui: &mut Ui, rows: &mut Rows, module: &GameModule) {
    let strip = (rows.width() >= WIDE_PAGE).then(|| rows.of_height(PICTURE.y + GAP + 3.0 * LINE));
    for (index, &seconds) in module.help_moments.iter().enumerate() {
        let mut words = strip.map_or_else(|| rows.of_height(PICTURE.y), |strip| strip.column(index, 3));
        let picture = match strip {
            Some(_) => words.cut_top(PICTURE.y),
            None => words.cut_left(PICTURE.x.min(words.w * PICTURE_SHARE).floor()),
        };
        ui.canvas.clipped(picture, |canvas| (module.miniature)(canvas, picture, seconds));
        ui.canvas.outline(picture, 1.0, WALNUT);
        let caption = game::words(module.game, &format!("help.picture.{}", index + 1));
        ui.canvas.paragraph(caption, words, Style::CENTER.color(INK));
    }
    let columns = ((rows.width() / NARROWEST_NAME) as usize).max(1);
    for symbols in module.legend.chunks(columns) {
        let row = rows.of_height(SYMBOL_SIDE);
        for (index, symbol) in symbols.iter().enumerate() {
            symbol.draw(&mut ui.canvas, row.column(index, columns));
        }
    }
}

impl Symbol {
    fn draw(&self, canvas: &mut Canvas, mut place: Rect) {
        let mount = place.cut_left(SYMBOL_SIDE);
        canvas.rounded(mount, TAN);
        let sprite = Sprite::named(self.sprite);
        canvas.sprite(sprite, canvas.screen.fit(sprite.size(), mount.inset(GAP / 2.0)));
        canvas.label(tr!(self.name), place, Style::LEFT.color(INK));
    }
}
