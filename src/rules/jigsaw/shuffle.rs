//! Fair deals.

use super::board::{Board, GAP};
use crate::rules::grid::Size;
use crate::rules::random::Random;

/// Which tile is left out to make the gap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missing {
    Last,
    Random,
}

impl Missing {
    /// As in commands and links.
    pub const fn keyword(self) -> &'static str {
        ["last", "random"][self as usize]
    }

    pub fn from_keyword(keyword: &str) -> Option<Missing> {
        [Missing::Last, Missing::Random].into_iter().find(|missing| missing.keyword() == keyword)
    }
}

/// Any unsolved but solvable board with its gap at the bottom right, each as likely as the next.
pub fn shuffle(size: Size, missing: Missing, random: &mut Random) -> Board {
    // Dealing afresh favours no board, as mending a bad deal might; about every other deal is good.
    loop {
        let mut tiles: Vec<u8> = (1..=size.area() as u8).collect();
        let last = tiles.len() - 1;
        random.shuffle(if missing == Missing::Last { &mut tiles[..last] } else { &mut tiles });
        tiles[last] = GAP;
        let board = Board::new(size, tiles);
        if board.is_solvable() && !board.is_solved() {
            return board;
        }
    }
}
