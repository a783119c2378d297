//! What the player can ask of the play screen, and what each command does.

use super::replay::OwnRun;
use super::replay_controls::ReplayCommand;
use super::{Play, PuzzleView, Session, ViewAction};
use crate::kit::shell::CommonCommand;
use crate::kit::{Context, Transition, daily};
use crate::rules::history::History;
use crate::rules::puzzle::Puzzle;
use crate::ui::Ui;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Undo,
    Redo,
    Restart,
    Hint,
    StopThinking,
    ShowMe,
    PlayOrPause,
    SingleStep,
    StopPlayback,
    Next,
    Again,
    OpenReplay(OwnRun),
    Replay(ReplayCommand),
    Shorten,
    CopyMoves,
    CopyBoard,
    ShareDaily,
    /// One of the view's own.
    Extra(usize),
    Common(CommonCommand),
}

impl From<CommonCommand> for Command {
    fn from(command: CommonCommand) -> Self {
        Command::Common(command)
    }
}

impl<B: PuzzleView> Play<B> {
    pub(super) fn obey(&mut self, cx: &mut Context, command: Command) -> Transition {
        match command {
            Command::Undo if self.victory.is_some() => self.step_back_from_win(cx),
            Command::Undo => {
                self.pause_playback();
                self.session.undo();
            }
            Command::Redo => self.session.redo(),
            Command::Restart => {
                self.playback = None;
                self.session.restart();
            }
            Command::Hint => {
                if let Some(best) = self.own_run(&cx.save, OwnRun::Best) {
                    self.hints.fall_back_on(best.steps);
                }
                self.hints.nudge(&mut self.session);
            }
            Command::StopThinking => self.hints.dismiss(),
            Command::ShowMe => self.show_me(),
            Command::PlayOrPause => self.toggle_playback(),
            Command::SingleStep => {
                self.pause_playback();
                self.play_next_move();
            }
            Command::StopPlayback => self.playback = None,
            Command::Again => self.play_again(&mut cx.ui),
            Command::OpenReplay(which) => {
                if let Some(run) = self.own_run(&cx.save, which) {
                    self.open_replay(&mut cx.ui, run);
                }
            }
            Command::Replay(command) => return self.obey_in_replay(&mut cx.ui, command),
            Command::Shorten => return self.shorten(cx),
            Command::CopyMoves => cx.copy(B::write_moves(self.session.start(), &self.moves_on_show())),
            Command::CopyBoard => cx.copy(B::notation(self.session.puzzle())),
            Command::ShareDaily => {
                let day = self.victory.as_ref().and_then(|victory| victory.daily).unwrap_or(cx.today);
                cx.share(daily::report(cx, day));
            }
            Command::Next => return self.run(cx, self.view.next()),
            Command::Extra(index) => return self.run(cx, self.view.extras().into_iter().nth(index)),
            Command::Common(command) => return self.shell.obey(cx, command),
        }
        Transition::Stay
    }

    pub(super) fn play_again(&mut self, ui: &mut Ui) {
        self.replace_session(Session::new(History::new(self.setup.puzzle.clone())));
        self.victory = None;
        self.file_as_repeat();
        ui.motion.clear_particles();
    }

    /// All of a replay's, wherever it has got to.
    pub(super) fn moves_on_show(&self) -> Vec<<B::Puzzle as Puzzle>::Step> {
        self.replay.as_ref().map_or_else(|| self.session.line(), |replay| replay.run.steps.clone())
    }

    fn shorten(&mut self, cx: &mut Context) -> Transition {
        let Some((open, steps)) = B::SHORTEN.zip(self.solution_at_hand(&cx.save)) else {
            return Transition::Stay;
        };
        self.pause_replay();
        let opened = open(&self.view, &cx.save, &self.setup, &steps);
        cx.push(opened)
    }

    fn run(&mut self, cx: &mut Context, action: Option<ViewAction<B>>) -> Transition {
        action.map_or(Transition::Stay, |action| (action.run)(&mut self.view, cx, &mut self.session))
    }
}
