//! Snake's screens.

mod commands;
mod custom;
mod draw;
mod glide;
mod glimpse;
mod host;
mod hud;
mod input;
mod journey;
mod menu;
mod miniature;
mod modes;
mod place;
mod play;
mod record_book;
mod records;
mod report;
mod runner;
mod sample;
mod saving;
#[cfg(test)]
mod tests;
mod wardrobe;

use crate::kit::game::GameModule;
use crate::kit::legend::Symbol;
use crate::kit::{Context, Opened};
use crate::rules::id::PuzzleId;
use crate::rules::snake::{Challenge, GAME, Mode, Setup};
use crate::rules::task::Ready;

pub const MODULE: GameModule = GameModule {
    game: GAME,
    shared_help: None,
    menu: |cx| Box::new(menu::Menu::new(cx)),
    open,
    import: |_, _| None,
    daily: |day, _| Box::new(Ready::new(Setup::daily(day).id())),
    records: record_book::BOOK,
    miniature: miniature::draw,
    legend: &[
        Symbol { sprite: "snake.peach-large", name: "legend.peach" },
        Symbol { sprite: "snake.golden", name: "legend.golden" },
        Symbol { sprite: "snake.key", name: "legend.key" },
        Symbol { sprite: "snake.spring.rock-large", name: "legend.rock" },
    ],
    glimpse: glimpse::of,
    place: place::PLACE,
    switches: &[input::PAD],
};

fn open(cx: &mut Context, id: &PuzzleId) -> Opened {
    let setup = Setup::from_id(id)?;
    match setup.mode {
        Mode::Journey(level) => journey::place(level).open(cx),
        _ => Ok(Box::new(play::Play::open(cx, setup, Challenge::from_id(id)?))),
    }
}
