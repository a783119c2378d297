//! The lessons and traditional layouts that come with the game.

use std::sync::LazyLock;

use super::notation::LetteredBoard;
use super::position::Position;
use crate::assets;
use crate::rules::id::PuzzleId;

pub struct Layout {
    /// What its texts are filed under.
    pub keyword: &'static str,
    /// The fewest moves.
    pub par: u32,
    pub start: Position,
}

/// From the easiest to the hardest.
pub static LAYOUTS: LazyLock<Vec<Layout>> = LazyLock::new(read);

/// So many come first, and teach one idea each.
pub const LESSONS: usize = 8;

/// Where 横刀立马, the layout that everybody knows, stands among them.
pub const CLASSIC: usize = 41;

fn read() -> Vec<Layout> {
    let layout = |line: &'static str| {
        let mut words = line.split_whitespace();
        let start = LetteredBoard::parse(words.next()?).ok()?.position;
        Some(Layout { start, par: words.next()?.parse().ok()?, keyword: words.next()? })
    };
    let lines = assets::content_lines(include_str!("../../../assets/levels/huarong.txt"));
    lines.map(|line| layout(line).expect("the built-in layouts are well formed")).collect()
}

/// Returns the index of the layout that has this link's board.
pub fn find(link: &PuzzleId) -> Option<usize> {
    index_of(&LetteredBoard::parse(&link.board).ok()?.position)
}

pub fn index_of(start: &Position) -> Option<usize> {
    LAYOUTS.iter().position(|layout| layout.start == *start)
}
