//! The particle effects that any game may emit.

use std::f32::consts::TAU;

use super::ease;
use super::particles::{Effect, Layer};
use crate::rules::grid::Dir;
use crate::rules::random::Random;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, rect_around, toward, vec2};
use crate::ui::theme::{Color, GOLD, MINT, PAPER, VERMILION};

/// Thrown up from the lower corners of its area.
pub const CONFETTI: Effect = Effect { seconds: 1.8, layer: Layer::Overlay, draw: draw_confetti };
/// Three waves of glints, from the corners of a cell.
pub const SPARKLES: Effect = Effect { seconds: 3.0 * WAVE_SECONDS, layer: Layer::Board, draw: draw_sparkles };
/// Puffs from the foot of a cell.
pub const DUST: Effect = Effect { seconds: 0.4, layer: Layer::Board, draw: draw_dust };
/// A golden line that spreads from the edge of something that has settled.
pub const RING: Effect = Effect { seconds: 0.35, layer: Layer::Board, draw: draw_ring };
/// Blossom that bursts from the middle of its area and flutters down.
pub const PETALS: Effect = Effect { seconds: 1.1, layer: Layer::Board, draw: draw_petals };
/// Sparks that rise from all over its area.
pub const EMBERS: Effect = Effect { seconds: 1.3, layer: Layer::Board, draw: draw_embers };

const CONFETTI_PIECES: usize = 90;
const CONFETTI_COLORS: [Color; 4] = [GOLD, VERMILION, MINT, PAPER];
const PETAL_COLORS: [Color; 3] = [Color::of('p'), Color::of('P'), PAPER];
/// From hot to cold.
const EMBER_COLORS: [Color; 4] = [Color::of('Y'), GOLD, Color::of('a'), VERMILION];
const WAVE_SECONDS: f32 = 0.4;
/// The side of a cell, in dots, at which a particle is drawn at its own size.
const CELL: f32 = 16.0;

/// Numbers from 0 to 1. They are the same in every frame, which gives each particle the same flight.
fn chances() -> impl FnMut() -> f32 {
    let mut random = Random::new(1);
    move || random.between(0, 100) as f32 / 100.0
}

/// The side of a particle's pixel, to suit the thing that it comes from.
fn grain(area: Rect) -> f32 {
    (area.size().min_element() / CELL).clamp(0.5, 2.0)
}

fn speck(canvas: &mut Canvas, center: Vec2, size: Vec2, color: Color) {
    canvas.fill(rect_around(center, size), color);
}

fn draw_confetti(canvas: &mut Canvas, area: Rect, age: f32) {
    let mut chance = chances();
    for index in 0..CONFETTI_PIECES {
        let side = (index % 2) as f32;
        let speed = vec2(0.1 + 0.6 * chance(), -1.2 - 0.9 * chance());
        let flown = speed * vec2(1.0 - 2.0 * side, 1.0) * age + vec2(0.0, 1.15 * age * age);
        let at = area.point() + (vec2(side, 1.0) + flown) * area.size();
        let tumble = 1.0 + ((age * 10.0 + chance() * 3.0) % 3.0).floor();
        let color = CONFETTI_COLORS[index / 2 % CONFETTI_COLORS.len()];
        speck(canvas, at, vec2(3.0, tumble), color.faded((CONFETTI.seconds - age) * 3.0));
    }
}

fn draw_sparkles(canvas: &mut Canvas, cell: Rect, age: f32) {
    let flown = age / WAVE_SECONDS % 1.0;
    let glint = Sprite::named("particle.sparkle").tinted(GOLD.faded(2.0 - 2.0 * flown));
    for dir in Dir::ALL {
        let offset = (toward(dir) + toward(dir.clockwise())) * (0.3 + 0.4 * flown) * cell.w;
        canvas.sprite_at(glint, cell.center() + offset, cell.w / CELL);
    }
}

fn draw_dust(canvas: &mut Canvas, cell: Rect, age: f32) {
    let progress = age / DUST.seconds;
    let color = PAPER.faded(0.8 * (1.0 - progress * progress));
    let mut chance = chances();
    for across in [-1.0, -0.6, -0.2, 0.2, 0.6, 1.0] {
        let flown = vec2(across * 4.0, -1.0 - 4.0 * chance()) * ease(progress) * grain(cell);
        let at = vec2(cell.center().x + across * 0.35 * cell.w, cell.bottom() - grain(cell)) + flown;
        let side = (2.0 + 2.0 * chance()) * (1.0 - 0.6 * progress) * grain(cell);
        speck(canvas, at, vec2(side, side / 2.0), color);
        speck(canvas, at, vec2(side / 2.0, side), color);
    }
}

fn draw_ring(canvas: &mut Canvas, area: Rect, age: f32) {
    let progress = age / RING.seconds;
    let ring = area.inset(-5.0 * grain(area) * ease(progress));
    canvas.outline(ring, grain(area) * (2.0 - 1.5 * progress), GOLD.faded(1.5 - 1.5 * progress));
}

fn draw_petals(canvas: &mut Canvas, area: Rect, age: f32) {
    let progress = age / PETALS.seconds;
    let mut chance = chances();
    for color in PETAL_COLORS.into_iter().cycle().take(14) {
        let turn = chance() * TAU;
        let burst = Vec2::from_angle(turn) * (0.4 + 0.6 * chance()) * area.size() * ease(2.0 * progress);
        let flutter = (age * 9.0 + turn).sin();
        let fall = vec2(1.5 * flutter, 12.0 * progress * progress) * grain(area);
        let size = if flutter > 0.0 { vec2(2.0, 1.0) } else { vec2(1.5, 2.0) } * grain(area);
        speck(canvas, area.center() + burst + fall, size, color.faded(3.0 - 3.0 * progress));
    }
}

fn draw_embers(canvas: &mut Canvas, area: Rect, age: f32) {
    let mut chance = chances();
    for _ in 0..20 {
        let start = area.point() + vec2(chance(), chance()) * area.size();
        let burnt = age / (EMBERS.seconds * (0.5 + 0.5 * chance()));
        let rise = vec2(2.0 * (age * 7.0 + start.x).sin(), -(12.0 + 20.0 * chance()) * age) * grain(area);
        if let Some(&color) = EMBER_COLORS.get((burnt * EMBER_COLORS.len() as f32) as usize) {
            speck(canvas, start + rise, Vec2::splat(grain(area)), color);
        }
    }
}
