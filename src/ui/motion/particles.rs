//! Particle effects. A scene emits one for an event, as it plays a sound, and need not think of it again.

use super::{Motion, Wake};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;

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
