//! What the player can ask of an editor, by button or key.

use crate::kit::context::copy_link_label;
use crate::kit::shell::{Choice, MoreChoices};
use crate::ui::Ui;
use crate::ui::keymap::Action;
use crate::words::tr;

#[derive(Clone, Copy)]
pub enum Command {
    Undo,
    Redo,
    Harder,
    StopSeeking,
    KeepThinking,
    Test,
    Keep,
    More,
    Share,
    CopyLink,
    CopyBoard,
    Paste,
    Help,
    /// One of the view's own.
    Tool(usize),
}

/// The state of the editor, as far as its buttons and keys depend on it.
pub struct Controls {
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_solvable: bool,
    pub is_solver_resting: bool,
    pub is_seeking_harder: bool,
}

impl Controls {
    pub fn toolbar(&self) -> Vec<Choice<Command>> {
        let harder = match self.is_seeking_harder {
            true => Choice::new(Command::StopSeeking, tr!("stop"), "icon.stop"),
            false => Choice::new(Command::Harder, tr!("editor.harder"), "icon.harder"),
        };
        vec![
            Choice::new(Command::Undo, tr!("undo"), "icon.undo").enabled(self.can_undo),
            harder,
            Choice::new(Command::Test, tr!("editor.test"), "icon.play"),
            Choice::new(Command::Keep, tr!("editor.keep"), "icon.keep").chosen(self.is_solvable),
            Choice::new(Command::More, tr!("more"), "icon.more"),
        ]
    }

    /// The view's own `tools` come first under Tools.
    pub fn more(&self, mut tools: Vec<Choice<Command>>) -> MoreChoices<Command> {
        let mut before = vec![Choice::new(Command::Redo, tr!("redo"), "icon.redo").enabled(self.can_redo)];
        if self.is_solver_resting {
            before.push(Choice::new(Command::KeepThinking, tr!("hint.keep-thinking"), "icon.hint"));
        }
        before.push(Choice::new(Command::Share, tr!("daily.share"), "icon.share"));
        tools.push(Choice::new(Command::CopyBoard, tr!("copy-board"), "icon.copy"));
        tools.push(Choice::new(Command::CopyLink, copy_link_label(), "icon.link"));
        tools.push(Choice::new(Command::Paste, tr!("paste"), "icon.paste"));
        let after = vec![Choice::new(Command::Help, tr!("editor.help"), "icon.help")];
        MoreChoices { heading: "", before, tools, after }
    }

    pub fn key_command(&self, ui: &mut Ui) -> Option<Command> {
        ui.map_action(|action, key| match action {
            Action::Undo => Some(Command::Undo),
            Action::Redo => Some(Command::Redo),
            _ if key.repeat => None,
            Action::Back if self.is_seeking_harder => Some(Command::StopSeeking),
            Action::Hint => Some(Command::Harder),
            Action::Pause => Some(Command::Test),
            Action::CopyLink => Some(Command::CopyLink),
            Action::CopyBoard => Some(Command::CopyBoard),
            Action::Help => Some(Command::Help),
            _ => None,
        })
    }
}
