//! Everything that moves on the screen. It alone decides when the loop wakes and what reduced motion means.
//!
//! A picture moves by a tween, a particle effect or ambient time, and each of those wakes the loop for as long as
//! it needs. Anything else that needs a frame says why, with a `Wake`.

mod backdrop;
mod effects;
pub mod particles;
#[cfg(test)]
mod tests;
mod tween;

use super::canvas::Canvas;
use super::layout::Screen;
use super::theme::NIGHT;
pub use backdrop::Backdrop;
pub use effects::{CONFETTI, DUST, EMBERS, PETALS, RING, SPARKLES};
use particles::Burst;
pub use tween::{Approach, Timeline, ease};

/// A still screen is drawn this often.
const LONGEST_SLEEP: f32 = 1.0;
/// Ambient motion goes on this long after the last input, and then spares the battery.
const AMBIENT_SECONDS: f32 = 20.0;
/// Frames a second.
const AMBIENT_RATE: f32 = 10.0;
/// After a stall, ambient motion carries on from where it was.
const LONGEST_AMBIENT_STEP: f32 = 0.25;
/// While a job runs there are few frames, which leaves the processor to the worker.
const JOB_POLL_SECONDS: f32 = 0.05;
const FADE_SECONDS: f32 = 0.16;
/// How dark a new scene starts.
const FADE_OPACITY: f32 = 0.8;

/// Why the loop must run again, for reasons that reduced motion does not change.
#[derive(Clone, Copy)]
pub enum Wake {
    /// Slow work is waiting for its share of the next frame.
    Task,
    /// A worker is to be asked after.
    Job,
    /// Something runs in real time: a game, a replay, a held key or a fling.
    Tick,
    /// This pass changed something that only the next one will show.
    Redraw,
    /// A clock or a timeout is due in so many seconds.
    Clock(f32),
}

/// The canvases that are drawn once a frame. The widgets, on `Ui::canvas`, go between the board and the overlay.
#[derive(Default)]
pub struct Layers {
    pub backdrop: Canvas,
    pub board: Canvas,
    pub overlay: Canvas,
}

#[derive(Default)]
pub struct Motion {
    pub layers: Layers,
    is_reduced: bool,
    /// Seconds that this pass stands for.
    dt: f32,
    max_sleep: f32,
    awaits_job: bool,
    /// Seconds since the last input; infinite while the player is away.
    idle_seconds: f32,
    ambient_seconds: f32,
    has_ambient_advanced: bool,
    /// Seconds since the scene changed.
    scene_age: f32,
    bursts: Vec<Burst>,
    last_backdrop: Option<Backdrop>,
}

impl Motion {
    pub fn set_reduced(&mut self, is_reduced: bool) {
        self.is_reduced = is_reduced;
    }

    pub fn wake(&mut self, reason: Wake) {
        let seconds = match reason {
            Wake::Task | Wake::Tick | Wake::Redraw => 0.0,
            Wake::Job => JOB_POLL_SECONDS,
            Wake::Clock(seconds) => seconds,
        };
        self.awaits_job |= matches!(reason, Wake::Job);
        self.max_sleep = self.max_sleep.min(seconds);
    }

    /// How long the loop may sleep if nothing happens.
    pub fn max_sleep(&self) -> f32 {
        self.max_sleep
    }

    /// Nothing moves but ambient life.
    pub fn is_still(&self) -> bool {
        self.max_sleep > 0.0
    }

    pub fn awaits_job(&self) -> bool {
        self.awaits_job
    }

    /// The time to draw idle life at. It goes in slow steps, and only while the player is about.
    pub fn ambient_seconds(&mut self) -> f32 {
        if self.idle_seconds < AMBIENT_SECONDS && !self.is_reduced && !self.has_ambient_advanced {
            self.ambient_seconds += self.dt.min(LONGEST_AMBIENT_STEP);
            self.has_ambient_advanced = true;
            self.wake(Wake::Clock((1.0 - (self.ambient_seconds * AMBIENT_RATE).fract()) / AMBIENT_RATE));
        }
        (self.ambient_seconds * AMBIENT_RATE).floor() / AMBIENT_RATE
    }

    pub(super) fn begin_pass(&mut self, dt: f32, idle_seconds: f32) {
        self.dt = dt;
        self.idle_seconds = idle_seconds;
        self.max_sleep = LONGEST_SLEEP;
        self.awaits_job = false;
        self.has_ambient_advanced = false;
        self.scene_age += dt;
        self.age_particles();
    }

    pub(super) fn change_scene(&mut self) {
        self.scene_age = 0.0;
        self.clear_particles();
    }

    /// Fills the layers for this frame.
    pub fn draw(&mut self, screen: Screen, backdrop: Backdrop, draw_board: impl FnOnce(&mut Canvas)) {
        self.layers.backdrop.clear(screen);
        self.layers.board.clear(screen);
        self.layers.overlay.clear(screen);
        let seconds = self.ambient_seconds();
        // A new backdrop comes a frame late, since opening its scene and painting it are each a frame's work.
        let shown = self.last_backdrop.replace(backdrop).unwrap_or(backdrop);
        if shown != backdrop {
            self.wake(Wake::Redraw);
        }
        shown.draw(&mut self.layers.backdrop, seconds);
        draw_board(&mut self.layers.board);
        self.draw_particles();
        self.draw_fade(screen);
    }

    fn draw_fade(&mut self, screen: Screen) {
        if self.scene_age < FADE_SECONDS && !self.is_reduced {
            let opacity = FADE_OPACITY * (1.0 - self.scene_age / FADE_SECONDS);
            self.layers.overlay.fill(screen.rect, NIGHT.faded(opacity));
            self.wake(Wake::Redraw);
        }
    }
}
