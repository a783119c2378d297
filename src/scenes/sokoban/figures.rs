//! Draws what moves: the boxes and the keeper.

use std::f32::consts::PI;

use super::scenery::{self, SHADOW, TILE, sprite};
use crate::kit::play::Snapshot;
use crate::rules::grid::{Cell, Dir};
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::Level;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, toward, vec2};
use crate::ui::theme::{Color, GOLD, SLATE};

/// How far into a push a box takes on the look of the square that it is going to.
const ARRIVAL: f32 = 0.7;
/// In cells.
const BUMP_REACH: f32 = 0.2;
const JUMP_HEIGHT: f32 = 0.3;
const JUMP_SECONDS: f32 = 0.4;
pub const CHEER_SECONDS: f32 = 3.0 * JUMP_SECONDS;
const GLOW: Color = Color::of('Y').faded(0.55);
const WOOD: Color = Color::of('o');
const JACKET: Color = Color::of('b');

pub fn at_rest(level: &Level) -> Snapshot<'_, Level> {
    Snapshot { from: level, to: level, progress: 1.0, bump: None, hint: None, won_for: None }
}

/// A whole level, as large as it can be in `area`.
pub fn draw_thumbnail(canvas: &mut Canvas, level: &Level, area: Rect) -> Lattice {
    let (cells, screen) = (scenery::extent(level.map()), canvas.screen);
    let lattice = scenery::centered(screen, cells, scenery::side_to_fit(screen, cells, area.size()), area);
    scenery::draw(canvas, level, lattice);
    draw(canvas, &at_rest(level), lattice, &[]);
    lattice
}

/// `stuck` has, for each box that is to be marked, the cell where it is stuck.
pub fn draw(canvas: &mut Canvas, view: &Snapshot<Level>, lattice: Lattice, stuck: &[Option<Cell>]) {
    let (is_flat, pixel) = (scenery::is_flat(canvas, lattice), lattice.side / TILE);
    let [plain, home, crossed] = ["box", "box.home", "box.stuck"].map(sprite);
    let paint = |canvas: &mut Canvas, sprite: Sprite, color, rect: Rect| {
        if is_flat {
            return canvas.fill(rect, color);
        }
        canvas.sprite(sprite.tinted(SHADOW), rect.offset(vec2(pixel, pixel)));
        canvas.sprite(sprite, rect);
    };
    for (index, (&from, &to)) in view.from.boxes().iter().zip(view.to.boxes()).enumerate() {
        let rect = lattice.between(from, to, view.progress);
        let cell = if view.progress < ARRIVAL { from } else { to };
        if view.to.map().is_goal(cell) {
            canvas.fill(rect.inset(-pixel), GLOW);
            paint(canvas, home, GOLD, rect);
        } else if stuck.get(index) == Some(&Some(cell)) {
            paint(canvas, crossed, SLATE, rect);
        } else {
            paint(canvas, plain, WOOD, rect);
        }
    }
    let (keeper, rect) = keeper(view, lattice);
    paint(canvas, keeper, JACKET, rect);
    if let Some(age) = view.won_for.filter(|&age| age < CHEER_SECONDS) {
        draw_sparkles(canvas, view.to.boxes(), lattice, age);
    }
}

fn keeper(view: &Snapshot<Level>, lattice: Lattice) -> (Sprite, Rect) {
    let rect = lattice.between(view.from.player(), view.to.player(), view.progress);
    if let Some(age) = view.won_for {
        let jump = (age.min(CHEER_SECONDS) / JUMP_SECONDS * PI).sin().abs() * JUMP_HEIGHT;
        return (sprite("keeper.cheer"), rect.offset(vec2(0.0, -jump * lattice.side)));
    }
    if let Some((dir, lean)) = view.bump {
        return (pose(dir, "push.0"), rect.offset(toward(dir) * lean * BUMP_REACH * lattice.side));
    }
    // Undo plays the later position's step backwards.
    let later = if view.to.score().steps < view.from.score().steps { view.from } else { view.to };
    let (dir, steps) = (later.facing(), later.score().steps);
    let is_at_a_box = steps > 0 && later.box_at(later.player().step(dir)).is_some();
    let is_moving = view.from.player() != view.to.player();
    let action = if view.from.score().cost != view.to.score().cost || (is_at_a_box && !is_moving) {
        ["push.0", "push.1"]
    } else if is_moving {
        ["walk.0", "walk.1"]
    } else {
        ["stand"; 2]
    };
    (pose(dir, action[steps as usize % 2]), rect)
}

fn pose(dir: Dir, action: &str) -> Sprite {
    let facing = |way| sprite(&format!("keeper.{way}.{action}"));
    match dir {
        Dir::Left => facing("right").mirrored(),
        Dir::Up => facing("up"),
        Dir::Right => facing("right"),
        Dir::Down => facing("down"),
    }
}

/// Glints fly out from the corners of every box.
fn draw_sparkles(canvas: &mut Canvas, boxes: &[Cell], lattice: Lattice, age: f32) {
    let (sparkle, flown) = (sprite("sparkle"), age / JUMP_SECONDS % 1.0);
    for &cell in boxes {
        for dir in Dir::ALL {
            let offset = (toward(dir) + toward(dir.clockwise())) * (0.3 + 0.4 * flown) * lattice.side;
            let glint = sparkle.tinted(GOLD.faded(2.0 - 2.0 * flown));
            canvas.sprite_at(glint, lattice.rect(cell).center() + offset, lattice.side / TILE);
        }
    }
}
