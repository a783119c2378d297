//! Draws what lies on the lawn, and the moon gates that stand over it.

use std::f32::consts::TAU;

use super::Picture;
use super::layout::GardenLayout;
use crate::rules::grid::{Cell, Dir};
use crate::rules::snake::{Garden, Golden};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Vec2;
use crate::ui::theme::{Color, INK, WHITE};

/// The sparks round a golden peach, which go out one by one.
const SPARKS: u32 = 10;
/// In cells.
const SPARK_RADIUS: f32 = 0.8;
const EXIT_RADIUS: f32 = 1.35;
const FAINTEST_GOLDEN: f32 = 0.45;
const SHADOW: Color = INK.faded(0.3);
const SHADOW_PIXELS: f32 = 1.5;

pub fn draw(canvas: &mut Canvas, layout: &GardenLayout, picture: &Picture) {
    let items = picture.items;
    if let Some(delivery) = items.delivery {
        layout.put(canvas, "snake.mat", layout.center(delivery.mat));
        draw_lane(canvas, layout, delivery.cell, delivery.mat);
    }
    items.peaches.iter().for_each(|&peach| draw_peach(canvas, layout, peach));
    if let Some(key) = items.key {
        layout.put(canvas, "snake.key", layout.center(key));
    }
    if let Some(golden) = items.golden {
        draw_golden(canvas, layout, golden);
    }
    if let Some(delivery) = items.delivery {
        let slide =
            picture.glide.push.map_or(Vec2::ZERO, |dir| layout.toward(dir) * picture.glide.lag().head);
        layout.put(canvas, "snake.crate", layout.center(delivery.cell) - slide * layout.lattice.side);
    }
}

pub fn draw_peach(canvas: &mut Canvas, layout: &GardenLayout, cell: Cell) {
    if layout.is_tiny() {
        canvas.sprite_at("snake.peach-small", layout.center(cell), 1.0);
    } else {
        let peach = layout.sprite("peach");
        layout.stamp(canvas, peach.tinted(SHADOW), layout.center(cell) + SHADOW_PIXELS * layout.pixel);
        layout.stamp(canvas, peach, layout.center(cell));
    }
}

/// Arrows from the crate to its mat, while the two are in line.
fn draw_lane(canvas: &mut Canvas, layout: &GardenLayout, from: Cell, mat: Cell) {
    let is_in_line = from.x == mat.x || from.y == mat.y;
    let closer = Dir::ALL.into_iter().find(|&dir| from.step(dir).distance(mat) < from.distance(mat));
    if let Some(dir) = closer.filter(|_| is_in_line) {
        let lane = std::iter::successors(Some(from.step(dir)), |at| Some(at.step(dir)));
        let arrow = Sprite::named("snake.lane").facing(layout.on_screen(dir));
        lane.take_while(|&at| at != mat).for_each(|at| layout.put(canvas, arrow, layout.center(at)));
    }
}

fn draw_golden(canvas: &mut Canvas, layout: &GardenLayout, golden: Golden) {
    let left = (golden.steps_left as f32 / golden.lifetime.max(1) as f32).min(1.0);
    let center = layout.center(golden.cell);
    let tint = WHITE.faded(FAINTEST_GOLDEN + 2.0 * left);
    layout.put(canvas, Sprite::named("snake.golden").tinted(tint), center);
    for spark in 0..(left * SPARKS as f32).ceil() as u32 {
        let way = Vec2::from_angle(-TAU * (0.25 + spark as f32 / SPARKS as f32));
        layout.put(canvas, "snake.spark", center + way * SPARK_RADIUS * layout.lattice.side);
    }
}

/// Over the snake, which vanishes into one and comes out of the other. Each pair has a moon of its own.
pub fn draw_gates(canvas: &mut Canvas, layout: &GardenLayout, garden: &Garden) {
    for (pair, gate) in garden.gates().iter().zip(["snake.gate.crescent", "snake.gate.full"]) {
        pair.iter().for_each(|&cell| layout.put(canvas, gate, layout.center(cell)));
    }
}

/// It too stands over the snake, in a ring of sparks.
pub fn draw_exit(canvas: &mut Canvas, layout: &GardenLayout, exit: Cell) {
    for spark in 0..SPARKS {
        let way = Vec2::from_angle(TAU * spark as f32 / SPARKS as f32);
        layout.put(canvas, "snake.spark", layout.center(exit) + way * EXIT_RADIUS * layout.lattice.side);
    }
    layout.put(canvas, "snake.exit", layout.center(exit));
}
