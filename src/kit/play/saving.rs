//! Keeps the play screen and the save in step.

use super::{Play, PuzzleView, Session};
use crate::kit::Context;
use crate::kit::shell::Autosave;
use crate::rules::puzzle::Puzzle;
use crate::save::Save;

impl<B: PuzzleView> Play<B> {
    /// Neither a replay nor a game that has been won is the player's to lose.
    fn is_unfinished(&self) -> bool {
        !self.session.is_replay && self.victory.is_none()
    }

    fn has_begun(&self) -> bool {
        self.session.was_helped || !self.session.history.is_empty()
    }

    /// Without this, skipping deal after deal would bury the real games in the list.
    pub(super) fn forget_unless_begun(&self, save: &mut Save) {
        if self.is_unfinished() && !self.has_begun() {
            self.autosave.discard(save);
        }
    }

    /// Having been seen, the puzzle no longer counts for its kind, if its game is that strict.
    pub(super) fn file_as_repeat(&mut self) {
        let Some(link) = self.setup.repeat_link.clone() else { return };
        self.autosave = Autosave::new(self.setup.save_key.clone(), &link, self.setup.title.clone());
        self.setup.record = self.id.clone();
        self.shell.link = link.clone();
        self.setup.link = link;
    }

    /// Records a win the moment that it is made, and otherwise saves whatever is new.
    pub(super) fn save_progress(&mut self, cx: &mut Context) {
        if !self.is_unfinished() {
            return;
        }
        if self.session.puzzle().is_solved() {
            self.autosave.forget(&mut cx.save);
            self.victory = Some(self.record_win(cx));
            self.playback = None;
        } else if self.autosave.is_due(self.session.save_mark()) {
            self.write_session(&mut cx.save);
        }
    }

    /// The player is going to another screen or window, and may play this game on from there.
    pub(super) fn save_and_watch(&mut self, save: &mut Save) {
        if self.is_unfinished() {
            self.write_session(save);
            self.autosave.watch(save);
        }
    }

    fn write_session(&mut self, save: &mut Save) {
        // A generated puzzle cannot be found again, so it is saved even before the first move.
        let is_generated = self.setup.record != self.id;
        let mark = self.session.save_mark();
        if self.has_begun() || is_generated {
            self.autosave.write(save, mark, self.session.write());
        } else {
            self.autosave.skip(mark);
        }
    }

    /// Takes up what another window or an import has made of this game while the player was elsewhere.
    pub(super) fn catch_up(&mut self, save: &Save) {
        if self.is_unfinished()
            && let Some(state) = self.autosave.take_outside_change(save)
        {
            let mut session = Session::read(self.setup.puzzle.clone(), state);
            session.was_helped |= self.session.was_helped;
            self.replace_session(session);
            self.playback = None;
        }
    }
}
