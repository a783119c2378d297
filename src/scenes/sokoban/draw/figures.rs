//! Draws what moves: the boxes and the keeper.

use std::f32::consts::PI;

use super::{Projection, SHADOW, Setting, StillBoard, TILE, is_flat, sprite};
use crate::kit::play::Snapshot;
use crate::rules::grid::{Cell, Dir};
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::{Level, Square};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, Vec2, toward, vec2};
use crate::ui::motion::{SPARKLES, Timeline};
use crate::ui::theme::{Color, GOLD, SLATE};

/// How far into a push a box takes on the look of the square that it is going to.
const LOOK_CHANGES_AT: f32 = 0.7;
/// In cells.
const BUMP_REACH: f32 = 0.2;
const JUMP_HEIGHT: f32 = 0.3;
const JUMP_SECONDS: f32 = 0.4;
pub const CHEER_SECONDS: f32 = 3.0 * JUMP_SECONDS;
/// A box sinks this far into its goal, as a share of its height, and springs back.
const SETTLE_DEPTH: f32 = 0.16;
const IDLE_FRAMES: [&str; 12] = [
    "stand", "stand", "breathe", "breathe", "stand", "blink", "breathe", "breathe", "stand", "glance",
    "glance", "stand",
];
const IDLE_FRAME_SECONDS: f32 = 0.4;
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

/// A box that has just been pushed onto its goal.
#[derive(Clone, Copy, Default)]
pub struct Settling {
    pub cell: Cell,
    pub timeline: Timeline,
}

/// How the boxes and the keeper are to be drawn.
pub struct Figures<'a> {
    pub projection: Projection,
    pub setting: Setting,
    /// For each box that is to be marked, the cell where it is stuck.
    pub stuck: &'a [Option<Cell>],
    pub settling: Settling,
    /// The ambient time, once the keeper has been left standing.
    pub idle_seconds: Option<f32>,
}

pub(super) fn draw_still(canvas: &mut Canvas, board: &StillBoard, lattice: Lattice) {
    let figures = Figures::new(lattice.into(), board.terrain.setting);
    for &cell in board.boxes {
        let is_on_goal =
            matches!(board.terrain.square(cell), Square::Goal | Square::Outside { has_goal: true, .. });
        figures.draw_box(
            canvas,
            lattice.rect(cell),
            if is_on_goal { BoxLook::OnGoal } else { BoxLook::Plain },
        );
    }
    if let Some(cell) = board.keeper {
        figures.draw_figure(canvas, lattice.rect(cell), pose(Dir::Down, "stand"), JACKET);
    }
}

impl Figures<'_> {
    pub fn new(projection: Projection, setting: Setting) -> Self {
        Self { projection, setting, stuck: &[], settling: Settling::default(), idle_seconds: None }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &Snapshot<Level>) {
        let projection = self.projection;
        for (index, (&from, &to)) in view.from.boxes().iter().zip(view.to.boxes()).enumerate() {
            let cell = if view.progress < LOOK_CHANGES_AT { from } else { to };
            let look = if view.to.map().is_goal(cell) {
                BoxLook::OnGoal
            } else if self.stuck.get(index) == Some(&Some(cell)) {
                BoxLook::Stuck
            } else {
                BoxLook::Plain
            };
            self.draw_box(canvas, self.settled(projection.between(from, to, view.progress), cell), look);
        }
        let rect = projection.between(view.from.player(), view.to.player(), view.progress);
        let rect = rect.offset(keeper_offset(view, projection) * projection.side());
        self.draw_figure(canvas, rect, self.keeper_sprite(view), JACKET);
        if let Some(age) = view.won_for.filter(|&age| age < CHEER_SECONDS) {
            for &cell in view.to.boxes() {
                (SPARKLES.draw)(canvas, projection.rect(cell), age);
            }
        }
    }

    /// A box's rectangle, squashed if it is the one that is settling.
    fn settled(&self, rect: Rect, cell: Cell) -> Rect {
        if cell != self.settling.cell || self.settling.timeline.is_done() {
            return rect;
        }
        let sunk = (self.settling.timeline.progress().powi(2) * PI).sin() * SETTLE_DEPTH * rect.h;
        Rect::new(rect.x - sunk / 2.0, rect.y + sunk, rect.w + sunk, rect.h - sunk)
    }

    fn draw_box(&self, canvas: &mut Canvas, rect: Rect, look: BoxLook) {
        match look {
            BoxLook::Plain => self.draw_figure(canvas, rect, self.setting.box_sprite(), WOOD),
            BoxLook::Stuck => self.draw_figure(canvas, rect, Sprite::named("sokoban.box.stuck"), SLATE),
            BoxLook::OnGoal => {
                canvas.fill(rect.inset(-self.projection.side() / TILE), GLOW);
                self.draw_figure(canvas, rect, self.setting.box_sprite(), GOLD);
                if !is_flat(canvas, self.projection.side()) {
                    canvas.sprite("sokoban.box.gilding", rect);
                }
            }
        }
    }

    /// A sprite over its shadow, or a square of `flat_color` where cells are too small for one.
    fn draw_figure(&self, canvas: &mut Canvas, rect: Rect, sprite: Sprite, flat_color: Color) {
        let side = self.projection.side();
        if is_flat(canvas, side) {
            return canvas.fill(rect, flat_color);
        }
        canvas.sprite(sprite.tinted(SHADOW), rect.offset(Vec2::splat(side / TILE)));
        canvas.sprite(sprite, rect);
    }

    fn keeper_sprite(&self, view: &Snapshot<Level>) -> Sprite {
        match self.idle_seconds {
            _ if view.won_for.is_some() => sprite("keeper.cheer"),
            Some(seconds) if view.bump.is_none() => {
                pose(Dir::Down, IDLE_FRAMES[(seconds / IDLE_FRAME_SECONDS) as usize % IDLE_FRAMES.len()])
            }
            _ => working_pose(view, self.projection),
        }
    }
}

/// How far a jump or a bump has taken the keeper from his place, in cells.
fn keeper_offset(view: &Snapshot<Level>, projection: Projection) -> Vec2 {
    if let Some(age) = view.won_for {
        let jump = (age.min(CHEER_SECONDS) / JUMP_SECONDS * PI).sin().abs();
        return vec2(0.0, -jump * JUMP_HEIGHT);
    }
    view.bump.map_or(Vec2::ZERO, |bump| toward(projection.dir(bump.dir)) * bump.lean * BUMP_REACH)
}

fn working_pose(view: &Snapshot<Level>, projection: Projection) -> Sprite {
    if let Some(dir) = view.bump.map(|bump| bump.dir) {
        return pose(projection.dir(dir), "push.0");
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
    let shown = if steps == 0 { Dir::Down } else { projection.dir(dir) };
    pose(shown, action[steps as usize % 2])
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
