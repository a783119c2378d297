//! Sokoban's screens.

mod collection;
mod draw;
mod editor;
mod endless;
mod facts;
mod input;
mod loading;
mod menu;
mod opening;
mod place;
mod preview;
mod record_book;
mod replace;
mod route;
mod shorten;
mod solutions;
#[cfg(test)]
mod tests;
mod view;

use crate::kit::game::GameModule;
use crate::kit::legend::Symbol;
use crate::rules::sokoban::{GAME, Level};
use crate::save::Switch;

const MARK_STUCK: Switch = Switch { name: "sokoban.mark-stuck", default: true };

pub const MODULE: GameModule = GameModule {
    game: GAME,
    shared_help: Some("help.puzzles"),
    menu: |_| Box::new(menu::Menu::default()),
    tidy_link: opening::tidy_link,
    open: opening::open,
    title: opening::title,
    way_back: menu::way_back,
    import: opening::import,
    daily: Some(endless::daily),
    records: Some(record_book::BOOK),
    miniature: draw::miniature::draw,
    help_moments: [1.0, 2.2, 5.0],
    legend: &[
        Symbol { sprite: "sokoban.keeper.down.stand", name: "legend.keeper" },
        Symbol { sprite: "sokoban.box", name: "legend.box" },
        Symbol { sprite: "sokoban.goal", name: "legend.goal" },
        Symbol { sprite: "sokoban.box.home", name: "legend.box-home" },
        Symbol { sprite: "sokoban.box.stuck", name: "legend.box-stuck" },
    ],
    preview: preview::of,
    place: place::PLACE,
    switches: &[MARK_STUCK],
};

/// A cave is a level with one box and a budget of pushes.
fn is_cave(level: &Level) -> bool {
    level.budget().is_some() && level.boxes().len() == 1
}
