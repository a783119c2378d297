//! Moves a run along in real time: the wait for the first turn, the beat, pauses, and the autopilot's pace.

use super::glide::Glide;
use crate::kit::shell::celebrate;
use crate::rules::grid::Dir;
use crate::rules::recording::{MOST_STEPS, Recording};
use crate::rules::snake::recorded::moment_of_step;
use crate::rules::snake::{Autopilot, Event, Run, Turns};
use crate::ui::Ui;
use crate::ui::sound::Sound;

/// A frame this late means that the player has seen nothing for too long.
const STALL_SECONDS: f32 = 0.4;
/// A fatal step waits this much longer, for a turn that is a moment late.
const GRACE_SECONDS: f32 = 0.08;
const COUNT_FROM: f32 = 3.0;
const SECONDS_A_COUNT: f32 = 0.5;
/// How long the snake takes to slither out through the gate.
const LEAVING_SECONDS: f32 = 0.7;
/// The autopilot's steps a second, above the run's own speed.
const FAST_PACES: [f32; 4] = [30.0, 150.0, 1000.0, 5000.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Waiting,
    Running,
    Paused,
    /// With the counts still to go.
    CountingIn(f32),
    Over(Event),
}

/// What asking for the way that the snake already goes does, in a mode that steps on each press.
#[derive(Clone, Copy, PartialEq)]
pub enum StraightOn {
    Hurries,
    DoesNothing,
}

pub struct Runner {
    pub run: Run,
    pub phase: Phase,
    pub glide: Glide,
    /// It is missing unless it holds every step, and the player made them all.
    pub recording: Option<Recording>,
    /// Goes up when the snake starts, stops or changes driver.
    pub revision: u64,
    turns: Turns,
    autopilot: Option<Autopilot>,
    /// How many notches the autopilot is above the run's own speed.
    pace: usize,
    since_step: f32,
    /// What is left over when the time played is counted in whole milliseconds.
    odd_millis: f32,
    /// Which way up the screen was at the last tick.
    was_portrait: Option<bool>,
}

impl Runner {
    pub fn new(run: Run, phase: Phase) -> Self {
        Self {
            run,
            phase,
            glide: Glide::default(),
            recording: (phase == Phase::Waiting).then(Recording::default),
            revision: 0,
            turns: Turns::default(),
            autopilot: None,
            pace: 0,
            since_step: 0.0,
            odd_millis: 0.0,
            was_portrait: None,
        }
    }

    pub fn is_piloted(&self) -> bool {
        self.autopilot.is_some()
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::CountingIn(_))
    }

    /// The way that the snake will be going once the turns asked for are made.
    pub fn aim(&self) -> Dir {
        self.turns.last(self.run.state().heading())
    }

    /// Nobody could follow it with a camera.
    pub fn is_fast(&self) -> bool {
        self.fast_pace().is_some()
    }

    fn fast_pace(&self) -> Option<f32> {
        self.pace.checked_sub(1).filter(|_| self.is_piloted()).map(|notch| FAST_PACES[notch])
    }

    pub fn step_seconds(&self) -> f32 {
        self.fast_pace().map_or(self.run.step_ms() as f32 / 1000.0, f32::recip)
    }

    /// The autopilot's pace so many notches on, if there is one.
    pub fn pace_after(&self, notches: isize) -> Option<usize> {
        self.pace.checked_add_signed(notches).filter(|&pace| pace <= FAST_PACES.len() && self.is_piloted())
    }

    pub fn change_pace(&mut self, notches: isize) {
        let progress = self.since_step / self.step_seconds();
        self.pace = self.pace_after(notches).unwrap_or(self.pace);
        self.since_step = progress * self.step_seconds();
    }

    pub fn pause(&mut self) {
        if self.is_moving() {
            self.halt(Phase::Paused);
        }
    }

    pub fn resume(&mut self) {
        self.halt(if self.is_piloted() { Phase::Running } else { Phase::CountingIn(COUNT_FROM) });
    }

    /// Leaves no turn pending, and a whole beat before the next step.
    fn restart_beat(&mut self, phase: Phase) {
        if phase != self.phase {
            self.revision += 1;
        }
        self.phase = phase;
        self.turns = Turns::default();
        self.since_step = 0.0;
    }

    /// Shows the snake where it truly is.
    fn halt(&mut self, phase: Phase) {
        self.restart_beat(phase);
        self.glide.advance(1.0);
    }

    /// Hands over to the autopilot, or takes back from it, with the snake aimed the safe way that it was to go.
    pub fn toggle_autopilot(&mut self) {
        let leaving = self.autopilot.take();
        if leaving.is_none() {
            self.autopilot = Some(Autopilot::new(self.run.state()));
            self.run.was_helped = true;
            self.recording = None;
        }
        self.revision += 1;
        self.resume();
        if let Some(mut autopilot) = leaving {
            self.turns.ask(autopilot.steer(self.run.state()), self.run.state().heading());
        }
    }

    pub fn turn(&mut self, ui: &mut Ui, dir: Dir, straight_on: StraightOn) {
        let heading = self.run.state().heading();
        // Nobody could aim at that speed, so the turn only asks for the snake back.
        if self.is_fast() {
            return self.toggle_autopilot();
        }
        self.autopilot = None;
        match self.phase {
            Phase::Waiting if dir == heading.opposite() => {
                self.record(dir, 0);
                self.run.turn_about();
                if self.run.would_hit(dir) { ui.play(Sound::Bump) } else { self.step_now(ui, dir) }
            }
            Phase::Waiting => self.step_now(ui, dir),
            Phase::Running if self.run.setup().mode.steps_on_press() => {
                if dir != heading.opposite() && (dir != heading || straight_on == StraightOn::Hurries) {
                    self.step_now(ui, dir);
                }
            }
            Phase::Running => {
                self.turns.ask(dir, heading);
                self.since_step = self.since_step.min(self.step_seconds());
            }
            Phase::Paused => {
                self.resume();
                self.turns.ask(dir, heading);
            }
            // There is time to change one's mind.
            Phase::CountingIn(_) => {
                self.turns = Turns::default();
                self.turns.ask(dir, heading);
            }
            Phase::Over(_) => {}
        }
    }

    pub fn tick(&mut self, ui: &mut Ui) {
        let is_portrait = ui.screen.is_portrait();
        let has_screen_turned = self.was_portrait.replace(is_portrait) == Some(!is_portrait);
        let has_lost_sight = has_screen_turned || ui.dt > STALL_SECONDS;
        if ui.is_away || (has_lost_sight && !self.is_piloted()) {
            self.pause();
        }
        match self.phase {
            Phase::CountingIn(before) => {
                let left = before - ui.dt / SECONDS_A_COUNT;
                if left.ceil() < before.ceil() {
                    ui.play(Sound::Step);
                }
                self.phase = if left > 0.0 { Phase::CountingIn(left) } else { Phase::Running };
            }
            Phase::Over(_) if self.run.has_left() => self.glide.leave(ui.dt / LEAVING_SECONDS),
            Phase::Running if ui.dt > 0.0 => self.keep_the_beat(ui, ui.dt.min(STALL_SECONDS)),
            _ => {}
        }
    }

    fn keep_the_beat(&mut self, ui: &mut Ui, seconds: f32) {
        let millis = self.odd_millis + seconds * 1000.0;
        self.run.millis = self.run.millis.saturating_add(millis as u64);
        self.odd_millis = millis.fract();
        self.since_step += seconds;
        while self.phase == Phase::Running && self.since_step >= self.step_seconds() + self.grace() {
            self.since_step -= self.step_seconds();
            let dir = match &mut self.autopilot {
                Some(autopilot) => autopilot.steer(self.run.state()),
                None => self.turns.take(self.run.state().heading()),
            };
            self.glide.advance(1.0);
            self.step(ui, dir);
            // A device that cannot keep the pace goes slower, rather than dropping frames.
            if self.is_fast() && !ui.has_time_left() {
                self.since_step = 0.0;
            }
        }
        if self.phase == Phase::Running {
            self.glide.advance(ui.motion.between_ticks(self.since_step / self.step_seconds()));
        }
    }

    fn grace(&self) -> f32 {
        let is_doomed = !self.is_piloted() && self.run.would_hit(self.turns.next(self.run.state().heading()));
        if is_doomed { GRACE_SECONDS } else { 0.0 }
    }

    fn step_now(&mut self, ui: &mut Ui, dir: Dir) {
        self.restart_beat(Phase::Running);
        self.step(ui, dir);
    }

    fn step(&mut self, ui: &mut Ui, dir: Dir) {
        let had_met_goal = self.run.has_met_goal();
        let due = self.run.millis.saturating_sub((self.since_step * 1000.0) as u64);
        let moment = self.recording.as_ref().map_or(0, |recording| moment_of_step(&self.run, recording, due));
        let Some(event) = self.glide.step(&mut self.run, dir) else { return };
        self.record(dir, moment);
        if self.run.has_met_goal() && !had_met_goal {
            ui.play(Sound::Goal);
        }
        self.show_event(ui, event);
        if self.run.is_over() {
            self.halt(Phase::Over(event));
            self.autopilot = None;
        }
    }

    fn record(&mut self, dir: Dir, millis: u64) {
        self.recording.take_if(|recording| recording.steps().len() == MOST_STEPS);
        if let Some(recording) = &mut self.recording {
            recording.push(dir, millis);
        }
    }

    /// Its sound and its particles.
    fn show_event(&self, ui: &mut Ui, event: Event) {
        // At the faster paces the meals would run together into a buzz.
        let is_racing = self.is_piloted() && self.pace > 1;
        match event {
            _ if self.run.is_won() => celebrate(ui),
            Event::Hit(..) => ui.play(Sound::Lose),
            _ if is_racing => {}
            Event::Ate | Event::Filled => ui.play(Sound::Eat),
            Event::Took(_) => ui.play(Sound::Goal),
            Event::Pushed => ui.play(Sound::Push),
            Event::Smashed => ui.play(Sound::Bump),
            Event::Moved => {}
        }
    }
}
