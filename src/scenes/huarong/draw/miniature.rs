//! The classic layout playing itself, in a small window.

use super::{BoardLayout, LOWEST_WITH_FACES, RIDE_SECONDS, SIZE, places};
use crate::rules::huarong::piece::Shape;
use crate::rules::huarong::position::CAO_CAO;
use crate::scenes::huarong::place::POSITIONS;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, Vec2, rect_at, vec2, zoom_to_fit};
use crate::ui::motion::ease;
use crate::ui::theme::Color;

const STEP_SECONDS: f32 = 0.3;
const STAGE_SHARE: Vec2 = vec2(0.46, 0.72);
const TABLETOP: Color = Color::of('d');

/// The whole board, at the right of a menu's stage, where it hides least of the scenery.
pub fn draw_on_stage(canvas: &mut Canvas, stage: Rect, seconds: f32) {
    let size = SIZE * zoom_to_fit(SIZE, stage.size() * STAGE_SHARE);
    let spare = stage.size() - size;
    let corner = stage.point() + spare * vec2(1.0, if canvas.screen.is_portrait() { 1.0 } else { 0.5 });
    play(canvas, rect_at(canvas.screen.on_pixel(corner), size), size, seconds);
}

pub fn draw(canvas: &mut Canvas, rect: Rect, seconds: f32) {
    // About as wide as the window, and sharp.
    let scale = canvas.screen.scale;
    let size = SIZE * (rect.w * scale / SIZE.x + 0.25).round().max(1.0) / scale;
    let size = if rect.h >= LOWEST_WITH_FACES { canvas.screen.fit(SIZE, rect).size() } else { size };
    canvas.fill(rect, TABLETOP);
    play(canvas, rect, size, seconds);
}

/// Where a board of `size` overflows `rect`, the view follows Cao Cao.
fn play(canvas: &mut Canvas, rect: Rect, size: Vec2, seconds: f32) {
    let last = POSITIONS.len() - 1;
    let playing = last as f32 * STEP_SECONDS;
    let seconds = seconds % (playing + RIDE_SECONDS);
    let steps = seconds / STEP_SECONDS;
    let [from, to] = [0, 1].map(|ahead| &POSITIONS[(steps as usize + ahead).min(last)]);
    let places = places(from.pieces(), to.pieces(), ease(steps.fract() * 1.5));

    let unmoved = Rect::new(0.0, 0.0, size.x, size.y);
    let cao_cao = BoardLayout::filling(unmoved).rect(places[CAO_CAO], Shape::Big).center();
    let slack = ((size - rect.size()) / 2.0).max(Vec2::ZERO);
    let corner = rect.center() - cao_cao.clamp(size / 2.0 - slack, size / 2.0 + slack);
    let layout = BoardLayout::filling(unmoved.offset(canvas.screen.on_pixel(corner)));
    layout.draw(canvas, to.pieces(), &places, seconds - playing);
}
