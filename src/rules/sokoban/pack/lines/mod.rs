//! Finds the boards in loose text, and leaves the lines between them.

mod blanks;

use super::notes::NoteLine;
use crate::rules::fault::Fault;
use crate::rules::sokoban::{run_length, xsb};

/// Bounds the memory that a file of very short lines can take.
const MAX_LINES: usize = 2_000_000;
const TAB_WIDTH: usize = 8;
/// The fewest rows that can enclose anything.
pub const FEWEST_ROWS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Board symbols, with a wall among them.
    Row,
    /// Boxes or goals without a wall, or the `-` that stands for an empty row.
    Decoration,
    /// Floor alone: an empty row of a board, or a rule between two boards.
    Floor,
    /// Walls at both ends, and something else between: a slip of the finger, or a banner.
    Misspelt,
    Blank,
    /// A blank line that has got in between the rows of a board.
    Stray,
    Text,
    /// Whatever lies between `Comment:` and `Comment-End:`.
    Comment,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    kind: Kind,
    text: &'a str,
    /// With the margins and remarks that `text` leaves out of a row.
    whole: &'a str,
}

pub struct Layout<'a> {
    pub boards: Vec<String>,
    /// The lines before each board, and after the last.
    pub gaps: Vec<Vec<NoteLine<'a>>>,
}

pub fn lay_out(text: &str) -> Result<Layout<'_>, Fault> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split(is_line_end));
    let mut lines: Vec<Line> = lines.take(MAX_LINES + 1).map(classify).collect();
    if lines.len() > MAX_LINES {
        return Err(Fault::new("sokoban.too-many-lines").with("limit", MAX_LINES));
    }
    hide_comment_blocks(&mut lines);
    tell_rules_from_empty_rows(&mut lines);
    blanks::take_into_boards(&mut lines);

    let mut boards = Vec::new();
    let mut gaps = Vec::new();
    let mut gap = Vec::new();
    for group in lines.chunk_by(|a, b| is_drawing(a) == is_drawing(b)) {
        let is_row = |line: &Line| matches!(line.kind, Kind::Row | Kind::Decoration);
        let start = group.iter().position(is_row).unwrap_or(0);
        let end = group.iter().rposition(is_row).map_or(0, |last| last + 1);
        if is_board(&group[start..end]) {
            gap.extend(as_notes(&group[..start]));
            gaps.push(std::mem::take(&mut gap));
            boards.push(joined(&group[start..end]));
            gap.extend(remarks(&group[start..end]));
            gap.extend(as_notes(&group[end..]));
        } else {
            gap.extend(as_notes(group));
        }
    }
    gaps.push(gap);
    Ok(Layout { boards, gaps })
}

fn is_drawing(line: &Line) -> bool {
    !matches!(line.kind, Kind::Blank | Kind::Text | Kind::Comment)
}

fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Byte order marks, zero-width marks, and the end-of-file bytes of old systems.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\0' | '\x1a')
}

pub fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter)
}

fn as_notes<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = NoteLine<'a>> {
    lines.iter().map(|line| NoteLine { text: line.whole, is_in_block: line.kind == Kind::Comment })
}

/// What follows a `;` on a board's rows, which is kept among its notes.
fn remarks<'a>(rows: &[Line<'a>]) -> impl Iterator<Item = NoteLine<'a>> {
    rows.iter()
        .filter_map(|row| Some(NoteLine { text: &row.whole[row.whole.find(';')?..], is_in_block: true }))
}

pub fn is_row(line: &str) -> bool {
    matches!(classify(line).kind, Kind::Row | Kind::Misspelt)
}

/// Whether a line can be no part of a board.
pub fn is_prose(line: &str) -> bool {
    !is_drawing(&classify(line))
}

fn classify(line: &str) -> Line<'_> {
    // Nearly every line of a large file is a plain row.
    if line.bytes().all(|byte| b"# .$*@+-_".contains(&byte)) && line.contains('#') {
        let row = line.trim_ascii_end();
        return Line { kind: Kind::Row, text: row, whole: row };
    }
    // The space after a mail's quote marks stays, as an indent that the rows share.
    let margin = line.len() - line.trim_start_matches(|letter| letter == '>' || is_padding(letter)).len();
    let unquoted = &line[line[..margin].rfind('>').map_or(0, |mark| mark + 1)..];
    let text = unquoted.trim_end_matches(is_padding);
    let row = text.split(';').next().unwrap_or(text).trim_end_matches(is_padding).trim_matches('`');
    let drawn = row.trim_start_matches(is_padding);

    let is_symbol = |letter| xsb::symbol(letter).is_some() || is_padding(letter);
    let is_drawn = drawn.chars().all(|letter| is_symbol(letter) || matches!(letter, '0'..='9' | '(' | ')'))
        && run_length::length(drawn).is_some();
    let is_decoration = drawn.chars().all(|letter| " -_.$*".contains(letter)) && has_any(drawn, b".$*");
    let is_wrapped = is_drawn && drawn.ends_with('|');
    let is_floor = is_drawn && drawn.contains(['-', '_']) && !has_any(drawn, b".$*@+");
    let whole = text.trim_start_matches(is_invisible);
    let (kind, text) = match () {
        _ if is_drawn && has_any(drawn, b"#") => (Kind::Row, row),
        _ if is_decoration || is_wrapped || drawn == "-" => (Kind::Decoration, row),
        _ if is_floor => (Kind::Floor, row),
        _ if drawn.starts_with('#') && drawn.ends_with('#') => (Kind::Misspelt, row),
        _ if text.is_empty() => (Kind::Blank, unquoted),
        _ => (Kind::Text, text),
    };
    Line { kind, text, whole }
}

fn has_any(text: &str, symbols: &[u8]) -> bool {
    text.chars().filter_map(xsb::symbol).any(|symbol| symbols.contains(&symbol))
}

fn has_player(line: &Line) -> bool {
    line.kind == Kind::Row && has_any(line.text, b"@+")
}

/// From `Comment:` to `Comment-End:` there may be diagrams and false titles.
fn hide_comment_blocks(lines: &mut [Line<'_>]) {
    let mut opening = None;
    for index in 0..lines.len() {
        let text = lines[index].text.trim_start();
        let Some((word, rest)) = text.split_at_checked("comment".len()) else { continue };
        if !word.eq_ignore_ascii_case("comment") {
            continue;
        }
        if rest.starts_with(':') {
            opening = Some(index);
        } else if rest.trim_matches(['-', '_', ' ', ':']).eq_ignore_ascii_case("end") {
            lines[opening.take().unwrap_or(index)..=index]
                .iter_mut()
                .for_each(|line| line.kind = Kind::Comment);
        }
    }
}

/// Floor alone is a rule if it has a player on either side, or is wider than all that is drawn around it.
fn tell_rules_from_empty_rows(lines: &mut [Line<'_>]) {
    let width = |line: &Line| run_length::length(line.text).unwrap_or(0);
    for group in lines.chunk_by_mut(|a, b| is_drawing(a) && is_drawing(b)) {
        if !group.iter().any(|line| line.kind == Kind::Floor) {
            continue;
        }
        let mut widest = 0;
        for line in group.iter().filter(|line| line.kind != Kind::Floor) {
            widest = widest.max(width(line));
        }
        let last_player = group.iter().rposition(has_player);
        let mut has_player_above = false;
        for (index, line) in group.iter_mut().enumerate() {
            has_player_above |= has_player(line);
            let is_between_players = has_player_above && last_player > Some(index);
            if line.kind == Kind::Floor && (is_between_players || width(line) > widest) {
                line.kind = Kind::Text;
                has_player_above = false;
            }
        }
    }
}

/// Tells a level, good or bad, from a rule of `#`s or a banner.
fn is_board(lines: &[Line]) -> bool {
    let rows = || lines.iter().filter(|line| line.kind == Kind::Row);
    let is_too_long = |row: &Line| run_length::length(row.text).is_some_and(|length| length > xsb::MAX_SIDE);
    let is_misspelt_level = |line: &Line| line.kind == Kind::Misspelt && line.text.contains('$');
    rows().count() >= FEWEST_ROWS
        || rows().any(|row| has_any(row.text, b"$*@+\n") || is_too_long(row))
        || lines.iter().any(is_misspelt_level)
}

fn joined(rows: &[Line]) -> String {
    let mut board = String::new();
    for row in rows.iter().filter(|row| !matches!(row.kind, Kind::Blank | Kind::Stray)) {
        let mut column = 0;
        // A long run-length board may be wrapped after any of its bars.
        let text = row.text.strip_suffix('|').unwrap_or(row.text);
        for letter in text.chars().filter(|&letter| !is_invisible(letter)) {
            let (letter, count) =
                if letter == '\t' { (' ', TAB_WIDTH - column % TAB_WIDTH) } else { (letter, 1) };
            board.extend(std::iter::repeat_n(letter, count));
            column += count;
        }
        board.push('\n');
    }
    board
}
