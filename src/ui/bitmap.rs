//! Pixels in memory, and the text grids that sprites and pictures are written as.

use super::layout::{Rect, Vec2, vec2};
use super::theme::Color;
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

    /// Every picture on a sheet of palette letters, as `build/assets.rs` packs them.
    pub fn all_in(sheet: &str) -> Vec<(&str, Bitmap)> {
        let (headings, letters) = sheet.split_once("\n\n").expect("a sheet has two parts");
        let mut letters = letters.bytes();
        let mut pictures = Vec::new();
        for heading in headings.lines() {
            let (name, size) = heading.split_once(' ').expect("a name and a size");
            let mut sides = size.split(' ').flat_map(str::parse);
            let mut bitmap = Bitmap::blank(sides.next().expect("a width"), sides.next().expect("a height"));
            for (pixel, letter) in bitmap.rgba.as_chunks_mut().0.iter_mut().zip(&mut letters) {
                *pixel = PIXELS[usize::from(letter)].expect("a letter of the palette");
            }
            pictures.push((name, bitmap));
        }
        pictures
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
