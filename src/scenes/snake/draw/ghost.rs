//! Draws the ghost of an earlier run as a string of pale beads, which cannot be taken for anything solid.

use super::body::disc;
use super::layout::GardenLayout;
use super::spine::WIDEST;
use crate::rules::snake::Run;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{INK, WHITE};

/// As shares of a cell.
const HEAD_WIDTH: f32 = 0.9;
const BEAD_WIDTH: f32 = 0.65;
const OPACITY: f32 = 0.7;

/// It is gone once its run is over.
pub fn draw(canvas: &mut Canvas, layout: &GardenLayout, ghost: &Run) {
    if ghost.is_over() {
        return;
    }
    let state = ghost.state();
    let [head, bead] = [HEAD_WIDTH, BEAD_WIDTH].map(|share| discs(layout, share));
    canvas.clipped(layout.in_sight(), |canvas| {
        for (index, &cell) in state.body.iter().enumerate() {
            for disc in if index == 0 { head } else { bead } {
                layout.stamp(canvas, disc, layout.center(cell));
            }
        }
        let face = layout.sprite("face").facing(layout.on_screen(state.heading()));
        layout.stamp(canvas, face.tinted(WHITE.faded(OPACITY)), layout.center(state.head()));
    });
}

/// Returns a bead's rim and its middle.
fn discs(layout: &GardenLayout, share: f32) -> [Sprite; 2] {
    let radius = (share * layout.lattice.side / layout.pixel / 2.0).round() as i32;
    let width = (2 * radius).clamp(4, WIDEST);
    [disc(width).tinted(INK.faded(OPACITY)), disc(width - 2).tinted(WHITE.faded(OPACITY))]
}
