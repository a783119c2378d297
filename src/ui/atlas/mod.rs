//! Every sprite and glyph packed into one bitmap, so that a frame is a draw call or two.

#[cfg(test)]
mod name_tests;

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::LazyLock;

use super::bitmap::Bitmap;
use super::font;
use super::layout::{Rect, Vec2};
use super::theme::{Color, WHITE};
use crate::assets;
use crate::rules::grid::Dir;
use crate::rules::sort::Sort;

const WIDTH: usize = 1024;
/// The smallest limit that a device puts on a texture.
const MOST_HEIGHT: usize = 2048;

pub static ATLAS: LazyLock<Atlas> = LazyLock::new(Atlas::pack);

pub struct Atlas {
    pub bitmap: Bitmap,
    /// A white pixel, to tint for plain fills.
    pub solid: Rect,
    sprites: HashMap<&'static str, Rect>,
    glyphs: HashMap<char, Rect>,
}

impl Atlas {
    fn pack() -> Self {
        let mut art: Vec<_> = assets::folder("sprites").flat_map(|(_, file)| Bitmap::all_in(file)).collect();
        art.order_by_key(|(_, bitmap)| bitmap.height);
        let mut packer = RowPacker { bitmap: Bitmap::blank(WIDTH, 0), x: 0, y: 0 };
        packer.bitmap.rgba.reserve(WIDTH * MOST_HEIGHT * 4);
        let white = packer.place(&Bitmap { rgba: WHITE.0.repeat(9), ..Bitmap::blank(3, 3) });
        let glyphs = font::glyphs().map(|(letter, bitmap)| (letter, packer.place(&bitmap))).collect();
        let sprites = art.iter().map(|(name, bitmap)| (*name, packer.place(bitmap))).collect();
        let solid = Rect::new(white.x + 1.0, white.y + 1.0, 1.0, 1.0);
        Self { bitmap: packer.bitmap, solid, sprites, glyphs }
    }

    pub fn glyph(&self, letter: char) -> Glyph {
        if let Some(&source) = self.glyphs.get(&letter) {
            return Glyph { source, bitmap: None };
        }
        let bitmap = font::spare_glyph(letter);
        Glyph { source: bitmap.as_ref().map_or(self.glyphs[&font::MISSING], |bitmap| bitmap.rect()), bitmap }
    }
}

pub struct Glyph {
    /// It is as wide as the letter's advance.
    pub source: Rect,
    /// A rare hanzi is not in the atlas, and has a bitmap of its own.
    pub bitmap: Option<Rc<Bitmap>>,
}

/// Fills rows left to right, growing downwards.
struct RowPacker {
    bitmap: Bitmap,
    x: usize,
    y: usize,
}

impl RowPacker {
    fn place(&mut self, art: &Bitmap) -> Rect {
        if self.x + art.width > WIDTH {
            self.x = 0;
            self.y = self.bitmap.height + 1;
        }
        self.bitmap.height = self.bitmap.height.max(self.y + art.height);
        self.bitmap.rgba.resize(WIDTH * self.bitmap.height * 4, 0);
        for (y, row) in art.rgba.chunks(art.width * 4).enumerate() {
            self.bitmap.rgba[((self.y + y) * WIDTH + self.x) * 4..][..row.len()].copy_from_slice(row);
        }
        let rect = Rect::new(self.x as f32, self.y as f32, art.width as f32, art.height as f32);
        self.x += art.width + 1;
        rect
    }
}

/// A piece of the atlas, and how to draw it. Look it up once for a whole board, not once a cell.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub(super) source: Rect,
    pub(super) tint: Color,
    pub(super) quarter_turns: usize,
    pub(super) mirrored: bool,
}

impl Sprite {
    pub(super) fn at(source: Rect) -> Self {
        Self { source, tint: WHITE, quarter_turns: 0, mirrored: false }
    }

    /// An unknown name panics in tests and debug builds. A release draws a white block and plays on.
    #[track_caller]
    pub fn named(name: &str) -> Self {
        let source = ATLAS.sprites.get(name).copied();
        if cfg!(any(test, debug_assertions)) {
            assert!(source.is_some(), "no sprite {name}");
        }
        Self::at(source.unwrap_or(ATLAS.solid))
    }

    pub fn find(name: &str) -> Option<Self> {
        ATLAS.sprites.get(name).copied().map(Self::at)
    }

    /// In its own pixels, before any turning.
    pub fn size(self) -> Vec2 {
        self.source.size()
    }

    /// Multiplies its colours, so white takes the tint itself.
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Turns a sprite that is drawn facing right.
    pub fn facing(self, dir: Dir) -> Self {
        Self { quarter_turns: (dir as usize + 2) % 4, ..self }
    }

    /// Flips it left to right, before any turning.
    pub fn mirrored(self) -> Self {
        Self { mirrored: !self.mirrored, ..self }
    }

    /// Only this part, in the sprite's own pixels.
    pub fn part(self, part: Rect) -> Self {
        Self { source: part.offset(self.source.point()), ..self }
    }

    pub fn to_bitmap(self) -> Bitmap {
        let Rect { x, y, w, h } = self.source;
        let row = |y| &ATLAS.bitmap.rgba[(y * WIDTH + x as usize) * 4..][..w as usize * 4];
        let rows: Vec<_> = (y as usize..(y + h) as usize).map(row).collect();
        Bitmap { width: w as usize, height: h as usize, rgba: rows.concat(), smooth: false }
    }
}

impl From<&str> for Sprite {
    fn from(name: &str) -> Self {
        Sprite::named(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_atlas_fits_the_smallest_texture_limit() {
        assert!(ATLAS.bitmap.height <= MOST_HEIGHT);
    }

    #[test]
    fn the_font_holds_every_translated_character() {
        let texts = assets::folder("text").chain(assets::folder("levels"));
        let letters = texts.flat_map(|(_, file)| file.chars()).filter(|letter| !letter.is_control());
        let missing: String = letters.filter(|letter| !ATLAS.glyphs.contains_key(letter)).collect();
        assert_eq!(missing, "");
    }

    #[test]
    fn the_font_holds_latin_1_and_the_common_hanzi_and_boxes_the_rest() {
        assert!(('\u{a1}'..='\u{ff}').filter(|&c| c != '\u{ad}').all(|c| ATLAS.glyphs.contains_key(&c)));
        assert!(ATLAS.glyph('鳃').bitmap.is_some());
        assert_eq!(ATLAS.glyph('🐍').source, ATLAS.glyph(font::MISSING).source);
        let listed = include_str!("../../../assets/font/fangge-pixel-12.txt").lines();
        let codes = listed.filter_map(|line| u32::from_str_radix(line.split(' ').next()?, 16).ok());
        assert!(codes.filter(|code| (0x4e00..=0x9fff).contains(code)).count() >= 3755);
    }
}
