//! The buttons and keys that give the play screen its commands. Moves are each game's own affair.

use super::commands::Command;
use super::replay::OwnRun;
use super::{Play, PuzzleView};
use crate::kit::shell::{Choice, CommonCommand, More};
use crate::kit::{Context, daily};
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::keymap::Action;
use crate::words::tr;

impl<B: PuzzleView> Play<B> {
    /// On the toolbar, or on the card in its place.
    pub(super) fn toolbar(&self, cx: &Context) -> Vec<Choice<Command>> {
        if let Some(replay) = &self.replay {
            return self.replay_toolbar(replay);
        }
        let history = &self.session.history;
        let undo = Choice::new(Command::Undo, tr!("undo"), "icon.undo").enabled(history.can_undo());
        let more = CommonCommand::More.choice();
        if let Some(playback) = &self.playback {
            let play_or_pause = if playback.is_paused {
                Choice::new(Command::PlayOrPause, tr!("play"), "icon.play")
            } else {
                Choice::new(Command::PlayOrPause, tr!("pause"), "icon.pause")
            };
            return vec![
                undo,
                play_or_pause,
                Choice::new(Command::SingleStep, tr!("step"), "icon.step"),
                Choice::new(Command::StopPlayback, tr!("stop"), "icon.stop"),
            ];
        }
        if self.card().is_none() {
            return vec![
                undo,
                Choice::new(Command::Redo, tr!("redo"), "icon.redo").enabled(history.can_redo()),
                Choice::new(Command::Restart, tr!("restart"), "icon.restart").enabled(history.can_restart()),
                self.hint_choice().enabled(self.session.is_open()),
                more,
            ];
        }
        if self.victory.is_none() {
            return vec![undo.primary(), Choice::new(Command::Restart, tr!("retry"), "icon.restart"), more];
        }
        let again = Choice::new(Command::Again, tr!("again"), "icon.restart");
        match self.choice_after_win(cx) {
            Some(onward) => vec![again, onward.primary(), more],
            None => vec![again.primary(), more],
        }
    }

    fn choice_after_win(&self, cx: &Context) -> Option<Choice<Command>> {
        if self.victory.as_ref()?.daily.is_some() {
            return Some(Choice::new(Command::ShareDaily, daily::share_label(cx), "icon.share"));
        }
        self.view.next().map(|next| Choice::new(Command::Next, next.label, next.icon))
    }

    fn hint_choice(&self) -> Choice<Command> {
        if self.hints.is_thinking() {
            Choice::new(Command::StopThinking, tr!("stop"), "icon.stop")
        } else if self.hints.shown().is_some() {
            Choice::new(Command::ShowMe, tr!("show-me"), "icon.play")
        } else if self.hints.told_idea().is_some() {
            Choice::new(Command::Hint, tr!("hint.tell-me"), "icon.hint")
        } else {
            Choice::new(Command::Hint, tr!("hint"), "icon.hint")
        }
    }

    pub(super) fn more(&self, cx: &Context) -> More<Command> {
        let mut own = Vec::new();
        if !self.is_only_a_replay() {
            let extras = self.view.extras().into_iter().enumerate();
            own.extend(
                extras.map(|(index, extra)| Choice::new(Command::Extra(index), extra.label, extra.icon)),
            );
            own.extend(self.study_choices(&cx.save));
        }
        let mut copies = vec![Choice::new(Command::CopyBoard, tr!("copy-board"), "icon.copy")];
        if !self.moves_on_show().is_empty() {
            copies.push(Choice::new(Command::CopyMoves, tr!("copy-moves"), "icon.copy"));
        }
        if cx.can_share_pictures && self.victory.is_some() && self.card().is_some() {
            copies.push(CommonCommand::SharePicture.choice());
        }
        More { heading: if self.session.is_open() { tr!("paused") } else { "" }, own, copies }
    }

    /// What can be done with the player's solutions. A run that is another of them again is offered once.
    fn study_choices(&self, save: &Save) -> Vec<Choice<Command>> {
        let mut choices = Vec::new();
        let mut offered = Vec::new();
        for (which, label) in [
            (OwnRun::Best, tr!("replay-best")),
            (OwnRun::FewestSteps, tr!("replay.fewest")),
            (OwnRun::ThisWin, tr!("replay.win")),
        ] {
            if let Some(run) = self.own_run(save, which).filter(|run| !offered.contains(&run.steps)) {
                offered.push(run.steps);
                choices.push(Choice::new(Command::OpenReplay(which), label, "icon.play"));
            }
        }
        if B::SHORTEN.is_some() && !offered.is_empty() {
            choices.push(Choice::new(Command::Shorten, tr!("shorten"), "icon.robot"));
        }
        choices
    }

    pub(super) fn key_command(&self, ui: &mut Ui) -> Option<Command> {
        if let Some(command) = self.replay.as_ref().and_then(|replay| replay.key_command(ui)) {
            return Some(Command::Replay(command));
        }
        let is_playing = self.playback.is_some();
        let is_won = self.victory.is_some();
        ui.map_action(|action, key| match action {
            Action::Undo => Some(Command::Undo),
            Action::Redo if is_playing && !key.shift => Some(Command::SingleStep),
            Action::Redo => Some(Command::Redo),
            _ if key.repeat => None,
            Action::CopyBoard => Some(Command::CopyBoard),
            Action::PauseOrRestart | Action::Pause if is_playing => Some(Command::PlayOrPause),
            Action::Hint if is_playing => Some(Command::SingleStep),
            Action::Back if is_playing => Some(Command::StopPlayback),
            Action::Back if self.hints.is_thinking() => Some(Command::StopThinking),
            Action::Restart | Action::PauseOrRestart if is_won => Some(Command::Again),
            Action::Restart | Action::PauseOrRestart => Some(Command::Restart),
            Action::Hint if self.session.is_open() => Some(self.hint_choice().command),
            Action::Pause => Some(CommonCommand::More.into()),
            _ => CommonCommand::for_action(action).map(Command::Common),
        })
    }

    /// Enter goes on from a win without waiting for the card. Ask after the HUD, whose focused button comes first.
    pub(super) fn skip_celebration(&self, ui: &mut Ui) -> Option<Command> {
        let may_go_on =
            self.replay.is_none() && self.victory.as_ref().is_some_and(|victory| victory.daily.is_none());
        (may_go_on && ui.action(Action::Confirm)).then_some(Command::Next)
    }
}
