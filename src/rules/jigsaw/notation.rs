//! Boards as text: `1 2 3/4 5 6/7 0 8`. Commas do for spaces, and line breaks for slashes.

use std::fmt;

use super::board::{Board, GAP, check_size};
use crate::rules::fault::Fault;
use crate::rules::grid::Size;

impl Board {
    pub fn parse(text: &str) -> Result<Board, Fault> {
        let rows: Vec<Vec<&str>> = text.split(['/', '\n']).map(words).filter(|row| !row.is_empty()).collect();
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

fn words(row: &str) -> Vec<&str> {
    row.split(|c: char| c.is_whitespace() || matches!(c, ',' | '，'))
        .filter(|word| !word.is_empty())
        .collect()
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let spell = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        let rows: Vec<String> = self.tiles().chunks(self.size().width as usize).map(spell).collect();
        f.write_str(&rows.join("/"))
    }
}
