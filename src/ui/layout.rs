//! The screen in dots, and rectangles cut from it.

pub use macroquad::math::{Rect, Vec2, vec2};

use super::theme::GAP;
use crate::rules::grid::{Cell, Dir, Size};

/// The smallest screen that layouts must fit, in dots, either way up.
const SMALLEST: Vec2 = vec2(210.0, 370.0);
/// Beyond this many dots on the short side, the dots grow instead.
const ROOMY: f32 = 340.0;
const FINGER_CSS_PIXELS: f32 = 44.0;
const SMALLEST_BUTTON: f32 = 26.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub rect: Rect,
    /// Device pixels to a dot: a whole number.
    pub scale: f32,
    /// The least side of anything to press, in dots.
    pub finger: f32,
}

impl Default for Screen {
    fn default() -> Self {
        Screen::new(SMALLEST, 1.0)
    }
}

impl Screen {
    /// From the size in device pixels, and how many of those make a CSS pixel.
    pub fn new(pixels: Vec2, density: f32) -> Self {
        let short = pixels.min_element();
        let long = pixels.max_element();
        let legible = (1.5 * density + 0.25).max(2.0).max(short / ROOMY);
        let scale = legible.min(short / SMALLEST.x).min(long / SMALLEST.y).floor().max(1.0);
        let finger = (FINGER_CSS_PIXELS * density / scale).ceil().max(SMALLEST_BUTTON);
        Self { rect: Rect::new(0.0, 0.0, pixels.x / scale, pixels.y / scale), scale, finger }
    }

    pub fn is_portrait(self) -> bool {
        self.rect.h > self.rect.w
    }

    /// The size of text that does not fit at its own: about two thirds, in whole device pixels.
    pub fn small_text_zoom(self) -> f32 {
        (self.scale * 0.66).ceil() / self.scale
    }

    /// Where `art` goes to be as large as it can in the middle of `area`.
    pub fn fit(self, art: Vec2, area: Rect) -> Rect {
        let rect = area.middle(art * zoom_to_fit(art, area.size()));
        rect_at(self.on_pixel(rect.point()), rect.size())
    }

    /// The nearest point that lies on a whole device pixel.
    pub fn on_pixel(self, at: Vec2) -> Vec2 {
        (at * self.scale).round() / self.scale
    }
}

/// Layout by cutting: each `cut_` takes a strip off, and a gap after it. A cut of 0 takes only the gap.
pub trait Cut: Sized {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    fn inset(self, margin: f32) -> Rect;
    /// A rectangle of this size with the same centre.
    fn middle(self, size: Vec2) -> Rect;
    /// Narrowed about its centre, if it is wider.
    fn no_wider_than(self, width: f32) -> Rect;
    /// The `index`th of `count` equal parts side by side, with gaps between.
    fn column(self, index: usize, count: usize) -> Rect;
    fn row(self, index: usize, count: usize) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect { h: height, ..*self };
        self.y += height + GAP;
        self.h = (self.h - height - GAP).max(0.0);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip = Rect { y: self.bottom() - height, h: height, ..*self };
        self.h = (self.h - height - GAP).max(0.0);
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect { w: width, ..*self };
        self.x += width + GAP;
        self.w = (self.w - width - GAP).max(0.0);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip = Rect { x: self.right() - width, w: width, ..*self };
        self.w = (self.w - width - GAP).max(0.0);
        strip
    }

    fn inset(self, margin: f32) -> Rect {
        self.middle((self.size() - 2.0 * margin).max(Vec2::ZERO))
    }

    fn middle(self, size: Vec2) -> Rect {
        rect_around(self.center(), size)
    }

    fn no_wider_than(self, width: f32) -> Rect {
        self.middle(vec2(self.w.min(width), self.h))
    }

    fn column(self, index: usize, count: usize) -> Rect {
        let pitch = (self.w + GAP) / count as f32;
        Rect { x: self.x + pitch * index as f32, w: pitch - GAP, ..self }
    }

    fn row(self, index: usize, count: usize) -> Rect {
        let pitch = (self.h + GAP) / count as f32;
        Rect { y: self.y + pitch * index as f32, h: pitch - GAP, ..self }
    }
}

/// Where a board's square cells lie on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lattice {
    /// The top left of cell 0,0.
    pub origin: Vec2,
    /// A cell's side, in dots.
    pub side: f32,
}

impl Lattice {
    pub fn rect(self, cell: Cell) -> Rect {
        self.between(cell, cell, 0.0)
    }

    /// A cell's square on its way from one place to another.
    pub fn between(self, from: Cell, to: Cell, progress: f32) -> Rect {
        let corner = self.origin + point(from).lerp(point(to), progress) * self.side;
        Rect::new(corner.x, corner.y, self.side, self.side)
    }

    /// The cell under a point; it may be off the board.
    pub fn cell_at(self, at: Vec2) -> Cell {
        let cell = ((at - self.origin) / self.side).floor().clamp(Vec2::splat(-1e6), Vec2::splat(1e6));
        Cell::new(cell.x as i32, cell.y as i32)
    }
}

/// Returns the dots to each pixel or cell of `art` when it fills `room`. The painter keeps it crisp at any scale.
pub fn zoom_to_fit(art: Vec2, room: Vec2) -> f32 {
    (room / art).min_element().max(f32::EPSILON)
}

pub fn rect_at(corner: Vec2, size: Vec2) -> Rect {
    Rect::new(corner.x, corner.y, size.x, size.y)
}

pub fn rect_around(center: Vec2, size: Vec2) -> Rect {
    rect_at(center - size / 2.0, size)
}

/// A board's size in cells.
pub fn extent(size: Size) -> Vec2 {
    vec2(size.width as f32, size.height as f32)
}

pub fn point(cell: Cell) -> Vec2 {
    vec2(cell.x as f32, cell.y as f32)
}

/// One unit in that direction.
pub fn toward(dir: Dir) -> Vec2 {
    point(Cell::default().step(dir))
}

/// The direction nearest to a vector's.
pub fn heading(offset: Vec2) -> Dir {
    if offset.x.abs() > offset.y.abs() {
        if offset.x > 0.0 { Dir::Right } else { Dir::Left }
    } else if offset.y > 0.0 {
        Dir::Down
    } else {
        Dir::Up
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_screens_get_a_whole_scale_and_a_finger_of_44_css_pixels() {
        let screens = [
            (320., 568., 2., 3.),
            (390., 844., 3., 4.),
            (320., 568., 1., 1.),
            (1280., 800., 1., 2.),
            (3840., 2160., 1., 6.),
        ];
        for (width, height, density, scale) in screens {
            let screen = Screen::new(vec2(width, height) * density, density);
            assert_eq!(screen.scale, scale, "{width}x{height}");
            assert!(screen.finger * scale / density >= 44.0);
        }
    }

    #[test]
    fn art_fills_its_room_in_the_tighter_direction() {
        assert_eq!(zoom_to_fit(vec2(100.0, 100.0), vec2(390.0, 290.0)), 2.9);
        assert_eq!(zoom_to_fit(vec2(1600.0, 1600.0), vec2(400.0, 400.0)), 0.25);
    }
}
