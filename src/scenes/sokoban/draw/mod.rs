//! Draws boards from plain squares and cells. Nothing needs to be a level that can be played.

pub mod figures;
pub mod marks;
pub mod miniature;
mod overview;
mod projection;
mod setting;
pub mod terrain;
mod walls;

pub use overview::Overview;
pub use projection::{Orientation, Projection};
pub use setting::Setting;
pub use terrain::Terrain;

use crate::rules::grid::{Cell, Size};
use crate::rules::sokoban::Level;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Lattice, Rect, Screen, Vec2, extent, rect_at, zoom_to_fit};
use crate::ui::theme::{Color, INK};

/// A cell's side in the sprites' own pixels.
pub const TILE: f32 = 16.0;
/// On a cell of fewer dots, or fewer device pixels, sprites turn to noise, and flat colours are drawn instead.
pub const LEGIBLE_SIDE: f32 = 5.0;
const LEGIBLE_PIXELS: f32 = 10.0;
const SHADOW: Color = INK.faded(0.25);

/// A board on which nothing moves. Its wall may have gaps, and it may have any number of boxes.
pub struct StillBoard<'a> {
    pub terrain: Terrain<'a>,
    pub boxes: &'a [Cell],
    pub keeper: Option<Cell>,
}

impl<'a> StillBoard<'a> {
    pub fn of(level: &'a Level) -> Self {
        Self::in_setting(level, Setting::of_level(level))
    }

    pub fn in_setting(level: &'a Level, setting: Setting) -> Self {
        Self { terrain: Terrain::of(level, setting), boxes: level.boxes(), keeper: Some(level.player()) }
    }

    pub fn draw(&self, canvas: &mut Canvas, lattice: Lattice) {
        self.terrain.draw(canvas, lattice);
        figures::draw_still(canvas, self, lattice);
    }

    /// Draws all of it, as large as fits in `area`, and returns where its cells lie.
    pub fn draw_thumbnail(&self, canvas: &mut Canvas, area: Rect) -> Lattice {
        let cells = extent(self.terrain.size).max(Vec2::ONE);
        let side = zoom_to_fit(cells, area.size());
        let lattice = centered(canvas.screen, cells, side, area);
        self.draw(canvas, lattice);
        lattice
    }
}

pub fn sprite(name: &str) -> Sprite {
    Sprite::named(&format!("sokoban.{name}"))
}

pub fn bounds(size: Size, lattice: Lattice) -> Rect {
    let size = extent(size) * lattice.side;
    rect_at(lattice.origin, size)
}

/// A board of `extent` cells in the middle of `area`, on whole device pixels.
fn centered(screen: Screen, extent: Vec2, side: f32, area: Rect) -> Lattice {
    let origin = area.center() - extent * side / 2.0;
    Lattice { origin: screen.on_pixel(origin), side }
}

/// Returns whether cells are too small for sprites.
fn is_flat(canvas: &Canvas, side: f32) -> bool {
    side < LEGIBLE_SIDE || side * canvas.screen.scale < LEGIBLE_PIXELS
}
