//! The pace of a puzzle that plays itself along its hints: "show me".

use super::animation::STEP_SECONDS;
use crate::ui::Ui;
use crate::ui::motion::Wake;

/// The pause between two moves.
const REST_SECONDS: f32 = 0.22;

#[derive(Default)]
pub struct Playback {
    pub is_paused: bool,
    rest: f32,
}

impl Playback {
    /// Returns whether the next move is due. The rest begins once the picture has caught up.
    pub fn tick(&mut self, ui: &mut Ui, is_picture_at_rest: bool) -> bool {
        if self.is_paused || ui.is_away {
            return false;
        }
        ui.motion.wake(Wake::Tick);
        if !is_picture_at_rest {
            return false;
        }
        self.rest -= ui.dt;
        let is_due = self.rest <= 0.0;
        if is_due {
            self.rest = REST_SECONDS + ui.motion.seconds_skipped(STEP_SECONDS);
        }
        is_due
    }
}
