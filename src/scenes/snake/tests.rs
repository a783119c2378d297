//! Snake played through the whole app. Runs are set up by putting them in the save.

mod fairness;
mod features;
mod gardens;
mod timed;

use crate::app::harness::Harness;
use crate::rules::grid::Cell;
use crate::rules::snake::GAME;
use crate::ui::input::{Input, Key, KeyCode, Phase, Pointer};
use crate::ui::layout::{Lattice, Vec2, vec2};

const STEADY: &str = "snake:20x20";
const CLASSIC: &str = "snake:46x46";
/// Of both.
const STEP: f32 = 0.3;
const COUNT_IN: f32 = 1.5;

/// Paused, as `HEAD BODY FOOD ROCKS` says.
fn left_midway(id: &str, position: &str) -> Harness {
    let (mut game, state) = (Harness::new(), format!("{id} {position} 0 1 alone"));
    game.leave_midway(id, &state);
    game.open(id);
    game
}

/// Just counted in, and a tenth of a second into its first beat.
fn running(id: &str, position: &str) -> Harness {
    let mut game = left_midway(id, position);
    game.key(KeyCode::Space);
    game.wait(COUNT_IN + 0.1);
    game
}

/// Five long, at 8,8, going right.
fn in_the_open(id: &str) -> Harness {
    running(id, "8,8 LLLL 0,0 -")
}

fn cell(game: &Harness, mark: &str) -> (i32, i32) {
    let lattice = Lattice { origin: game.mark("board").point(), side: game.mark(mark).w };
    let Cell { x, y } = lattice.cell_at(game.mark(mark).center());
    (x, y)
}

fn head(game: &Harness) -> (i32, i32) {
    cell(game, "head")
}

/// Where the head is after each of the next steps.
fn next_steps<const N: usize>(game: &mut Harness) -> [(i32, i32); N] {
    [(); N].map(|()| {
        game.wait(STEP);
        head(game)
    })
}

fn hold(game: &mut Harness, code: KeyCode) {
    game.input(Input::Key(Key { repeat: true, ..Key::plain(code) }));
}

fn click(game: &mut Harness, at: Vec2) {
    for phase in [Phase::Press, Phase::Release] {
        game.touch(Pointer::MOUSE, phase, at);
    }
}

/// A point on the pad, from 0 to 1 each way.
fn on_pad(game: &Harness, across: f32, down: f32) -> Vec2 {
    game.mark("pad").point() + game.mark("pad").size() * vec2(across, down)
}

fn best(game: &Harness, id: &str) -> Option<u32> {
    Some(game.reloaded().app.cx.save.bests(GAME, id)?.best()?.score.cost)
}
