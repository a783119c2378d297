//! The album's boards, from `assets/levels/jigsaw.txt`.

use std::sync::LazyLock;

use super::{Board, Jigsaw, is_timed};
use crate::assets;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;

pub static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let (_, text) = assets::folder("levels").find(|&(file, _)| file == "jigsaw.txt").expect("the album");
    assets::content_lines(text).enumerate().map(|(index, line)| Page::read(index, line)).collect()
});

pub struct Page {
    pub index: usize,
    pub picture: &'static str,
    pub board: Board,
    /// The fewest moves known, so that a win need not wait for a search.
    pub par: u32,
    /// It says at every move what to do next.
    pub is_lesson: bool,
    /// It points out the first move as well.
    pub has_arrow: bool,
    pub id: PuzzleId,
}

impl Page {
    fn read(index: usize, line: &'static str) -> Page {
        let words: Vec<_> = line.split_whitespace().collect();
        let board = Board::parse(words[1]).expect("a well-formed board");
        let id = Jigsaw::new(board.clone()).id();
        let par = words[2].parse().expect("a par");
        let is_lesson = words.contains(&"lesson");
        Page { index, picture: words[0], board, par, is_lesson, has_arrow: words.contains(&"arrow"), id }
    }
}

/// Returns the picture of a link that names none.
pub fn usual_picture(board: &Board) -> &'static str {
    match (board.size().width, board.size().height) {
        (3, 3) => "panda",
        (4, 4) => "crane",
        (5, 5) => "lanterns",
        _ => "koi",
    }
}

/// Returns the page that has this link's board and picture, unless the link is of a shuffle.
pub fn find(link: &PuzzleId) -> Option<&'static Page> {
    let board =
        Board::parse(&link.board).ok().filter(|_| link.option("deal").is_none() && !is_timed(link))?;
    let picture = link.option("picture").unwrap_or(usual_picture(&board));
    PAGES.iter().find(|page| page.board == board && page.picture == picture)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::jigsaw::{Effort, solver};

    #[test]
    fn each_par_is_what_the_solver_finds() {
        for page in PAGES.iter() {
            let verdict = solver(&page.board, Effort::Hint).finish();
            assert_eq!(verdict.solution().map(<[_]>::len), Some(page.par as usize), "{}", page.picture);
        }
    }
}
