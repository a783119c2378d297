//! A garden that plays itself, to show what a set-up makes.

use super::draw::{Coat, GardenLayout, Picture, Season};
use super::glide::Glide;
use crate::rules::snake::{Run, Setup, forage};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;

const SEED: u32 = 3;
/// It is shown after so many steps, even if it has not found its food.
const MOST_STEPS_UNSEEN: u32 = 150;
/// It is first shown when it has grown this long, and starts again before it crowds a small garden.
const FIRST_LENGTH: usize = 6;
const LAST_LENGTH: usize = 16;

pub struct Sample {
    run: Run,
    glide: Glide,
    /// The ambient time of its last step, once it has been shown.
    stepped_at: Option<f32>,
}

impl Sample {
    pub fn new(setup: Setup) -> Self {
        let mut sample = Self { run: Run::dealt(setup, SEED), glide: Glide::default(), stepped_at: None };
        while sample.run.length() < FIRST_LENGTH
            && sample.run.steps < MOST_STEPS_UNSEEN
            && !sample.run.is_over()
        {
            sample.step();
        }
        sample
    }

    fn step(&mut self) {
        let dir = forage(self.run.state());
        self.glide.advance(1.0);
        self.glide.step(&mut self.run, dir);
    }

    /// Plays on at the set-up's own speed, and starts again if that has changed.
    pub fn update(&mut self, ui: &mut Ui, setup: Setup) {
        if setup != self.run.setup() || self.run.length() > LAST_LENGTH || self.run.is_over() {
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

    pub fn draw(&self, canvas: &mut Canvas, room: Rect, season: Season, coat: Coat) {
        let layout = GardenLayout::fit(canvas.screen, self.run.setup().size, room);
        Picture { season, coat, ..Picture::of(&self.run, &self.glide) }.draw(canvas, &layout);
    }
}
