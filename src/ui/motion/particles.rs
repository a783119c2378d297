//! Particle effects. A scene emits one for an event, as it plays a sound, and need not think of it again.

use super::{Motion, Wake};
use crate::rules::grid::Dir;
use crate::rules::random::Random;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, toward, vec2};
use crate::ui::theme::{Color, GOLD, MINT, PAPER, VERMILION};

/// Its particles are worked out from its age, so it keeps no state and a miniature can draw it too.
#[derive(Clone, Copy)]
pub struct Effect {
    pub seconds: f32,
    pub layer: Layer,
    /// Draws it in or around an area, so many seconds after it was emitted.
    pub draw: fn(&mut Canvas, Rect, f32),
}

#[derive(Clone, Copy)]
pub enum Layer {
    /// Over the pieces and under the widgets.
    Board,
    /// Over everything.
    Overlay,
}

/// Thrown up from the lower corners of its area.
pub const CONFETTI: Effect = Effect { seconds: 1.8, layer: Layer::Overlay, draw: draw_confetti };
/// Three waves of glints, from the corners of a cell.
pub const SPARKLES: Effect = Effect { seconds: 3.0 * WAVE_SECONDS, layer: Layer::Board, draw: draw_sparkles };

const CONFETTI_PIECES: usize = 90;
const CONFETTI_COLORS: [Color; 4] = [GOLD, VERMILION, MINT, PAPER];
const WAVE_SECONDS: f32 = 0.4;
/// The side of a cell, in dots, at which a glint is drawn at its own size.
const SPARKLE_CELL: f32 = 16.0;

/// An effect that is playing.
pub(super) struct Burst {
    effect: Effect,
    area: Rect,
    age: f32,
}

impl Motion {
    /// It plays to its end or until the scene changes, and not at all under reduced motion.
    pub fn emit(&mut self, effect: Effect, area: Rect) {
        if !self.is_reduced {
            self.bursts.push(Burst { effect, area, age: 0.0 });
        }
    }

    pub fn clear_particles(&mut self) {
        self.bursts.clear();
    }

    pub(super) fn age_particles(&mut self) {
        self.bursts.iter_mut().for_each(|burst| burst.age += self.dt);
        self.bursts.retain(|burst| burst.age < burst.effect.seconds);
    }

    pub(super) fn draw_particles(&mut self) {
        for burst in &self.bursts {
            let canvas = match burst.effect.layer {
                Layer::Board => &mut self.layers.board,
                Layer::Overlay => &mut self.layers.overlay,
            };
            (burst.effect.draw)(canvas, burst.area, burst.age);
        }
        if !self.bursts.is_empty() {
            self.wake(Wake::Redraw);
        }
    }
}

fn draw_confetti(canvas: &mut Canvas, area: Rect, age: f32) {
    // The same seed in every frame gives each piece the same flight.
    let mut random = Random::new(1);
    let mut spread = || random.between(0, 100) as f32 / 100.0;
    for index in 0..CONFETTI_PIECES {
        let side = (index % 2) as f32;
        let speed = vec2(0.1 + 0.6 * spread(), -1.2 - 0.9 * spread());
        let flown = speed * vec2(1.0 - 2.0 * side, 1.0) * age + vec2(0.0, 1.15 * age * age);
        let at = area.point() + (vec2(side, 1.0) + flown) * area.size();
        let tumble = 1.0 + ((age * 10.0 + spread() * 3.0) % 3.0).floor();
        let color = CONFETTI_COLORS[index / 2 % CONFETTI_COLORS.len()];
        canvas.fill(Rect::new(at.x, at.y, 3.0, tumble), color.faded((CONFETTI.seconds - age) * 3.0));
    }
}

fn draw_sparkles(canvas: &mut Canvas, cell: Rect, age: f32) {
    let flown = age / WAVE_SECONDS % 1.0;
    let glint = Sprite::named("particle.sparkle").tinted(GOLD.faded(2.0 - 2.0 * flown));
    for dir in Dir::ALL {
        let offset = (toward(dir) + toward(dir.clockwise())) * (0.3 + 0.4 * flown) * cell.w;
        canvas.sprite_at(glint, cell.center() + offset, cell.w / SPARKLE_CELL);
    }
}
