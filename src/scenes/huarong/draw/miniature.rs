//! The classic layout playing itself, for the title screen.

use std::sync::LazyLock;

use super::{BoardLayout, RIDE_SECONDS, SIZE, places};
use crate::rules::huarong::notation::LetteredBoard;
use crate::rules::huarong::piece::Shape;
use crate::rules::huarong::position::{CAO_CAO, Position};
use crate::rules::puzzle::Puzzle;
use crate::rules::task::Verdict;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, Vec2};
use crate::ui::motion::ease;
use crate::ui::theme::Color;

const CLASSIC: &str = "ACCBACCBDEEFDGHFI..J";
const STEP_SECONDS: f32 = 0.3;
const TABLETOP: Color = Color::of('d');

/// Every position on the way out.
static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let mut position = LetteredBoard::parse(CLASSIC).expect("it is well formed").position;
    let mut positions = vec![position.clone()];
    let Verdict::Optimal(moves) = position.solver().finish() else { return positions };
    for chosen in &moves {
        for step in position.steps_for(chosen) {
            position.apply(step);
            positions.push(position.clone());
        }
    }
    positions
});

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
    let unmoved = Rect::new(0.0, 0.0, size.x, size.y);
    let cao_cao = BoardLayout::filling(unmoved).rect(places[CAO_CAO], Shape::Big).center();
    let slack = ((size - rect.size()) / 2.0).max(Vec2::ZERO);
    let corner = rect.center() - cao_cao.clamp(size / 2.0 - slack, size / 2.0 + slack);
    canvas.fill(rect, TABLETOP);
    let layout = BoardLayout::filling(unmoved.offset((corner * scale).round() / scale));
    layout.draw(canvas, to.pieces(), &places, seconds - playing);
}
