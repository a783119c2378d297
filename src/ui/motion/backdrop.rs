//! What fills the screen behind a scene.

use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::ui::theme::WHITE;

#[derive(Clone, Copy)]
pub struct Backdrop {
    /// Fills the canvas's whole screen, given `variant`.
    pub draw: fn(&mut Canvas, usize),
    /// Which of its looks to draw, such as a chapter or a season.
    pub variant: usize,
}

impl Default for Backdrop {
    fn default() -> Self {
        Self { draw: draw_lattice, variant: 0 }
    }
}

/// A faint window lattice.
fn draw_lattice(canvas: &mut Canvas, _variant: usize) {
    let lattice = Sprite::named("ui.lattice").tinted(WHITE.faded(0.22));
    let screen = canvas.screen.rect;
    let side = lattice.size().x;
    let corner = screen.center() % side - side;
    for row in 0..(screen.h / side) as i32 + 2 {
        for column in 0..(screen.w / side) as i32 + 2 {
            let tile = Rect::new(column as f32 * side, row as f32 * side, side, side);
            canvas.sprite(lattice, tile.offset(corner));
        }
    }
}
