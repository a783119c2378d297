//! Draws a garden with a snake in it.

mod body;
mod coat;
pub mod ghost;
mod ground;
mod items;
mod lawn;
mod layout;
mod night;
mod overview;
mod season;
pub mod signs;
mod spine;

use std::collections::VecDeque;

use super::glide::Glide;
use crate::rules::grid::Cell;
use crate::rules::snake::{Garden, Items, Run, Twist};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;
use crate::ui::theme::PLAIN;
pub use body::disc;
pub use coat::{COATS, Coat};
pub use layout::GardenLayout;
pub use season::Season;

/// The cells to draw.
pub struct Picture<'a> {
    pub garden: &'a Garden,
    pub season: Season,
    /// From the head to the tail: at least two cells, each next to the one before.
    pub snake: &'a VecDeque<Cell>,
    pub coat: Coat,
    pub items: &'a Items,
    /// At night, how many cells it lights.
    pub lantern: Option<u32>,
    /// The default is a snake at rest.
    pub glide: &'a Glide,
    /// A cell whose row and column are picked out.
    pub crosshair: Option<Cell>,
}

impl<'a> Picture<'a> {
    pub fn of(run: &'a Run, glide: &'a Glide) -> Self {
        let state = run.state();
        Self {
            garden: &state.garden,
            season: Season::default(),
            snake: &state.body,
            coat: COATS[0],
            items: &state.items,
            lantern: (run.setup().twists.has(Twist::Night) && !run.is_over()).then(|| run.warning_steps()),
            glide,
            crosshair: None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &GardenLayout) {
        if let Some(window) = layout.window {
            canvas.slab(window.inset(-layout::FRAME), PLAIN);
        }
        canvas.clipped(layout.window.unwrap_or(canvas.clip()), |canvas| self.draw_garden(canvas, layout));
        if let Some(window) = layout.window {
            overview::draw(canvas, layout, self, window);
        }
    }

    /// For a snake on any scenery.
    pub fn draw_without_garden(&self, canvas: &mut Canvas, layout: &GardenLayout) {
        items::draw(canvas, layout, self);
        body::draw(canvas, layout, self, None);
    }

    /// The snake and whatever it can collect show in the dark.
    fn draw_garden(&self, canvas: &mut Canvas, layout: &GardenLayout) {
        ground::draw(canvas, layout, self.garden, self.season);
        if let Some(cell) = self.crosshair {
            ground::draw_crosshair(canvas, layout, cell);
        }
        if let Some(reach) = self.lantern {
            let heading = layout.toward(self.garden.way(self.snake[1], self.head()));
            let head = layout.center(self.head()) - heading * self.glide.lag().head * layout.lattice.side;
            night::draw(canvas, layout, self.garden, head, reach as f32);
        }
        items::draw(canvas, layout, self);
        body::draw(canvas, layout, self, self.lantern.is_none().then(|| self.season.colors().shadow));
        items::draw_gates(canvas, layout, self.garden);
        if let Some(exit) = self.items.exit {
            items::draw_exit(canvas, layout, exit);
        }
    }

    fn head(&self) -> Cell {
        self.snake[0]
    }
}
