//! Boards, solutions and saved steps as text.

use super::piece::{BOARD, Piece, Shape};
use super::position::{Move, Position, Step};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir};
use crate::rules::heading;
use crate::rules::puzzle::{self, Notation, Puzzle};
use crate::rules::typing::half_width;

const EMPTY: char = '.';
/// What else people type for an empty cell.
const EMPTY_MARKS: &str = "_-*。·□";
/// These mean an empty cell on a board that has no other.
const STAND_INS: &str = " 0空";
/// So do these, where there are two, as a board has.
const LETTER_STAND_INS: &str = "oOxX口〇无";
const ROW_ENDS: [char; 7] = ['\n', '/', '|', ';', ']', ')', '}'];
/// What may stand between rows or cells, besides white space.
const SEPARATORS: &str = "/|,;、[](){}\"'`";

/// By index of piece, in IDs and saves: C for Cao Cao, and enough for a board full of soldiers.
const LETTERS: &str = "CABDEFGHIJKLMNOPQRSTU";

/// A board as somebody wrote it.
pub struct LetteredBoard {
    pub position: Position,
    /// What they called each piece.
    letters: Vec<char>,
}

impl LetteredBoard {
    /// Reads twenty characters, row by row: a letter for each piece, and a dot for an empty cell.
    pub fn parse(text: &str) -> Result<LetteredBoard, Fault> {
        let marks = marks(text);
        let pieces = read_pieces(text)?;
        match pieces.iter().filter(|piece| piece.shape == Shape::Big).count() {
            0 => Err(Fault::new("huarong.fault.no-cao-cao")),
            1 if !marks.contains(&EMPTY) => Err(Fault::new("huarong.fault.no-empty-cell")),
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
        let mut position = self.position.clone();
        let mut steps = Vec::new();
        for chosen in moves {
            for step in position.steps_for(chosen) {
                position.apply(step);
                steps.push(step);
            }
        }
        write_lettered(&steps, &|piece| self.letters[piece])
    }
}

/// The pieces of a board, which may have any number of Cao Caos.
pub(super) fn read_pieces(text: &str) -> Result<Vec<Piece>, Fault> {
    let marks: Vec<char> = marks(text);
    if is_on_its_side(text) {
        return Err(Fault::new("huarong.fault.sideways"));
    }
    if marks.len() != BOARD.area() {
        return Err(Fault::new("huarong.fault.length").with("length", marks.len()));
    }
    if let Some(mark) = marks.iter().find(|&&mark| !is_empty_mark(mark) && !mark.is_alphanumeric()) {
        return Err(Fault::new("huarong.fault.character").with("character", mark));
    }
    let is_new = |&(index, mark): &(usize, &char)| *mark != EMPTY && !marks[..index].contains(mark);
    marks.iter().enumerate().filter(is_new).map(|(index, _)| piece_from(&marks, index)).collect()
}

/// The pieces of a board that has a line of words above it or below it.
pub(super) fn pieces_beside_title(text: &str) -> Option<Vec<Piece>> {
    let (first, below) = text.trim().split_once('\n')?;
    let (above, last) = text.trim().rsplit_once('\n')?;
    let is_titled =
        |(title, board): &(&str, &str)| !resembles_board(title) && LetteredBoard::parse(board).is_ok();
    read_pieces([(first, below), (last, above)].into_iter().find(is_titled)?.1).ok()
}

/// Whether text was meant as a board, however wrongly: about twenty marks, in one word or a word to a row.
pub fn resembles_board(text: &str) -> bool {
    const NEAR_ENOUGH: usize = 6;
    const LONGEST: usize = 1000;
    if text.len() > LONGEST {
        return false;
    }
    let marks = marks(text);
    let words = text.split(is_separator).filter(|word| !word.is_empty()).count();
    let is_near = [1, BOARD.height as usize].contains(&words)
        && marks.len().abs_diff(BOARD.area()) <= NEAR_ENOUGH
        && marks.iter().all(|&mark| mark == EMPTY || mark.is_alphanumeric());
    // Moves, pasted for another game, have no empty cell.
    let is_moves = marks.iter().all(|&mark| Dir::from_letter(mark).is_some());
    ((is_near || is_on_its_side(text)) && !is_moves) || LetteredBoard::parse(text).is_ok()
}

fn is_separator(mark: char) -> bool {
    mark.is_whitespace() || SEPARATORS.contains(half_width(mark))
}

/// Whether it is four rows of five cells.
fn is_on_its_side(text: &str) -> bool {
    let text: String = text.chars().map(half_width).collect();
    let has_five_to_a_row = |rows: Vec<&str>| {
        let cells = |row: &&str| row.chars().filter(|&mark| !is_separator(mark)).count();
        let rows: Vec<&str> = rows.into_iter().filter(|row| cells(row) > 0).collect();
        let is_five = |row: &&str| [cells(row), row.trim_end_matches('\r').chars().count()].contains(&5);
        rows.len() == 4 && rows.iter().all(is_five) && rows.iter().any(|row| cells(row) == 5)
    };
    has_five_to_a_row(text.split(ROW_ENDS).collect()) || has_five_to_a_row(text.split(is_separator).collect())
}

fn is_empty_mark(mark: char) -> bool {
    mark == EMPTY || EMPTY_MARKS.contains(mark)
}

/// One for each cell, with a dot for an empty one however it was typed.
fn marks(text: &str) -> Vec<char> {
    let typed = || text.chars().map(half_width);
    let mut marks: Vec<char> = typed().filter(|&mark| !is_separator(mark)).collect();
    let with_spaces: Vec<char> = typed().filter(|&mark| mark == ' ' || !is_separator(mark)).collect();
    let count = |wanted: char| with_spaces.iter().filter(|&&mark| mark == wanted).count();
    // Four stars are Cao Cao, if no letter is.
    let has_starred_cao_cao = count('*') == 4
        && !marks.iter().take(BOARD.area()).any(|&mark| mark.is_alphanumeric() && count(mark) == 4);
    let is_empty = |mark: char| is_empty_mark(mark) && !(mark == '*' && has_starred_cao_cao);
    let is_unmarked = !marks.iter().any(|&mark| is_empty(mark));
    if is_unmarked && with_spaces.len() == BOARD.area() {
        marks.clone_from(&with_spaces);
    }
    // After `w`, an `x` is only the next piece.
    let follows_its_neighbour = |letter: char| letter.is_ascii() && count(char::from(letter as u8 - 1)) > 0;
    let letters =
        LETTER_STAND_INS.chars().filter(|&letter| count(letter) == 2 && !follows_its_neighbour(letter));
    let stand_in = STAND_INS.chars().chain(letters).find(|mark| is_unmarked && marks.contains(mark));
    marks
        .into_iter()
        .map(|mark| if is_empty(mark) || Some(mark) == stand_in { EMPTY } else { mark })
        .collect()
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
    write_pieces(position.pieces())
}

pub(super) fn write_pieces(pieces: &[Piece]) -> String {
    let fresh = Position::new(pieces.to_vec());
    // Cao Cao's letter is nobody else's.
    let first = usize::from(pieces.iter().all(|piece| piece.shape != Shape::Big));
    BOARD.cells().map(|cell| fresh.piece_at(cell).map_or(EMPTY, |piece| letter(first + piece))).collect()
}

/// Splits moves such as `G:D J:L H:DL` into each piece's letter and its ways.
fn split_moves(text: &str) -> Option<Vec<(char, Vec<Dir>)>> {
    let text: String = text.chars().map(half_width).collect();
    let read = |word: &str| {
        let (piece, ways) = word.split_once(':')?;
        let piece: char = piece.parse().ok().filter(char::is_ascii_alphabetic)?;
        let ways = <Dir as puzzle::Step>::read_all(ways).filter(|ways| !ways.is_empty())?;
        Some((piece.to_ascii_uppercase(), ways))
    };
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let start = words.iter().position(|word| read(word).is_some())?;
    let end = words.iter().rposition(|word| read(word).is_some())? + 1;
    let is_only_moves =
        [&words[..start], &words[end..]].iter().all(|words| heading::is_about_moves(&words.join(" ")));
    words[start..end].iter().map(|word| read(word).filter(|_| is_only_moves)).collect()
}

/// Its moves use the letters of the puzzle's ID.
impl Notation for Position {
    fn write_board(&self) -> String {
        write_board(self)
    }

    fn write_moves(&self, steps: &[Step]) -> String {
        write_lettered(steps, &letter)
    }

    fn is_moves(text: &str) -> bool {
        split_moves(text).is_some()
    }

    fn read_moves(&self, text: &str) -> Result<Vec<Step>, Fault> {
        let mut position = self.clone();
        let mut steps = Vec::new();
        for (number, (name, ways)) in (1..).zip(split_moves(text).unwrap_or_default()) {
            let fault = |cause| Fault::new(cause).with("number", number).with("piece", name);
            let piece = LETTERS[..self.pieces().len()]
                .find(name)
                .ok_or_else(|| fault("huarong.fault.no-such-piece"))?;
            for dir in ways {
                let step = Step { piece, dir };
                position.apply(step).ok_or_else(|| fault("huarong.fault.blocked"))?;
                steps.push(step);
                if position.is_solved() {
                    return Ok(steps);
                }
            }
        }
        Ok(steps)
    }
}

fn write_lettered(steps: &[Step], letter: &dyn Fn(usize) -> char) -> String {
    let spell = |run: &[Step]| {
        let ways: String = run.iter().map(|step| step.dir.letter()).collect();
        format!("{}:{ways}", letter(run[0].piece))
    };
    steps.chunk_by(|one, next| one.piece == next.piece).map(spell).collect::<Vec<_>>().join(" ")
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
