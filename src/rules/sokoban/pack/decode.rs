//! Bytes to text: UTF-8, UTF-16, GBK or Latin-1, told by content.

use std::borrow::Cow;

const NO_BREAK_SPACE: u8 = 0xa0;
/// What Windows puts at 0x80 to 0x9f, where Latin-1 proper has only control codes.
const WINDOWS_EXTRAS: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// GBK takes tables that a browser has already, so the caller says how it is read.
pub type FromGbk = fn(&[u8]) -> String;

pub fn decode(bytes: &[u8], from_gbk: FromGbk) -> Cow<'_, str> {
    if let Some(unit) = utf16_order(bytes) {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    } else if is_mostly_utf8(bytes) {
        String::from_utf8_lossy(bytes)
    } else if is_chinese(bytes) {
        from_gbk(bytes).into()
    } else {
        bytes.iter().map(|&byte| from_latin1(byte)).collect()
    }
}

fn from_latin1(byte: u8) -> char {
    let extra = byte.checked_sub(0x80).and_then(|index| WINDOWS_EXTRAS.chars().nth(index.into()));
    extra.unwrap_or(char::from(byte))
}

/// Boards are ASCII, so even without a byte order mark every second byte tends to be zero.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let pairs = bytes.as_chunks::<2>().0;
    let is_often_zero = |half: usize| pairs.iter().filter(|pair| pair[half] == 0).count() * 3 > pairs.len();
    match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ if is_often_zero(1) => Some(u16::from_le_bytes),
        _ if is_often_zero(0) => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// One damaged character should not garble all the others.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    sound >= 4 * damaged
}

/// Hanzi make runs of high bytes, where accented letters stand in ones and twos among plain ones.
fn is_chinese(bytes: &[u8]) -> bool {
    let is_high = |byte: &u8| !byte.is_ascii() && *byte != NO_BREAK_SPACE;
    let (mut start, mut chinese, mut western) = (0, 0, 0);
    for run in bytes.chunk_by(|a, b| is_high(a) == is_high(b)) {
        let neighbours = [bytes[..start].last(), bytes.get(start + run.len())];
        let is_in_word = neighbours.into_iter().flatten().any(u8::is_ascii_lowercase);
        start += run.len();
        match run.len() {
            _ if !is_high(&run[0]) => {}
            1 => western += 1,
            length @ (2 | 3) if is_in_word => western += length,
            length => chinese += length,
        }
    }
    chinese > western
}
