//! An unfinished game as it was left, for the list of them.

use super::collection::Collection;
use super::draw::{Setting, StillBoard};
use crate::kit::game::{SavePreview, cost_in_words};
use crate::kit::play::Session;
use crate::rules::day::Day;
use crate::rules::origin::Origin;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::campaign::{self, Listing};
use crate::rules::sokoban::{GAME, Level};
use crate::save::{Playthrough, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::theme::GAP;

/// Returns the setting that the game will open in.
pub(super) fn setting_of(playthrough: &Playthrough, start: &Level) -> Option<Setting> {
    match (&playthrough.origin, campaign::find(&playthrough.link)) {
        (Origin::Pack { name, .. }, _) => Some(Setting::of_pack(name, start)),
        (_, Some(Listing::Chapters(level))) => Collection::built_in().setting(level),
        _ => Some(Setting::of_level(start)),
    }
}

pub fn of(_: &Save, playthrough: &Playthrough, _: Day) -> Option<SavePreview> {
    let start = Level::from_id(&playthrough.link).ok()?;
    let setting = setting_of(playthrough, &start)?;
    let level = Session::of(start, playthrough).puzzle().clone();
    let progress = cost_in_words(GAME, level.score().cost);
    let draw = move |canvas: &mut Canvas, window: Rect| {
        canvas.scenery(setting.backdrop().0, window, 1.0, 0.0);
        StillBoard::in_setting(&level, setting).draw_thumbnail(canvas, window.inset(GAP));
    };
    Some(SavePreview { progress, draw: Box::new(draw) })
}
