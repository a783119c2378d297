//! The play screen of the turn-based games, written once inside the shell. Each game supplies a `PuzzleView`.

mod commands;
mod hints;
mod hops;
mod hud;
mod input;
mod par;
mod paste;
mod playback;
mod rating;
mod replay;
mod replay_controls;
mod saving;
mod session;
#[cfg(test)]
mod tests;
mod victory;
mod view;

use super::shell::{Autosave, EndCard, Shell};
use super::{Context, Scene, Transition, daily};
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;
use crate::rules::task::Solver;
use crate::save::Save;
pub use crate::save::tally::Par;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::motion::Backdrop;
use crate::ui::sound::Sound;
use crate::words::tr;
use commands::Command;
use hints::Hints;
pub use hops::Hop;
use playback::Playback;
pub use rating::{MOST_STARS, Rating, StarScale};
use replay::Replay;
pub use replay::Run;
use replay_controls::ReplayCommand;
pub use session::Session;
use victory::Victory;
pub use view::{HintMethod, OpenShorten, PuzzleView, Setup, Snapshot, ViewAction};

pub struct Play<B: PuzzleView> {
    view: B,
    setup: Setup<B::Puzzle>,
    /// The puzzle's own ID.
    id: String,
    shell: Shell,
    autosave: Autosave,
    session: Session<B>,
    hints: Hints<B::Puzzle>,
    /// The best known: that of the set-up, or one that has been found since.
    par: Option<Par>,
    par_search: Option<Solver<<B::Puzzle as Puzzle>::Move>>,
    playback: Option<Playback>,
    replay: Option<Replay<B>>,
    victory: Option<Victory>,
    defeat: Option<EndCard>,
    /// It has been won or lost in this sitting, so what follows is no first try.
    has_ended_once: bool,
}

impl<B: PuzzleView> Play<B> {
    /// Where it was left, if it is unfinished.
    pub fn open(cx: &Context, view: B, setup: Setup<B::Puzzle>) -> Box<dyn Scene> {
        Box::new(Self::new(cx, view, setup))
    }

    /// A screen that only replays a run, and saves nothing.
    pub fn watch(cx: &Context, view: B, setup: Setup<B::Puzzle>, run: Run<B::Puzzle>) -> Box<dyn Scene> {
        let mut play = Self::new(cx, view, setup);
        play.par_search = None;
        play.begin_replay(run);
        Box::new(play)
    }

    fn new(cx: &Context, view: B, mut setup: Setup<B::Puzzle>) -> Self {
        if let Some(day) = cx.save.day_of(&setup.link) {
            setup.title = tr!("daily.name", day = day);
            setup.link = daily::public_link(setup.link, day);
        }
        let id = setup.puzzle.id().to_string();
        let mut autosave = Autosave::new(setup.save_key.clone(), &setup.link, setup.title.clone());
        let session = Session::read(setup.puzzle.clone(), autosave.read(&cx.save).unwrap_or_default());
        autosave.skip(session.save_mark());
        let mut play = Self {
            view,
            id,
            shell: Shell::new(setup.link.clone()),
            autosave,
            session,
            hints: Hints::new(setup.solution.take(), setup.idea.take()),
            par: None,
            par_search: None,
            playback: None,
            replay: None,
            victory: None,
            defeat: None,
            has_ended_once: false,
            setup,
        };
        play.start_par_search(&cx.save);
        play
    }

    fn is_only_a_replay(&self) -> bool {
        self.replay.as_ref().is_some_and(Replay::is_whole_screen)
    }

    /// Returns the old session.
    fn replace_session(&mut self, mut session: Session<B>) -> Session<B> {
        self.hints.dismiss();
        session.revision = self.session.revision + 1;
        std::mem::replace(&mut self.session, session)
    }

    fn check_defeat(&mut self, cx: &mut Context) {
        let reason = self.view.defeat(self.session.puzzle());
        let just_lost = reason.is_some() && self.defeat.is_none();
        if just_lost {
            cx.ui.play(Sound::Lose);
            self.record_defeat(cx);
        }
        self.defeat = reason.map(|reason| EndCard::new(tr!("defeat"), reason));
    }

    /// Moves the picture on, with the sounds and effects of the events that it reaches.
    fn update_picture(&mut self, ui: &mut Ui) {
        self.session.hops.update(ui);
        for shown in self.session.hops.take_events() {
            self.view.effect(ui, shown.event, &shown.after);
        }
        if self.session.hops.is_at_rest()
            && let Some(victory) = &mut self.victory
        {
            victory.celebrate(ui, B::CELEBRATION_SECONDS);
        }
    }
}

impl<B: PuzzleView> Scene for Play<B> {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.catch_up(&cx.save);
        self.session.tick(&mut cx.ui);
        self.take_pasted_moves(&mut cx.ui);
        self.check_defeat(cx);

        let keyed = self.key_command(&mut cx.ui);
        let mut hud = self.show_hud(cx);
        if self.replay.is_some() && std::mem::take(&mut hud.is_leaving) {
            hud.command = Some(Command::Replay(ReplayCommand::Close));
        }
        let scrubbed = self.show_replay_bar(&mut cx.ui, &mut hud.room.board);
        let mut command = keyed.or(hud.command).or(scrubbed).or_else(|| self.skip_celebration(&mut cx.ui));

        self.view.set_aside(hud.room.aside);
        let revision_before = self.session.revision();
        let mut transition = self.view.update(cx, hud.room.board, &mut self.session);
        let player_moved = self.session.revision() != revision_before && !self.session.is_replay;
        if player_moved {
            self.playback = None;
        }
        self.hints.use_method(self.view.hint_method());
        self.run_playback(&mut cx.ui);
        self.run_replay(&mut cx.ui);
        self.hints.update(&mut cx.ui, &mut self.session);
        self.seek_par(cx);
        self.update_picture(&mut cx.ui);

        if self.shell.is_more_open() {
            let more = self.more(cx);
            command = self.shell.show_more(&mut cx.ui, more);
        } else {
            self.hints.dialog(&mut cx.ui, &mut self.session, self.setup.link.game);
        }
        if let Some(command) = command {
            transition = self.obey(cx, command);
        }
        if let Some(hint) = self.hints.take_new() {
            self.view.take_up_hint(self.session.puzzle(), hint);
        }
        let transition = transition.or_pop(hud.is_leaving);

        self.save_progress(cx);
        if cx.ui.is_away || !matches!(transition, Transition::Stay) {
            self.save_and_watch(&mut cx.save);
        }
        transition
    }

    fn leave(&self, save: &mut Save) {
        self.forget_unless_begun(save);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let hops = &self.session.hops;
        let Hop { from, to, progress } = hops.current();
        let has_caught_up = hops.is_at_rest() || to.score().cost == self.session.puzzle().score().cost;
        let hint = self.hints.shown().filter(|_| has_caught_up);
        let won_for = self.victory.as_ref().filter(|_| !self.session.is_replay).and_then(Victory::age);
        self.view.draw(canvas, &Snapshot { from, to, progress, bump: hops.current_bump(), hint, won_for });
    }

    fn backdrop(&self) -> Option<Backdrop> {
        self.view.backdrop()
    }

    fn link(&self) -> Option<&PuzzleId> {
        (!self.is_only_a_replay()).then_some(&self.setup.link)
    }
}
