//! Boards as text. They are written `1 2 3/4 5 6/7 0 8`, and read in the other ways that people type them too:
//! `123456708`, `1,2,3,4,5,6,7,0,8`, `[[1,2,3],[4,5,6],[7,0,8]]`, or a table with `_` for the gap.

use std::fmt;

use super::board::{Board, GAP, check_size};
use crate::rules::fault::Fault;
use crate::rules::grid::Size;
use crate::rules::typing::half_width;

const ROW_ENDS: [char; 6] = ['/', '\n', ';', ']', ')', '}'];
const BETWEEN_TILES: &str = ",、|[({\"'`";
/// What stands for the gap on a board that has no 0.
const GAP_MARKS: [&str; 10] = ["_", "__", "-", ".", "*", "x", "X", "?", "□", "空"];

impl Board {
    pub fn parse(text: &str) -> Result<Board, Fault> {
        let text = tidied(text);
        let mut rows = rows(&text);
        if let [line] = &rows[..] {
            rows = folded(line)?;
        }
        let width = rows.first().ok_or(Fault::new("jigsaw.empty"))?.len();
        if let Some(word) = rows.iter().flatten().find(|word| !word.bytes().all(|byte| byte.is_ascii_digit()))
        {
            return Err(Fault::new("jigsaw.not-a-number").with("word", word));
        }
        if let Some(row) = rows.iter().position(|row| row.len() != width) {
            let fault = Fault::new("jigsaw.ragged").with("row", row + 1);
            return Err(fault.with("length", rows[row].len()).with("width", width));
        }
        let size = check_size(Size::new(width as i32, rows.len() as i32))?;

        let mut tiles = Vec::new();
        for word in rows.concat() {
            let tile = word.parse::<u8>().ok().filter(|&tile| usize::from(tile) <= size.area());
            let tile =
                tile.ok_or_else(|| Fault::new("jigsaw.too-high").with("tile", word).with("size", size))?;
            if tiles.contains(&tile) {
                return Err(Fault::new("jigsaw.repeated").with("tile", tile));
            }
            tiles.push(tile);
        }
        if !tiles.contains(&GAP) {
            return Err(Fault::new("jigsaw.no-gap"));
        }
        Ok(Board::new(size, tiles))
    }
}

/// Whether text was meant as a board: it is one, or is rows of numbers give or take a slip.
pub fn resembles_board(text: &str) -> bool {
    const LONGEST: usize = 10_000;
    if text.len() > LONGEST || text.contains('#') {
        return false;
    }
    let text = tidied(text);
    let words = rows(&text).concat();
    let numbers = words.iter().filter(|word| word.parse::<u16>().is_ok_and(|number| number < 1000)).count();
    numbers >= 3 && 4 * numbers >= 3 * words.len()
}

/// In ASCII where it was typed full-width, and without a table's rules.
fn tidied(text: &str) -> String {
    let text: String = text.chars().map(half_width).collect();
    let is_rule = |line: &&str| line.contains("--") && line.chars().all(|mark| "-+|: ".contains(mark));
    let lines: Vec<&str> = text.trim().lines().filter(|line| !is_rule(line)).collect();
    // Bars stand between the rows of a single line, and between the cells of a table.
    if let [line] = lines[..] { line.replace('|', "/") } else { lines.join("\n") }
}

/// The tiles of each row, with 0 for the gap.
fn rows(text: &str) -> Vec<Vec<&str>> {
    let mut rows: Vec<Vec<&str>> = text.split(ROW_ENDS).map(words).filter(|row| !row.is_empty()).collect();
    let all = rows.concat();
    if are_rows_of_digits(&all) {
        rows = all.iter().map(|row| row.split_inclusive(|_| true).collect()).collect();
    }
    if !rows.iter().flatten().any(|word| word.parse() == Ok(GAP)) {
        rows.iter_mut().flatten().filter(|word| GAP_MARKS.contains(word)).for_each(|word| *word = "0");
    }
    rows
}

fn words(row: &str) -> Vec<&str> {
    let words = row.split(|mark: char| mark.is_whitespace() || BETWEEN_TILES.contains(mark));
    words.filter(|word| !word.is_empty()).collect()
}

/// On a board of up to nine cells each tile is one digit, and needs no space after it: `123/456/708`.
fn are_rows_of_digits(words: &[&str]) -> bool {
    let length = |word: &&str| word.chars().count();
    let width = words.first().map_or(0, length);
    let digits = words.iter().flat_map(|word| word.chars()).filter(char::is_ascii_digit).count();
    let cells = width * words.len();
    width > 1
        && words.iter().all(|word| length(word) == width && word.parse() != Ok(GAP))
        && (4..=9).contains(&cells)
        && digits + 1 >= cells
}

/// Tiles in one line are a square. Any other shape could be meant either way up.
fn folded<'a>(line: &[&'a str]) -> Result<Vec<Vec<&'a str>>, Fault> {
    let count = line.len();
    let is_board = |width: usize| check_size(Size::new(width as i32, (count / width) as i32)).is_ok();
    match count.isqrt() {
        side if side * side == count => Ok(line.chunks(side).map(Vec::from).collect()),
        side if is_board(side) => Err(Fault::new("jigsaw.no-rows").with("count", count)),
        _ => Ok(vec![line.into()]),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let spell = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        let rows: Vec<String> = self.tiles().chunks(self.size().width as usize).map(spell).collect();
        f.write_str(&rows.join("/"))
    }
}
