//! Jigsaw's screens, and the ways into them.

mod album;
mod art;
mod clicks;
mod custom;
mod deal;
mod draw;
mod figures;
mod frame;
mod framing;
mod gallery;
mod input;
mod layout;
mod lesson;
mod menu;
mod miniature;
mod numbers;
mod photo_setup;
mod picture;
mod place;
mod preview;
mod record_book;
mod studio;
#[cfg(test)]
mod tests;
mod tiles;
mod view;

use std::path::Path;

use crate::kit::campaign::CampaignLevel;
use crate::kit::game::GameModule;
use crate::kit::legend::Symbol;
use crate::kit::loading::Loading;
use crate::kit::{Context, Opened, Scene, playthrough};
use crate::photo;
use crate::platform::{self, ImportedFile};
use crate::rules::fault::Fault;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{self, Board, GAME, Jigsaw, Scramble, is_timed, resembles_board};
use crate::rules::origin::Origin;
use crate::rules::task::Ready;
use crate::save::{Playthrough, Save};
use crate::words::tr;
use picture::Picture;

pub const MODULE: GameModule = GameModule {
    game: GAME,
    shared_help: Some("help.puzzles"),
    menu: |cx| Box::new(menu::Menu::new(&cx.save)),
    tidy_link,
    open,
    title,
    way_back,
    import,
    daily: Some(|order| Box::new(Ready::new(deal::daily(order.difficulty, order.random)))),
    records: Some(record_book::BOOK),
    miniature: miniature::draw,
    help_moments: [0.0, 1.72, 4.8],
    legend: &[
        Symbol { sprite: "jigsaw.home", name: "legend.missing-tile" },
        Symbol { sprite: "ui.arrow", name: "legend.hint" },
    ],
    preview: preview::of,
    place: place::PLACE,
    switches: &[menu::LAST_TILE, input::ARROWS_MOVE_GAP, numbers::HOVER],
};

fn tidy_link(save: &Save, link: &PuzzleId) -> Result<PuzzleId, Fault> {
    if is_timed(link) {
        numbers::tidy_link(link)
    } else {
        Ok(deal::tidy_link(save, link, &Jigsaw::from_id(link)?))
    }
}

fn album_level(playthrough: &Playthrough) -> Option<CampaignLevel> {
    (playthrough.origin == Origin::Campaign)
        .then(|| jigsaw::album::find(&playthrough.link))?
        .map(album::campaign::level)
}

fn open(cx: &mut Context, playthrough: Playthrough) -> Opened {
    match album_level(&playthrough) {
        Some(level) => level.resume(cx, playthrough),
        None if is_timed(&playthrough.link) => numbers::open(cx, playthrough),
        None => deal::open(cx, playthrough, None),
    }
}

fn title(playthrough: &Playthrough) -> String {
    let link = &playthrough.link;
    match (album_level(playthrough), Board::parse(&link.board)) {
        (Some(level), _) => level.title(),
        (None, Ok(_)) if is_timed(link) => {
            Scramble::from_id(link).map(|start| numbers::title(start.kind())).unwrap_or_default()
        }
        (None, Ok(board)) => deal::title(link, board.size()),
        (None, Err(_)) => tr!("jigsaw.name").into(),
    }
}

fn way_back(_: &mut Context, playthrough: &Playthrough) -> Vec<Box<dyn Scene>> {
    if is_timed(&playthrough.link) {
        return Vec::new();
    }
    let mut pages: Vec<Box<dyn Scene>> = vec![Box::new(album::AlbumWall::default())];
    if playthrough.origin == Origin::Dealt {
        pages.push(Box::new(custom::Custom::default()));
    }
    pages
}

fn import(cx: &mut Context, file: &ImportedFile) -> Option<Opened> {
    if photo::is_picture(&file.bytes) || photo::is_named_as_a_picture(Path::new(&file.name)) {
        return Some(import_photo(file, cx.importing_page.is_some_and(custom::is_part_of_page)));
    }
    let text = file.short_text().filter(|text| resembles_board(text))?;
    Some(playthrough::open_link(cx, &PuzzleId::new(GAME, text)))
}

/// Keeps a small copy, and shows it to be framed, or on the custom board that has been set up for it.
fn import_photo(file: &ImportedFile, is_for_custom: bool) -> Opened {
    Ok(Loading::scene(tr!("jigsaw.loading"), platform::small_copy(file.bytes.clone())?, move |cx, copy| {
        let picture = Picture::keep(&mut cx.save, &copy?);
        picture.choose(&mut cx.save);
        if is_for_custom {
            Ok(Box::new(custom::Custom::default()) as _)
        } else {
            framing::Framing::open(cx, picture)
        }
    }))
}
