//! Widgets that hold a value.

use std::ops::RangeInclusive;
use std::panic::Location;

use super::{BlankButton, Button};
use crate::rules::grid::Dir;
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::focus::Role;
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::*;

const KNOB: f32 = 9.0;

impl Ui {
    /// Returns whether it was flipped.
    #[track_caller]
    pub fn toggle(&mut self, rect: Rect, label: &str, is_on: &mut bool) -> bool {
        let BlankButton { fired, mut face } = self.blank_button(rect, &Button::new(label).finish(CARD));
        *is_on ^= fired;
        self.note_is_on(*is_on);
        face.cut_left(GAP);
        let switch = Sprite::named(if *is_on { "ui.on" } else { "ui.off" });
        self.canvas.sprite_at(switch, face.cut_right(switch.size().x + 2.0 * GAP).center(), 1.0);
        self.canvas.paragraph(label, face, Style::LEFT.color(INK));
        fired
    }

    /// One of a few, side by side. Returns whether one was pressed.
    #[track_caller]
    pub fn choice(&mut self, rect: Rect, labels: &[&str], chosen: &mut usize) -> bool {
        let mut fired = false;
        for (index, label) in labels.iter().enumerate() {
            let place = rect.column(index, labels.len());
            let is_chosen = index == *chosen;
            if self.button(place, Button::new(label).chosen(is_chosen)) {
                *chosen = index;
                fired = true;
            }
            self.note_is_on(is_chosen);
            if is_chosen {
                let underline = Rect::new(place.center().x - 6.0, place.bottom() - 6.0, 12.0, 1.0);
                self.canvas.fill(underline, PAPER);
            }
        }
        fired
    }

    /// A number between − and +, in a `Rows::tall` row; `shown` is the value in words. Returns whether it changed.
    #[track_caller]
    pub fn slider(
        &mut self,
        mut rect: Rect,
        label: &str,
        shown: &str,
        value: &mut i32,
        range: RangeInclusive<i32>,
    ) -> bool {
        let before = *value;
        let (low, high) = range.into_inner();
        let less = rect.cut_left(self.screen.finger);
        let more = rect.cut_right(self.screen.finger);
        *value -=
            i32::from(self.button(less, Button::new(&format!("{label} -")).icon("icon.minus").wordless()));

        let id = self.widgets.id(Location::caller(), None);
        let mut response = self.interact(id, rect, label, Role::Ordinary);
        if let Some(widget) = self.widgets.all.last_mut() {
            widget.value = shown.into();
        }
        let track = Rect::new(rect.x + KNOB, rect.bottom() - 13.0, rect.w - 2.0 * KNOB, 3.0);
        // Only once a list has had its chance to take the stroke for scrolling.
        if let Some(at) = response.pointer.filter(|_| response.fired || self.widgets.is_sliding) {
            *value = low + ((at.x - track.x) / track.w * (high - low) as f32).round().clamp(0.0, 1e6) as i32;
        }
        if response.is_focused {
            *value += self.slider_step().unwrap_or(0);
        }

        *value +=
            i32::from(self.button(more, Button::new(&format!("{label} +")).icon("icon.plus").wordless()));
        *value = (*value).clamp(low, high);

        response.is_held = false;
        let face = self.surface(rect, CARD, &response);
        let mut words = Rect::new(face.x + GAP, track.y - LINE - GAP, face.w - 2.0 * GAP, LINE);
        self.canvas.label(shown, words.cut_right(text::width(shown)), Style::RIGHT.color(LACQUER));
        self.canvas.label(label, words, Style::LEFT.color(INK));
        let filled = Rect { w: track.w * (*value - low) as f32 / (high - low).max(1) as f32, ..track };
        self.canvas.rounded(track.inset(-1.0), WALNUT);
        self.canvas.fill(track, TAN);
        self.canvas.fill(filled, VERMILION);
        self.canvas.sprite_at("ui.knob", vec2(filled.right(), track.center().y), 1.0);
        *value != before
    }

    /// Tells a screen reader whether the last widget is on.
    fn note_is_on(&mut self, is_on: bool) {
        if let Some(widget) = self.widgets.all.last_mut() {
            widget.is_on = Some(is_on);
        }
    }

    fn slider_step(&mut self) -> Option<i32> {
        self.map_action(|action, key| {
            let step = if key.shift { 10 } else { 1 };
            match action {
                Action::Move(Dir::Left) => Some(-step),
                Action::Move(Dir::Right) => Some(step),
                _ => None,
            }
        })
    }
}
