//! Jigsaw's screens, and the ways into them.

mod album;
mod art;
mod clicks;
mod course;
mod custom;
mod deal;
mod draw;
mod figures;
mod frame;
mod framing;
mod gallery;
mod glimpse;
mod input;
mod layout;
mod lesson;
mod menu;
mod miniature;
mod numbers;
mod photo_setup;
mod picture;
mod place;
mod record_book;
mod records;
mod studio;
#[cfg(test)]
mod tests;
mod tiles;
mod view;

use std::path::Path;

use crate::kit::game::GameModule;
use crate::kit::legend::Symbol;
use crate::kit::loading::Loading;
use crate::kit::{Context, Opened};
use crate::photo;
use crate::platform::{self, ImportedFile};
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{GAME, resembles_board};
use crate::rules::task::Ready;
use crate::words::tr;
use picture::Picture;

pub const MODULE: GameModule = GameModule {
    game: GAME,
    shared_help: Some("help.puzzles"),
    menu: |cx| Box::new(menu::Menu::new(&cx.save)),
    open: |cx, id| if numbers::is_timed(id) { numbers::open(cx, id) } else { deal::open(cx, id) },
    import,
    daily: |day, random| Box::new(Ready::new(deal::daily(day, random))),
    records: record_book::BOOK,
    miniature: miniature::draw,
    legend: &[
        Symbol { sprite: "jigsaw.home", name: "legend.missing-tile" },
        Symbol { sprite: "ui.arrow", name: "legend.hint" },
    ],
    glimpse: glimpse::of,
    place: place::PLACE,
    switches: &[menu::LAST_TILE, input::ARROWS_MOVE_GAP, numbers::HOVER],
};

fn import(cx: &mut Context, file: &ImportedFile) -> Option<Opened> {
    if photo::is_picture(&file.bytes) || photo::is_named_as_a_picture(Path::new(&file.name)) {
        return Some(import_photo(file));
    }
    let text = file.short_text().filter(|text| resembles_board(text))?;
    Some(deal::open(cx, &PuzzleId::new(GAME, text)))
}

/// Keeps a small copy, and shows it to be framed.
fn import_photo(file: &ImportedFile) -> Opened {
    Ok(Loading::scene(tr!("jigsaw.loading"), platform::small_copy(file.bytes.clone())?, |cx, copy| {
        let picture = Picture::keep(&mut cx.save, &copy?);
        picture.choose(&mut cx.save);
        framing::Framing::open(cx, picture)
    }))
}
