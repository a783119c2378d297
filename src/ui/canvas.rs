//! A frame as a plain list of quads. Scenes draw in dots; the list is in whole device pixels.

use std::rc::Rc;

use super::atlas::{ATLAS, Sprite};
use super::bitmap::Bitmap;
use super::layout::{Rect, Screen, Vec2, rect_at, vec2};
use super::theme::Color;

pub struct Quad {
    pub rect: Rect,
    /// Texture pixels at each corner, clockwise from the top left.
    pub source: [Vec2; 4],
    pub tint: Color,
    /// The atlas, unless given.
    pub bitmap: Option<Rc<Bitmap>>,
}

impl Quad {
    /// Device pixels to a texel, along the texture's own axes.
    pub fn magnification(&self) -> Vec2 {
        let [top_left, top_right, bottom_right, _] = self.source;
        let is_turned = top_left.x == top_right.x;
        let size = if is_turned { vec2(self.rect.h, self.rect.w) } else { self.rect.size() };
        size / (bottom_right - top_left).abs()
    }
}

#[derive(Default)]
pub struct Canvas {
    pub screen: Screen,
    pub quads: Vec<Quad>,
    /// Texts that had to be cut short, so that tests can find translations that do not fit.
    pub shortened: Vec<String>,
    /// Another pass will follow before anything is painted, so drawing can be skipped.
    pub is_discarded: bool,
    pub(super) has_painted_scenery: bool,
    clip: Rect,
}

impl Canvas {
    pub fn clear(&mut self, screen: Screen) {
        self.screen = screen;
        self.clip = screen.rect;
        self.quads.clear();
        self.shortened.clear();
        self.has_painted_scenery = false;
    }

    /// Nothing is drawn outside this.
    pub fn clip(&self) -> Rect {
        self.clip
    }

    pub fn set_clip(&mut self, clip: Rect) {
        self.clip = clip;
    }

    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        let outer = self.clip;
        self.clip = outer.intersect(area).unwrap_or_default();
        draw(self);
        self.clip = outer;
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.sprite(Sprite::at(ATLAS.solid).tinted(color), rect);
    }

    /// A line just inside the edge.
    pub fn outline(&mut self, rect: Rect, thickness: f32, color: Color) {
        let sides = Rect { y: rect.y + thickness, h: rect.h - 2.0 * thickness, w: thickness, ..rect };
        self.fill(Rect { h: thickness, ..rect }, color);
        self.fill(Rect { y: rect.bottom() - thickness, h: thickness, ..rect }, color);
        self.fill(sides, color);
        self.fill(Rect { x: rect.right() - thickness, ..sides }, color);
    }

    /// With a dot missing at each corner.
    pub fn rounded(&mut self, rect: Rect, color: Color) {
        let ends = Rect { x: rect.x + 1.0, w: rect.w - 2.0, h: 1.0, ..rect };
        self.fill(ends, color);
        self.fill(Rect { y: rect.y + 1.0, h: rect.h - 2.0, ..rect }, color);
        self.fill(Rect { y: rect.bottom() - 1.0, ..ends }, color);
    }

    /// Stretched over `rect`.
    pub fn sprite(&mut self, sprite: impl Into<Sprite>, rect: Rect) {
        self.push(sprite.into(), rect, None);
    }

    /// At its own size times `zoom`, around `center`.
    pub fn sprite_at(&mut self, sprite: impl Into<Sprite>, center: Vec2, zoom: f32) {
        let sprite = sprite.into();
        let size = sprite.size() * zoom;
        let size = if sprite.quarter_turns % 2 == 1 { vec2(size.y, size.x) } else { size };
        let corner = self.snap(center - size / 2.0) / self.screen.scale;
        self.sprite(sprite, rect_at(corner, size));
    }

    /// The `source` pixels of a picture, stretched over `rect`. Draw all of one picture's parts together.
    pub fn bitmap(&mut self, bitmap: &Rc<Bitmap>, source: Rect, rect: Rect) {
        self.push(Sprite::at(source), rect, Some(bitmap.clone()));
    }

    /// The nearest device pixel. The bias keeps two edges that meet half-way from rounding apart.
    pub(super) fn snap(&self, at: Vec2) -> Vec2 {
        let biased = at * self.screen.scale + 0.513;
        // Casting is several times faster than `floor` without SSE4.
        (biased + 65536.0).as_ivec2().as_vec2() - 65536.0
    }

    pub(super) fn push(&mut self, sprite: Sprite, rect: Rect, bitmap: Option<Rc<Bitmap>>) {
        if self.is_discarded {
            return;
        }
        let start = self.snap(rect.point());
        let end = self.snap(rect.point() + rect.size());
        let low = start.max(self.snap(self.clip.point()));
        let high = end.min(self.snap(self.clip.point() + self.clip.size()));
        if low.x >= high.x || low.y >= high.y {
            return;
        }
        let from = (low - start) / (end - start);
        let to = (high - start) / (end - start);
        let source = [from, vec2(to.x, from.y), to, vec2(from.x, to.y)].map(|mut at| {
            for _ in 0..sprite.quarter_turns {
                at = vec2(at.y, 1.0 - at.x);
            }
            at.x = if sprite.mirrored { 1.0 - at.x } else { at.x };
            sprite.source.point() + at * sprite.source.size()
        });
        let rect = Rect::new(low.x, low.y, high.x - low.x, high.y - low.y);
        self.quads.push(Quad { rect, source, tint: sprite.tint, bitmap });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::grid::Dir;

    #[test]
    fn clipping_a_turned_sprite_keeps_the_part_that_shows() {
        let mut canvas = Canvas::default();
        canvas.clear(Screen::new(vec2(1280.0, 800.0), 1.0));
        let sprite = Sprite::at(Rect::new(0.0, 0.0, 8.0, 8.0)).facing(Dir::Down);
        canvas.clipped(Rect::new(0.0, 4.0, 8.0, 4.0), |canvas| {
            canvas.sprite(sprite, Rect::new(0.0, 0.0, 8.0, 8.0))
        });
        assert_eq!(canvas.quads[0].rect, Rect::new(0.0, 8.0, 16.0, 8.0));
        assert_eq!(canvas.quads[0].source, [vec2(4.0, 8.0), vec2(4.0, 0.0), vec2(8.0, 0.0), vec2(8.0, 8.0)]);
        assert_eq!(canvas.quads[0].magnification(), vec2(2.0, 2.0));
    }
}
