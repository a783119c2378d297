//! Bold figures of one width, for numbered tiles and the stopwatch.

use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::theme::Color;

/// In the order of the sprite.
const MARKS: &str = "0123456789.:";
const PITCH: f32 = 8.0;
const HEIGHT: f32 = 11.0;

fn width_of(mark: char) -> f32 {
    if mark.is_ascii_digit() { PITCH - 1.0 } else { 2.0 }
}

/// At zoom 1.
pub fn size(figures: &str) -> Vec2 {
    vec2(figures.chars().map(|mark| width_of(mark) + 1.0).sum::<f32>() - 1.0, HEIGHT)
}

/// In the middle of `room`.
pub fn draw(canvas: &mut Canvas, figures: &str, room: Rect, zoom: f32, color: Color) {
    let strip = Sprite::named("jigsaw.figures").tinted(color);
    let mut place = room.middle(size(figures) * zoom);
    for mark in figures.chars() {
        let Some(index) = MARKS.find(mark) else { continue };
        place.w = width_of(mark) * zoom;
        canvas.sprite(strip.part(Rect::new(index as f32 * PITCH, 0.0, width_of(mark), HEIGHT)), place);
        place.x += place.w + zoom;
    }
}
