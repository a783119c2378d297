//! The fanfare and confetti of a win, and the time from the win to its card.

use super::card::STARS_SECONDS;
use crate::ui::Ui;
use crate::ui::motion::{CONFETTI, Timeline};
use crate::ui::sound::Sound;

pub fn celebrate(ui: &mut Ui) {
    ui.play(Sound::Win);
    ui.motion.emit(CONFETTI, ui.screen.rect);
}

/// A win's celebration, in which the board has its moment before the card comes up.
pub struct Celebration {
    timeline: Timeline,
    card_delay: f32,
}

impl Celebration {
    pub fn start(ui: &mut Ui, card_delay: f32) -> Self {
        celebrate(ui);
        let seconds = CONFETTI.seconds.max(card_delay + STARS_SECONDS);
        Self { timeline: Timeline::new(seconds), card_delay }
    }

    /// A tap anywhere skips to its end.
    pub fn update(&mut self, ui: &mut Ui) {
        if ui.has_new_press && self.age() > 0.0 {
            self.timeline.finish();
            ui.motion.clear_particles();
        }
        ui.motion.play(&mut self.timeline);
    }

    /// Seconds since it began. They stop at its end.
    pub fn age(&self) -> f32 {
        self.timeline.elapsed()
    }

    /// Seconds since the card came up, if it has.
    pub fn card_age(&self) -> Option<f32> {
        Some(self.age() - self.card_delay).filter(|&age| age >= 0.0)
    }
}
