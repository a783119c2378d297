//! A small room that plays itself, for the menu and the help page.

use super::Board;
use crate::kit::play::Snapshot;
use crate::rules::grid::Dir;
use crate::rules::lanterns::position::Position;
use crate::rules::puzzle::{Puzzle, Step};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::ui::motion::ease;

pub const ROOM: &str = "@$--~~- --aa~~./----~~- --aa~~-";
pub const STEPS: &str = "RRDRRLUR";
const STEP_SECONDS: f32 = 0.6;
/// It rests on the win for the time of so many steps.
const REST_STEPS: usize = 4;

pub fn draw(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let start = Position::parse(ROOM).expect("it is well formed");
    let steps = Dir::read_all(STEPS).expect("they are LURD");
    let played = seconds / STEP_SECONDS % (steps.len() + REST_STEPS) as f32;
    let [from, to] = [0, 1].map(|ahead| start.after(&steps[..(played as usize + ahead).min(steps.len())]));
    let won_for = from.is_solved().then_some((played - steps.len() as f32) * STEP_SECONDS);
    let progress = if from.is_solved() { 1.0 } else { ease(played.fract() * 1.3) };
    let snapshot = Snapshot { from: &from, to: &to, progress, bump: None, hint: None, won_for };
    Board::fitted(canvas, start.room.size, area).draw(canvas, &snapshot, seconds);
}
