//! A game's place in the town on the title screen, and what its wins add to the town.

use std::rc::Rc;

use super::campaign::Campaign;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, Vec2, rect_at, vec2};
use crate::words::text;

/// Every building on a quay has this size, in pixels.
pub const SIZE: Vec2 = vec2(104.0, 96.0);
pub const BOAT_SIZE: Vec2 = vec2(74.0, 44.0);

pub struct TownPlace {
    pub site: Site,
    /// The name of a sprite, of the site's size.
    pub building: &'static str,
    /// Draws what goes on there, so many seconds in.
    pub draw_life: fn(&mut BuildingCanvas, f32),
    /// The campaign whose chapters add to the town, and whose stars light lanterns.
    pub campaign: fn() -> Rc<dyn Campaign>,
    /// A small thing, for the first win of any kind.
    pub keepsake: &'static Addition,
    /// One for each chapter.
    pub additions: &'static [Addition],
    /// Whether the campaign's finale lights the whole town.
    pub has_festival: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Quay,
    River,
}

impl Site {
    pub fn size(self) -> Vec2 {
        if self == Site::Quay { SIZE } else { BOAT_SIZE }
    }
}

impl TownPlace {
    /// It takes the width of `rect`, and stands on its foot.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, seconds: f32) {
        let zoom = rect.w / self.site.size().x;
        let origin = vec2(rect.x, rect.bottom() - self.site.size().y * zoom);
        canvas.sprite(self.building, rect_at(origin, self.site.size() * zoom));
        (self.draw_life)(&mut BuildingCanvas { canvas, origin, zoom }, seconds);
    }
}

/// Something that the town gains.
pub struct Addition {
    /// Its title is the text `town.NAME`, and its frames the sprites `town.NAME.0` onwards. Saves hold it too.
    pub name: &'static str,
    pub spot: Spot,
    pub movement: Movement,
    /// It has a mirror image across the middle of its game's place.
    pub is_pair: bool,
}

/// Where the middle of a thing's foot goes. Two shares of the town's width are for a tall town and a wide one.
#[derive(Clone, Copy)]
pub enum Spot {
    /// In pixels from the top left of its game's building or boat.
    Place(f32, f32),
    /// Behind the far buildings, so many pixels below their tops.
    Skyline([f32; 2], f32),
    /// So many pixels down the sky, and lower by a share of any height that is to spare.
    Sky([f32; 2], f32, f32),
    /// A share of the way down the open water.
    River([f32; 2], f32),
}

#[derive(Clone, Copy)]
pub enum Movement {
    Still,
    Float,
    Soar,
    /// To and fro, this many pixels each way. Its frames face right.
    Stroll(f32),
}

impl Addition {
    /// On the river it floats, and in the sky it soars.
    pub const fn new(name: &'static str, spot: Spot) -> Self {
        let movement = match spot {
            Spot::River(..) => Movement::Float,
            Spot::Sky(..) => Movement::Soar,
            Spot::Place(..) | Spot::Skyline(..) => Movement::Still,
        };
        Self { name, spot, movement, is_pair: false }
    }

    pub const fn moving(self, movement: Movement) -> Self {
        Self { movement, ..self }
    }

    pub const fn pair(self) -> Self {
        Self { is_pair: true, ..self }
    }

    pub fn is_at_its_place(&self) -> bool {
        matches!(self.spot, Spot::Place(..))
    }

    pub fn title(&self) -> &'static str {
        text(&format!("town.{}", self.name))
    }

    pub fn frames(&self) -> Vec<Sprite> {
        (0..).map_while(|frame| Sprite::find(&format!("town.{}.{frame}", self.name))).collect()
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
