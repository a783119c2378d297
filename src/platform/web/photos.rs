//! The browser decodes photos, in `assets/web/photos.js`, so the download needs no decoder.

use std::sync::Arc;

use super::{ask, try_ask};
use crate::photo::shrink::{self, Shrinker};
use crate::photo::{self, Format, PNG_SIGNATURE, Photo, PhotoTask};
use crate::rules::fault::Fault;
use crate::rules::task::{self, Task};

/// After the signature come the length and the name of the header.
const PNG_WIDTH_OFFSET: usize = PNG_SIGNATURE.len() + 8;

/// To about `max_pixels`.
pub fn decode_photo(bytes: Arc<Vec<u8>>, max_pixels: usize) -> PhotoTask<Photo> {
    Box::new(task::map(Decoding::start(&bytes, max_pixels), move |photo| Ok(fitted(photo?, max_pixels))))
}

/// The browser has shrunk what was too large. Pixel art is still to be enlarged, and a panorama cropped.
fn fitted(photo: Photo, max_pixels: usize) -> Photo {
    let Photo { width, height, .. } = photo;
    if shrink::cropped(width, height) == (width, height) && shrink::scale(width, height, max_pixels) == 1.0 {
        return photo;
    }
    let mut shrinker = Shrinker::new(width, height, max_pixels);
    for row in photo.pixels.chunks(width) {
        shrinker.add_row(row.iter().map(|&[red, green, blue, _]| [red, green, blue]));
    }
    shrinker.finish()
}

/// The page hands over whatever it can decode as a small JPEG, and anything else as it came.
pub fn small_copy(bytes: Arc<Vec<u8>>) -> Result<PhotoTask<Vec<u8>>, Fault> {
    match Format::of(&bytes)? {
        Format::Png => Err(why_png_was_refused(&bytes)),
        Format::Jpeg => {
            Ok(Box::new(task::map(Decoding::start(&bytes, 1), move |dot| dot.map(|_| bytes.to_vec()))))
        }
    }
}

fn why_png_was_refused(bytes: &[u8]) -> Fault {
    let size = number_at(bytes, PNG_WIDTH_OFFSET).zip(number_at(bytes, PNG_WIDTH_OFFSET + 4));
    size.and_then(|(width, height)| photo::check_size(width, height).err()).unwrap_or_else(photo::damaged)
}

fn number_at(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}

struct Decoding {
    ticket: String,
}

impl Decoding {
    fn start(bytes: &[u8], max_pixels: usize) -> Self {
        let ticket = try_ask(&format!("decode {max_pixels}"), bytes).ok().flatten().unwrap_or_default();
        Self { ticket: String::from_utf8_lossy(&ticket).into_owned() }
    }
}

impl Task for Decoding {
    type Output = Result<Photo, Fault>;

    /// The answer is the width and then the pixels, or empty if the picture is damaged.
    fn step(&mut self) -> Option<Self::Output> {
        let answer = try_ask(&format!("decoded {}", self.ticket), &[]).ok()??;
        let photo = number_at(&answer, 0).map(|width| {
            let pixels = answer[size_of::<u32>()..].as_chunks().0.to_vec();
            Photo { width: width as usize, height: pixels.len() / width as usize, pixels }
        });
        Some(photo.ok_or_else(photo::damaged))
    }
}

impl Drop for Decoding {
    fn drop(&mut self) {
        ask(&format!("forgetDecoded {}", self.ticket), "");
    }
}
