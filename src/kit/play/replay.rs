//! The replay of a run, to study: it plays at any speed, steps both ways, and can be played on from.

use std::ops::Range;

use super::Session;
use crate::rules::grid::Dir;
use crate::rules::puzzle::Puzzle;
use crate::ui::Ui;
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect};
use crate::ui::motion::Wake;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, Track};
use crate::words::tr;

const STEP_SECONDS: f32 = 0.16;
/// The start is on show for a moment first.
const FIRST_WAIT_SECONDS: f32 = 0.45;
const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 1;
const WIDEST_BAR: f32 = 420.0;

/// Steps from a puzzle's start, to replay.
pub struct Run<P: Puzzle> {
    /// What is said beside the board.
    pub caption: String,
    pub steps: Vec<P::Step>,
    /// Stretches of steps to point out on the bar.
    pub marks: Vec<Range<usize>>,
    /// The step at which the replay begins.
    pub first_shown: usize,
    pub was_helped: bool,
}

impl<P: Puzzle> Run<P> {
    pub fn new(caption: impl Into<String>, steps: Vec<P::Step>) -> Self {
        Self { caption: caption.into(), steps, marks: Vec::new(), first_shown: 0, was_helped: false }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ReplayCommand {
    PlayOrPause,
    Pause,
    StepBack,
    StepOn,
    /// Goes to so many steps from the start.
    Seek(usize),
    /// It has an index into `SPEEDS`.
    Speed(usize),
}

pub struct Replay<P: Puzzle> {
    pub run: Run<P>,
    pub session: Session<P>,
    pub is_paused: bool,
    /// An index into `SPEEDS`.
    speed: usize,
    /// Seconds, at the usual speed, to the next step.
    wait: f32,
}

impl<P: Puzzle> Replay<P> {
    /// Takes the puzzle from the session that is on show.
    pub fn new(shown: &Session<P>, mut run: Run<P>) -> Self {
        // A solution in a damaged save may stop short of the win.
        let mut position = shown.start().clone();
        let is_legal = |&&step: &&P::Step| !position.is_solved() && position.apply(step).is_some();
        run.steps.truncate(run.steps.iter().take_while(is_legal).count());
        let mut session = shown.replay_of(&run.steps);
        session.seek(run.first_shown.min(run.steps.len()));
        Self { run, session, is_paused: false, speed: USUAL_SPEED, wait: FIRST_WAIT_SECONDS }
    }

    pub fn update(&mut self, ui: &mut Ui) {
        if self.is_paused || ui.is_away || ui.is_covered() {
            return;
        }
        ui.motion.wake(Wake::Tick);
        self.wait -= ui.capped_dt() * SPEEDS[self.speed];
        while self.wait < 0.0 {
            self.wait += STEP_SECONDS;
            self.session.redo();
        }
        self.is_paused = !self.session.history.can_redo();
    }

    pub fn obey(&mut self, command: ReplayCommand) {
        match command {
            ReplayCommand::PlayOrPause if self.is_paused => return self.play(),
            ReplayCommand::Speed(speed) => return self.speed = speed,
            ReplayCommand::PlayOrPause | ReplayCommand::Pause => {}
            ReplayCommand::StepBack => self.session.step_back(),
            ReplayCommand::StepOn => self.session.redo(),
            ReplayCommand::Seek(step) => self.session.seek(step),
        }
        self.is_paused = true;
    }

    /// At the end, it plays again from the start.
    fn play(&mut self) {
        self.is_paused = false;
        self.wait = 0.0;
        if !self.session.history.can_redo() {
            self.wait = FIRST_WAIT_SECONDS;
            self.session.seek(0);
        }
    }

    /// Cuts the bar and the speed from the foot of the board's room.
    pub fn show_bar(&self, ui: &mut Ui, board: &mut Rect) -> Option<ReplayCommand> {
        let row = board.cut_bottom(ui.screen.finger);
        let mut bar = row.no_wider_than(WIDEST_BAR);
        let speed_button = bar.cut_right(ui.screen.finger + 3.0 * GAP);
        let done = self.session.history.turns_done();
        let track = Track { length: self.run.steps.len(), done, marks: &self.run.marks };
        let seek = ui.scrub_bar(bar, tr!("replay.bar"), &track).map(ReplayCommand::Seek);
        let is_pressed = ui.button(speed_button, Button::new(&format!("{}×", SPEEDS[self.speed])));
        seek.or(is_pressed.then_some(ReplayCommand::Speed((self.speed + 1) % SPEEDS.len())))
    }

    pub fn key_command(&self, ui: &mut Ui) -> Option<ReplayCommand> {
        ui.map_action(|action, key| match action {
            Action::Undo | Action::Move(Dir::Left) => Some(ReplayCommand::StepBack),
            Action::Redo | Action::Hint | Action::Move(Dir::Right) => Some(ReplayCommand::StepOn),
            Action::Move(Dir::Up) => Some(ReplayCommand::Speed((self.speed + 1).min(SPEEDS.len() - 1))),
            Action::Move(Dir::Down) => Some(ReplayCommand::Speed(self.speed.saturating_sub(1))),
            _ if key.repeat => None,
            Action::PauseOrRestart | Action::Pause => Some(ReplayCommand::PlayOrPause),
            Action::Restart | Action::ToTop => Some(ReplayCommand::Seek(0)),
            Action::ToBottom => Some(ReplayCommand::Seek(self.run.steps.len())),
            _ => None,
        })
    }
}
