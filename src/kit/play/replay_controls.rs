//! The bar, buttons and keys of a replay.

use super::commands::Command;
use super::replay::{Replay, SPEEDS};
use super::{Play, PuzzleView};
use crate::kit::Transition;
use crate::kit::shell::{Choice, CommonCommand};
use crate::rules::grid::Dir;
use crate::rules::puzzle::Puzzle;
use crate::ui::Ui;
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect};
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, Track};
use crate::words::tr;

const WIDEST_BAR: f32 = 420.0;

#[derive(Clone, Copy, PartialEq)]
pub enum ReplayCommand {
    PlayOrPause,
    StepBack,
    StepOn,
    /// To so many steps from the start.
    Seek(usize),
    /// An index into `SPEEDS`.
    Speed(usize),
    PlayOn,
    Close,
}

impl<B: PuzzleView> Play<B> {
    pub(super) fn obey_in_replay(&mut self, ui: &mut Ui, command: ReplayCommand) -> Transition {
        let Some(replay) = &mut self.replay else { return Transition::Stay };
        match command {
            ReplayCommand::PlayOrPause => self.toggle_replay(),
            ReplayCommand::StepBack => {
                self.pause_replay();
                self.session.step_back();
            }
            ReplayCommand::StepOn => {
                self.pause_replay();
                self.session.redo();
            }
            ReplayCommand::Seek(step) => {
                self.pause_replay();
                self.session.seek(step);
            }
            ReplayCommand::Speed(speed) => replay.speed = speed,
            ReplayCommand::PlayOn => self.play_on(ui),
            ReplayCommand::Close if replay.is_whole_screen() => return Transition::Pop,
            ReplayCommand::Close => self.close_replay(),
        }
        Transition::Stay
    }

    pub(super) fn replay_toolbar(&self, replay: &Replay<B>) -> Vec<Choice<Command>> {
        let choice = |command, label, icon| Choice::new(Command::Replay(command), label, icon);
        let history = &self.session.history;
        let play_or_pause = match replay.is_paused {
            true => choice(ReplayCommand::PlayOrPause, tr!("play"), "icon.play"),
            false => choice(ReplayCommand::PlayOrPause, tr!("pause"), "icon.pause"),
        };
        let way_out = match replay.is_whole_screen() || self.session.puzzle().is_solved() {
            true => choice(ReplayCommand::Close, tr!("stop"), "icon.stop"),
            false => choice(ReplayCommand::PlayOn, tr!("replay.play-on"), "icon.next"),
        };
        vec![
            choice(ReplayCommand::StepBack, tr!("replay.rewind"), "icon.undo")
                .enabled(history.turns_done() > 0),
            play_or_pause,
            choice(ReplayCommand::StepOn, tr!("step"), "icon.step").enabled(history.can_redo()),
            way_out.primary(),
            CommonCommand::More.choice(),
        ]
    }

    /// Cuts the bar and the speed from the foot of the board's room, while there is a replay.
    pub(super) fn show_replay_bar(&self, ui: &mut Ui, board: &mut Rect) -> Option<Command> {
        let replay = self.replay.as_ref()?;
        let row = board.cut_bottom(ui.screen.finger);
        let mut bar = row.no_wider_than(WIDEST_BAR);
        let speed_button = bar.cut_right(ui.screen.finger + 3.0 * GAP);
        let run = &replay.run;
        let track =
            Track { length: run.steps.len(), done: self.session.history.turns_done(), marks: &run.marks };
        let seek = ui.scrub_bar(bar, tr!("replay.bar"), &track).map(ReplayCommand::Seek);
        let is_pressed = ui.button(speed_button, Button::new(&format!("{}×", SPEEDS[replay.speed])));
        let speed = is_pressed.then_some(ReplayCommand::Speed((replay.speed + 1) % SPEEDS.len()));
        seek.or(speed).map(Command::Replay)
    }
}

impl<B: PuzzleView> Replay<B> {
    pub(super) fn key_command(&self, ui: &mut Ui) -> Option<ReplayCommand> {
        ui.map_action(|action, key| match action {
            Action::Undo | Action::Move(Dir::Left) => Some(ReplayCommand::StepBack),
            Action::Redo | Action::Hint | Action::Move(Dir::Right) => Some(ReplayCommand::StepOn),
            Action::Move(Dir::Up) => Some(ReplayCommand::Speed((self.speed + 1).min(SPEEDS.len() - 1))),
            Action::Move(Dir::Down) => Some(ReplayCommand::Speed(self.speed.saturating_sub(1))),
            _ if key.repeat => None,
            Action::PauseOrRestart | Action::Pause => Some(ReplayCommand::PlayOrPause),
            Action::Restart | Action::ToTop => Some(ReplayCommand::Seek(0)),
            Action::ToBottom => Some(ReplayCommand::Seek(self.run.steps.len())),
            Action::Back => Some(ReplayCommand::Close),
            _ => None,
        })
    }
}
