//! Draws a garden with a snake in it. It needs no run, so a thumbnail or an editor can use it too.

mod body;
mod ground;
mod layout;
mod season;
pub mod signs;
mod spine;

use std::collections::VecDeque;

use super::glide::Glide;
use crate::rules::grid::Cell;
use crate::rules::snake::{Garden, SnakeState};
use crate::ui::canvas::Canvas;
pub use layout::GardenLayout;
pub use season::Season;

/// The cells to draw.
pub struct Picture<'a> {
    pub garden: &'a Garden,
    pub season: Season,
    /// From the head to the tail: at least two cells, each next to the one before.
    pub snake: &'a VecDeque<Cell>,
    pub food: Option<Cell>,
    /// The default is a snake at rest.
    pub glide: &'a Glide,
    /// A cell whose row and column are picked out.
    pub crosshair: Option<Cell>,
}

impl<'a> Picture<'a> {
    pub fn of(state: &'a SnakeState, glide: &'a Glide) -> Self {
        Self {
            garden: &state.garden,
            season: Season::default(),
            snake: &state.body,
            food: state.food,
            glide,
            crosshair: None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &GardenLayout) {
        ground::draw(canvas, layout, self.garden, self.season);
        if let Some(cell) = self.crosshair {
            ground::draw_crosshair(canvas, layout, cell);
        }
        body::draw(canvas, layout, self);
    }

    fn head(&self) -> Cell {
        self.snake[0]
    }
}
