//! Snake's screens.

mod body;
mod commands;
mod controls;
mod glide;
mod ground;
mod life;
mod menu;
mod miniature;
mod play;
mod plot;
mod report;
mod signs;
mod spine;
#[cfg(test)]
mod tests;

use crate::kit::game::GameModule;
use crate::rules::snake::GAME;
use crate::rules::snake::Setup;

pub const MODULE: GameModule = GameModule {
    game: GAME,
    shared_help: None,
    menu: |_| Box::new(menu::Modes::default()),
    open: |cx, id| Ok(Box::new(play::Play::open(cx, Setup::from_id(id)?))),
    import: |_, _| None,
    daily: None,
    miniature: miniature::draw,
    switches: &[controls::PAD],
};
