//! Snake's screens.

mod commands;
mod custom;
mod draw;
mod glide;
mod hud;
mod input;
mod menu;
mod miniature;
mod place;
mod play;
mod report;
mod runner;
mod sample;
mod saving;
#[cfg(test)]
mod tests;

use crate::kit::game::GameModule;
use crate::rules::snake::{GAME, Setup};

pub const MODULE: GameModule = GameModule {
    game: GAME,
    shared_help: None,
    menu: |cx| Box::new(menu::Menu::new(cx)),
    open: |cx, id| Ok(Box::new(play::Play::open(cx, Setup::from_id(id)?))),
    import: |_, _| None,
    daily: None,
    miniature: miniature::draw,
    place: place::PLACE,
    switches: &[input::PAD],
};
