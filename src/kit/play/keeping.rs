//! Keeps the play screen and the save in step.

use super::victory::Victory;
use super::{Play, PuzzleView, Session};
use crate::rules::puzzle::Puzzle;
use crate::save::{Save, Unfinished};

impl<B: PuzzleView> Play<B> {
    /// Neither a replay nor a game that has been won is the player's to lose.
    fn is_unfinished(&self) -> bool {
        !self.session.is_replay && self.victory.is_none()
    }

    fn has_begun(&self) -> bool {
        self.session.was_helped || !self.session.history.is_empty()
    }

    /// Or passing over deal after deal would push real games out of the save.
    pub(super) fn forget_unless_begun(&self, save: &mut Save) {
        if self.is_unfinished() && !self.has_begun() {
            save.set_unfinished(&self.id, None);
        }
    }

    /// Records a win the moment that it is made, and otherwise keeps the game in the save.
    pub(super) fn keep(&mut self, save: &mut Save, is_going: bool) {
        let session = &self.session;
        if !self.is_unfinished() {
            return;
        }
        if session.puzzle().is_solved() {
            self.victory = Some(Victory::record(save, &self.setup, session));
            self.playback = None;
        } else if session.mark() != self.kept || is_going {
            // A generated puzzle cannot be found again, so it is kept even before the first move.
            if self.has_begun() || self.setup.record != self.id {
                let (link, title) = (self.setup.link.to_string(), self.setup.title.clone());
                save.set_unfinished(&self.id, Some(Unfinished { link, title, state: session.write() }));
            }
            self.kept = session.mark();
            self.left_as =
                is_going.then(|| save.unfinished(&self.id).map_or(String::new(), |game| game.state.clone()));
        }
    }

    /// Takes up what another window or an import has made of this game while the player was elsewhere.
    pub(super) fn catch_up(&mut self, save: &Save) {
        let is_news = |game: &&Unfinished| self.left_as.as_ref().is_some_and(|left| *left != game.state);
        let Some(game) = save.unfinished(&self.id).filter(is_news).filter(|_| self.is_unfinished()) else {
            return;
        };
        let mut session = Session::read(self.setup.puzzle.clone(), &game.state);
        session.was_helped |= self.session.was_helped;
        self.change_session(session);
        (self.playback, self.left_as) = (None, None);
    }
}
