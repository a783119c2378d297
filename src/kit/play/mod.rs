//! The play screen of the three turn-based games, written once. Each game supplies a `PuzzleView`.

mod board;
mod commands;
mod hints;
mod keeping;
mod motion;
mod playback;
mod rating;
mod session;
#[cfg(test)]
mod tests;
mod victory;

use super::game::cost_in_words;
use super::hud::{self, Counter, Hud, Outcome};
use super::reading::Reading;
use super::{Context, Request, Route, Scene, Transition, daily};
use crate::rules::history::History;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;
use crate::rules::task::{Solver, Verdict};
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::input::KeyCode;
use crate::ui::sound::Sound;
use crate::ui::widgets::Answer;
use crate::words::tr;
pub use board::{Action, Par, PuzzleView, Setup, Snapshot};
use commands::Command;
use hints::Hints;
pub use motion::Hop;
use playback::Playback;
pub use rating::{MOST_STARS, stars};
pub use session::Session;
use victory::Victory;
pub use victory::{CONFETTI_SECONDS, draw_confetti};

/// After so many steps the player needs no more coaching.
const STEPS_TO_LEARN: u32 = 8;

pub struct Play<B: PuzzleView> {
    board: B,
    setup: Setup<B::Puzzle>,
    /// The puzzle's own ID, which its unfinished game is filed under.
    id: String,
    session: Session<B>,
    hints: Hints<B::Puzzle>,
    par_search: Option<Solver<<B::Puzzle as Puzzle>::Move>>,
    playback: Option<Playback<B>>,
    victory: Option<Victory>,
    was_defeated: bool,
    is_more_open: bool,
    /// The revision and the second at which it was last put in the save.
    kept: (u64, u64),
    /// Its state in the save when the player went elsewhere, until play goes on.
    left_as: Option<String>,
}

impl<B: PuzzleView> Play<B> {
    /// Where it was left, if it is unfinished.
    pub fn open(cx: &Context, board: B, mut setup: Setup<B::Puzzle>) -> Box<dyn Scene> {
        if let Some(day) = cx.save.day_of(&setup.link) {
            setup.title = tr!("daily.name", day = day);
        }
        let id = setup.puzzle.id().to_string();
        let session =
            Session::read(setup.puzzle.clone(), cx.save.unfinished(&id).map_or("", |game| &game.state));
        let (hints, kept) = (Hints::new(setup.solution.take()), session.mark());
        let (playback, victory) = (None, None);
        Box::new(Self {
            par_search: B::par_search(&setup.puzzle),
            board,
            setup,
            id,
            session,
            hints,
            playback,
            victory,
            was_defeated: false,
            is_more_open: false,
            kept,
            left_as: None,
        })
    }

    /// Takes whatever time a hint has left over.
    fn seek_par(&mut self, ui: &mut Ui) {
        let Some(verdict) = self.par_search.as_mut().and_then(|search| ui.work(search.as_mut())) else {
            return;
        };
        if let Verdict::Optimal(moves) | Verdict::Solved(moves) = &verdict {
            self.setup.par =
                Some(Par { cost: moves.len() as u32, is_proven: matches!(verdict, Verdict::Optimal(_)) });
        }
        self.hints.offer(verdict);
        self.par_search = None;
    }

    fn obey(&mut self, cx: &mut Context, command: Command) -> Transition {
        match command {
            Command::Undo => {
                self.set_paused(|_| true);
                self.session.undo();
            }
            Command::Redo => self.session.redo(),
            Command::Restart => {
                self.stop_playback();
                self.session.restart();
            }
            Command::Hint => self.hints.ask(&mut self.session),
            Command::StopThinking => self.hints.dismiss(),
            Command::ShowMe => self.show_me(),
            Command::PlayOrPause => self.set_paused(|is_paused| !is_paused),
            Command::SingleStep => {
                self.set_paused(|_| true);
                self.play_on();
            }
            Command::StopPlayback => self.stop_playback(),
            Command::More => self.is_more_open = true,
            Command::Again => {
                self.change_session(Session::new(History::new(self.setup.puzzle.clone())));
                self.victory = None;
            }
            Command::ReplayBest => self.replay_best(cx),
            Command::CopyLink => cx.copy_link(&self.setup.link),
            Command::CopyBoard => cx.copy(B::notation(self.session.puzzle())),
            Command::CopyDaily => cx.copy(daily::report(
                &cx.save,
                self.victory.as_ref().and_then(|won| won.daily).unwrap_or(cx.today),
            )),
            Command::Paste => cx.requests.push(Request::Paste),
            Command::Help => return Transition::push(Reading::help(cx, self.setup.link.game)),
            Command::Settings => return Transition::Open(Route::Settings),
            Command::Next => return self.run(cx, self.board.next()),
            Command::Extra(index) => return self.run(cx, self.board.extras().into_iter().nth(index)),
        }
        Transition::Stay
    }

    fn run(&mut self, cx: &mut Context, action: Option<Action<B>>) -> Transition {
        action.map_or(Transition::Stay, |action| (action.run)(&mut self.board, cx, &mut self.session))
    }

    /// Returns the one that was.
    fn change_session(&mut self, mut session: Session<B>) -> Session<B> {
        self.hints.dismiss();
        session.revision = self.session.revision + 1;
        std::mem::replace(&mut self.session, session)
    }

    fn message(&self, cx: &mut Context) -> String {
        let puzzle = self.session.puzzle();
        if self.session.is_replay {
            return tr!("replaying").into();
        }
        if self.victory.is_some() {
            return tr!("win.solved").into();
        }
        let (game, advice) =
            (self.setup.link.game, self.playback.as_ref().and_then(|_| self.hints.advice(puzzle)));
        let playing = advice.map(|advice| hints::describe(advice, game));
        playing.or_else(|| self.hints.message(game)).or_else(|| self.board.message(puzzle)).unwrap_or_else(
            || {
                let has_learnt = self.session.revision() > 0 && puzzle.score().steps >= STEPS_TO_LEARN;
                hud::coach(&cx.ui, &mut cx.save, game, has_learnt).into()
            },
        )
    }

    fn defeat(&mut self, ui: &mut Ui) -> Option<Outcome> {
        let reason = self.board.defeat(self.session.puzzle());
        if !std::mem::replace(&mut self.was_defeated, reason.is_some()) && reason.is_some() {
            ui.play(Sound::Lose);
        }
        reason.map(|text| Outcome { heading: tr!("defeat"), stars: None, text, age: 0.0 })
    }

    fn more_dialog(&mut self, cx: &mut Context) -> Option<Command> {
        let (commands, buttons): (Vec<_>, Vec<_>) = self.more(cx).into_iter().unzip();
        let answer =
            cx.ui.dialog(if self.session.is_open() { tr!("paused") } else { "" }, &buttons, tr!("close"))?;
        self.is_more_open = false;
        if let Answer::Button(index) = answer { Some(commands[index]) } else { None }
    }
}

impl<B: PuzzleView> Scene for Play<B> {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.catch_up(&cx.save);
        self.session.tick(&mut cx.ui);
        let mut command = self.key_command(&mut cx.ui);

        let (message, defeat) = (self.message(cx), self.defeat(&mut cx.ui));
        let victory = self.victory.as_ref().filter(|_| self.playback.is_none());
        let outcome = victory
            .filter(|won| won.age.is_some() && won.outcome.age >= 0.0)
            .map(|won| &won.outcome)
            .or(defeat.as_ref());
        let (commands, buttons): (Vec<_>, Vec<_>) = self.toolbar(outcome.is_some()).into_iter().unzip();
        let mut counters = self.board.counters(self.session.puzzle());
        counters.push(Counter::time(self.session.seconds()));
        let hud = Hud {
            title: &self.setup.title,
            counters: &counters,
            message: &message,
            buttons: &buttons,
            outcome,
        }
        .show(&mut cx.ui);
        command = command.or(hud.pressed.map(|index| commands[index]));
        // Whoever is quicker than the celebration need not wait for it.
        if victory.is_some_and(|won| won.daily.is_none()) && cx.ui.key(KeyCode::Enter) {
            command = Some(Command::Next);
        }

        let before = self.session.revision();
        let mut transition = self.board.update(cx, hud.board, &mut self.session);
        if self.session.revision() != before && !self.session.is_replay {
            self.playback = None;
        }
        self.run_playback(&mut cx.ui);
        self.hints.update(&mut cx.ui, &mut self.session);
        self.seek_par(&mut cx.ui);
        self.session.motion.update(&mut cx.ui);
        if let Some(victory) = self.victory.as_mut().filter(|_| self.session.motion.is_at_rest()) {
            victory.celebrate(&mut cx.ui, B::CELEBRATION_SECONDS);
        }

        if self.is_more_open {
            command = self.more_dialog(cx);
        } else {
            self.hints.dialog(&mut cx.ui, &mut self.session);
        }
        if let Some(command) = command {
            transition = self.obey(cx, command);
        }
        let transition = transition.or_pop(hud.is_leaving);
        self.keep(&mut cx.save, cx.ui.is_away || !matches!(transition, Transition::Stay));
        transition
    }

    fn leave(&self, save: &mut Save) {
        self.forget_unless_begun(save);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let motion = &self.session.motion;
        let Hop { from, to, progress } = motion.hop();
        let hint = self
            .hints
            .shown()
            .filter(|_| motion.is_at_rest() || to.score().cost == self.session.puzzle().score().cost);
        let won_for = self.victory.as_ref().filter(|_| !self.session.is_replay).and_then(|won| won.age);
        self.board.draw(canvas, &Snapshot { from, to, progress, bump: motion.lean(), hint, won_for });
    }

    fn link(&self) -> Option<&PuzzleId> {
        Some(&self.setup.link)
    }
}
