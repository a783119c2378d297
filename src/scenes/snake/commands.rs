//! What the player can ask of the play screen besides turns, and the buttons and keys that ask it.

use super::input::PAD;
use super::play::Play;
use super::report;
use super::runner::Phase;
use crate::kit::shell::{Choice, CommonCommand};
use crate::kit::{Context, Transition};
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::keymap::Action;
use crate::words::tr;

#[derive(Clone, Copy)]
pub enum Command {
    Pause,
    Resume,
    Restart,
    ToggleAutopilot,
    /// By so many notches.
    ChangePace(isize),
    TogglePad,
    Common(CommonCommand),
}

impl From<CommonCommand> for Command {
    fn from(command: CommonCommand) -> Self {
        Command::Common(command)
    }
}

impl Play {
    fn allows(&self, command: Command) -> bool {
        let runner = &self.runner;
        match command {
            Command::Pause => runner.is_moving(),
            Command::Restart => runner.phase == Phase::Paused || runner.run.is_over(),
            Command::ChangePace(notches) => runner.pace_after(notches).is_some(),
            Command::ToggleAutopilot => !runner.run.is_over(),
            _ => true,
        }
    }

    /// On the toolbar, or on the card in its place.
    pub(super) fn toolbar(&self, save: &Save) -> Vec<Choice<Command>> {
        let runner = &self.runner;
        let more = CommonCommand::More.choice();
        if self.card().is_some() {
            let label = if runner.run.is_won() { tr!("again") } else { tr!("retry") };
            return vec![Choice::new(Command::Restart, label, "icon.restart").primary(), more];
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
        [pause, autopilot.chosen(runner.is_piloted()), third, fourth, more].map(enable).into()
    }

    pub(super) fn key_command(&self, ui: &mut Ui) -> Option<Command> {
        let is_paused = self.runner.phase == Phase::Paused;
        let command = ui.map_action(|action, key| match action {
            _ if key.repeat => None,
            // A run has no notation, so the link is all that there is to copy.
            Action::CopyBoard => Some(CommonCommand::CopyLink.into()),
            Action::PauseOrRestart if self.card().is_some() => Some(Command::Restart),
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

    pub(super) fn obey(&mut self, cx: &mut Context, command: Command) -> Transition {
        match command {
            Command::Pause => self.runner.pause(),
            Command::Resume => self.runner.resume(),
            Command::Restart => self.restart(cx),
            Command::ToggleAutopilot => self.runner.toggle_autopilot(),
            Command::ChangePace(notches) => self.runner.change_pace(notches),
            Command::TogglePad => cx.save.set(PAD.name, !cx.save.is_on(PAD)),
            Command::Common(command) => {
                if matches!(command, CommonCommand::More | CommonCommand::Help) {
                    self.runner.pause();
                }
                return self.shell.obey(cx, command);
            }
        }
        Transition::Stay
    }

    /// The length reached counts, even in a run that is given up. The next run is a season later.
    fn restart(&mut self, cx: &mut Context) {
        let run = &self.runner.run;
        if !run.is_over() {
            self.autosave.forget(&mut cx.save);
            report::record(&mut cx.save, run);
        }
        cx.ui.motion.clear_particles();
        let season = self.season.next();
        *self = Play::fresh(cx, run.setup());
        self.season = season;
    }
}
