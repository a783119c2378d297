//! Seeks a par while the puzzle is played.

use super::rating::{Rating, better_par};
use super::{Par, Play, PuzzleView};
use crate::kit::Context;
use crate::rules::puzzle::Puzzle;
use crate::rules::task::Verdict;
use crate::save::Save;

/// What a search that is still running gets at the win: about a frame's worth.
const LAST_SLICES: usize = 100;

impl<B: PuzzleView> Play<B> {
    /// None for a generated puzzle, whose par and stars go with it.
    fn rating(&self) -> Option<Rating<'_>> {
        let rating =
            Rating { game: self.setup.link.game, scale: B::STARS, id: &self.id, stated_par: self.setup.par };
        (self.setup.record == self.id).then_some(rating)
    }

    /// Takes up the par that an earlier sitting found, and starts a search unless it is proven.
    pub(super) fn start_par_search(&mut self, save: &Save) {
        self.par = self.rating().map_or(self.setup.par, |rating| rating.par(save));
        if let Some(par) = self.par {
            self.view.take_up_par(par);
        }
        if !self.par.is_some_and(|par| par.is_proven) {
            self.par_search = B::par_search(&self.setup.puzzle);
        }
    }

    /// Takes whatever time a hint has left over.
    pub(super) fn seek_par(&mut self, cx: &mut Context) {
        if let Some(verdict) = self.par_search.as_mut().and_then(|search| cx.ui.work(search.as_mut())) {
            self.take_verdict(&mut cx.save, verdict);
        }
    }

    /// The stars cannot wait, so the search gives the best that it has.
    pub(super) fn end_par_search(&mut self, save: &mut Save) {
        let Some(mut search) = self.par_search.take() else { return };
        if let Some(verdict) = (0..LAST_SLICES).find_map(|_| search.step()).or_else(|| search.best_so_far()) {
            self.take_verdict(save, verdict);
        }
    }

    pub(super) fn learn_par(&mut self, save: &mut Save, found: Par) {
        let par = better_par(self.par, found);
        self.par = Some(par);
        self.view.take_up_par(par);
        if let Some(rating) = self.rating() {
            rating.learn_par(save, par);
        }
    }

    fn take_verdict(&mut self, save: &mut Save, verdict: Verdict<<B::Puzzle as Puzzle>::Move>) {
        self.par_search = None;
        let Some(found) = Par::of(&verdict) else { return };
        self.learn_par(save, found);
        if self.par == Some(found) {
            self.hints.offer(verdict);
        }
    }
}
