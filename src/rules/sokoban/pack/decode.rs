//! Bytes to text, in whatever encoding they were saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// `＃＠＄．＊＋` and the space in GBK, as a Chinese input method types the board's symbols.
const FULL_WIDTH_SYMBOLS: [&[u8]; 7] =
    [b"\xa3\xa3", b"\xa3\xc0", b"\xa1\xe7", b"\xa3\xae", b"\xa3\xaa", b"\xa3\xab", b"\xa1\xa1"];

/// A byte order mark overrules the detector.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and learns nothing from a line of ASCII.
    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    // A board may have no words for the detector to go by.
    let has_full_width = bytes.windows(2).any(|pair| FULL_WIDTH_SYMBOLS.contains(&pair));
    let region = has_full_width.then_some(&b"cn"[..]);
    detector.guess(region, Utf8Detection::Allow).decode(bytes).0
}
