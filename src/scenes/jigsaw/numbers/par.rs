//! Finds a scramble's par in spare time.

use crate::rules::grid::Dir;
use crate::rules::jigsaw::{Board, Effort, solver};
use crate::rules::task::Solver;
use crate::save::tally::Par;
use crate::ui::Ui;
use crate::words::tr;

#[derive(Default)]
pub struct ParFinder {
    search: Option<Search>,
}

struct Search {
    board: Board,
    solver: Solver<Dir>,
}

impl ParFinder {
    /// Call it in each pass until it answers. Asking about another board starts afresh.
    pub fn work(&mut self, ui: &mut Ui, board: &Board) -> Option<Par> {
        self.search.take_if(|search| search.board != *board);
        let begin = || Search { board: board.clone(), solver: solver(board, Effort::Par) };
        let verdict = ui.work(self.search.get_or_insert_with(begin).solver.as_mut())?;
        self.search = None;
        Par::of(&verdict)
    }
}

pub fn par_in_words(par: Option<Par>) -> String {
    match par {
        Some(Par { cost, is_proven: true }) => tr!("numbers.par", par = cost),
        Some(Par { cost, .. }) => tr!("numbers.best-known", par = cost),
        None => tr!("numbers.seeking-par").into(),
    }
}
