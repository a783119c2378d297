//! What the player can ask of the play screen besides turns, and the buttons and keys that ask it.

use super::controls::PAD;
use super::life::Phase;
use super::play::Play;
use super::report;
use crate::kit::context::copy_link_label;
use crate::kit::reading::Reading;
use crate::kit::{Context, Request, Route, Transition};
use crate::rules::snake::GAME;
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::input::KeyCode;
use crate::ui::widgets::{Answer, Button};
use crate::words::tr;

#[derive(Clone, Copy)]
pub enum Command {
    Pause,
    Resume,
    Restart,
    SwapDriver,
    /// By so many notches.
    ChangePace(isize),
    FlipPad,
    More,
    CopyLink,
    Paste,
    Help,
    Settings,
}

impl Play {
    fn allows(&self, command: Command) -> bool {
        let (life, is_over) = (&self.life, self.life.run.is_over());
        match command {
            Command::Pause => life.is_moving(),
            Command::Restart => life.phase == Phase::Paused || is_over,
            Command::ChangePace(notches) => life.pace_after(notches).is_some(),
            Command::SwapDriver => !is_over,
            _ => true,
        }
    }

    /// On the toolbar, or on the card in its place.
    pub(super) fn toolbar(&self, save: &Save) -> Vec<(Command, Button<'static>)> {
        let button = |label, icon: &str| Button::new(label).icon(icon);
        let more = (Command::More, button(tr!("more"), "icon.more"));
        if self.card().is_some() {
            let label = if self.life.run.is_won() { tr!("again") } else { tr!("retry") };
            return vec![(Command::Restart, button(label, "icon.restart").primary()), more];
        }
        let first = match self.life.phase {
            Phase::Paused => (Command::Resume, button(tr!("snake.resume"), "icon.play").primary()),
            _ => (Command::Pause, button(tr!("pause"), "icon.pause")),
        };
        let autopilot = button(tr!("snake.autopilot"), "icon.robot").chosen(self.life.is_piloted());
        let [third, fourth] = if self.life.is_piloted() && self.life.is_moving() {
            [
                (Command::ChangePace(-1), button(tr!("snake.slower"), "icon.minus")),
                (Command::ChangePace(1), button(tr!("snake.faster"), "icon.plus")),
            ]
        } else {
            [
                (Command::Restart, button(tr!("restart"), "icon.restart")),
                (Command::FlipPad, button(tr!("snake.pad.short"), "snake.pad").chosen(save.is_on(PAD))),
            ]
        };
        let all = [first, (Command::SwapDriver, autopilot), third, fourth, more];
        all.map(|(command, button)| {
            (command, button.enabled(self.allows(command) && !self.life.run.is_over()))
        })
        .into()
    }

    pub(super) fn key_command(&self, ui: &mut Ui) -> Option<Command> {
        use KeyCode::*;
        let mut command = None;
        ui.key_if(|key| {
            command = match key.code {
                _ if key.repeat => None,
                C if key.command => Some(Command::CopyLink),
                _ if key.command => None,
                Space if self.card().is_some() => Some(Command::Restart),
                Space | P if self.life.phase == Phase::Paused => Some(Command::Resume),
                Space | P => Some(Command::Pause),
                R => Some(Command::Restart),
                H => Some(Command::SwapDriver),
                Minus => Some(Command::ChangePace(-1)),
                Equal => Some(Command::ChangePace(1)),
                F1 => Some(Command::Help),
                _ => None,
            };
            command.is_some()
        });
        command.filter(|&command| self.allows(command))
    }

    pub(super) fn more_dialog(&mut self, ui: &mut Ui) -> Option<Command> {
        let choices = [
            (Command::CopyLink, copy_link_label(), "icon.link"),
            (Command::Paste, tr!("paste"), "icon.paste"),
            (Command::Help, tr!("help"), "icon.help"),
            (Command::Settings, tr!("settings"), "icon.settings"),
        ];
        let answer =
            ui.dialog("", &choices.map(|(_, label, icon)| Button::new(label).icon(icon)), tr!("close"))?;
        self.is_more_open = false;
        if let Answer::Button(index) = answer { Some(choices[index].0) } else { None }
    }

    pub(super) fn obey(&mut self, cx: &mut Context, command: Command) -> Transition {
        if matches!(command, Command::Pause | Command::More | Command::Help) {
            self.life.pause();
        }
        match command {
            Command::Pause => {}
            Command::Resume => self.life.resume(),
            Command::Restart => {
                if !self.life.run.is_over() {
                    report::record(&mut cx.save, &self.life.run);
                }
                *self = Play::fresh(cx, self.life.run.setup());
            }
            Command::SwapDriver => self.life.swap_driver(),
            Command::ChangePace(notches) => self.life.change_pace(notches),
            Command::FlipPad => cx.save.set(PAD.name, !cx.save.is_on(PAD)),
            Command::More => self.is_more_open = true,
            Command::CopyLink => cx.copy_link(&self.link),
            Command::Paste => cx.requests.push(Request::Paste),
            Command::Help => return Transition::push(Reading::help(cx, GAME)),
            Command::Settings => return Transition::Open(Route::Settings),
        }
        Transition::Stay
    }
}
