//! A player's picture as a small, upright, opaque copy, and what may be wrong with one. The platform decodes it.

mod format;
pub mod shrink;

pub use format::{Format, PNG_SIGNATURE, is_picture};
pub use shrink::KEPT_PIXELS;

use crate::rules::fault::Fault;
use crate::rules::task::Task;

/// Above what all but the very largest phone cameras take.
pub const MAX_PIXELS: u64 = 128_000_000;
const MAX_SIDE: u32 = u16::MAX as u32;

/// Work on a picture that goes on in the background.
pub type PhotoTask<T> = Box<dyn Task<Output = Result<T, Fault>>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Photo {
    pub width: usize,
    pub height: usize,
    /// RGBA, row by row.
    pub pixels: Vec<[u8; 4]>,
}

pub fn check_size(width: u32, height: u32) -> Result<(), Fault> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels == 0 {
        return Err(damaged());
    }
    if pixels > MAX_PIXELS || width.max(height) > MAX_SIDE {
        return Err(too_large(width, height));
    }
    Ok(())
}

pub fn too_large(width: u32, height: u32) -> Fault {
    Fault::new("photo.too-large").with("width", width).with("height", height)
}

pub fn damaged() -> Fault {
    Fault::new("photo.damaged")
}

pub fn is_named_as_a_picture(path: &std::path::Path) -> bool {
    const ENDINGS: [&str; 4] = ["png", "jpg", "jpeg", "jfif"];
    path.extension().is_some_and(|end| ENDINGS.iter().any(|known| end.eq_ignore_ascii_case(known)))
}
