//! The classic layout playing itself, in a small window.

use super::{BoardLayout, RIDE_SECONDS, SIZE, places};
use crate::rules::huarong::piece::Shape;
use crate::rules::huarong::position::CAO_CAO;
use crate::scenes::huarong::place::POSITIONS;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, Vec2};
use crate::ui::motion::ease;
use crate::ui::theme::Color;

const STEP_SECONDS: f32 = 0.3;
/// A window of this height shows the whole board.
const SHOWS_ALL: f32 = 100.0;
const TABLETOP: Color = Color::of('d');

pub fn draw(canvas: &mut Canvas, rect: Rect, seconds: f32) {
    let last = POSITIONS.len() - 1;
    let playing = last as f32 * STEP_SECONDS;
    let seconds = seconds % (playing + RIDE_SECONDS);
    let steps = seconds / STEP_SECONDS;
    let [from, to] = [0, 1].map(|ahead| &POSITIONS[(steps as usize + ahead).min(last)]);
    let places = places(from.pieces(), to.pieces(), ease(steps.fract() * 1.5));

    // About as wide as the window, and sharp; where it overflows, the view follows Cao Cao.
    let scale = canvas.screen.scale;
    let size = SIZE * (rect.w * scale / SIZE.x + 0.25).round().max(1.0) / scale;
    let size = if rect.h >= SHOWS_ALL { canvas.screen.fit(SIZE, rect).size() } else { size };
    let unmoved = Rect::new(0.0, 0.0, size.x, size.y);
    let cao_cao = BoardLayout::filling(unmoved).rect(places[CAO_CAO], Shape::Big).center();
    let slack = ((size - rect.size()) / 2.0).max(Vec2::ZERO);
    let corner = rect.center() - cao_cao.clamp(size / 2.0 - slack, size / 2.0 + slack);
    canvas.fill(rect, TABLETOP);
    let layout = BoardLayout::filling(unmoved.offset(canvas.screen.on_pixel(corner)));
    layout.draw(canvas, to.pieces(), &places, seconds - playing);
}
