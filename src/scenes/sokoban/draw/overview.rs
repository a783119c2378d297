//! A small plan of the whole board, for when only a part of it is in sight.

use std::rc::Rc;

use super::{Orientation, Terrain};
use crate::rules::sokoban::Level;
use crate::ui::bitmap::Bitmap;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, Vec2, rect_at};
use crate::ui::theme::{Color, INK, VERMILION, WHITE};

const FRAME: Color = Color::of('O');
const BOX: Color = Color::of('y');
const KEEPER: Color = Color::of('B');
/// In dots.
const SMALLEST_MARK: f32 = 2.0;

pub struct Overview {
    /// A pixel for each cell.
    plan: Rc<Bitmap>,
    pub orientation: Orientation,
}

impl Overview {
    pub fn new(terrain: Terrain, orientation: Orientation) -> Self {
        let size = orientation.size_on_screen(terrain.size);
        let mut plan = Bitmap::blank(size.width as usize, size.height as usize);
        for cell in size.cells() {
            if let Some(color) = terrain.flat_color(orientation.cell_on_board(cell)) {
                plan.set(cell.x as usize, cell.y as usize, color);
            }
        }
        Self { plan: Rc::new(plan), orientation }
    }

    /// `in_sight` is the part of the board on the screen, in cells as they are shown.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, level: &Level, in_sight: Rect) {
        canvas.rounded(area, INK);
        canvas.outline(area.inset(1.0), 1.0, FRAME);
        let side = (area.inset(3.0).size() / self.plan.size()).min_element();
        let plan = area.middle(self.plan.size() * side);
        canvas.bitmap(&self.plan, self.plan.rect(), plan);
        let lattice = Lattice { origin: plan.point(), side };
        let mut mark = |cell, color| {
            let rect = lattice.rect(self.orientation.cell_on_screen(cell));
            let rect = rect.middle(Vec2::splat(side.max(SMALLEST_MARK)));
            canvas.fill(rect.inset(-0.5), INK);
            canvas.fill(rect, color);
        };
        level.map().goals().for_each(|cell| mark(cell, VERMILION));
        level.boxes().iter().for_each(|&cell| mark(cell, BOX));
        mark(level.player(), KEEPER);
        let corner = plan.point() + in_sight.point() * side;
        let window = rect_at(corner, in_sight.size() * side);
        if let Some(window) = window.intersect(plan) {
            canvas.outline(window, 1.0, WHITE);
        }
    }
}
