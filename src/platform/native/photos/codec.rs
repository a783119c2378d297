//! From the bytes of a PNG or JPEG to a `Photo`, and back to bytes.

use std::io::Read;

use image::codecs::jpeg::{JpegDecoder, JpegEncoder};
use image::codecs::png::PngDecoder;
use image::{ColorType, ImageDecoder, ImageError};

use super::exif;
use crate::photo::shrink::{self, Shrinker};
use crate::photo::{Format, KEPT_PIXELS, MAX_PIXELS, Photo, check_size, damaged};
use crate::rules::fault::Fault;

/// An interlaced PNG cannot be read a row at a time, so all of it must fit in memory.
const MAX_DECODED_BYTES: u64 = 4 * MAX_PIXELS;
const END_MARKER: [u8; 2] = [0xff, 0xd9];
const JPEG_QUALITY: u8 = 85;

impl Photo {
    /// Checks the header alone, which is instant.
    pub fn check(bytes: &[u8]) -> Result<(), Fault> {
        match Format::of(bytes)? {
            Format::Jpeg => checked_size(&JpegDecoder::new(bytes).map_err(to_fault)?).map(drop),
            Format::Png => checked_size(&PngDecoder::new(bytes).map_err(to_fault)?).map(drop),
        }
    }

    /// Tells the format from the bytes, not from the file name. This takes up to a second or two.
    pub fn decode(bytes: &[u8]) -> Result<Photo, Fault> {
        Self::decode_within(bytes, KEPT_PIXELS)
    }

    /// The same, to about `max_pixels`; a thumbnail takes far less time than the whole.
    pub fn decode_within(bytes: &[u8], max_pixels: usize) -> Result<Photo, Fault> {
        let format = Format::of(bytes)?;
        let photo = match format {
            Format::Jpeg => decode_jpeg(bytes, max_pixels)
                .or_else(|fault| decode_unended_jpeg(bytes, max_pixels).ok_or(fault)),
            Format::Png => read_rows(PngDecoder::new(bytes).map_err(to_fault)?, max_pixels),
        };
        Ok(exif::upright(photo?, exif::orientation(bytes, format)))
    }

    /// A JPEG for keeping, with none of the original's metadata.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY)
            .encode(self.pixels.as_flattened(), self.width as u32, self.height as u32, ColorType::Rgba8)
            .expect("a small picture can be written to memory");
        bytes
    }
}

fn decode_jpeg(bytes: &[u8], max_pixels: usize) -> Result<Photo, Fault> {
    let mut jpeg = JpegDecoder::new(bytes).map_err(to_fault)?;
    let (width, height) = checked_size(&jpeg)?;
    let scale = shrink::scale(width, height, max_pixels).min(1.0);
    let scaled = |side: usize| (side as f64 * scale).ceil() as u16;
    jpeg.scale(scaled(width), scaled(height)).map_err(to_fault)?;
    read_rows(jpeg, max_pixels)
}

/// Some phones leave out the end marker. If all the pixels are there, what is put before it changes none.
fn decode_unended_jpeg(bytes: &[u8], max_pixels: usize) -> Option<Photo> {
    let bytes = bytes.strip_suffix(&END_MARKER[..1]).unwrap_or(bytes);
    let ended = |filler: u8| decode_jpeg(&[bytes, &[filler; 64], &END_MARKER].concat(), max_pixels).ok();
    let photo = ended(0)?;
    (ended(0x55)? == photo).then_some(photo)
}

/// Decides from the header alone, before any memory is allocated.
fn checked_size<'a>(decoder: &impl ImageDecoder<'a>) -> Result<(usize, usize), Fault> {
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    if decoder.total_bytes() > MAX_DECODED_BYTES {
        return Err(Fault::new("photo.too-deep").with("limit", MAX_DECODED_BYTES / 1_000_000));
    }
    Ok((width as usize, height as usize))
}

fn read_rows<'a>(decoder: impl ImageDecoder<'a>, max_pixels: usize) -> Result<Photo, Fault> {
    let (width, height) = checked_size(&decoder)?;
    let color = decoder.color_type();
    let mut shrinker = Shrinker::new(width, height, max_pixels);
    #[expect(deprecated, reason = "there is no other way to read a row at a time")]
    let mut reader = decoder.into_reader().map_err(to_fault)?;
    let mut row = vec![0; width * usize::from(color.bytes_per_pixel())];
    for _ in 0..height {
        reader.read_exact(&mut row).map_err(|_| damaged())?;
        shrinker.add_row(row.chunks_exact(color.bytes_per_pixel().into()).map(|pixel| opaque(pixel, color)));
    }
    Ok(shrinker.finish())
}

/// A pixel as it would look printed on the game's paper.
fn opaque(pixel: &[u8], color: ColorType) -> [u8; 3] {
    const PAPER: [u8; 3] = [0xf7, 0xf0, 0xe0];
    let [red, green, blue, alpha] = match (color.channel_count(), pixel) {
        // Sixteen-bit samples come with their high byte first.
        (1, &[grey, ..]) => [grey, grey, grey, u8::MAX],
        (2, &[grey, alpha] | &[grey, _, alpha, _]) => [grey, grey, grey, alpha],
        (3, &[red, green, blue] | &[red, _, green, _, blue, _]) => return [red, green, blue],
        (_, &[red, green, blue, alpha] | &[red, _, green, _, blue, _, alpha, _]) => [red, green, blue, alpha],
        _ => return PAPER,
    };
    let over =
        |ink: u8, paper: u8| (u32::from(ink) * u32::from(alpha) + u32::from(paper) * u32::from(!alpha)) / 255;
    [over(red, PAPER[0]) as u8, over(green, PAPER[1]) as u8, over(blue, PAPER[2]) as u8]
}

fn to_fault(error: ImageError) -> Fault {
    match error {
        ImageError::Unsupported(_) => Fault::new("photo.rare-kind"),
        ImageError::Limits(_) => Fault::new("photo.too-much-memory"),
        _ => damaged(),
    }
}
