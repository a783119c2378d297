//! A tile that comes to rest in its own place clicks home, with a flash and a golden ring.

use crate::rules::jigsaw::Jigsaw;
use crate::rules::puzzle::Puzzle;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Lattice, Rect};
use crate::ui::motion::RING;
use crate::ui::motion::particles::{Effect, Layer};
use crate::ui::theme::WHITE;

const FLASH: Effect = Effect { seconds: 0.18, layer: Layer::Board, draw: draw_flash };

fn draw_flash(canvas: &mut Canvas, tile: Rect, age: f32) {
    canvas.fill(tile, WHITE.faded(0.4 * (1.0 - age / FLASH.seconds)));
}

#[derive(Default)]
pub struct Clicks {
    /// The position at which the picture last arrived.
    arrived: Option<Jigsaw>,
}

impl Clicks {
    /// Only a move forward clicks: an undo or a restart is nothing to cheer.
    pub fn update(&mut self, ui: &mut Ui, lattice: Lattice, arrived: &Jigsaw) {
        let before = self.arrived.replace(arrived.clone());
        let Some(before) = before.filter(|before| before.score().cost < arrived.score().cost) else { return };
        for (tile, cell) in arrived.board.placed() {
            if arrived.board.home_of(tile) == cell && !before.board.placed().any(|was| was == (tile, cell)) {
                ui.motion.emit(FLASH, lattice.rect(cell));
                ui.motion.emit(RING, lattice.rect(cell));
            }
        }
    }
}
