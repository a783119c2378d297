//! Base64 (RFC 4648), which lets a text export carry pictures and packs in any encoding.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub fn encode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len().div_ceil(3) * 4);
    for group in bytes.chunks(3) {
        let bits =
            group.iter().fold(0, |bits, &byte| bits << 8 | usize::from(byte)) << (8 * (3 - group.len()));
        let digit = |place: usize| char::from(DIGITS[bits >> (18 - 6 * place) & 63]);
        text.extend((0..4).map(|place| if place <= group.len() { digit(place) } else { '=' }));
    }
    text
}

pub fn decode(text: &str) -> Option<Vec<u8>> {
    let mut values = [None; 256];
    (0..64).for_each(|value| values[usize::from(DIGITS[value as usize])] = Some(value));
    let mut bytes = Vec::with_capacity(text.len() / 4 * 3);
    for group in text.trim_end_matches('=').as_bytes().chunks(4) {
        let bits =
            group.iter().try_fold(0_u32, |bits, &digit| Some(bits << 6 | values[usize::from(digit)]?))?;
        bytes.extend(&(bits << (6 * (4 - group.len()))).to_be_bytes()[1..group.len()]);
    }
    text.len().is_multiple_of(4).then_some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_matches_the_standard() {
        for (plain, coded) in [("", ""), ("f", "Zg=="), ("fo", "Zm8="), ("foobar", "Zm9vYmFy")] {
            assert_eq!((encode(plain.as_bytes()).as_str(), decode(coded)), (coded, Some(plain.into())));
        }
        assert_eq!([decode("Zm9"), decode("Z!==")], [None, None]);
    }
}
