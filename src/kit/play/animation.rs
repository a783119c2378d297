//! Shows a puzzle catching up with its rules, which never wait for it.

use std::collections::VecDeque;

use crate::rules::grid::Dir;
use crate::rules::puzzle::Puzzle;
use crate::ui::Ui;
use crate::ui::motion::{Timeline, ease};
use crate::ui::sound::Sound;

pub const STEP_SECONDS: f32 = 0.1;
/// How much faster it goes for each step that is waiting.
const HURRY: f32 = 0.4;
/// Each cell of a glide adds the time of so many steps.
const GLIDE_STEPS: f32 = 1.2;
const BUMP_SECONDS: f32 = 0.14;

/// The picture lies `progress` of the way between two positions. At rest it is 1, and `from` is `to`.
pub struct Blend<'a, P> {
    pub from: &'a P,
    pub to: &'a P,
    pub progress: f32,
}

/// A position still to be shown. Its sound and its event's effect come as the picture sets off for it.
pub struct Waypoint<P: Puzzle> {
    pub position: P,
    pub sound: Option<Sound>,
    pub event: Option<P::Event>,
}

/// An event that the picture has reached.
pub struct ShownEvent<P: Puzzle> {
    pub event: P::Event,
    pub after: P,
}

/// A blocked step.
#[derive(Clone, Copy)]
pub struct Bump {
    pub dir: Dir,
    /// How far out it leans, from 0 to 1.
    pub lean: f32,
}

struct RunningBump {
    dir: Dir,
    timeline: Timeline,
}

pub struct StepAnimation<P: Puzzle> {
    shown: P,
    waypoints: VecDeque<Waypoint<P>>,
    progress: f32,
    bump: Option<RunningBump>,
    events: Vec<ShownEvent<P>>,
}

impl<P: Puzzle> Waypoint<P> {
    /// Only the first call does anything.
    fn set_off(&mut self, ui: &mut Ui, events: &mut Vec<ShownEvent<P>>) {
        ui.sounds.extend(self.sound.take());
        events.extend(self.event.take().map(|event| ShownEvent { event, after: self.position.clone() }));
    }
}

impl<P: Puzzle> StepAnimation<P> {
    pub fn new(shown: P) -> Self {
        Self { shown, waypoints: VecDeque::new(), progress: 0.0, bump: None, events: Vec::new() }
    }

    pub fn push(&mut self, waypoint: Waypoint<P>) {
        self.waypoints.push_back(waypoint);
        self.bump = None;
    }

    pub fn bump(&mut self, dir: Dir) {
        self.bump = Some(RunningBump { dir, timeline: Timeline::new(BUMP_SECONDS) });
    }

    pub fn is_at_rest(&self) -> bool {
        self.waypoints.is_empty()
    }

    /// Arrives at once.
    pub fn skip(&mut self, ui: &mut Ui) {
        self.advance(ui, f32::INFINITY);
    }

    pub fn update(&mut self, ui: &mut Ui) {
        if let Some(next) = self.waypoints.front() {
            let length = 1.0 + GLIDE_STEPS * self.shown.glide_to(&next.position) as f32;
            let speed = (1.0 + HURRY * (self.waypoints.len() - 1) as f32) / length;
            let steps = ui.motion.advance(STEP_SECONDS) * speed;
            self.advance(ui, steps);
        }
        if let Some(bump) = &mut self.bump {
            ui.motion.play(&mut bump.timeline);
        }
        self.bump.take_if(|bump| bump.timeline.is_done());
    }

    fn advance(&mut self, ui: &mut Ui, steps: f32) {
        self.progress += steps;
        while let Some(next) = self.waypoints.front_mut() {
            next.set_off(ui, &mut self.events);
            if self.progress < 1.0 {
                return;
            }
            self.progress -= 1.0;
            self.shown = self.waypoints.pop_front().expect("just seen").position;
        }
        self.progress = 0.0;
    }

    pub fn take_events(&mut self) -> Vec<ShownEvent<P>> {
        std::mem::take(&mut self.events)
    }

    /// Only the last step slows down, so that a walk is smooth.
    pub fn current(&self) -> Blend<'_, P> {
        let from = &self.shown;
        match self.waypoints.front() {
            Some(next) if self.waypoints.len() > 1 => {
                Blend { from, to: &next.position, progress: self.progress }
            }
            Some(next) => Blend { from, to: &next.position, progress: ease(self.progress) },
            None => Blend { from, to: from, progress: 1.0 },
        }
    }

    pub fn current_bump(&self) -> Option<Bump> {
        let RunningBump { dir, timeline } = self.bump.as_ref()?;
        Some(Bump { dir: *dir, lean: 1.0 - (2.0 * timeline.progress() - 1.0).abs() })
    }
}
