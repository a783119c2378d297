//! What the player can ask of the play screen, and the buttons and keys that ask it.

use super::{Play, PuzzleView};
use crate::kit::Context;
use crate::kit::context::copy_link_label;
use crate::ui::Ui;
use crate::ui::input::KeyCode;
use crate::ui::widgets::Button;
use crate::words::tr;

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
    More,
    Next,
    Again,
    ReplayBest,
    CopyLink,
    CopyBoard,
    CopyDaily,
    Paste,
    Help,
    Settings,
    /// One of the board's own.
    Extra(usize),
}

pub type Choices = Vec<(Command, Button<'static>)>;

fn choice(command: Command, label: &'static str, icon: &str) -> (Command, Button<'static>) {
    (command, Button::new(label).icon(icon))
}

fn only_if(is_enabled: bool, (command, button): (Command, Button<'static>)) -> (Command, Button<'static>) {
    (command, button.enabled(is_enabled))
}

fn primary((command, button): (Command, Button<'static>)) -> (Command, Button<'static>) {
    (command, button.primary())
}

impl<B: PuzzleView> Play<B> {
    /// On the toolbar, or on the card in its place.
    pub(super) fn toolbar(&self, has_card: bool) -> Choices {
        let history = &self.session.history;
        let undo = only_if(history.can_undo(), choice(Command::Undo, tr!("undo"), "icon.undo"));
        let more = choice(Command::More, tr!("more"), "icon.more");
        if let Some(playback) = &self.playback {
            let (label, icon) =
                if playback.is_paused { (tr!("play"), "icon.play") } else { (tr!("pause"), "icon.pause") };
            let has_more = self.has_more_to_show();
            return vec![
                undo,
                only_if(has_more, choice(Command::PlayOrPause, label, icon)),
                only_if(has_more, choice(Command::SingleStep, tr!("step"), "icon.step")),
                choice(Command::StopPlayback, tr!("stop"), "icon.stop"),
            ];
        }
        match &self.victory {
            Some(victory) if has_card => {
                let again = choice(Command::Again, tr!("again"), "icon.restart");
                match self.onward(victory.daily.is_some()) {
                    Some(onward) => vec![again, primary(onward), more],
                    None => vec![primary(again), more],
                }
            }
            None if has_card => {
                vec![primary(undo), choice(Command::Restart, tr!("retry"), "icon.restart"), more]
            }
            _ => vec![
                undo,
                only_if(history.can_redo(), choice(Command::Redo, tr!("redo"), "icon.redo")),
                only_if(history.can_restart(), choice(Command::Restart, tr!("restart"), "icon.restart")),
                only_if(self.session.is_open(), self.hint_choice()),
                more,
            ],
        }
    }

    fn onward(&self, is_daily: bool) -> Option<(Command, Button<'static>)> {
        let next = self.board.next().map(|next| choice(Command::Next, next.label, next.icon));
        is_daily.then(|| choice(Command::CopyDaily, tr!("daily.share"), "icon.copy")).or(next)
    }

    fn hint_choice(&self) -> (Command, Button<'static>) {
        if self.hints.is_thinking() {
            choice(Command::StopThinking, tr!("stop"), "icon.stop")
        } else if self.hints.shown().is_some() {
            choice(Command::ShowMe, tr!("show-me"), "icon.play")
        } else {
            choice(Command::Hint, tr!("hint"), "icon.hint")
        }
    }

    pub(super) fn more(&self, cx: &Context) -> Choices {
        let extras = self.board.extras().into_iter().enumerate();
        let mut choices: Choices =
            extras.map(|(index, extra)| choice(Command::Extra(index), extra.label, extra.icon)).collect();
        if self.best_solution(cx).is_some() {
            choices.push(choice(Command::ReplayBest, tr!("replay-best"), "icon.play"));
        }
        choices.extend([
            choice(Command::CopyLink, copy_link_label(), "icon.link"),
            choice(Command::CopyBoard, tr!("copy-board"), "icon.copy"),
            choice(Command::Paste, tr!("paste"), "icon.paste"),
            choice(Command::Help, tr!("help"), "icon.help"),
            choice(Command::Settings, tr!("settings"), "icon.settings"),
        ]);
        choices
    }

    pub(super) fn key_command(&self, ui: &mut Ui) -> Option<Command> {
        use KeyCode::*;
        let (is_playing, victory) = (self.playback.is_some(), self.victory.as_ref());
        let mut command = None;
        ui.key_if(|key| {
            command = match key.code {
                Z if key.shift => Some(Command::Redo),
                Z | Backspace => Some(Command::Undo),
                Y if is_playing => Some(Command::SingleStep),
                Y => Some(Command::Redo),
                _ if key.repeat => None,
                C if key.command && key.shift => Some(Command::CopyLink),
                C if key.command => Some(Command::CopyBoard),
                _ if key.command => None,
                Space | P if is_playing => Some(Command::PlayOrPause),
                H if is_playing => Some(Command::SingleStep),
                Escape if is_playing => Some(Command::StopPlayback),
                Escape if self.hints.is_thinking() => Some(Command::StopThinking),
                R | Space if victory.is_some() && !is_playing => Some(Command::Again),
                R | Space => Some(Command::Restart),
                H if self.session.is_open() => Some(self.hint_choice().0),
                P => Some(Command::More),
                F1 => Some(Command::Help),
                _ => None,
            };
            command.is_some()
        });
        command
    }
}
