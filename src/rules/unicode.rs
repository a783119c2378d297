//! Bytes as Unicode text. PowerShell's `>` writes UTF-16, and Notepad may add a byte order mark.
//!
//! The library that knows other encodings is too large for the page, so only the reader of level files uses it.

use std::borrow::Cow;

/// Reads UTF-8, or whatever a byte order mark names. What cannot be read becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units).into()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    }
}

/// Returns `None` if any of it cannot be read.
pub fn decode_whole(bytes: &[u8]) -> Option<Cow<'_, str>> {
    Some(decode(bytes)).filter(|text| !text.contains(char::REPLACEMENT_CHARACTER))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_names_the_encoding_and_is_no_part_of_the_text() {
        let marked = "\u{feff}横刀 𠮷";
        let utf16 = |spell: fn(u16) -> [u8; 2]| Vec::from_iter(marked.encode_utf16().flat_map(spell));
        for bytes in [marked.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(decode_whole(&bytes).as_deref(), Some("横刀 𠮷"));
        }
        assert_eq!((decode(b"a\xff").as_ref(), decode_whole(b"a\xff")), ("a\u{fffd}", None));
    }
}
