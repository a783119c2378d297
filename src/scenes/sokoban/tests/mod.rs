//! Sokoban's screens, played without a window.

mod drawing;
mod editor;
mod endless;
mod extra_rooms;
mod hands;
mod ideas;
mod large_packs;
mod library;
mod lists;
mod newcomer;
mod sittings;
mod solutions;
mod stars;
mod views;

use crate::app::harness::Harness;
use crate::rules::grid::Cell;
use crate::rules::sokoban::Level;
use crate::ui::layout::{Vec2, extent, point};

/// The level on show, at its start.
fn level(game: &Harness) -> Level {
    Level::from_id(game.app.link().unwrap()).unwrap()
}

/// A cell's side on screen.
fn side(game: &Harness) -> f32 {
    game.mark("board").w / extent(level(game).map().size()).x
}

fn middle_of(game: &Harness, x: i32, y: i32) -> Vec2 {
    game.mark("board").point() + (point(Cell::new(x, y)) + 0.5) * side(game)
}

fn tap(game: &mut Harness, x: i32, y: i32) {
    game.tap(middle_of(game, x, y));
}

fn press_all(game: &mut Harness, labels: &[&str]) {
    for label in labels {
        game.press(label);
        game.settle();
    }
}
