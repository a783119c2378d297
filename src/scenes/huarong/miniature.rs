//! The classic layout playing itself, for the title screen.

use std::sync::LazyLock;

use super::art::{self, BoardLayout, RIDE_SECONDS};
use crate::rules::huarong::notation::LetteredBoard;
use crate::rules::huarong::piece::Shape;
use crate::rules::huarong::position::{CAO_CAO, Position};
use crate::rules::puzzle::Puzzle;
use crate::rules::task::Verdict;
use crate::ui::canvas::Canvas;
use crate::ui::ease;
use crate::ui::layout::{Rect, Vec2};
use crate::ui::theme::Color;

const CLASSIC: &str = "ACCBACCBDEEFDGHFI..J";
const STEP_SECONDS: f32 = 0.3;
const TABLETOP: Color = Color::of('d');

/// Every position on the way out.
static FILM: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let mut position = LetteredBoard::parse(CLASSIC).expect("it is well formed").position;
    let mut film = vec![position.clone()];
    let Verdict::Optimal(moves) = position.solver().finish() else { return film };
    for chosen in &moves {
        for step in position.steps_for(chosen) {
            position.apply(step);
            film.push(position.clone());
        }
    }
    film
});

pub fn draw(canvas: &mut Canvas, rect: Rect, seconds: f32) {
    let last = FILM.len() - 1;
    let playing = last as f32 * STEP_SECONDS;
    let seconds = seconds % (playing + RIDE_SECONDS);
    let steps = seconds / STEP_SECONDS;
    let [from, to] = [0, 1].map(|ahead| &FILM[(steps as usize + ahead).min(last)]);
    let places = art::places(from, to, ease(steps.fract() * 1.5));

    // About as wide as the window, and sharp; where it overflows, the view follows Cao Cao.
    let scale = canvas.screen.scale;
    let size = art::SIZE * (rect.w * scale / art::SIZE.x + 0.25).round().max(1.0) / scale;
    let unmoved = Rect::new(0.0, 0.0, size.x, size.y);
    let cao_cao = BoardLayout::filling(unmoved).rect(places[CAO_CAO], Shape::Big).center();
    let slack = ((size - rect.size()) / 2.0).max(Vec2::ZERO);
    let corner = rect.center() - cao_cao.clamp(size / 2.0 - slack, size / 2.0 + slack);
    canvas.fill(rect, TABLETOP);
    BoardLayout::filling(unmoved.offset((corner * scale).round() / scale)).draw(
        canvas,
        to,
        &places,
        seconds - playing,
    );
}
