//! Boards, solutions and saved steps as text.

use super::piece::{BOARD, Piece, Shape};
use super::position::{Move, Position, Step};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir};
use crate::rules::puzzle::{self, Puzzle};

const EMPTY: char = '.';

/// By index of piece, in IDs and saves: C for Cao Cao, and enough for sixteen soldiers.
const LETTERS: &str = "CABDEFGHIJKLMNOPQ";

/// A board as somebody wrote it.
pub struct LetteredBoard {
    pub position: Position,
    /// What they called each piece.
    letters: Vec<char>,
}

impl LetteredBoard {
    /// Reads twenty characters, row by row: a letter for each piece, and a dot for an empty cell.
    pub fn parse(text: &str) -> Result<LetteredBoard, Fault> {
        let marks: Vec<char> = text.chars().filter(|mark| !mark.is_whitespace()).collect();
        if marks.len() != BOARD.area() {
            return Err(Fault::new("huarong.fault.length").with("length", marks.len()));
        }
        if let Some(mark) = marks.iter().find(|&&mark| mark != EMPTY && !mark.is_alphanumeric()) {
            return Err(Fault::new("huarong.fault.character").with("character", mark));
        }
        let is_new = |&(index, mark): &(usize, &char)| *mark != EMPTY && !marks[..index].contains(mark);
        let pieces = marks.iter().enumerate().filter(is_new).map(|(index, _)| piece_from(&marks, index));
        let pieces = pieces.collect::<Result<Vec<_>, _>>()?;
        match pieces.iter().filter(|piece| piece.shape == Shape::Big).count() {
            0 => Err(Fault::new("huarong.fault.no-cao-cao")),
            1 => {
                let position = Position::new(pieces);
                let letters = position.pieces().iter().map(|piece| marks[BOARD.index(piece.at)]).collect();
                Ok(LetteredBoard { position, letters })
            }
            count => Err(Fault::new("huarong.fault.many-cao-caos").with("count", count)),
        }
    }

    /// A solution in this board's letters: `G:D J:L H:DL`.
    pub fn spell(&self, moves: &[Move]) -> String {
        let (mut position, mut text) = (self.position.clone(), String::new());
        for chosen in moves {
            for step in position.steps_for(chosen) {
                if position.in_hand() != Some(step.piece) {
                    text.extend([' ', self.letters[step.piece], ':']);
                }
                text.push(step.dir.letter());
                position.apply(step);
            }
        }
        text.trim_start().into()
    }
}

/// Whether text was meant as a board, however wrongly: about twenty marks, in one word or a word to a row.
pub fn resembles_board(text: &str) -> bool {
    const NEAR_ENOUGH: usize = 6;
    let is_mark = |mark: char| mark == EMPTY || mark.is_alphanumeric();
    let mut marks = text.chars().filter(|mark| !mark.is_whitespace());
    let is_laid_out = [1, BOARD.height as usize].contains(&text.split_whitespace().count());
    is_laid_out && marks.clone().count().abs_diff(BOARD.area()) <= NEAR_ENOUGH && marks.all(is_mark)
}

/// The piece whose letter first appears at `index`.
fn piece_from(marks: &[char], index: usize) -> Result<Piece, Fault> {
    let cells: Vec<Cell> = BOARD.cells().filter(|&cell| marks[BOARD.index(cell)] == marks[index]).collect();
    let mut candidates = Shape::ALL.into_iter().map(|shape| Piece { shape, at: BOARD.cell(index) });
    candidates
        .find(|piece| piece.cells().eq(cells.iter().copied()))
        .ok_or_else(|| Fault::new("huarong.fault.shape").with("piece", marks[index]))
}

/// Lettered afresh, so that one arrangement has one spelling however it was reached.
pub fn write_board(position: &Position) -> String {
    let fresh = Position::new(position.pieces().to_vec());
    BOARD.cells().map(|cell| fresh.piece_at(cell).map_or(EMPTY, letter)).collect()
}

fn letter(piece: usize) -> char {
    LETTERS.as_bytes()[piece].into()
}

/// The piece's letter in the puzzle's ID, then the way in lower case: `GdJlHdHl`.
impl puzzle::Step for Step {
    fn write(self, text: &mut String) {
        text.extend([letter(self.piece), self.dir.letter().to_ascii_lowercase()]);
    }

    fn read(text: &mut std::str::Chars) -> Option<Self> {
        Some(Step { piece: LETTERS.find(text.next()?)?, dir: Dir::from_letter(text.next()?)? })
    }
}
