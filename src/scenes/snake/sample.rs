//! A garden that plays itself, to show what a set-up makes.

use super::draw::{GardenLayout, Picture, Season};
use super::glide::Glide;
use crate::rules::random::Random;
use crate::rules::snake::{Autopilot, Run, Setup};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;

const SEED: u64 = 3;
/// It is first shown when it has grown this long, and starts again before it crowds a small garden.
const FIRST_LENGTH: usize = 6;
const LAST_LENGTH: usize = 16;

pub struct Sample {
    run: Run,
    glide: Glide,
    autopilot: Autopilot,
    /// The ambient time of its last step, once it has been shown.
    stepped_at: Option<f32>,
}

impl Sample {
    pub fn new(setup: Setup) -> Self {
        let run = Run::new(setup, &mut Random::new(SEED));
        let autopilot = Autopilot::new(run.state());
        let mut sample = Self { run, glide: Glide::default(), autopilot, stepped_at: None };
        while sample.run.length() < FIRST_LENGTH && !sample.run.is_over() {
            sample.step();
        }
        sample
    }

    fn step(&mut self) {
        let dir = self.autopilot.steer(self.run.state());
        self.glide.advance(1.0);
        self.glide.step(&mut self.run, dir);
    }

    /// Plays on at the set-up's own speed, and starts again if that has changed.
    pub fn update(&mut self, ui: &mut Ui, setup: Setup) {
        if setup != self.run.setup() || self.run.length() > LAST_LENGTH {
            *self = Self::new(setup);
        }
        let now = ui.motion.ambient_seconds();
        let beat = self.run.step_ms() as f32 / 1000.0;
        // The time spent under another scene is not made up for.
        let mut stepped_at = self.stepped_at.filter(|at| now - at < 1.0 + beat).unwrap_or(now);
        while now - stepped_at >= beat {
            stepped_at += beat;
            self.step();
        }
        self.glide.advance((now - stepped_at) / beat);
        self.stepped_at = Some(stepped_at);
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect, season: Season) {
        let layout = GardenLayout::fit(canvas.screen, self.run.setup().size, room);
        Picture { season, ..Picture::of(self.run.state(), &self.glide) }.draw(canvas, &layout);
    }
}
