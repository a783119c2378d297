//! What the board offers besides moves: Next, and its lines under More.

use super::draw::Orientation;
use super::editor::SokobanBench;
use super::route::Route;
use super::view::{COORDINATES, Origin, SokobanView, TURN_WIDE};
use super::{endless, facts};
use crate::kit::editor::Editor;
use crate::kit::play::{Session, ViewAction};
use crate::kit::{Context, Transition};
use crate::words::tr;

type Handler = fn(&mut SokobanView, &mut Context, &mut Session<SokobanView>) -> Transition;

fn action(label: &'static str, icon: &'static str, run: Handler) -> ViewAction<SokobanView> {
    ViewAction { label, icon, run }
}

pub fn next(origin: &Origin) -> Option<ViewAction<SokobanView>> {
    match origin {
        Origin::Listed { place, .. } if place.can_advance() => {
            Some(action(tr!("next"), "icon.next", open_next))
        }
        Origin::Generated(_) => Some(action(tr!("next"), "icon.dice", open_next)),
        _ => None,
    }
}

fn open_next(view: &mut SokobanView, cx: &mut Context, _: &mut Session<SokobanView>) -> Transition {
    match &view.origin {
        Origin::Listed { place, .. } => place.advance(cx),
        Origin::Generated(order) => {
            let opened = endless::make(cx, *order);
            cx.replace_or_stay(opened)
        }
        Origin::Link => Transition::Stay,
    }
}

pub fn extras(view: &SokobanView) -> Vec<ViewAction<SokobanView>> {
    let mut extras = Vec::new();
    if view.cave_goal.is_some() {
        let label = if view.route.is_some() { tr!("sokoban.route.hide") } else { tr!("sokoban.route.show") };
        extras.push(action(label, "icon.hint", toggle_route));
        let label = if view.shows_coordinates {
            tr!("sokoban.coordinates.hide")
        } else {
            tr!("sokoban.coordinates.show")
        };
        extras.push(action(label, "icon.grid", toggle_coordinates));
    }
    if !view.camera.shows_all() {
        extras.push(action(tr!("sokoban.whole-board"), "icon.eye", toggle_zoom));
    } else if view.camera.is_cramped() {
        extras.push(action(tr!("sokoban.close-up"), "icon.eye", toggle_zoom));
    }
    if view.camera.would_turn() {
        let is_upright = view.camera.orientation == Orientation::Upright;
        let label = if is_upright { tr!("sokoban.turn") } else { tr!("sokoban.turn-back") };
        extras.push(action(label, "icon.restart", toggle_turn));
    }
    match &view.origin {
        Origin::Generated(_) => extras.push(action(tr!("sokoban.another"), "icon.dice", open_next)),
        Origin::Listed { place, .. } if !place.is_from_picker() => {
            extras.push(action(tr!("sokoban.all-levels"), "icon.grid", list_levels))
        }
        Origin::Listed { .. } | Origin::Link => {}
    }
    extras.push(action(tr!("sokoban.facts"), "icon.book", show_facts));
    extras.push(action(tr!("editor.edit-this"), "icon.edit", edit));
    extras
}

fn toggle_route(view: &mut SokobanView, _: &mut Context, session: &mut Session<SokobanView>) -> Transition {
    if view.route.take().is_some() {
        return Transition::Stay;
    }
    session.count_as_help();
    let route = view.route.insert(Route::of(session.puzzle(), session.start()));
    Transition::push(route.page(session.puzzle(), session.start()))
}

fn toggle_coordinates(_: &mut SokobanView, cx: &mut Context, _: &mut Session<SokobanView>) -> Transition {
    cx.save.flip(COORDINATES);
    Transition::Stay
}

fn toggle_turn(_: &mut SokobanView, cx: &mut Context, _: &mut Session<SokobanView>) -> Transition {
    cx.save.flip(TURN_WIDE);
    Transition::Stay
}

fn toggle_zoom(view: &mut SokobanView, _: &mut Context, _: &mut Session<SokobanView>) -> Transition {
    view.camera.toggle_zoom();
    Transition::Stay
}

fn list_levels(view: &mut SokobanView, _: &mut Context, _: &mut Session<SokobanView>) -> Transition {
    let Origin::Listed { place, .. } = &view.origin else { return Transition::Stay };
    Transition::Replace(place.picker())
}

fn show_facts(view: &mut SokobanView, cx: &mut Context, session: &mut Session<SokobanView>) -> Transition {
    Transition::push(facts::page(view, session.start(), &cx.save))
}

fn edit(_: &mut SokobanView, cx: &mut Context, session: &mut Session<SokobanView>) -> Transition {
    if session.start().budget().is_some() {
        cx.ui.notify(tr!("sokoban.editor.no-budget"));
    }
    Editor::<SokobanBench>::of_session(&cx.save, session)
}
