//! Lantern Night's screens, and the ways into a room.

mod campaign;
mod draw;
mod input;
mod menu;
mod place;
#[cfg(test)]
mod tests;
mod view;

use crate::kit::game::{GameModule, SavePreview, cost_in_words};
use crate::kit::legend::Symbol;
use crate::kit::play::{Session, Setup};
use crate::kit::{Context, Opened, playthrough};
use crate::platform::ImportedFile;
use crate::rules::day::Day;
use crate::rules::lanterns::position::Position;
use crate::rules::lanterns::{GAME, chapters};
use crate::rules::puzzle::Puzzle;
use crate::save::{Playthrough, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::theme::GAP;
use crate::words::tr;
use view::{BACKDROP, LanternsView};

pub const MODULE: GameModule = GameModule {
    game: GAME,
    shared_help: Some("help.puzzles"),
    menu: |_| Box::new(menu::Menu),
    tidy_link: |_, link| Ok(Position::parse(&link.board)?.id()),
    open,
    title,
    way_back: |_, playthrough| Vec::from_iter(campaign::level_of(playthrough).map(|level| level.picker())),
    import,
    daily: None,
    records: None,
    miniature: draw::miniature::draw,
    help_moments: [0.55, 2.55, 4.75],
    legend: &[
        Symbol { sprite: "lanterns.lantern", name: "lanterns.legend.lantern" },
        Symbol { sprite: "lanterns.goal", name: "legend.goal" },
        Symbol { sprite: "lanterns.deck", name: "lanterns.legend.raft" },
        Symbol { sprite: "lanterns.anchor", name: "lanterns.legend.moored" },
    ],
    preview,
    place: place::PLACE,
    switches: &[],
};

fn title(playthrough: &Playthrough) -> String {
    campaign::level_of(playthrough).map_or(tr!("lanterns.custom").into(), |level| level.title())
}

fn open(cx: &mut Context, playthrough: Playthrough) -> Opened {
    match campaign::level_of(&playthrough) {
        Some(level) => level.resume(cx, playthrough),
        None => {
            Ok(LanternsView::open(cx, Setup::new(Position::parse(&playthrough.link.board)?, playthrough)))
        }
    }
}

/// Takes a copied board, or the first room of a level file.
fn import(cx: &mut Context, file: &ImportedFile) -> Option<Opened> {
    let text = file.short_text()?;
    let block = chapters::blocks(&text).into_iter().find(|block| !block.board.is_empty())?;
    let start = Position::parse(&block.board).ok()?;
    Some(playthrough::open_link(cx, &start.id()))
}

fn preview(_: &Save, playthrough: &Playthrough, _: Day) -> Option<SavePreview> {
    let start = Position::parse(&playthrough.link.board).ok()?;
    let position = Session::of(start, playthrough).puzzle().clone();
    let progress = cost_in_words(GAME, position.score().cost);
    let draw = move |canvas: &mut Canvas, window: Rect| {
        canvas.scenery(BACKDROP.0, window, 1.0, 0.0);
        draw::draw_still(canvas, window.inset(GAP), &position);
    };
    Some(SavePreview { progress, draw: Box::new(draw) })
}
