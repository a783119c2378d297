//! Level files, and the game's own: a chapter for each file in `assets/levels/lanterns/`.
//!
//! Blank lines part a file into blocks. A block has `Name: value` tags, and a level's has a board too.

use std::sync::LazyLock;

use super::position::Position;
use crate::assets;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;

#[derive(Default)]
pub struct Block<'a> {
    pub board: String,
    tags: Vec<(&'a str, &'a str)>,
}

impl<'a> Block<'a> {
    pub fn tag(&self, name: &str) -> Option<&'a str> {
        self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    }

    /// Returns a tag in a language, or else in English.
    pub fn words(&self, name: &str, language: &str) -> &'a str {
        self.tag(&format!("{name}-{language}")).or(self.tag(name)).unwrap_or_default()
    }
}

/// Reads any text. Lines that begin with `;` are comments.
pub fn blocks(text: &str) -> Vec<Block<'_>> {
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().map(str::trim).collect();
    let mut blocks = Vec::new();
    for lines in lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()) {
        let mut block = Block::default();
        for line in lines.iter().filter(|line| !line.starts_with(';')) {
            match line.split_once(':') {
                Some((name, value)) => block.tags.push((name, value.trim())),
                None => block.board.extend([line, "\n"]),
            }
        }
        blocks.push(block);
    }
    blocks
}

pub struct Chapter {
    /// The name of its file, without the number.
    pub keyword: &'static str,
    /// Its tags hold the `Title`, the `Ending` and its `Scenery`, and the games that it `Mixes`.
    pub header: Block<'static>,
    pub levels: std::ops::Range<usize>,
}

impl Chapter {
    /// Lists the games that the player must have met for it to open.
    pub fn mixes(&self) -> impl Iterator<Item = Game> {
        self.header.tag("Mixes").unwrap_or_default().split_whitespace().filter_map(Game::from_keyword)
    }
}

pub struct Level {
    pub start: Position,
    pub id: PuzzleId,
    /// The tests prove it.
    pub par: u32,
    /// A hard level lies off the road, and its chapter can be finished without it.
    pub is_on_side_path: bool,
    /// Its tags hold the `Title` and the `Idea`.
    pub block: Block<'static>,
}

#[derive(Default)]
pub struct Night {
    pub chapters: Vec<Chapter>,
    /// They run straight through the chapters.
    pub levels: Vec<Level>,
}

pub static NIGHT: LazyLock<Night> = LazyLock::new(|| {
    let mut night = Night::default();
    for (name, text) in assets::folder("levels/lanterns") {
        let mut blocks = blocks(text).into_iter();
        let header = blocks.next().expect("a chapter begins with its header");
        let first = night.levels.len();
        night.levels.extend(blocks.map(read_level));
        let keyword = name.split(['-', '.']).nth(1).expect("a chapter's file is named like 1-rafts.txt");
        night.chapters.push(Chapter { keyword, header, levels: first..night.levels.len() });
    }
    night
});

fn read_level(block: Block<'static>) -> Level {
    let start = Position::parse(&block.board).expect("the tests read every level");
    Level {
        id: start.id(),
        par: block.tag("Par").and_then(|par| par.parse().ok()).expect("every level has a par"),
        is_on_side_path: block.tag("Path") == Some("side"),
        start,
        block,
    }
}

/// Finds the level that has this link's board, as `Position::id` spells it.
pub fn find(link: &PuzzleId) -> Option<usize> {
    NIGHT.levels.iter().position(|level| level.id.has_board_of(link))
}
