//! The replay of a run, to study: it plays at any speed, steps both ways, and can be played on from.

use std::ops::Range;

use super::Session;
use super::bar::{self, Jump};
use crate::platform;
use crate::rules::grid::Dir;
use crate::rules::puzzle::{Mistakes, Puzzle, Review, Step};
use crate::rules::task::Task;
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
    /// It shows the way on in the player's game, which is won if this is played to its end.
    pub is_way_on: bool,
}

impl<P: Puzzle> Run<P> {
    pub fn new(caption: impl Into<String>, steps: Vec<P::Step>) -> Self {
        Self {
            caption: caption.into(),
            steps,
            marks: Vec::new(),
            first_shown: 0,
            was_helped: false,
            is_way_on: false,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ReplayCommand {
    PlayOrPause,
    Pause,
    StepBack,
    StepOn,
    Jump(Jump),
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
    /// The last thing done was a jump, so it has not been played to where it stands.
    has_jumped: bool,
    review: Option<Box<dyn Task<Output = Mistakes>>>,
}

/// Says what the marks of a review that has ended mean.
fn describe(mistakes: &Mistakes) -> Option<String> {
    let key = if mistakes.has_judged_all { "replay.mistakes" } else { "replay.late-mistakes" };
    (!mistakes.steps.is_empty()).then(|| tr!(key, count = mistakes.steps.len()))
}

/// Returns the jump to the mark before or after so many steps.
fn jump_to_mark(marks: &[Range<usize>], done: usize, action: Action) -> Option<Jump> {
    let starts = marks.iter().map(|mark| mark.start);
    match action {
        Action::PreviousPiece => starts.filter(|&start| start < done).max().map(Jump::To),
        Action::NextPiece => starts.filter(|&start| start > done).min().map(Jump::To),
        _ => None,
    }
}

impl<P: Puzzle> Replay<P> {
    /// Takes the puzzle from the session that is on show.
    pub fn new(shown: &Session<P>, mut run: Run<P>) -> Self {
        // A solution in a damaged save may stop short of the win.
        let mut position = shown.start().clone();
        let is_legal = |&&step: &&P::Step| !position.is_solved() && position.apply(step).is_some();
        run.steps.truncate(run.steps.iter().take_while(is_legal).count());
        let mut session = shown.replay_of(&run.steps);
        session.jump(Jump::To(run.first_shown));
        Self {
            run,
            session,
            is_paused: false,
            speed: USUAL_SPEED,
            wait: FIRST_WAIT_SECONDS,
            has_jumped: false,
            review: None,
        }
    }

    /// Starts to mark the moves that brought the win no nearer.
    pub fn mark_mistakes(&mut self) {
        let review = Review { start: self.session.start().clone(), steps: Step::write_all(&self.run.steps) };
        self.review = Some(platform::start_job(review));
    }

    fn update_marks(&mut self, ui: &mut Ui) {
        let Some(review) = &mut self.review else { return };
        let answer = ui.work(review.as_mut());
        if let Some(mistakes) = answer.clone().or_else(|| review.best_so_far()) {
            self.run.marks = mistakes.steps.iter().map(|&step| step..step + 1).collect();
        }
        if answer.is_some() || review.failure().is_some() {
            self.review = None;
        }
        if let Some(caption) = answer.as_ref().and_then(describe) {
            self.run.caption = caption;
        }
    }

    /// Whether it has shown the player's game all the way to the win.
    pub fn has_won_the_game(&self) -> bool {
        let has_arrived = self.session.puzzle().is_solved() && self.session.animation.is_at_rest();
        self.run.is_way_on && has_arrived && !self.has_jumped
    }

    pub fn update(&mut self, ui: &mut Ui) {
        self.update_marks(ui);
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
            ReplayCommand::Jump(jump) => self.session.jump(jump),
        }
        self.has_jumped = matches!(command, ReplayCommand::Jump(_));
        self.is_paused = true;
    }

    /// At the end, it plays again from the start.
    fn play(&mut self) {
        self.is_paused = false;
        self.has_jumped = false;
        self.wait = 0.0;
        if !self.session.history.can_redo() {
            self.wait = FIRST_WAIT_SECONDS;
            self.session.jump(Jump::To(0));
        }
    }

    /// Cuts the bar and the speed from the foot of the board's room.
    pub fn show_bar(&self, ui: &mut Ui, board: &mut Rect) -> Option<ReplayCommand> {
        let mut bar = bar::cut_row(ui, board);
        let speed_button = bar.cut_right(ui.screen.finger + 3.0 * GAP);
        let done = self.session.history.turns_done();
        let track = Track { length: self.run.steps.len(), done, marks: &self.run.marks };
        let seek = ui.scrub_bar(bar, tr!("replay.bar"), &track).map(Jump::To).map(ReplayCommand::Jump);
        let is_pressed = ui.button(speed_button, Button::new(&format!("{}×", SPEEDS[self.speed])));
        seek.or(is_pressed.then_some(ReplayCommand::Speed((self.speed + 1) % SPEEDS.len())))
    }

    pub fn key_command(&self, ui: &mut Ui) -> Option<ReplayCommand> {
        ui.map_action(|action, key| match action {
            Action::Undo | Action::Move(Dir::Left) => Some(ReplayCommand::StepBack),
            Action::Redo | Action::Hint | Action::Move(Dir::Right) => Some(ReplayCommand::StepOn),
            Action::Move(Dir::Up) => Some(ReplayCommand::Speed((self.speed + 1).min(SPEEDS.len() - 1))),
            Action::Move(Dir::Down) => Some(ReplayCommand::Speed(self.speed.saturating_sub(1))),
            Action::PauseOrRestart | Action::Pause => (!key.repeat).then_some(ReplayCommand::PlayOrPause),
            Action::Restart => Some(ReplayCommand::Jump(Jump::To(0))),
            _ => {
                let to_mark = jump_to_mark(&self.run.marks, self.session.history.turns_done(), action);
                to_mark.or(Jump::for_action(action)).map(ReplayCommand::Jump)
            }
        })
    }
}
