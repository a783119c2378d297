//! A question over the rest of the scene, which hears nothing while it is open.

use super::{Button, Scroll};
use crate::ui::Ui;
use crate::ui::input::{Input, KeyCode, Phase};
use crate::ui::layout::{Cut, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::*;

const PADDING: f32 = 2.0 * GAP;
const WIDTH: f32 = 220.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Button(usize),
    /// By its last button, Esc, or a tap outside.
    Dismissed,
}

impl Ui {
    /// Call it last in a pass, for as long as it is open. `dismiss` labels a last button, which closes it.
    pub fn dialog(&mut self, question: &str, buttons: &[Button], dismiss: &str) -> Option<Answer> {
        if !std::mem::take(&mut self.is_covered) {
            self.dialog_scroll = Scroll::default();
        }
        self.widgets.all.clear();
        if !question.is_empty() {
            self.status = format!("{} {question}", self.status);
        }

        let room = self.safe_area();
        let (count, pitch) = (buttons.len() + 1, self.screen.finger + GAP);
        let columns = if self.screen.is_portrait() || (count + 2) as f32 * pitch < room.h { 1 } else { 2 };
        let width = (WIDTH * columns as f32).min(room.w) - 2.0 * PADDING;
        let words = if question.is_empty() { 0.0 } else { text::height(question, width) + GAP };
        let height = words + count.div_ceil(columns) as f32 * pitch - GAP;
        let inside = room.middle(vec2(width, height.min(room.h - 2.0 * PADDING)));
        self.canvas.fill(self.screen.rect, INK.faded(0.7));
        self.canvas.slab(inside.inset(-PADDING), PANEL);

        // A menu reads down its left edge; a short question has its answers in the middle.
        let aligned = if buttons.len() > 2 { Button::listed } else { std::convert::identity };
        let (mut answer, mut scroll) = (None, std::mem::take(&mut self.dialog_scroll));
        self.scroll(inside, &mut scroll, |ui, top| {
            let mut place = inside;
            (place.y, place.h) = (top, words - GAP);
            ui.canvas.paragraph(question, place, Style::CENTER);
            for (index, button) in
                buttons.iter().cloned().map(aligned).chain([Button::new(dismiss)]).enumerate()
            {
                (place.y, place.h) = (top + words + (index / columns) as f32 * pitch, pitch - GAP);
                if ui.button(place.column(index % columns, columns), button) {
                    answer =
                        Some(if index < buttons.len() { Answer::Button(index) } else { Answer::Dismissed });
                }
            }
            top + height
        });
        self.dialog_scroll = scroll;

        let is_outside = |input: &Input| matches!(input, Input::Pointer(pointer) if pointer.phase == Phase::Press && !inside.inset(-PADDING).contains(pointer.at));
        if self.key(KeyCode::Escape) || self.take(|input| is_outside(input).then_some(())).is_some() {
            answer = Some(Answer::Dismissed);
        }
        self.has_dialog = answer.is_none();
        answer
    }
}
