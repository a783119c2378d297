//! Sokoban's screens.

mod actions;
mod board;
mod camera;
mod collection;
mod ending;
mod endless;
mod facts;
mod figures;
mod gestures;
mod marks;
mod menu;
mod miniature;
mod opening;
mod order_form;
mod picker;
mod route;
mod scenery;
#[cfg(test)]
mod tests;

use crate::kit::game::GameModule;
use crate::rules::sokoban::GAME;
use crate::save::Switch;

const MARK_STUCK: Switch = Switch { name: "sokoban.mark-stuck", default: true };

pub const MODULE: GameModule = GameModule {
    game: GAME,
    shared_help: Some("help.puzzles"),
    menu: |_| Box::new(menu::Menu::default()),
    open: opening::open,
    import: opening::import,
    daily: Some(endless::daily),
    miniature: miniature::draw,
    switches: &[MARK_STUCK],
};
