//! Pixels in memory, and the text grids that sprites and pictures are written as.

use super::layout::{Rect, Vec2, vec2};
use super::theme::Color;
use crate::assets;
use crate::photo::Photo;

pub type Pixel = [u8; 4];

/// What each letter of a grid stands for.
static PIXELS: [Option<Pixel>; 128] = {
    let mut pixels = [None; _];
    let mut letter = b'!';
    while letter <= b'~' {
        if let Some(color) = Color::find(letter as char) {
            pixels[letter as usize] = Some(color.0);
        }
        letter += 1;
    }
    pixels[b'.' as usize] = Some([0; 4]);
    pixels
};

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
        let paint = |(name, rows): (_, Vec<&str>)| {
            let mut bitmap = Bitmap::blank(rows[0].len(), rows.len());
            for (y, row) in rows.iter().enumerate() {
                assert_eq!(row.len(), bitmap.width, "row {y} of {name}");
                for (pixel, letter) in bitmap.row_mut(y).iter_mut().zip(row.bytes()) {
                    *pixel = PIXELS[usize::from(letter)].expect("a letter of the palette");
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

    pub fn is_opaque(&self) -> bool {
        self.rgba.as_chunks().0.iter().all(|pixel: &Pixel| pixel[3] == u8::MAX)
    }

    pub fn row(&self, y: usize) -> &[Pixel] {
        &self.rgba.as_chunks().0[y * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [Pixel] {
        &mut self.rgba.as_chunks_mut().0[y * self.width..][..self.width]
    }

    #[cfg(test)]
    pub fn get(&self, x: usize, y: usize) -> Color {
        Color(self.rgba.as_chunks().0[y * self.width + x])
    }

    pub fn set(&mut self, x: usize, y: usize, color: Color) {
        self.rgba.as_chunks_mut().0[y * self.width + x] = color.0;
    }
}

impl From<Photo> for Bitmap {
    fn from(Photo { width, height, pixels }: Photo) -> Self {
        Self { width, height, rgba: pixels.into_flattened(), smooth: true }
    }
}
