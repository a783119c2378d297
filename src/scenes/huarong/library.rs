//! The traditional layouts by name, with the classic first.

use super::campaign::place;
use crate::kit::library::Library;
use crate::kit::{Context, Scene, Transition};
use crate::rules::huarong::layouts::{CLASSIC, LAYOUTS, LESSONS};
use crate::ui::layout::Rect;
use crate::ui::text::Style;
use crate::ui::theme::LINE;
use crate::ui::widgets::Picker;
use crate::words::{LANGUAGES, text_in, tr};

pub struct LayoutLibrary(Library);

impl LayoutLibrary {
    pub fn new() -> Self {
        Self(Library::new(Picker::default().with_long_titles()))
    }

    pub fn count() -> usize {
        LAYOUTS.len() - LESSONS
    }
}

/// From a card's index to its layout's.
fn level_at(index: usize) -> usize {
    match LESSONS + index {
        LESSONS => CLASSIC,
        level if level <= CLASSIC => level - 1,
        level => level,
    }
}

/// A layout is found by the number of its stop on the map, or by its name in any language.
fn names(index: usize) -> String {
    let level = level_at(index);
    let key = format!("huarong.layout.{}", LAYOUTS[level].keyword);
    let layout = place(level);
    let title = format!("{}. {}", layout.campaign.level_number(level), layout.title());
    LANGUAGES.iter().fold(title, |names, code| names + "\n" + text_in(code, &key))
}

impl Scene for LayoutLibrary {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let count = Self::count();
        let mut area = cx.ui.safe_area();
        let is_leaving = self.0.header(&mut cx.ui, &mut area, tr!("huarong.library"), count);
        let picked = self.0.cards(&mut cx.ui, area, count, &mut |canvas, index, window| {
            let layout = place(level_at(index));
            let card = layout.campaign.card(canvas, window, layout.level, &cx.save);
            canvas.label(
                &layout.campaign.level_number(layout.level),
                Rect { h: LINE, ..window },
                Style::LEFT,
            );
            card
        });
        self.0.find(&mut cx.ui, count, &names);
        let Some(index) = picked else { return Transition::Stay.or_pop(is_leaving) };
        let opened = place(level_at(index)).open_from_picker(cx);
        cx.push(opened)
    }
}
