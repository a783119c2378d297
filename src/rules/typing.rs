//! What a Chinese keyboard makes of a board.

/// The ASCII character that a full-width one stands for. Any other is left as it is.
pub fn half_width(letter: char) -> char {
    match letter {
        '！'..='～' => char::from(b'!' + (letter as u32 - '！' as u32) as u8),
        '\u{3000}' => ' ',
        _ => letter,
    }
}
