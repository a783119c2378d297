//! The bitmap font's glyphs, as `build/assets.rs` has packed them from `assets/font/`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::bitmap::Bitmap;
use super::theme::WHITE;
use crate::{assets, platform};

/// The box that stands for a character that the font lacks.
pub const MISSING: char = '\u{fffd}';
pub const HEIGHT: usize = 16;
const WIDEST: usize = 12;

/// For each glyph, how far its code point is after the one before, in two bytes.
const GAPS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font-gaps"));
/// For each glyph, its advance, its first row and its number of rows.
const SHAPES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font-shapes"));
/// For each row, its first five pixels and its last seven.
const LEFT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font-left"));
const RIGHT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font-right"));

/// Returns the glyphs that go in the atlas. Each bitmap is as wide as its glyph's advance.
pub fn glyphs() -> impl Iterator<Item = (char, Bitmap)> {
    let mut code = 0;
    let mut rows = LEFT.iter().zip(RIGHT).map(|(&left, &right)| u16::from(left) << 7 | u16::from(right));
    GAPS.as_chunks().0.iter().zip(SHAPES.as_chunks().0).map(move |(&gap, shape)| {
        code += u32::from(u16::from_le_bytes(gap));
        let [advance, top, height] = shape.map(usize::from);
        let bitmap = draw(advance, top, &mut rows.by_ref().take(height));
        (char::from_u32(code).expect("a code point of the font"), bitmap)
    })
}

/// Returns a hanzi that none of the game's own texts uses, once the late assets have come.
pub fn spare_glyph(letter: char) -> Option<Rc<Bitmap>> {
    thread_local! {
        static SOUGHT: RefCell<HashMap<char, Option<Rc<Bitmap>>>> = RefCell::default();
    }
    let late_assets = platform::late_assets().ok()?;
    SOUGHT.with_borrow_mut(|sought| {
        sought.entry(letter).or_insert_with(|| read_spare(late_assets, letter)).clone()
    })
}

fn read_spare(late_assets: &'static str, letter: char) -> Option<Rc<Bitmap>> {
    let (_, rest) =
        assets::find_late(late_assets, "font")?.split_once(&format!("\n{:x} ", u32::from(letter)))?;
    let hex = |digits: &str| u16::from_str_radix(digits, 16).expect("the font is well formed");
    let mut fields = rest.split_ascii_whitespace();
    let advance = hex(fields.next()?).into();
    let top = hex(fields.next()?).into();
    let rows = fields.next()?;
    Some(Rc::new(draw(advance, top, &mut (0..rows.len()).step_by(3).map(|at| hex(&rows[at..at + 3])))))
}

fn draw(advance: usize, top: usize, rows: &mut dyn Iterator<Item = u16>) -> Bitmap {
    let mut bitmap = Bitmap::blank(advance, HEIGHT);
    for (y, bits) in (top..).zip(rows) {
        for (x, pixel) in bitmap.row_mut(y).iter_mut().enumerate().take(WIDEST) {
            if bits >> (WIDEST - 1 - x) & 1 == 1 {
                *pixel = WHITE.0;
            }
        }
    }
    bitmap
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing_keeps_every_glyph_as_it_is_written() {
        let glyphs: HashMap<_, _> = glyphs().collect();
        for line in crate::assets::content_lines(include_str!("../../assets/font/fangge-pixel-12.txt")) {
            let fields: Vec<_> = line.split(' ').collect();
            let hex = |field: usize| usize::from_str_radix(fields[field], 16).unwrap();
            let letter = char::from_u32(hex(0) as u32).unwrap();
            let glyph = glyphs.get(&letter).cloned().map(Rc::new).or_else(|| spare_glyph(letter)).unwrap();
            let is_inked = |x, y| x < glyph.width && glyph.get(x, y) == WHITE;
            let row = |y| (0..WIDEST).fold(0, |bits, x| bits << 1 | u16::from(is_inked(x, y)));
            let rows: String =
                (hex(2)..).take(fields[3].len() / 3).map(|y| format!("{:03x}", row(y))).collect();
            assert_eq!((glyph.width, rows.as_str()), (hex(1), fields[3]), "{line}");
        }
    }
}
