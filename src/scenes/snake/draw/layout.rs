//! Where a garden lies on the screen, and which size of art suits its cells.
//!
//! A cell is a whole number of device pixels, and of art pixels up to 16. The hedge takes what that leaves over.

use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::snake::Setup;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, Screen, Vec2, extent, rect_at, toward};

const MOST_PIXELS: f32 = 16.0;
/// In dots. Finer art would lose its outlines on a dense screen.
const FINEST_PIXEL: f32 = 0.5;
/// In dots.
const TINY_CELL: f32 = 8.0;
/// The hedge's share of the room's shorter side, and its least thickness in dots.
const HEDGE_SHARE: f32 = 1.0 / 32.0;
const THINNEST_HEDGE: f32 = 8.0;
/// A thumbnail cannot spare that much.
const LARGEST_HEDGE_SHARE: f32 = 0.06;
/// In finger widths: the cell that is too small to play on, and the one that the camera shows instead.
const SPECK: f32 = 0.21;
const CLOSE_UP: f32 = 0.42;
/// The same as shares of the screen's shorter side, which decide on a large screen.
const SPECK_SHARE: f32 = 1.0 / 42.0;
const CLOSE_UP_SHARE: f32 = 1.0 / 25.0;
/// Round the camera's window, in dots.
pub const FRAME: f32 = 4.0;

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
    /// The garden's own width, if it lies on its side with its top to the left.
    turned_width: Option<i32>,
    /// All that shows, if the garden is larger than its room.
    pub window: Option<Rect>,
}

impl GardenLayout {
    pub fn fit(screen: Screen, size: Size, room: Rect) -> Self {
        let cells = extent(size);
        let hedge = (room.size().min_element() * HEDGE_SHARE).max(THINNEST_HEDGE);
        let hedge = hedge.min(room.size().min_element() * LARGEST_HEDGE_SHARE);
        let device_pixels =
            ((room.inset(hedge).size() / cells).min_element() * screen.scale).floor().max(1.0);
        let finest = (screen.scale * FINEST_PIXEL).floor().max(1.0);
        let cell_pixels = (device_pixels / finest).floor().clamp(1.0, MOST_PIXELS);
        let side = device_pixels / screen.scale;
        let pixel = side / cell_pixels;
        let origin = screen.on_pixel(room.middle(cells * side).point());
        let lawn = rect_at(origin, cells * side);
        let outer = lawn.inset(-((room.size() - lawn.size()).min_element() / 2.0).max(0.0));
        let cell_pixels = cell_pixels as i32;
        Self { lattice: Lattice { origin, side }, lawn, outer, pixel, cell_pixels, ..Self::default() }
    }

    /// As `fit`, but a tall garden that may turn does so on a wide screen.
    pub fn shaped(screen: Screen, setup: Setup, room: Rect) -> Self {
        let Size { width, height } = setup.size;
        if setup.mode.turns_with_screen() && !screen.is_portrait() {
            Self { turned_width: Some(width), ..Self::fit(screen, Size::new(height, width), room) }
        } else {
            Self::fit(screen, setup.size, room)
        }
    }

    pub fn needs_camera(&self, screen: Screen) -> bool {
        self.lattice.side < (SPECK * screen.finger).max(SPECK_SHARE * screen.rect.size().min_element())
    }

    /// Larger than `room`, with `focus` (in cells) as near to its middle as the hedges allow.
    pub fn following(screen: Screen, size: Size, room: Rect, focus: Vec2) -> Self {
        let room = room.inset(FRAME);
        let side = (CLOSE_UP * screen.finger).max(CLOSE_UP_SHARE * screen.rect.size().min_element());
        let side = (side * screen.scale).round() / screen.scale;
        let lawn_size = extent(size) * side;
        let slack = ((lawn_size - room.size()) / 2.0 + side).max(Vec2::ZERO);
        let shift = (lawn_size / 2.0 - (focus + 0.5) * side).clamp(-slack, slack);
        let origin = screen.on_pixel(room.middle(lawn_size).point() + shift);
        let lawn = rect_at(origin, lawn_size);
        let outer = lawn.inset(-side);
        let cell_pixels = (side * screen.scale).min(MOST_PIXELS);
        Self {
            lattice: Lattice { origin, side },
            lawn,
            outer,
            pixel: side / cell_pixels,
            cell_pixels: cell_pixels as i32,
            turned_width: None,
            window: room.intersect(outer),
        }
    }

    /// The part of the screen that the garden covers.
    pub fn in_sight(&self) -> Rect {
        self.window.unwrap_or(self.outer)
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        self.lattice.rect(self.turned_width.map_or(cell, |width| Cell::new(cell.y, width - 1 - cell.x)))
    }

    /// The way on the screen that a way in the garden goes.
    pub fn on_screen(&self, dir: Dir) -> Dir {
        if self.turned_width.is_some() { dir.clockwise().opposite() } else { dir }
    }

    pub fn in_garden(&self, on_screen: Dir) -> Dir {
        if self.turned_width.is_some() { on_screen.clockwise() } else { on_screen }
    }

    pub fn toward(&self, dir: Dir) -> Vec2 {
        toward(self.on_screen(dir))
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

    fn size_name(&self) -> &'static str {
        ["small", "medium", "large"][self.art() as usize]
    }

    /// One of the things that are drawn in three sizes.
    pub fn sprite(&self, thing: &str) -> Sprite {
        Sprite::named(&format!("snake.{thing}-{}", self.size_name()))
    }

    pub fn center(&self, cell: Cell) -> Vec2 {
        self.rect(cell).center()
    }

    /// For what is drawn in only one size, that of the largest cell.
    pub fn put(&self, canvas: &mut Canvas, sprite: impl Into<Sprite>, center: Vec2) {
        canvas.sprite_at(sprite, center, self.lattice.side / MOST_PIXELS);
    }

    pub fn stamp(&self, canvas: &mut Canvas, sprite: impl Into<Sprite>, center: Vec2) {
        canvas.sprite_at(sprite, center, self.pixel);
    }
}
