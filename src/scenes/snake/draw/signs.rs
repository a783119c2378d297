//! What is shown over the garden while the snake stands still: the ways to go, the count-in, the crash.

use super::body::LANTERN_REACH;
use super::layout::GardenLayout;
use super::season::Season;
use crate::rules::grid::Dir;
use crate::rules::snake::{Event, Twist};
use crate::scenes::snake::runner::{Phase, Runner};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Vec2, vec2};
use crate::ui::text::Style;
use crate::ui::theme::LINE;

/// From the edge of the head's cell to the middle of an arrow, in dots.
const ARROW_REACH: f32 = 13.0;
const ARROW_RADIUS: f32 = 6.0;
const COUNT_ZOOM: f32 = 4.0;
/// In cells.
const FURTHEST_DODGE: usize = 3;

pub fn draw(canvas: &mut Canvas, layout: &GardenLayout, runner: &Runner, season: Season) {
    let head = layout.center(runner.run.state().head());
    let area = layout.in_sight();
    let aim = runner.aim();
    let point = |canvas: &mut Canvas, dir: Dir| {
        let at = arrow_place(layout, runner, dir);
        canvas.sprite_at(season.arrow().facing(layout.on_screen(dir)), at, 1.0);
    };
    let ways_on = || Dir::ALL.into_iter().filter(|&dir| dir != aim.opposite() && !runner.run.would_hit(dir));
    match runner.phase {
        Phase::Waiting => ways_on().for_each(|dir| point(canvas, dir)),
        Phase::Running if runner.run.setup().is_peaceful && runner.run.would_hit(aim) => {
            ways_on().for_each(|dir| point(canvas, dir))
        }
        Phase::Paused => point(canvas, aim),
        Phase::CountingIn(left) => {
            point(canvas, aim);
            // In the half of the garden that the head is not in.
            let away = area.h / if head.y > area.center().y { -4.0 } else { 4.0 };
            let place = area.middle(vec2(area.w, COUNT_ZOOM * LINE)).offset(vec2(0.0, away));
            canvas.label(&left.ceil().to_string(), place, Style::CENTER.zoom(COUNT_ZOOM).outlined());
        }
        Phase::Over(Event::Hit(_, cell)) => {
            // A hedge is thinner than a large cell.
            let at = layout.center(cell).clamp(area.point(), area.point() + area.size());
            canvas.sprite_at("snake.crash", at, layout.pixel.max(1.0));
        }
        Phase::Running | Phase::Over(_) => {}
    }
}

/// Beside the head, but beyond the lantern and whatever lies there.
fn arrow_place(layout: &GardenLayout, runner: &Runner, dir: Dir) -> Vec2 {
    let state = runner.run.state();
    let side = layout.lattice.side;
    let holds_lantern = runner.run.setup().twists.has(Twist::Night) && dir == state.heading().clockwise();
    let reach = ARROW_REACH + side * (0.5 + if holds_lantern { LANTERN_REACH } else { 0.0 });
    let place =
        |cells: usize| layout.center(state.head()) + layout.toward(dir) * (reach + cells as f32 * side);
    let is_clear =
        |&at: &Vec2| !state.items.cells().any(|cell| layout.rect(cell).inset(-ARROW_RADIUS).contains(at));
    (0..=FURTHEST_DODGE).map(place).find(is_clear).unwrap_or(place(0))
}
