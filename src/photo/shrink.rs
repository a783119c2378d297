//! Scales a picture as its rows go by, so that a large one is never held whole.
//!
//! Each new pixel is the mean of exactly the area that it covers.

use super::Photo;

/// As many as 1024×768, so that no side passes the 2048 that every graphics card takes.
pub const KEPT_PIXELS: usize = 1024 * 768;
/// The longest board is 10×2; what sticks out beyond that shape could never be shown.
const MAX_ASPECT_RATIO: usize = 5;
/// A picture this small is taken for pixel art, and enlarged by a whole number to stay crisp.
const PIXEL_ART_SIDE: usize = 160;
const ENLARGED_SIDE: usize = 640;

pub fn cropped(width: usize, height: usize) -> (usize, usize) {
    (width.min(height * MAX_ASPECT_RATIO), height.min(width * MAX_ASPECT_RATIO))
}

pub fn scale(width: usize, height: usize, max_pixels: usize) -> f64 {
    let (width, height) = cropped(width, height);
    let largest = if width.max(height) <= PIXEL_ART_SIDE { ENLARGED_SIDE / width.max(height) } else { 1 };
    (max_pixels as f64 / (width * height) as f64).sqrt().min(largest as f64)
}

/// How much one source row or column contributes to one scaled row or column.
struct Share {
    old: usize,
    new: usize,
    weight: f32,
}

/// The shares, in order, that scale the middle `kept` of `old` lines to `new` lines.
fn shares(old: usize, kept: usize, new: usize) -> Vec<Share> {
    // To stay in whole numbers, a source line is `new` units long and a scaled line `kept` units.
    let mut at = 0;
    let mut shares = Vec::new();
    while at < kept * new {
        let length = (new - at % new).min(kept - at % kept);
        shares.push(Share {
            old: (old - kept) / 2 + at / new,
            new: at / kept,
            weight: length as f32 / kept as f32,
        });
        at += length;
    }
    shares
}

pub struct Shrinker {
    width: usize,
    across: Vec<Share>,
    down: std::iter::Peekable<std::vec::IntoIter<Share>>,
    rows_seen: usize,
    sums: Vec<[f32; 3]>,
}

impl Shrinker {
    pub fn new(old_width: usize, old_height: usize, max_pixels: usize) -> Self {
        let (kept_width, kept_height) = cropped(old_width, old_height);
        let scale = scale(old_width, old_height, max_pixels);
        let [width, height] = [kept_width, kept_height].map(|side| ((side as f64 * scale) as usize).max(1));
        let across = shares(old_width, kept_width, width);
        let down = shares(old_height, kept_height, height);
        Self {
            width,
            across,
            down: down.into_iter().peekable(),
            rows_seen: 0,
            sums: vec![[0.0; 3]; width * height],
        }
    }

    pub fn add_row(&mut self, row: impl Iterator<Item = [u8; 3]>) {
        let row: Vec<_> = row.collect();
        let mut narrow = vec![[0.0; 3]; self.width];
        for share in &self.across {
            add(&mut narrow[share.new], row[share.old].map(f32::from), share.weight);
        }
        while let Some(share) = self.down.next_if(|share| share.old == self.rows_seen) {
            let sums = self.sums[share.new * self.width..].iter_mut();
            sums.zip(&narrow).for_each(|(sum, &color)| add(sum, color, share.weight));
        }
        self.rows_seen += 1;
    }

    pub fn finish(self) -> Photo {
        let pixel = |sum: &[f32; 3]| {
            let [red, green, blue] = sum.map(|part| (part + 0.5) as u8);
            [red, green, blue, u8::MAX]
        };
        Photo {
            width: self.width,
            height: self.sums.len() / self.width,
            pixels: self.sums.iter().map(pixel).collect(),
        }
    }
}

fn add(sum: &mut [f32; 3], color: [f32; 3], weight: f32) {
    sum.iter_mut().zip(color).for_each(|(sum, part)| *sum += part * weight);
}
