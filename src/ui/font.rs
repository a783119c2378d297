//! The bitmap font's glyphs, read from their text form.

use super::bitmap::Bitmap;
use super::theme::WHITE;
use crate::assets;

/// The box that stands for a character that the font lacks.
pub const MISSING: char = '\u{fffd}';
pub const HEIGHT: usize = 16;
const WIDEST: usize = 12;

/// Each bitmap is as wide as its glyph's advance.
pub fn glyphs() -> impl Iterator<Item = (char, Bitmap)> {
    assets::content_lines(include_str!("../../assets/font/fangge-pixel-12.txt"))
        .map(|line| glyph(line).expect("a line of the font"))
}

fn glyph(line: &str) -> Option<(char, Bitmap)> {
    let hex = |digits| usize::from_str_radix(digits, 16).ok();
    let mut fields = line.split(' ');
    let code = hex(fields.next()?)?;
    let advance = hex(fields.next()?)?;
    let top = hex(fields.next()?)?;
    let rows = fields.next()?;
    let mut bitmap = Bitmap::blank(advance, HEIGHT);
    for row in 0..rows.len() / 3 {
        let bits = hex(&rows[row * 3..][..3])?;
        for x in (0..advance.min(WIDEST)).filter(|x| bits >> (WIDEST - 1 - x) & 1 == 1) {
            bitmap.set(x, top + row, WHITE);
        }
    }
    Some((char::from_u32(code as u32)?, bitmap))
}
