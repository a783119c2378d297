//! Seeks a par while the puzzle is played.

use super::Par;
use super::rating::better_par;
use crate::rules::puzzle::Puzzle;
use crate::rules::task::{Solver, Verdict};
use crate::ui::Ui;

/// A search that is still running gets about a frame's worth of slices at the win.
const LAST_SLICES: usize = 100;

pub struct ParSearch<P: Puzzle> {
    best: Option<Par>,
    search: Option<Solver<P::Move>>,
}

impl<P: Puzzle> ParSearch<P> {
    /// Starts no search if the known par is proven.
    pub fn new(start: &P, known: Option<Par>) -> Self {
        let is_proven = known.is_some_and(|par| par.is_proven);
        Self { best: known, search: (!is_proven).then(|| start.par_search()) }
    }

    pub fn par(&self) -> Option<Par> {
        self.best
    }

    pub fn learn(&mut self, found: Par) {
        self.best = Some(better_par(self.best, found));
    }

    /// Uses the frame's spare time. Returns the solution once it has found one that is as good as the par.
    pub fn update(&mut self, ui: &mut Ui) -> Option<Verdict<P::Move>> {
        let verdict = ui.work(self.search.as_mut()?.as_mut())?;
        self.end_with(&verdict);
        (self.best == Some(Par::of(&verdict)?)).then_some(verdict)
    }

    /// Gives the search a last push at the win, so that an easy puzzle is rated alike however soon it was won.
    pub fn hurry(&mut self) {
        let Some(search) = &mut self.search else { return };
        if let Some(verdict) = (0..LAST_SLICES).find_map(|_| search.step()) {
            self.end_with(&verdict);
        }
    }

    /// Takes the best that the search has, since the stars of a win cannot wait.
    pub fn finish(&mut self) {
        self.hurry();
        if let Some(verdict) = self.search.take().and_then(|mut search| search.best_so_far()) {
            self.end_with(&verdict);
        }
    }

    fn end_with(&mut self, verdict: &Verdict<P::Move>) {
        self.search = None;
        if let Some(found) = Par::of(verdict) {
            self.learn(found);
        }
    }
}
