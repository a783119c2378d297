//! The title screen's snake: the autopilot, in a garden of the card's shape.

use super::draw::{GardenLayout, Picture, Season};
use super::glide::Glide;
use crate::rules::grid::Size;
use crate::rules::random::Random;
use crate::rules::snake::{Autopilot, Run, SIDES, Setup};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;

const SEED: u64 = 3;
const STEPS_A_SECOND: f32 = 4.0;
/// It is shown from when it has grown a little until it begins to crowd the garden.
const FIRST_STEP: usize = 24;
const STEPS_SHOWN: f32 = 80.0;

/// The game is so small that it is played again from its start for every frame.
pub fn draw(canvas: &mut Canvas, rect: Rect, seconds: f32) {
    let least = *SIDES.start();
    let shorter = rect.size().min_element().max(1.0);
    let side = |dots: f32| ((dots / shorter * least as f32) as i32 / 2 * 2).clamp(least, 2 * least);
    let setup = Setup { size: Size::new(side(rect.w), side(rect.h)), ..Setup::PLAIN };
    let mut run = Run::new(setup, &mut Random::new(SEED));
    let mut glide = Glide::default();
    let mut autopilot = Autopilot::new(run.state());
    let steps = seconds * STEPS_A_SECOND % STEPS_SHOWN;
    for _ in 0..FIRST_STEP + steps as usize {
        let dir = autopilot.steer(run.state());
        glide.advance(1.0);
        glide.step(&mut run, dir);
    }
    glide.advance(steps.fract());
    let layout = GardenLayout::fit(canvas.screen, setup.size, rect);
    canvas.fill(rect, Season::default().colors().shadow);
    Picture::of(&run, &glide).draw(canvas, &layout);
}
