//! Where a garden lies on the screen, and which size of art suits its cells.
//!
//! A cell is a whole number of device pixels, and of art pixels up to 16. The hedge takes what that leaves over.

use crate::rules::grid::{Cell, Size};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, Screen, Vec2, vec2};

const MOST_PIXELS: f32 = 16.0;
/// In dots. Finer art would lose its outlines on a dense screen.
const FINEST_PIXEL: f32 = 0.5;
/// In dots.
const TINY_CELL: f32 = 8.0;
/// The hedge's share of the room's shorter side, and its least thickness in dots.
const HEDGE_SHARE: f32 = 1.0 / 32.0;
const THINNEST_HEDGE: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Art {
    Small,
    Medium,
    Large,
}

#[derive(Clone, Copy, Default)]
pub struct GardenLayout {
    pub lattice: Lattice,
    pub lawn: Rect,
    /// With the hedge.
    pub outer: Rect,
    /// Dots to an art pixel.
    pub pixel: f32,
    /// Art pixels to a cell.
    pub cell_pixels: i32,
}

impl GardenLayout {
    pub fn fit(screen: Screen, size: Size, room: Rect) -> Self {
        let cells = vec2(size.width as f32, size.height as f32);
        let hedge = (room.size().min_element() * HEDGE_SHARE).max(THINNEST_HEDGE);
        let device_pixels =
            ((room.inset(hedge).size() / cells).min_element() * screen.scale).floor().max(1.0);
        let finest = (screen.scale * FINEST_PIXEL).floor().max(1.0);
        let cell_pixels = (device_pixels / finest).floor().clamp(1.0, MOST_PIXELS);
        let side = device_pixels / screen.scale;
        let pixel = side / cell_pixels;
        let origin = (room.middle(cells * side).point() * screen.scale).round() / screen.scale;
        let lawn = Rect::new(origin.x, origin.y, cells.x * side, cells.y * side);
        let outer = lawn.inset(-((room.size() - lawn.size()).min_element() / 2.0).max(0.0));
        Self { lattice: Lattice { origin, side }, lawn, outer, pixel, cell_pixels: cell_pixels as i32 }
    }

    pub fn art(&self) -> Art {
        match self.cell_pixels {
            ..=8 => Art::Small,
            9..=12 => Art::Medium,
            _ => Art::Large,
        }
    }

    /// The cells are so small to the eye that the head and the food need help to be found.
    pub fn is_tiny(&self) -> bool {
        self.lattice.side < TINY_CELL
    }

    pub fn size_name(&self) -> &'static str {
        ["small", "medium", "large"][self.art() as usize]
    }

    /// One of the things that are drawn in three sizes.
    pub fn sprite(&self, thing: &str) -> Sprite {
        Sprite::named(&format!("snake.{thing}-{}", self.size_name()))
    }

    pub fn center(&self, cell: Cell) -> Vec2 {
        self.lattice.rect(cell).center()
    }

    pub fn stamp(&self, canvas: &mut Canvas, sprite: impl Into<Sprite>, center: Vec2) {
        canvas.sprite_at(sprite, center, self.pixel);
    }
}
