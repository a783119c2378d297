//! Pixels in memory, and the text grids that sprites and pictures are written as.

use super::layout::{Rect, Vec2, vec2};
use super::theme::Color;
use crate::assets;

#[derive(Clone, PartialEq)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
    /// A photo is scaled smoothly; pixel art is not.
    pub smooth: bool,
}

impl Bitmap {
    pub fn blank(width: usize, height: usize) -> Self {
        Self { width, height, rgba: vec![0; width * height * 4], smooth: false }
    }

    /// Every `[name]` grid of palette letters in a file.
    pub fn all_in(file: &str) -> Vec<(&str, Bitmap)> {
        let mut grids: Vec<(&str, Vec<&str>)> = Vec::new();
        for line in assets::content_lines(file) {
            match line.strip_prefix('[') {
                Some(name) => grids.push((name.trim_end_matches(']'), Vec::new())),
                None => grids.last_mut().expect("a grid starts with its [name]").1.push(line),
            }
        }
        let palette: Vec<_> = ('\0'..='\x7f').map(Color::find).collect();
        let paint = |(name, rows): (_, Vec<&str>)| {
            let mut bitmap = Bitmap::blank(rows[0].len(), rows.len());
            for (y, row) in rows.iter().enumerate() {
                assert_eq!(row.len(), bitmap.width, "row {y} of {name}");
                for (x, letter) in row.bytes().enumerate().filter(|&(_, letter)| letter != b'.') {
                    bitmap.set(x, y, palette[usize::from(letter)].expect("a letter of the palette"));
                }
            }
            (name, bitmap)
        };
        grids.into_iter().map(paint).collect()
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    pub fn rect(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f32, self.height as f32)
    }

    pub fn get(&self, x: usize, y: usize) -> Color {
        Color(self.rgba.as_chunks().0[y * self.width + x])
    }

    pub fn set(&mut self, x: usize, y: usize, color: Color) {
        self.rgba.as_chunks_mut().0[y * self.width + x] = color.0;
    }
}
