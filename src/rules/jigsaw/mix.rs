//! Deals that are easier than a fair shuffle.

use super::board::{Board, GAP};
use super::shuffle::{Missing, shuffle};
use crate::rules::grid::{Dir, Size};
use crate::rules::random::Random;

/// As many as a small child can see through.
const LIGHT_MOVES: u32 = 4;

/// How well a board is shuffled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mix {
    Light,
    Medium,
    Full,
}

impl Mix {
    pub const ALL: [Mix; 3] = [Mix::Light, Mix::Medium, Mix::Full];

    /// As in links.
    pub const fn keyword(self) -> &'static str {
        ["light", "medium", "full"][self as usize]
    }

    pub fn from_keyword(keyword: &str) -> Option<Mix> {
        Self::ALL.into_iter().find(|mix| mix.keyword() == keyword)
    }

    pub fn deal(self, size: Size, missing: Missing, random: &mut Random) -> Board {
        match self {
            Mix::Light => stir(size, missing, LIGHT_MOVES, random),
            Mix::Medium => stir(size, missing, size.area() as u32 + 1, random),
            Mix::Full => shuffle(size, missing, random),
        }
    }
}

/// Each move takes a tile farther from home, so going back is the shortest solution, and every move of it looks right.
fn stir(size: Size, missing: Missing, moves: u32, random: &mut Random) -> Board {
    loop {
        let mut tiles: Vec<u8> = (1..=size.area() as u8).collect();
        let gap = if missing == Missing::Last { tiles.len() - 1 } else { random.below(tiles.len()) };
        tiles[gap] = GAP;
        let mut board = Board::new(size, tiles);
        while let Some(dir) = way_astray(&board, random) {
            board.slide(dir);
            if board.disorder() == moves {
                return board;
            }
        }
    }
}

fn way_astray(board: &Board, random: &mut Random) -> Option<Dir> {
    let mut dirs = Dir::ALL;
    random.shuffle(&mut dirs);
    dirs.into_iter().find(|&dir| {
        let mut after = board.clone();
        after.slide(dir);
        after.disorder() > board.disorder()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::jigsaw::{Effort, SIDES, solver};
    use crate::rules::task::Verdict;

    #[test]
    fn every_size_can_be_stirred() {
        let mut random = Random::new(3);
        for size in SIDES.flat_map(|width| SIDES.map(move |height| Size::new(width, height))) {
            for missing in [Missing::Last, Missing::Random] {
                let board = Mix::Medium.deal(size, missing, &mut random);
                assert!(board.is_solvable() && board.disorder() as usize > size.area(), "{board}");
            }
        }
    }

    #[test]
    fn a_light_shuffle_is_four_moves_from_whole() {
        let mut random = Random::new(4);
        for size in [Size::new(2, 2), Size::new(3, 3), Size::new(2, 3)] {
            let board = Mix::Light.deal(size, Missing::Random, &mut random);
            let verdict = solver(&board, Effort::Par).finish();
            assert!(matches!(verdict, Verdict::Optimal(moves) if moves.len() == 4), "{board}");
        }
    }
}
