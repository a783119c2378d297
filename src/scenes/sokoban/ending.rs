//! The end of a chapter.

use super::collection::{Place, chapters};
use super::miniature;
use super::picker::progress_in_words;
use crate::kit::{Context, Scene, Transition};
use crate::ui::layout::{Cut, vec2};
use crate::ui::text::Style;
use crate::ui::theme::{GOLD, INK, MIST};
use crate::ui::widgets::{Button, Scroll};
use crate::words::{language, tr};

/// As a share of the screen's height.
const PICTURE_HEIGHT: f32 = 0.32;
/// As a multiple of its height.
const WIDEST_PICTURE: f32 = 2.2;

pub struct Ending {
    last: Place,
    age: f32,
    scroll: Scroll,
}

impl Ending {
    pub fn after(last: Place) -> Box<dyn Scene> {
        Box::new(Self { last, age: 0.0, scroll: Scroll::default() })
    }
}

impl Scene for Ending {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.age = if cx.ui.reduced_motion { miniature::PARTY_SECONDS } else { self.age + cx.ui.dt };
        if self.age < miniature::PARTY_SECONDS {
            cx.ui.animate();
        }
        let (chapter, next, mut goes_on) = (&self.last.collection, self.last.next(), false);
        let words = chapter.pack.tags.get_in("ending", language()).unwrap_or_default();
        let (heading, onward, counted) = match next {
            Some(_) => (tr!("sokoban.chapter-end"), tr!("sokoban.next-chapter"), vec![chapter.clone()]),
            None => (tr!("sokoban.the-end"), tr!("close"), chapters()),
        };
        let is_leaving = cx.ui.page(chapter.title(), &mut self.scroll, |ui, rows| {
            let row = rows.of_height(ui.screen.rect.h * PICTURE_HEIGHT);
            let frame = row.middle(vec2(row.w.min(row.h * WIDEST_PICTURE), row.h));
            ui.canvas.rounded(frame, INK);
            let window = frame.inset(2.0);
            ui.canvas.clipped(window, |canvas| miniature::draw_party(canvas, window, self.age));
            rows.paragraph(ui, heading, Style::CENTER.color(GOLD));
            rows.paragraph(ui, words, Style::CENTER);
            rows.paragraph(ui, &progress_in_words(&counted, &cx.save), Style::CENTER.color(MIST));
            goes_on = ui.button(rows.normal(), Button::new(onward).icon("icon.next").primary());
        });
        cx.ui.status = format!("{}. {heading}. {words}", chapter.title());
        match next.filter(|_| goes_on).and_then(|next| next.open(cx).ok()) {
            Some(scene) => Transition::Replace(scene),
            None => Transition::Stay.or_pop(is_leaving || goes_on),
        }
    }
}
