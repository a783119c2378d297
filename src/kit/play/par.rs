//! Seeks a par while the puzzle is played.

use super::Par;
use super::rating::better_par;
use crate::platform;
use crate::rules::puzzle::{Puzzle, Search};
use crate::rules::task::{Solver, Status, Verdict};
use crate::ui::Ui;

/// A win is not rated until the search has had so many slices, which take a few hundredths of a second.
const LEAST_SLICES: u32 = 100;

pub struct ParSearch<P: Puzzle> {
    best: Option<Par>,
    search: Option<Solver<P::Move>>,
}

impl<P: Puzzle> ParSearch<P> {
    /// Starts no search if the known par is proven.
    pub fn new(start: &P, known: Option<Par>) -> Self {
        let is_proven = known.is_some_and(|par| par.is_proven);
        Self { best: known, search: (!is_proven).then(|| platform::start_job(Search::Par(start.clone()))) }
    }

    pub fn par(&self) -> Option<Par> {
        self.best
    }

    pub fn learn(&mut self, found: Par) {
        self.best = Some(better_par(self.best, found));
    }

    /// Keeps the search running. Returns the solution once it has found one that is as good as the par.
    pub fn update(&mut self, ui: &mut Ui) -> Option<Verdict<P::Move>> {
        let verdict = ui.work(self.search.as_mut()?.as_mut())?;
        self.end_with(&verdict);
        (self.best == Some(Par::of(&verdict)?)).then_some(verdict)
    }

    /// Returns whether a win can be rated yet. Waiting for that rates an easy puzzle alike however soon it was won.
    pub fn hurry(&mut self) -> bool {
        let Some(search) = &mut self.search else { return true };
        let steps = if search.status() == Status::InFrame { LEAST_SLICES } else { 1 };
        if let Some(verdict) = (0..steps).find_map(|_| search.step()) {
            self.end_with(&verdict);
            return true;
        }
        match search.status() {
            Status::InFrame | Status::Failed(_) => true,
            Status::InWorker { slices } => slices >= LEAST_SLICES,
            // A level that comes with a par does not wait for a download.
            Status::Fetching => self.best.is_some(),
        }
    }

    pub fn is_fetching(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.status() == Status::Fetching)
    }

    /// Takes the best that the search has, since the stars of a win cannot wait for its end.
    pub fn finish(&mut self) {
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
