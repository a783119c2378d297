//! A seal's print in red paste, with one character cut into it.

use super::atlas::Sprite;
use super::canvas::Canvas;
use super::layout::{Rect, Vec2};
use super::text::Style;
use super::theme::{Color, LACQUER, PAPER};

/// At zoom 1 a print is so many dots across.
pub const SIDE: f32 = 18.0;
const PENCIL: Color = Color::of('X');

/// How a seal is cut.
#[derive(Clone, Copy, PartialEq)]
pub enum Cutting {
    /// A white character in a red block.
    Sunken,
    /// A red character in a square border.
    Raised,
    /// A white character in a red disc.
    Round,
}

impl Canvas {
    /// Only on paper.
    pub fn stamp(&mut self, character: &str, cutting: Cutting, center: Vec2, zoom: f32) {
        let (sprite, color) = match cutting {
            Cutting::Sunken => ("seal.block", PAPER),
            Cutting::Raised => ("seal.border", LACQUER),
            Cutting::Round => ("seal.disc", PAPER),
        };
        self.print(Sprite::named(sprite).tinted(LACQUER), character, color, center, zoom);
    }

    /// The pencilled place of a stamp that is yet to come.
    pub fn empty_stamp(&mut self, character: &str, center: Vec2, zoom: f32) {
        self.print(Sprite::named("seal.place").tinted(PENCIL), character, PENCIL, center, zoom);
    }

    fn print(&mut self, sprite: Sprite, character: &str, color: Color, center: Vec2, zoom: f32) {
        let zoom = (zoom * self.screen.scale).floor().max(1.0) / self.screen.scale;
        let corner = center - SIDE * zoom / 2.0;
        let rect = Rect::new(corner.x, corner.y, SIDE * zoom, SIDE * zoom);
        self.sprite(sprite, rect);
        self.label(character, rect, Style::CENTER.color(color).zoom(zoom));
    }
}
