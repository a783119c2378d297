//! The album's boards, from `assets/levels/jigsaw.txt`, and how far the player has come.

use std::sync::LazyLock;

use super::picture::Picture;
use crate::assets;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{Board, GAME, Jigsaw};
use crate::rules::puzzle::Puzzle;
use crate::save::Save;

pub static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let (_, text) = assets::folder("levels").find(|&(file, _)| file == "jigsaw.txt").expect("the album");
    assets::content_lines(text).enumerate().map(|(index, line)| Page::read(index, line)).collect()
});

pub struct Page {
    pub index: usize,
    pub picture: &'static str,
    pub board: Board,
    /// It says at every move what to do next.
    pub is_lesson: bool,
    /// It points out each move as well.
    pub has_arrows: bool,
    id: PuzzleId,
}

impl Page {
    fn read(index: usize, line: &'static str) -> Page {
        let words: Vec<_> = line.split_whitespace().collect();
        let board = Board::parse(words[1]).expect("a well-formed board");
        let id = Jigsaw::new(board.clone()).id();
        let is_lesson = words.contains(&"lesson");
        Page { index, picture: words[0], board, is_lesson, has_arrows: words.contains(&"arrows"), id }
    }

    pub fn of(board: &Board, picture: &Picture) -> Option<&'static Page> {
        PAGES.iter().find(|page| page.board == *board && Picture::BuiltIn(page.picture) == *picture)
    }

    pub fn link(&self) -> PuzzleId {
        self.id.clone().with("picture", self.picture)
    }

    pub fn title(&self) -> String {
        format!("{}. {}", self.index + 1, Picture::BuiltIn(self.picture).title())
    }

    pub fn is_finished(&self, save: &Save) -> bool {
        save.bests(GAME, &self.id.to_string()).is_some()
    }
}

pub fn finished(save: &Save) -> Vec<&'static Page> {
    PAGES.iter().filter(|page| page.is_finished(save)).collect()
}

/// The first that is not finished, looking from page `index` on and round again.
pub fn next_from(save: &Save, index: usize) -> Option<&'static Page> {
    PAGES.iter().cycle().skip(index).take(PAGES.len()).find(|page| !page.is_finished(save))
}
