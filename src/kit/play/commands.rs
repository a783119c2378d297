//! What the player can ask of the play screen, and what each command does.

use super::{Action, Play, PuzzleView, Session};
use crate::kit::shell::CommonCommand;
use crate::kit::{Context, Transition, daily};
use crate::rules::history::History;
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
    ReplayBest,
    CopyBoard,
    CopyDaily,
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
            Command::Undo => {
                self.pause_playback();
                self.session.undo();
            }
            Command::Redo => self.session.redo(),
            Command::Restart => {
                self.stop_playback();
                self.session.restart();
            }
            Command::Hint => self.hints.nudge(&mut self.session),
            Command::StopThinking => self.hints.dismiss(),
            Command::ShowMe => self.show_me(),
            Command::PlayOrPause => self.toggle_playback(),
            Command::SingleStep => {
                self.pause_playback();
                self.play_next_move();
            }
            Command::StopPlayback => self.stop_playback(),
            Command::Again => self.play_again(&mut cx.ui),
            Command::ReplayBest => self.replay_best(cx),
            Command::CopyBoard => cx.copy(B::notation(self.session.puzzle())),
            Command::CopyDaily => {
                let day = self.victory.as_ref().and_then(|victory| victory.daily).unwrap_or(cx.today);
                cx.copy(daily::report(&cx.save, day));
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

    fn run(&mut self, cx: &mut Context, action: Option<Action<B>>) -> Transition {
        action.map_or(Transition::Stay, |action| (action.run)(&mut self.view, cx, &mut self.session))
    }
}
