//! The page after the last level of a chapter.

use super::Place;
use crate::kit::{Context, Scene, Transition};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::motion::Timeline;
use crate::ui::text::Style;
use crate::ui::theme::{GOLD, INK, MIST};
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;

/// As a share of the screen's height.
const PICTURE_HEIGHT: f32 = 0.32;
/// As a multiple of its height.
const WIDEST_PICTURE: f32 = 2.2;

pub struct Ending<'a> {
    pub title: &'a str,
    pub text: &'a str,
    pub draw_picture: fn(&mut Canvas, Rect, seconds: f32),
    /// How long the picture moves.
    pub picture_seconds: f32,
}

pub(super) struct EndingScene {
    last: Place,
    picture: Timeline,
    scroll: Scroll,
}

impl EndingScene {
    pub fn after(last: Place) -> Self {
        let seconds = last.chapter().ending.map_or(0.0, |ending| ending.picture_seconds);
        Self { last, picture: Timeline::new(seconds), scroll: Scroll::default() }
    }
}

impl Scene for EndingScene {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let chapter = self.last.chapter();
        let Some(ending) = chapter.ending else { return Transition::Pop };
        cx.ui.motion.play(&mut self.picture);
        let campaign = &self.last.campaign;
        let next = self.last.next();
        let is_finale = next.is_none();
        let heading = if is_finale { tr!("campaign.the-end") } else { tr!("campaign.chapter-end") };
        let label = if is_finale { tr!("close") } else { tr!("campaign.next-chapter") };
        let progress =
            campaign.progress(if is_finale { campaign.levels() } else { chapter.levels }, &cx.save);

        let mut is_pressed = false;
        let is_leaving = cx.ui.page(ending.title, &mut self.scroll, |ui, rows| {
            let row = rows.of_height(ui.screen.rect.h * PICTURE_HEIGHT);
            let frame = row.middle(vec2(row.w.min(row.h * WIDEST_PICTURE), row.h));
            ui.canvas.rounded(frame, INK);
            let window = frame.inset(2.0);
            ui.canvas.clipped(window, |canvas| (ending.draw_picture)(canvas, window, self.picture.elapsed()));
            rows.paragraph(ui, heading, Style::CENTER.color(GOLD));
            rows.paragraph(ui, ending.text, Style::CENTER);
            rows.paragraph(ui, &progress.in_words(), Style::CENTER.color(MIST));
            is_pressed = ui.button(rows.normal(), Button::new(label).icon("icon.next").primary());
        });
        cx.ui.status = format!("{}. {heading}. {}", ending.title, ending.text);
        match next {
            Some(next) if is_pressed => next.switch_to(cx),
            _ => Transition::Stay.or_pop(is_leaving || is_pressed),
        }
    }
}
