//! Moves as text: the way that each tile goes, in LURD. A count may follow a letter, so `R2D` is `RRD`.

use super::board::Board;
use crate::rules::fault::Fault;
use crate::rules::grid::Dir;
use crate::rules::typing::half_width;

/// Whether text was meant as moves, playable or not.
pub fn is_moves(text: &str) -> bool {
    let is_letter = |mark: char| Dir::from_letter(mark).is_some();
    marks(text).any(is_letter) && marks(text).all(|mark| is_letter(mark) || mark.is_ascii_digit())
}

/// The moves up to the win, if all of those can be made from `board`.
pub fn read_moves(board: &Board, text: &str) -> Result<Vec<Dir>, Fault> {
    let mut board = board.clone();
    let mut moves = Vec::new();
    let mut marks = marks(text).peekable();
    while let Some(mark) = marks.next() {
        let dir = Dir::from_letter(mark).ok_or(Fault::new("jigsaw.count-first"))?;
        let digits: String = std::iter::from_fn(|| marks.next_if(char::is_ascii_digit)).collect();
        // Any count that is too long to read runs into the edge.
        let count = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(u8::MAX) };
        for _ in 0..count {
            let blocked =
                || Fault::new("jigsaw.blocked").with("number", moves.len() + 1).with("letter", dir.letter());
            board.slide(dir).ok_or_else(blocked)?;
            moves.push(dir);
            if board.is_solved() {
                return Ok(moves);
            }
        }
    }
    Ok(moves)
}

pub fn write_with_counts(moves: &[Dir]) -> String {
    let spell = |run: &[Dir]| match run.len() {
        1 => run[0].letter().to_string(),
        count => format!("{}{count}", run[0].letter()),
    };
    moves.chunk_by(|one, next| one == next).map(spell).collect()
}

/// Without what people put between moves.
fn marks(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(half_width).filter(|&mark| !mark.is_whitespace() && !",、".contains(mark))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::puzzle::Step;

    fn read(text: &str) -> Result<String, &'static str> {
        let board = Board::parse("2 1 4 3/5 6 7 8/9 10 11 12/0 13 14 15").unwrap();
        read_moves(&board, text).map(|moves| Dir::write_all(&moves)).map_err(|fault| fault.cause)
    }

    #[test]
    fn counts_are_read_however_they_are_typed() {
        for text in ["LLLDRR", "L3DR2", "l3 d, r2\r\n", "Ｌ３，Ｄ１Ｒ２"] {
            assert!(is_moves(text), "{text}");
            assert_eq!(read(text).as_deref(), Ok("LLLDRR"), "{text}");
        }
        assert_eq!(write_with_counts(&Dir::read_all("LLLDRR").unwrap()), "L3DR2");
    }

    #[test]
    fn what_cannot_be_played_says_why() {
        assert_eq!(read("3L"), Err("jigsaw.count-first"));
        for text in ["R", "L4", "L99999999999999999999999"] {
            assert_eq!(read(text), Err("jigsaw.blocked"), "{text}");
        }
    }

    #[test]
    fn boards_and_words_are_not_moves() {
        for text in ["", "123456708", "1 2/3 0", "hello", "jigsaw:1,2/0,3"] {
            assert!(!is_moves(text), "{text}");
        }
    }
}
