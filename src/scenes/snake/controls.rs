//! What the player can ask of the play screen besides turns, and the buttons and keys that ask it.

use super::input::PAD;
use super::runner::{Phase, Runner};
use super::timed::RunTool;
use crate::kit::shell::{Choice, CommonCommand};
use crate::rules::snake::Challenge;
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::keymap::Action;
use crate::words::tr;

#[derive(Clone, Copy)]
pub enum Command {
    Pause,
    Resume,
    Restart,
    /// To what follows a garden of the journey.
    Next,
    Share,
    ToggleAutopilot,
    /// By so many notches.
    ChangePace(isize),
    TogglePad,
    Tool(RunTool),
    Common(CommonCommand),
}

impl From<CommonCommand> for Command {
    fn from(command: CommonCommand) -> Self {
        Command::Common(command)
    }
}

pub struct Controls<'a> {
    pub runner: &'a Runner,
    pub has_card: bool,
    /// A garden of the journey has been won, and something follows it.
    pub can_advance: bool,
    /// It is a day's garden, and has earned a star.
    pub is_daily_result: bool,
}

impl Controls<'_> {
    fn allows(&self, command: Command) -> bool {
        let runner = self.runner;
        match command {
            Command::Pause => runner.is_moving(),
            Command::Restart => runner.phase == Phase::Paused || runner.run.is_over(),
            Command::ChangePace(notches) => runner.pace_after(notches).is_some(),
            Command::ToggleAutopilot => !runner.run.is_over() && runner.run.setup().allows_autopilot(),
            _ => true,
        }
    }

    fn card_buttons(&self) -> Vec<Choice<Command>> {
        let label = if self.runner.run.is_won() { tr!("again") } else { tr!("retry") };
        let restart = Choice::new(Command::Restart, label, "icon.restart");
        let share = Choice::new(Command::Share, tr!("snake.share"), "icon.share");
        let more = CommonCommand::More.choice();
        if self.can_advance {
            vec![restart, Choice::new(Command::Next, tr!("next"), "icon.next").primary(), more]
        } else if self.is_daily_result {
            vec![restart, share.primary(), more]
        } else if Challenge::of(&self.runner.run).score.is_some() {
            vec![share, restart.primary(), more]
        } else {
            vec![restart.primary(), more]
        }
    }

    /// On the toolbar, or on the card in its place.
    pub fn toolbar(&self, save: &Save) -> Vec<Choice<Command>> {
        let runner = self.runner;
        let more = CommonCommand::More.choice();
        if self.has_card {
            return self.card_buttons();
        }
        let pause = match runner.phase {
            Phase::Paused => Choice::new(Command::Resume, tr!("snake.resume"), "icon.play").primary(),
            _ => Choice::new(Command::Pause, tr!("pause"), "icon.pause"),
        };
        let autopilot = Choice::new(Command::ToggleAutopilot, tr!("snake.autopilot"), "icon.robot");
        let [third, fourth] = if runner.is_piloted() && runner.is_moving() {
            [
                Choice::new(Command::ChangePace(-1), tr!("snake.slower"), "icon.minus"),
                Choice::new(Command::ChangePace(1), tr!("snake.faster"), "icon.plus"),
            ]
        } else {
            [
                Choice::new(Command::Restart, tr!("restart"), "icon.restart"),
                Choice::new(Command::TogglePad, tr!("snake.pad.short"), "snake.pad").chosen(save.is_on(PAD)),
            ]
        };
        let enable = |choice: Choice<Command>| {
            let is_enabled = self.allows(choice.command) && !runner.run.is_over();
            choice.enabled(is_enabled)
        };
        let autopilot = runner.run.setup().allows_autopilot().then(|| autopilot.chosen(runner.is_piloted()));
        [pause].into_iter().chain(autopilot).chain([third, fourth, more]).map(enable).collect()
    }

    pub fn key_command(&self, ui: &mut Ui) -> Option<Command> {
        let is_paused = self.runner.phase == Phase::Paused;
        let command = ui.map_action(|action, key| match action {
            _ if key.repeat => None,
            // A run has no notation, so the link is all that there is to copy.
            Action::CopyBoard => Some(CommonCommand::CopyLink.into()),
            Action::PauseOrRestart if self.has_card && self.can_advance => Some(Command::Next),
            Action::PauseOrRestart if self.has_card => Some(Command::Restart),
            Action::PauseOrRestart | Action::Pause if is_paused => Some(Command::Resume),
            Action::PauseOrRestart | Action::Pause => Some(Command::Pause),
            Action::Restart => Some(Command::Restart),
            Action::Hint => Some(Command::ToggleAutopilot),
            Action::Decrease => Some(Command::ChangePace(-1)),
            Action::Increase => Some(Command::ChangePace(1)),
            _ => CommonCommand::for_action(action).map(Command::Common),
        });
        command.filter(|&command| self.allows(command))
    }
}
