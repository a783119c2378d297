//! A game's place in the town on the title screen.

use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, Vec2, rect_at, vec2};

/// Of every place's building, in pixels.
pub const SIZE: Vec2 = vec2(104.0, 96.0);

pub struct TownPlace {
    /// The name of a sprite.
    pub building: &'static str,
    /// Draws what goes on there, so many seconds in.
    pub draw_life: fn(&mut BuildingCanvas, f32),
}

impl TownPlace {
    /// `rect` has the shape of `SIZE`.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, seconds: f32) {
        canvas.sprite(self.building, rect);
        (self.draw_life)(
            &mut BuildingCanvas { canvas, origin: rect.point(), zoom: rect.w / SIZE.x },
            seconds,
        );
    }
}

/// A canvas that is measured in the pixels of a building.
pub struct BuildingCanvas<'a> {
    canvas: &'a mut Canvas,
    origin: Vec2,
    zoom: f32,
}

impl BuildingCanvas<'_> {
    pub fn sprite(&mut self, sprite: impl Into<Sprite>, corner: Vec2, size: Vec2) {
        let corner = self.origin + corner.round() * self.zoom;
        self.canvas.sprite(sprite, rect_at(corner, size * self.zoom));
    }

    /// At its own size.
    pub fn put(&mut self, sprite: impl Into<Sprite>, corner: Vec2) {
        let sprite = sprite.into();
        self.sprite(sprite, corner, sprite.size());
    }

    pub fn center(&mut self, sprite: impl Into<Sprite>, center: Vec2) {
        let sprite = sprite.into();
        self.put(sprite, center - sprite.size() / 2.0);
    }
}
