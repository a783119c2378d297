//! A timed run to look over: it replays in real time, lists its splits, and can be raced or passed on.

use super::context::{copy_link_label, link_to};
use super::records::splits;
use super::shell::{self, Choice, Counter, Hud};
use super::{Context, Scene, Transition, playthrough};
use crate::rules::averages::SolveTime;
use crate::rules::ghost::{Split, with_ghost};
use crate::rules::grid::Dir;
use crate::rules::id::PuzzleId;
use crate::rules::origin::Origin;
use crate::rules::recording::Recording;
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect};
use crate::ui::motion::{Backdrop, Wake};
use crate::ui::theme::GAP;
use crate::ui::widgets::{Answer, Button, Track};
use crate::words::tr;

const SPEEDS: [f64; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 1;
/// The start is on show for a moment first.
const FIRST_MILLIS: f64 = -450.0;
const WIDEST_BAR: f32 = 420.0;
/// A split's mark on the bar is this share of the whole.
const MARKS_IN_A_BAR: usize = 100;

/// A run, and what is known of it.
pub struct TimedRun {
    pub title: String,
    /// Its result in a line.
    pub summary: String,
    /// It leads to the run's start.
    pub link: PuzzleId,
    pub recording: Recording,
    pub splits: Vec<Split>,
    /// What its best splits are filed under.
    pub record_key: String,
    /// It is false for a run that makes no ghost.
    pub can_be_raced: bool,
}

impl TimedRun {
    pub fn ghost_link(&self) -> PuzzleId {
        if self.can_be_raced { with_ghost(self.link.clone(), &self.recording) } else { self.link.clone() }
    }

    /// Returns it in words for a chat, with the link to race it by.
    pub fn result(&self) -> String {
        let splits = Vec::from_iter(self.splits.iter().map(splits::in_words)).join(" · ");
        let lines = [format!("{} · {}", self.title, self.summary), splits, link_to(&self.ghost_link())];
        Vec::from_iter(lines.into_iter().filter(|line| !line.is_empty())).join("\n")
    }
}

/// Draws the game after so many steps, and so much of the way to the next.
pub type DrawMoment = Box<dyn FnMut(&mut Canvas, Rect, usize, f32)>;

/// A game's own button under More.
pub struct ReviewTool {
    pub label: &'static str,
    pub icon: &'static str,
    /// It is asked first, unless it is empty.
    pub question: &'static str,
    pub run: Box<dyn Fn(&mut Context) -> Transition>,
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    PlayOrPause,
    /// Goes to so many steps from the start.
    Step(usize),
    /// It has an index into `SPEEDS`.
    Speed(usize),
    Splits,
    Race,
    More,
    Share,
    CopyLink,
    CopyResult,
    /// These have an index into the tools.
    Ask(usize),
    Tool(usize),
}

pub struct Review {
    run: TimedRun,
    draw_moment: DrawMoment,
    tools: Vec<ReviewTool>,
    backdrop: Backdrop,
    millis: f64,
    /// Several steps may share a moment, so the time does not tell.
    steps_done: usize,
    speed: usize,
    is_paused: bool,
    /// The command that has opened a dialog.
    dialog: Option<Command>,
}

impl Review {
    pub fn new(run: TimedRun, backdrop: Backdrop, draw_moment: DrawMoment, tools: Vec<ReviewTool>) -> Self {
        Self {
            run,
            draw_moment,
            tools,
            backdrop,
            millis: FIRST_MILLIS,
            steps_done: 0,
            speed: USUAL_SPEED,
            is_paused: false,
            dialog: None,
        }
    }

    fn length(&self) -> usize {
        self.run.recording.steps().len()
    }

    /// Returns the moment at which so many steps had been made.
    fn moment_of(&self, steps: usize) -> f64 {
        steps.checked_sub(1).map_or(FIRST_MILLIS, |last| self.run.recording.steps()[last].millis.into())
    }

    fn play(&mut self, ui: &mut Ui) {
        if self.is_paused || ui.is_away || ui.is_covered() {
            return;
        }
        ui.motion.wake(Wake::Tick);
        self.millis += 1000.0 * f64::from(ui.capped_dt()) * SPEEDS[self.speed];
        self.millis = self.millis.min(self.moment_of(self.length()));
        if self.millis >= 0.0 {
            self.steps_done = self.run.recording.steps_by(self.millis as u64);
        }
        self.is_paused = self.steps_done == self.length();
    }

    fn key_command(&self, ui: &mut Ui) -> Option<Command> {
        ui.map_action(|action, key| match action {
            Action::Undo | Action::Move(Dir::Left) => Some(Command::Step(self.steps_done.saturating_sub(1))),
            Action::Redo | Action::Move(Dir::Right) => Some(Command::Step(self.steps_done + 1)),
            Action::Move(Dir::Up) => Some(Command::Speed((self.speed + 1).min(SPEEDS.len() - 1))),
            Action::Move(Dir::Down) => Some(Command::Speed(self.speed.saturating_sub(1))),
            _ if key.repeat => None,
            Action::PauseOrRestart | Action::Pause => Some(Command::PlayOrPause),
            Action::Restart | Action::ToTop => Some(Command::Step(0)),
            Action::ToBottom => Some(Command::Step(self.length())),
            Action::CopyBoard => Some(Command::CopyResult),
            Action::CopyLink => Some(Command::CopyLink),
            _ => None,
        })
    }

    fn toolbar(&self) -> [Choice<Command>; 4] {
        [
            match self.is_paused {
                true => Choice::new(Command::PlayOrPause, tr!("play"), "icon.play"),
                false => Choice::new(Command::PlayOrPause, tr!("pause"), "icon.pause"),
            },
            Choice::new(Command::Splits, tr!("review.splits"), "icon.book")
                .enabled(!self.run.splits.is_empty()),
            Choice::new(Command::Race, tr!("review.race"), "icon.step").enabled(self.run.can_be_raced),
            Choice::new(Command::More, tr!("more"), "icon.more"),
        ]
    }

    /// The bar is laid out in time, so that a pause takes up its room. It is cut from the foot of the board's.
    fn show_bar(&mut self, ui: &mut Ui, board: &mut Rect) -> Option<Command> {
        let mut bar = board.cut_bottom(ui.screen.finger).no_wider_than(WIDEST_BAR);
        let speed_button = bar.cut_right(ui.screen.finger + 3.0 * GAP);
        let length = self.run.recording.millis() as usize;
        let mark = |split: &Split| {
            (split.millis as usize).saturating_sub(length / MARKS_IN_A_BAR)..split.millis as usize
        };
        let marks = Vec::from_iter(self.run.splits.iter().map(mark));
        let track = Track { length, done: self.millis as usize, marks: &marks };
        if let Some(millis) = ui.scrub_bar(bar, tr!("replay.bar"), &track) {
            self.millis = millis.min(length) as f64;
            self.steps_done = if millis == 0 { 0 } else { self.run.recording.steps_by(millis as u64) };
            self.is_paused = true;
        }
        let is_pressed = ui.button(speed_button, Button::new(&format!("{}×", SPEEDS[self.speed])));
        is_pressed.then_some(Command::Speed((self.speed + 1) % SPEEDS.len()))
    }

    fn show_dialog(&mut self, ui: &mut Ui, save: &Save) -> Option<Command> {
        let choice = |command, tool: &ReviewTool| Choice::new(command, tool.label, tool.icon);
        let mut question = String::new();
        let mut choices = vec![
            Choice::new(Command::Share, tr!("daily.share"), "icon.share"),
            Choice::new(Command::CopyLink, copy_link_label(), "icon.link"),
            Choice::new(Command::CopyResult, tr!("review.copy-result"), "icon.copy"),
        ];
        for (index, tool) in self.tools.iter().enumerate() {
            let command = if tool.question.is_empty() { Command::Tool(index) } else { Command::Ask(index) };
            choices.push(choice(command, tool));
        }
        match self.dialog? {
            Command::Ask(index) => {
                question = self.tools[index].question.into();
                choices = vec![choice(Command::Tool(index), &self.tools[index])];
            }
            Command::Splits => {
                question = format!("{}\n{}", tr!("review.splits"), self.splits_in_words(save));
                choices.clear();
            }
            _ => {}
        }
        let answer = ui.dialog(&question, &shell::buttons(&choices), tr!("close"))?;
        self.dialog = None;
        if let Answer::Button(index) = answer { Some(choices[index].command) } else { None }
    }

    fn splits_in_words(&self, save: &Save) -> String {
        let line = |split: &Split| match splits::best(save, &self.run.record_key, split.landmark) {
            Some(best) => tr!(
                "review.split",
                split = splits::in_words(split),
                best = SolveTime::from_millis(best.into())
            ),
            None => splits::in_words(split),
        };
        Vec::from_iter(self.run.splits.iter().map(line)).join("\n")
    }

    fn obey(&mut self, cx: &mut Context, command: Command) -> Transition {
        match command {
            Command::PlayOrPause => {
                self.is_paused = !self.is_paused;
                if self.steps_done == self.length() {
                    self.steps_done = 0;
                    self.millis = FIRST_MILLIS;
                }
            }
            Command::Step(steps) => {
                self.steps_done = steps.min(self.length());
                self.millis = self.moment_of(self.steps_done);
                self.is_paused = true;
            }
            Command::Speed(speed) => self.speed = speed,
            Command::Race => {
                let opened = playthrough::open_from(cx, Origin::Link, self.run.ghost_link());
                return cx.replace_or_stay(opened);
            }
            Command::Splits | Command::More | Command::Ask(_) => self.dialog = Some(command),
            Command::Share => cx.share(self.run.result()),
            Command::CopyLink => cx.copy_link(&self.run.ghost_link()),
            Command::CopyResult => cx.copy(self.run.result()),
            Command::Tool(index) => return (self.tools[index].run)(cx),
        }
        Transition::Stay
    }
}

impl Scene for Review {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let ui = &mut cx.ui;
        self.play(ui);
        let keyed = self.key_command(ui);
        let time = SolveTime::from_millis(self.millis as u64);
        let counters = [Counter::new(tr!("moves"), self.steps_done), Counter::stopwatch(time)];
        let passed = self.run.splits.iter().rfind(|split| f64::from(split.millis) <= self.millis);
        let message = match passed.filter(|_| self.steps_done < self.length()) {
            Some(split) => splits::in_words(split),
            None => self.run.summary.clone(),
        };
        let hud =
            Hud { title: &self.run.title, counters: &counters, message: &message, readout: None, card: None };
        let mut hud = hud.show(ui, &self.toolbar());
        let from_bar = self.show_bar(ui, &mut hud.room.board);

        let [last, next] = [0, 1].map(|ahead| self.moment_of((self.steps_done + ahead).min(self.length())));
        let progress = if self.is_paused { 1.0 } else { (self.millis - last) / (next - last).max(1.0) };
        (self.draw_moment)(&mut ui.canvas, hud.room.board, self.steps_done, progress as f32);

        let from_dialog = self.dialog.and_then(|_| self.show_dialog(ui, &cx.save));
        let command = from_dialog.or(keyed).or(hud.command).or(from_bar);
        command.map_or(Transition::Stay, |command| self.obey(cx, command)).or_pop(hud.is_leaving)
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(self.backdrop)
    }
}
