//! Which way up the camera was held. A photo whose EXIF cannot be read is taken to be upright.

use crate::photo::{Format, PNG_SIGNATURE, Photo};

const UPRIGHT: usize = 1;
const ORIENTATION_TAG: usize = 0x0112;
const ENTRY_LENGTH: usize = 12;

/// The EXIF orientation, from 1 to 8.
pub fn orientation(bytes: &[u8], format: Format) -> usize {
    let exif = match format {
        Format::Jpeg => in_jpeg(bytes),
        Format::Png => in_png(bytes),
    };
    exif.and_then(read_orientation).unwrap_or(UPRIGHT)
}

pub fn upright(photo: Photo, orientation: usize) -> Photo {
    let from_right = matches!(orientation, 2 | 3 | 7 | 8);
    let from_bottom = matches!(orientation, 3 | 4 | 6 | 7);
    let is_on_its_side = matches!(orientation, 5..=8);
    let (width, height) =
        if is_on_its_side { (photo.height, photo.width) } else { (photo.width, photo.height) };
    let pixel = |x: usize, y: usize| {
        let (x, y) = if is_on_its_side { (y, x) } else { (x, y) };
        let x = if from_right { photo.width - 1 - x } else { x };
        let y = if from_bottom { photo.height - 1 - y } else { y };
        photo.pixels[y * photo.width + x]
    };
    Photo { width, height, pixels: (0..height).flat_map(|y| (0..width).map(move |x| pixel(x, y))).collect() }
}

fn in_jpeg(bytes: &[u8]) -> Option<&[u8]> {
    const APP1: u8 = 0xe1;
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = bytes.get(2..)?;
    loop {
        rest = match *rest {
            [0xff, 0xff, ..] => &rest[1..],
            [0xff, marker, high, low, ..] if marker != START_OF_SCAN => {
                let (segment, after) = rest[2..].split_at_checked(u16::from_be_bytes([high, low]).into())?;
                match segment.get(2..)?.strip_prefix(b"Exif\0\0") {
                    Some(exif) if marker == APP1 => return Some(exif),
                    _ => after,
                }
            }
            _ => return None,
        };
    }
}

fn in_png(bytes: &[u8]) -> Option<&[u8]> {
    const CHECKSUM_LENGTH: usize = 4;
    let mut rest = bytes.strip_prefix(PNG_SIGNATURE)?;
    loop {
        let (length, after) = rest.split_first_chunk()?;
        let (name, after) = after.split_first_chunk::<4>()?;
        let (chunk, after) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if name == b"eXIf" {
            return Some(chunk);
        }
        rest = after.get(CHECKSUM_LENGTH..)?;
    }
}

/// EXIF is a TIFF header and a list of twelve-byte entries, in either byte order.
fn read_orientation(exif: &[u8]) -> Option<usize> {
    let number = |bytes: &[u8], at: usize, length: usize| {
        let digits = bytes.get(at..at + length)?.iter();
        let join = |number: usize, &digit: &u8| number << 8 | usize::from(digit);
        Some(if exif.starts_with(b"II") { digits.rfold(0, join) } else { digits.fold(0, join) })
    };
    let list = exif.get(number(exif, 4, 4)?..)?;
    let mut entries = list.get(2..)?.chunks_exact(ENTRY_LENGTH).take(number(list, 0, 2)?);
    number(entries.find(|entry| number(entry, 0, 2) == Some(ORIENTATION_TAG))?, 8, 2)
}
