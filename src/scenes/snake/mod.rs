//! Snake's screens.

mod controls;
mod custom;
mod draw;
mod glide;
mod host;
mod hud;
mod input;
mod journey;
mod menu;
mod miniature;
mod place;
mod play;
mod preview;
mod record_book;
mod records;
mod report;
mod runner;
mod sample;
#[cfg(test)]
mod tests;
mod timed;
mod wardrobe;

use crate::kit::game::GameModule;
use crate::kit::legend::Symbol;
use crate::kit::{Context, Opened, Scene, Transition, playthrough};
use crate::rules::snake::{self, GAME, Mode, Setup};
use crate::rules::task::Ready;
use crate::save::Playthrough;

pub const MODULE: GameModule = GameModule {
    game: GAME,
    shared_help: None,
    menu: |cx| Box::new(menu::Menu::new(cx)),
    tidy_link: |_, link| snake::recorded::tidy_link(link),
    open,
    title: |playthrough| Setup::from_id(&playthrough.link).map(report::title).unwrap_or_default(),
    way_back,
    import: |_, _| None,
    daily: Some(|order| Box::new(Ready::new(Setup::daily(order.day).id()))),
    records: Some(record_book::BOOK),
    miniature: miniature::draw,
    help_moments: [0.0, 6.0, 19.0],
    legend: &[
        Symbol { sprite: "snake.peach-large", name: "legend.peach" },
        Symbol { sprite: "snake.golden", name: "legend.golden" },
        Symbol { sprite: "snake.key", name: "legend.key" },
        Symbol { sprite: "snake.spring.rock-large", name: "legend.rock" },
    ],
    preview: preview::of,
    place: place::PLACE,
    switches: &[input::PAD],
};

fn open(cx: &mut Context, playthrough: Playthrough) -> Opened {
    match Setup::from_id(&playthrough.link)?.mode {
        Mode::Journey(level) => journey::place(level).resume(cx, playthrough),
        _ => play::Play::open(cx, playthrough, None),
    }
}

/// Goes to a set-up from a menu, paused where it was left if a run of it is unfinished.
fn start(cx: &mut Context, setup: Setup) -> Transition {
    let link = setup.id();
    let opened = playthrough::open_from(cx, snake::origin_of(&link), link);
    cx.push(opened)
}

fn way_back(cx: &mut Context, playthrough: &Playthrough) -> Vec<Box<dyn Scene>> {
    match Setup::from_id(&playthrough.link).map(|setup| setup.mode) {
        Ok(Mode::Journey(level)) => vec![journey::place(level).picker()],
        Ok(Mode::Endless) => Vec::new(),
        _ => vec![Box::new(custom::Custom::new(&cx.save))],
    }
}
