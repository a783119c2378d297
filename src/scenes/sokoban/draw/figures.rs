//! Draws what moves: the boxes and the keeper.

use std::f32::consts::PI;

use super::{SHADOW, StillBoard, TILE, is_flat, sprite};
use crate::kit::play::Snapshot;
use crate::rules::grid::{Cell, Dir};
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::{Level, Square};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, Vec2, toward, vec2};
use crate::ui::motion::SPARKLES;
use crate::ui::theme::{Color, GOLD, SLATE};

/// How far into a push a box takes on the look of the square that it is going to.
const LOOK_CHANGES_AT: f32 = 0.7;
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

#[derive(Clone, Copy)]
enum BoxLook {
    Plain,
    OnGoal,
    Stuck,
}

pub(super) fn draw_still(canvas: &mut Canvas, board: &StillBoard, lattice: Lattice) {
    for &cell in board.boxes {
        let is_on_goal =
            matches!(board.terrain.square(cell), Square::Goal | Square::Outside { has_goal: true, .. });
        draw_box(
            canvas,
            lattice,
            lattice.rect(cell),
            if is_on_goal { BoxLook::OnGoal } else { BoxLook::Plain },
        );
    }
    if let Some(cell) = board.keeper {
        draw_figure(canvas, lattice, lattice.rect(cell), pose(Dir::Down, "stand"), JACKET);
    }
}

/// `stuck` has, for each box that is to be marked, the cell where it is stuck.
pub fn draw_moving(canvas: &mut Canvas, view: &Snapshot<Level>, lattice: Lattice, stuck: &[Option<Cell>]) {
    for (index, (&from, &to)) in view.from.boxes().iter().zip(view.to.boxes()).enumerate() {
        let cell = if view.progress < LOOK_CHANGES_AT { from } else { to };
        let look = if view.to.map().is_goal(cell) {
            BoxLook::OnGoal
        } else if stuck.get(index) == Some(&Some(cell)) {
            BoxLook::Stuck
        } else {
            BoxLook::Plain
        };
        draw_box(canvas, lattice, lattice.between(from, to, view.progress), look);
    }
    let rect = lattice.between(view.from.player(), view.to.player(), view.progress);
    draw_figure(
        canvas,
        lattice,
        rect.offset(keeper_offset(view) * lattice.side),
        keeper_sprite(view),
        JACKET,
    );
    if let Some(age) = view.won_for.filter(|&age| age < CHEER_SECONDS) {
        for &cell in view.to.boxes() {
            (SPARKLES.draw)(canvas, lattice.rect(cell), age);
        }
    }
}

fn draw_box(canvas: &mut Canvas, lattice: Lattice, rect: Rect, look: BoxLook) {
    match look {
        BoxLook::Plain => draw_figure(canvas, lattice, rect, Sprite::named("sokoban.box"), WOOD),
        BoxLook::Stuck => draw_figure(canvas, lattice, rect, Sprite::named("sokoban.box.stuck"), SLATE),
        BoxLook::OnGoal => {
            canvas.fill(rect.inset(-lattice.side / TILE), GLOW);
            draw_figure(canvas, lattice, rect, Sprite::named("sokoban.box.home"), GOLD);
        }
    }
}

/// A sprite over its shadow, or a square of `flat_color` where cells are too small for one.
fn draw_figure(canvas: &mut Canvas, lattice: Lattice, rect: Rect, sprite: Sprite, flat_color: Color) {
    if is_flat(canvas, lattice) {
        return canvas.fill(rect, flat_color);
    }
    canvas.sprite(sprite.tinted(SHADOW), rect.offset(Vec2::splat(lattice.side / TILE)));
    canvas.sprite(sprite, rect);
}

/// How far a jump or a bump has taken the keeper from his place, in cells.
fn keeper_offset(view: &Snapshot<Level>) -> Vec2 {
    if let Some(age) = view.won_for {
        let jump = (age.min(CHEER_SECONDS) / JUMP_SECONDS * PI).sin().abs();
        return vec2(0.0, -jump * JUMP_HEIGHT);
    }
    view.bump.map_or(Vec2::ZERO, |bump| toward(bump.dir) * bump.lean * BUMP_REACH)
}

fn keeper_sprite(view: &Snapshot<Level>) -> Sprite {
    if view.won_for.is_some() {
        return sprite("keeper.cheer");
    }
    if let Some(dir) = view.bump.map(|bump| bump.dir) {
        return pose(dir, "push.0");
    }
    // Undo plays the later position's step backwards.
    let later = if view.to.score().steps < view.from.score().steps { view.from } else { view.to };
    let dir = later.facing();
    let steps = later.score().steps;
    let is_at_a_box = steps > 0 && later.box_at(later.player().step(dir)).is_some();
    let is_moving = view.from.player() != view.to.player();
    let action = if view.from.score().cost != view.to.score().cost || (is_at_a_box && !is_moving) {
        ["push.0", "push.1"]
    } else if is_moving {
        ["walk.0", "walk.1"]
    } else {
        ["stand"; 2]
    };
    pose(dir, action[steps as usize % 2])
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
