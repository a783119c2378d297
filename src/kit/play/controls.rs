//! The buttons and keys that give the play screen its commands. Moves are each game's own affair.

use super::Help;
use super::bar::{Jump, MOVE_BAR};
use super::replay::ReplayCommand;
use super::runs::RunKind;
use crate::kit::shell::{Choice, CommonCommand};
use crate::rules::id::PuzzleId;
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::keymap::Action;
use crate::words::tr;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Undo,
    Redo,
    Restart,
    Hint,
    StopThinking,
    ShowMe,
    Jump(Jump),
    FlipBar,
    KeepPosition,
    Positions,
    Next,
    Again,
    OpenReplay(RunKind),
    Replay(ReplayCommand),
    PlayOn,
    Back,
    CopyMoves,
    CopyBoard,
    /// It has the index of one of the view's own.
    Tool(usize),
    Common(CommonCommand),
}

impl From<CommonCommand> for Command {
    fn from(command: CommonCommand) -> Self {
        Command::Common(command)
    }
}

/// What the hint button would do now.
#[derive(Clone, Copy, PartialEq)]
pub enum HintButton {
    Ask,
    /// The puzzle's idea comes first. It has a name of its own, because a hint costs a star and this does not.
    AskForIdea,
    StopThinking,
    Show,
}

/// The controls that are on offer.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Playing(HintButton),
    /// The winning move is still on its way, or the board is having its moment.
    Winning,
    /// It has the way on, if there is one.
    Won(Option<Command>),
    Lost,
    Replaying {
        is_paused: bool,
        can_play_on: bool,
    },
}

pub struct Controls {
    pub panel: Panel,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_restart: bool,
    pub help: Help,
}

impl HintButton {
    fn choice(self, help: Help) -> Choice<Command> {
        let price = help.price_of(help.after_a_hint());
        match self {
            Self::AskForIdea => Choice::new(Command::Hint, tr!("hint.idea"), "icon.hint"),
            Self::Ask => Choice::new(Command::Hint, tr!("hint"), "icon.hint").tag(price),
            Self::StopThinking => Choice::new(Command::StopThinking, tr!("stop"), "icon.stop"),
            Self::Show => {
                Choice::new(Command::ShowMe, tr!("show-me"), "icon.play").tag(help.price_of(Help::Much))
            }
        }
    }
}

fn play_or_pause(command: Command, is_paused: bool) -> Choice<Command> {
    match is_paused {
        true => Choice::new(command, tr!("play"), "icon.play"),
        false => Choice::new(command, tr!("pause"), "icon.pause"),
    }
}

impl Controls {
    /// Lists the buttons of the toolbar, or of the card in its place.
    pub fn toolbar(&self) -> Vec<Choice<Command>> {
        let undo = Choice::new(Command::Undo, tr!("undo"), "icon.undo").enabled(self.can_undo);
        let redo = Choice::new(Command::Redo, tr!("redo"), "icon.redo").enabled(self.can_redo);
        let restart = Choice::new(Command::Restart, tr!("restart"), "icon.restart").enabled(self.can_restart);
        let again = Choice::new(Command::Again, tr!("again"), "icon.restart");
        let more = CommonCommand::More.choice();
        match self.panel {
            Panel::Playing(hint) => vec![undo, redo, restart, hint.choice(self.help), more],
            Panel::Winning => {
                vec![undo, redo, restart, HintButton::Ask.choice(self.help).enabled(false), more]
            }
            Panel::Lost => {
                vec![undo.primary(), Choice::new(Command::Restart, tr!("retry"), "icon.restart"), more]
            }
            Panel::Won(None) => vec![again.primary(), more],
            Panel::Won(Some(Command::Common(common))) => vec![again, common.choice().primary(), more],
            Panel::Won(Some(next)) => {
                vec![again, Choice::new(next, tr!("next"), "icon.next").primary(), more]
            }
            Panel::Replaying { is_paused, can_play_on } => {
                let way_out = match can_play_on {
                    true => Choice::new(Command::PlayOn, tr!("replay.play-on"), "icon.next"),
                    false => Choice::new(Command::Back, tr!("stop"), "icon.stop"),
                };
                let step_back = Command::Replay(ReplayCommand::StepBack);
                let step_on = Command::Replay(ReplayCommand::StepOn);
                vec![
                    Choice::new(step_back, tr!("replay.rewind"), "icon.undo").enabled(self.can_undo),
                    play_or_pause(Command::Replay(ReplayCommand::PlayOrPause), is_paused),
                    Choice::new(step_on, tr!("step"), "icon.step").enabled(self.can_redo),
                    way_out.primary(),
                    more,
                ]
            }
        }
    }

    /// Lists the buttons under Tools for positions and the bar, each once it has a use.
    pub fn line_tools(&self, save: &Save, puzzle: &PuzzleId) -> Vec<Choice<Command>> {
        let mut tools = Vec::new();
        let is_playing = matches!(self.panel, Panel::Playing(_));
        if is_playing && self.can_restart {
            tools.push(Choice::new(Command::KeepPosition, tr!("positions.keep"), "icon.keep"));
        }
        if !save.positions(puzzle).is_empty() {
            tools.push(Choice::new(Command::Positions, tr!("positions"), "icon.grid"));
        }
        if is_playing {
            let label = if save.is_on(MOVE_BAR) { tr!("bar.hide") } else { tr!("bar.show") };
            tools.push(Choice::new(Command::FlipBar, label, "icon.step"));
        }
        tools
    }

    pub fn key_command(&self, ui: &mut Ui) -> Option<Command> {
        let is_won = matches!(self.panel, Panel::Winning | Panel::Won(_));
        ui.map_action(|action, key| match (action, self.panel) {
            (Action::Undo, _) => Some(Command::Undo),
            (Action::Redo, _) => Some(Command::Redo),
            _ if !is_won && Jump::for_action(action).is_some() => Jump::for_action(action).map(Command::Jump),
            _ if key.repeat => None,
            (Action::KeepPosition, Panel::Playing(_)) => Some(Command::KeepPosition),
            (Action::Positions, _) => Some(Command::Positions),
            (Action::CopyBoard, _) => Some(Command::CopyBoard),
            (Action::Back, Panel::Playing(HintButton::StopThinking)) => Some(Command::StopThinking),
            (Action::Restart | Action::PauseOrRestart, _) if is_won => Some(Command::Again),
            (Action::Restart | Action::PauseOrRestart, _) => Some(Command::Restart),
            (Action::Hint, Panel::Playing(hint)) => Some(hint.choice(self.help).command),
            (Action::Hint, Panel::Lost) => Some(Command::Hint),
            (Action::Pause, _) => Some(CommonCommand::More.into()),
            _ => CommonCommand::for_action(action).map(Command::Common),
        })
    }
}
