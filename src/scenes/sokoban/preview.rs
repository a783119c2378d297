//! An unfinished game as it was left, for the list of them.

use super::collection::Collection;
use super::draw::{Setting, StillBoard};
use crate::kit::game::{SavePreview, cost_in_words};
use crate::kit::play::Session;
use crate::rules::day::Day;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::campaign::{self, Listing};
use crate::rules::sokoban::{GAME, Level};
use crate::save::{Playthrough, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::theme::GAP;

pub fn of(_: &Save, playthrough: &Playthrough, _: Day) -> Option<SavePreview> {
    let start = Level::from_id(&playthrough.link).ok()?;
    let setting = match campaign::find(&playthrough.link) {
        Some(Listing::Chapters(level)) => Collection::built_in().setting(level)?,
        _ => Setting::of_level(&start),
    };
    let level = Session::of(start, playthrough).puzzle().clone();
    let progress = cost_in_words(GAME, level.score().cost);
    let draw = move |canvas: &mut Canvas, window: Rect| {
        canvas.scenery(setting.backdrop().0, window, 1.0, 0.0);
        StillBoard::in_setting(&level, setting).draw_thumbnail(canvas, window.inset(GAP));
    };
    Some(SavePreview { progress, draw: Box::new(draw) })
}
