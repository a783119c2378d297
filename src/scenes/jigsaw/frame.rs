//! Which part of a photo is on the board. It is kept in shares, so it means the same on a thumbnail and at any size of board.

use std::fmt;

use crate::ui::layout::{Rect, Vec2, rect_at, vec2};

/// Any smaller, and the kept copy of a photo would be a blur.
const SMALLEST_SCALE: f32 = 0.25;
/// Links spell shares as whole numbers out of this.
const WHOLE: f32 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// From 0, against the photo's left or top edge, to 1, against the other.
    position: Vec2,
    /// As a share of the largest that would fit.
    scale: f32,
}

impl Frame {
    /// What a link without a frame means.
    pub const MIDDLE: Frame = Frame { position: vec2(0.5, 0.5), scale: 1.0 };
    /// For a photo not yet framed: in a tall one, the faces are near the top.
    pub const HIGH: Frame = Frame { position: vec2(0.5, 0.1), scale: 1.0 };

    /// Reads `X,Y,SCALE`.
    pub fn parse(text: &str) -> Option<Frame> {
        let share = |word: &str| Some((f32::from(word.parse::<u16>().ok()?) / WHOLE).min(1.0));
        let [x, y, scale] = text.split(',').map(share).collect::<Option<Vec<_>>>()?[..] else { return None };
        Some(Frame { position: vec2(x, y), scale: scale.max(SMALLEST_SCALE) })
    }

    /// Where it lies on `photo`, for a board of that `shape`.
    pub fn on(self, photo: Rect, shape: Vec2) -> Rect {
        let size = shape * (photo.size() / shape).min_element() * self.scale;
        let corner = photo.point() + (photo.size() - size) * self.position;
        rect_at(corner, size)
    }

    pub fn move_by(&mut self, offset: Vec2, photo: Rect, shape: Vec2) {
        self.center_on(self.on(photo, shape).center() + offset, photo, shape);
    }

    /// About its middle, as far as the photo's edges allow.
    pub fn grow(&mut self, factor: f32, photo: Rect, shape: Vec2) {
        let center = self.on(photo, shape).center();
        self.scale = (self.scale * factor).clamp(SMALLEST_SCALE, 1.0);
        self.center_on(center, photo, shape);
    }

    fn center_on(&mut self, center: Vec2, photo: Rect, shape: Vec2) {
        let size = self.on(photo, shape).size();
        let slack = photo.size() - size;
        let position = ((center - size / 2.0 - photo.point()) / slack).clamp(Vec2::ZERO, Vec2::ONE);
        self.position = Vec2::select(slack.cmpgt(Vec2::splat(0.01)), position, self.position);
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [x, y, scale] =
            [self.position.x, self.position.y, self.scale].map(|share| (share * WHOLE).round() as u16);
        write!(f, "{x},{y},{scale}")
    }
}
