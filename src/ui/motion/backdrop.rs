//! What fills the screen behind a scene.

use crate::ui::canvas::Canvas;
use crate::ui::scenery::SCREEN_ZOOM;

/// The name of a script in `assets/scenery/`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Backdrop(pub &'static str);

impl Default for Backdrop {
    fn default() -> Self {
        Self("town")
    }
}

impl Backdrop {
    pub(super) fn draw(self, canvas: &mut Canvas, seconds: f32) {
        canvas.scenery(self.0, canvas.screen.rect, SCREEN_ZOOM, seconds);
    }
}
