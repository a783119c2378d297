//! Bytes to text, in whatever encoding they were saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::rules::pace::{Pace, SLICE};

/// `＃＠＄．＊＋` and the space in GBK, as a Chinese input method types the board's symbols.
const FULL_WIDTH_SYMBOLS: [&[u8]; 7] =
    [b"\xa3\xa3", b"\xa3\xc0", b"\xa1\xe7", b"\xa3\xae", b"\xa3\xaa", b"\xa3\xab", b"\xa1\xa1"];

/// The detector is so slow that this many bytes are a whole step.
const DETECTED_AT_ONCE: usize = SLICE / 4;

/// A byte order mark overrules the detector.
pub async fn decode(bytes: &[u8], pace: &mut Pace) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut has_full_width = false;
    for (index, slice) in bytes.chunks(DETECTED_AT_ONCE).enumerate() {
        let mut pairs = bytes[index * DETECTED_AT_ONCE..].windows(2).take(slice.len());
        has_full_width |= pairs.any(|pair| !pair[0].is_ascii() && FULL_WIDTH_SYMBOLS.contains(&pair));
        detector.feed(slice, false);
        pace.count(SLICE).await;
    }
    detector.feed(&[], true);
    // A board may have no words for the detector to go by.
    let region = has_full_width.then_some(&b"cn"[..]);
    let mut decoder = detector.guess(region, Utf8Detection::Allow).new_decoder();

    let mut text = String::with_capacity(bytes.len());
    for (index, slice) in bytes.chunks(SLICE).enumerate() {
        let mut decoded = String::with_capacity(decoder.max_utf8_buffer_length(slice.len()).unwrap_or(0));
        _ = decoder.decode_to_string(slice, &mut decoded, (index + 1) * SLICE >= bytes.len());
        text += &decoded;
        pace.count(slice.len()).await;
    }
    text
}
