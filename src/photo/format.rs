//! What kind of picture some bytes are, told from how they begin.

use crate::rules::fault::Fault;

#[derive(Clone, Copy)]
pub enum Format {
    Jpeg,
    Png,
}

pub const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// Formats that are refused by name: the name, the offset of its signature, and the signature.
const UNSUPPORTED: [(&str, usize, &[u8]); 15] = [
    ("HEIC", 4, b"ftyphei"),
    ("HEIC", 4, b"ftyphev"),
    ("HEIC", 4, b"ftypmif1"),
    ("HEIC", 4, b"ftypmsf1"),
    ("AVIF", 4, b"ftypavi"),
    ("WebP", 8, b"WEBPVP8"),
    ("GIF", 0, b"GIF87a"),
    ("GIF", 0, b"GIF89a"),
    ("TIFF/RAW", 0, b"II*\0"),
    ("TIFF/RAW", 0, b"MM\0*"),
    ("JPEG XL", 0, b"\xff\x0a"),
    ("JPEG XL", 4, b"JXL \r\n"),
    ("JPEG 2000", 4, b"jP  \r\n"),
    ("PSD", 0, b"8BPS\0"),
    ("SVG", 0, b"<svg"),
];

impl Format {
    pub fn of(bytes: &[u8]) -> Result<Format, Fault> {
        match bytes {
            [0xff, 0xd8, 0xff, ..] => Ok(Format::Jpeg),
            _ if bytes.starts_with(PNG_SIGNATURE) => Ok(Format::Png),
            [] => Err(Fault::new("photo.empty")),
            _ => Err(match unsupported_kind(bytes) {
                Some(kind) => Fault::new("photo.unsupported").with("kind", kind),
                None => Fault::new("photo.not-a-picture"),
            }),
        }
    }
}

fn unsupported_kind(bytes: &[u8]) -> Option<&'static str> {
    if let [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] = bytes {
        return Some("BMP");
    }
    let has_signature =
        |at: usize, signature| bytes.get(at..).is_some_and(|rest| rest.starts_with(signature));
    UNSUPPORTED.into_iter().find(|&(_, at, signature)| has_signature(at, signature)).map(|(name, ..)| name)
}

/// Whether a file was meant as a picture, readable or not, rather than as levels or a save.
pub fn is_picture(bytes: &[u8]) -> bool {
    Format::of(bytes).is_ok() || unsupported_kind(bytes).is_some()
}
