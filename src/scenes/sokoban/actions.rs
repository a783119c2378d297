//! What the board offers besides moves: Next, its lines under More, and pasted moves.

use super::board::{Origin, SokobanView};
use super::ending::Ending;
use super::picker::Levels;
use super::route::Route;
use super::{endless, facts};
use crate::kit::play::{Action, Session};
use crate::kit::{Context, Transition};
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::notation;
use crate::ui::Ui;
use crate::words::tr;

type Handler = fn(&mut SokobanView, &mut Context, &mut Session<SokobanView>) -> Transition;

fn action(label: &'static str, icon: &'static str, run: Handler) -> Action<SokobanView> {
    Action { label, icon, run }
}

pub fn next(origin: &Origin) -> Option<Action<SokobanView>> {
    match origin {
        Origin::Listed(place) if place.ends_a_chapter() || place.next().is_some() => {
            Some(action(tr!("next"), "icon.next", go_on))
        }
        Origin::Made(_) => Some(action(tr!("next"), "icon.dice", go_on)),
        _ => None,
    }
}

fn go_on(board: &mut SokobanView, cx: &mut Context, _: &mut Session<SokobanView>) -> Transition {
    let scene = match &board.origin {
        Origin::Listed(place) if place.ends_a_chapter() => Some(Ending::after(place.clone())),
        Origin::Listed(place) => place.next().and_then(|next| next.open(cx).ok()),
        Origin::Made(order) => endless::make(cx, *order).ok(),
        Origin::Link => None,
    };
    scene.map_or(Transition::Stay, Transition::Replace)
}

pub fn extras(board: &SokobanView) -> Vec<Action<SokobanView>> {
    let route = if board.route.is_some() { tr!("sokoban.route.hide") } else { tr!("sokoban.route.show") };
    let zoom = if board.camera.shows_all() { tr!("sokoban.close-up") } else { tr!("sokoban.whole-board") };
    let can_zoom = board.camera.is_cramped() || !board.camera.shows_all();
    let is_in_a_list = matches!(&board.origin, Origin::Listed(place) if place.bookmark.is_none());
    let offers = [
        (board.cave.is_some(), action(route, "icon.hint", flip_route)),
        (can_zoom, action(zoom, "icon.eye", flip_zoom)),
        (matches!(board.origin, Origin::Made(_)), action(tr!("sokoban.another"), "icon.dice", go_on)),
        (is_in_a_list, action(tr!("sokoban.all-levels"), "icon.grid", list_levels)),
        (true, action(tr!("sokoban.facts"), "icon.book", show_facts)),
        (true, action(tr!("sokoban.copy-moves"), "icon.copy", copy_moves)),
    ];
    offers.into_iter().filter_map(|(is_offered, action)| is_offered.then_some(action)).collect()
}

fn flip_route(board: &mut SokobanView, _: &mut Context, session: &mut Session<SokobanView>) -> Transition {
    if board.route.take().is_some() {
        return Transition::Stay;
    }
    session.count_as_help();
    let route = board.route.insert(Route::of(session.puzzle(), session.start()));
    Transition::push(route.page(session.puzzle(), session.start()))
}

fn flip_zoom(board: &mut SokobanView, _: &mut Context, _: &mut Session<SokobanView>) -> Transition {
    board.camera.flip_zoom();
    Transition::Stay
}

fn list_levels(board: &mut SokobanView, _: &mut Context, _: &mut Session<SokobanView>) -> Transition {
    let Origin::Listed(place) = &board.origin else { return Transition::Stay };
    Transition::Replace(Box::new(Levels::at(place.collection.clone(), place.index)))
}

fn show_facts(board: &mut SokobanView, cx: &mut Context, session: &mut Session<SokobanView>) -> Transition {
    Transition::push(facts::page(board, session.start(), &cx.save))
}

fn copy_moves(_: &mut SokobanView, cx: &mut Context, session: &mut Session<SokobanView>) -> Transition {
    match notation::write(session.start(), &session.line()) {
        moves if moves.is_empty() => cx.ui.notify(tr!("sokoban.no-moves")),
        moves => cx.copy(moves),
    }
    Transition::Stay
}

/// Moves go on from here, unless they only make sense from the start, or win from there.
/// They may be anybody's, so they count as help.
pub fn paste_moves(ui: &mut Ui, session: &mut Session<SokobanView>, moves: &str) {
    if !session.is_open() {
        return;
    }
    let from_start = notation::replay(session.start(), moves);
    let replay = match (notation::replay(session.puzzle(), moves), from_start) {
        (Ok(here), Ok(whole)) if here.end.is_solved() || !whole.end.is_solved() => here,
        (_, Ok(whole)) => {
            session.restart();
            whole
        }
        (Ok(here), Err(_)) => here,
        (Err(fault), Err(_)) => return ui.notify(fault),
    };
    session.count_as_help();
    session.play(&replay.steps);
}
