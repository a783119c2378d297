//! An unfinished game as it was left, for the list of them.

use super::draw::{GardenLayout, Picture, Season};
use super::glide::Glide;
use super::journey;
use super::play::can_be_followed;
use crate::kit::game::SavePreview;
use crate::rules::day::Day;
use crate::rules::snake::Run;
use crate::save::{Playthrough, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, point};
use crate::ui::theme::GAP;
use crate::words::tr;

pub fn of(_: &Save, playthrough: &Playthrough, today: Day) -> Option<SavePreview> {
    let run = Run::from_line(&playthrough.turns).ok()?;
    let season = journey::fixed_season(run.setup().mode).unwrap_or(Season::on(today));
    let progress = format!("{} {}", tr!("snake.score"), run.score());
    let draw = move |canvas: &mut Canvas, window: Rect| {
        canvas.scenery(season.backdrop().0, window, 1.0, 0.0);
        let room = window.inset(GAP);
        let mut layout = GardenLayout::shaped(canvas.screen, run.setup(), room);
        if layout.needs_camera(canvas.screen) && can_be_followed(&run) {
            // The card is frame enough, so the camera's own falls outside it.
            let room = window.inset(-GAP);
            layout =
                GardenLayout::following(canvas.screen, run.setup().size, room, point(run.state().head()));
        }
        Picture { season, ..Picture::of(&run, &Glide::default()) }.draw(canvas, &layout);
    };
    Some(SavePreview { progress, draw: Box::new(draw) })
}
