//! How the play screen saves a game as it goes, and records its win or loss.

use super::Play;
use super::mode::Mode;
use crate::kit::Context;
use crate::kit::play::victory::Victory;
use crate::kit::play::{Par, PuzzleView, Session, positions};
use crate::kit::records::{self, GameResult, Outcome};
use crate::kit::shell::EndCard;
use crate::rules::puzzle::{Puzzle, Step};
use crate::save::{BestRun, Save};
use crate::ui::sound::Sound;
use crate::words::tr;

impl<V: PuzzleView> Play<V> {
    /// A deal's par goes with it, or the save would fill with boards that are never seen again.
    pub(super) fn keep_par(&self, save: &mut Save) {
        if let Some(par) = self.par.par().filter(|_| !self.shell.playthrough.is_fresh_deal()) {
            self.rating().learn_par(save, par);
        }
    }

    /// Ends the game the moment that it is won or lost, and otherwise saves whatever is new.
    pub(super) fn settle(&mut self, cx: &mut Context, must_save: bool) {
        if !self.mode.is_under_way() {
            return;
        }
        let mark = self.session.save_mark();
        let is_due = self.shell.is_save_due(mark);
        let may_have_ticked = must_save && self.shell.playthrough.has_begun();
        if is_due || may_have_ticked {
            let before = self.shell.playthrough.clone();
            self.session.write_to(&mut self.shell.playthrough);
            let count_steps =
                |text: &str| <V::Puzzle as Puzzle>::Step::read_all(text).map_or(0, |steps| steps.len());
            positions::keep_if_abandoned(&mut cx.save, &before, &self.shell.playthrough.turns, count_steps);
        }
        if self.session.puzzle().is_solved() && self.par.hurry() {
            self.mode = Mode::Won(self.win(cx));
            return;
        }
        match (self.view.notes(self.session.puzzle(), None).defeat, &self.mode) {
            (None, Mode::Lost(_)) => self.mode = Mode::Playing,
            (Some(reason), Mode::Playing) => {
                cx.ui.play(Sound::Lose);
                let result = self.result(&cx.save, Outcome::Lost);
                records::end_game(cx, &mut self.shell.playthrough, result);
                self.mode = Mode::Lost(EndCard::new(tr!("defeat"), reason.into()));
            }
            _ => {}
        }
        if is_due || may_have_ticked {
            self.shell.save(&mut cx.save, mark);
        }
    }

    fn win(&mut self, cx: &mut Context) -> Victory {
        if self.session.history.is_empty() {
            return Victory::solved_from_the_start();
        }
        // Advice on how to move is of no more use.
        cx.ui.end_notices();
        self.par.finish();
        self.keep_par(&mut cx.save);
        let par = self.par.par();
        let result = self.result(&cx.save, Outcome::Won);
        self.par.learn(Par { cost: result.score.cost, is_proven: false });
        self.keep_par(&mut cx.save);
        let recorded = records::end_game(cx, &mut self.shell.playthrough, result);
        Victory::new(&cx.save, &self.shell.playthrough, &recorded, par, &V::TUNING)
    }

    fn result(&self, save: &Save, outcome: Outcome) -> GameResult {
        let session = &self.session;
        let score = session.puzzle().score();
        let stars = if outcome == Outcome::Won { self.stars_so_far(session) } else { 0 };
        GameResult {
            kind: self.kind,
            millis: session.millis().unwrap_or(BestRun::UNTIMED),
            par: self.par.par().map(|par| par.cost),
            stars,
            stars_before: self.rating().stars(save),
            has_restarted: session.history.restarts() > 0,
            solution: Step::write_all(&session.line()),
            ..GameResult::new(outcome, &self.puzzle_id, score)
        }
    }

    /// What a win would earn if it took no more moves and no more help.
    pub(super) fn stars_so_far(&self, session: &Session<V::Puzzle>) -> u8 {
        session.help().stars(V::TUNING.stars.stars(session.puzzle().score().cost, self.par.par()))
    }
}
