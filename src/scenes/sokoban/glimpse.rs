//! An unfinished game as it was left, for the list of them.

use super::collection::Collection;
use super::draw::{Setting, StillBoard};
use super::view::SokobanView;
use crate::kit::game::{Glimpse, cost_in_words};
use crate::kit::play::Session;
use crate::rules::day::Day;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::{GAME, Level};
use crate::save::Save;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::theme::GAP;

pub fn of(_: &Save, link: &PuzzleId, state: &str, _: Day) -> Option<Glimpse> {
    let start = Level::from_id(link).ok()?;
    let setting = Collection::built_in().setting_for(&start).unwrap_or_else(|| Setting::of_level(&start));
    let level = Session::<SokobanView>::read(start, state).puzzle().clone();
    let progress = cost_in_words(GAME, level.score().cost);
    let draw = move |canvas: &mut Canvas, window: Rect| {
        canvas.scenery(setting.backdrop().0, window, 1.0, 0.0);
        StillBoard::in_setting(&level, setting).draw_thumbnail(canvas, window.inset(GAP));
    };
    Some(Glimpse { progress, draw: Box::new(draw) })
}
