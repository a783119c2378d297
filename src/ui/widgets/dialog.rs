//! A question over the rest of the scene, which gets no input while it is open.

use super::{Button, Scroll};
use crate::ui::Ui;
use crate::ui::input::{Input, Phase};
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect, vec2};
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
        let count = buttons.len() + 1;
        let pitch = self.screen.finger + GAP;
        let columns = if self.screen.is_portrait() || (count + 2) as f32 * pitch < room.h { 1 } else { 2 };
        let width = (WIDTH * columns as f32).min(room.w) - 2.0 * PADDING;
        let words = if question.is_empty() { 0.0 } else { text::height(question, width) + GAP };
        let height = words + count.div_ceil(columns) as f32 * pitch - GAP;
        let inside = room.middle(vec2(width, height.min(room.h - 2.0 * PADDING)));
        self.canvas.fill(self.screen.rect, INK.faded(0.7));
        let panel = inside.inset(-PADDING);
        self.canvas.slab(panel, PANEL);

        // A menu reads down its left edge; a short question has its answers in the middle.
        let aligned = if buttons.len() > 2 { Button::listed } else { std::convert::identity };
        let mut answer = None;
        let mut scroll = std::mem::take(&mut self.dialog_scroll);
        self.scroll(inside, &mut scroll, |ui, top| {
            ui.canvas.paragraph(question, Rect { y: top, h: words - GAP, ..inside }, Style::CENTER);
            for (index, button) in
                buttons.iter().cloned().map(aligned).chain([Button::new(dismiss)]).enumerate()
            {
                let row =
                    Rect { y: top + words + (index / columns) as f32 * pitch, h: pitch - GAP, ..inside };
                if ui.button(row.column(index % columns, columns), button) {
                    answer =
                        Some(if index < buttons.len() { Answer::Button(index) } else { Answer::Dismissed });
                }
            }
            top + height
        });
        self.dialog_scroll = scroll;

        if self.action(Action::Back) || self.press_outside(panel) {
            answer = Some(Answer::Dismissed);
        }
        self.has_dialog = answer.is_none();
        answer
    }

    fn press_outside(&mut self, panel: Rect) -> bool {
        let press = self.take(|input| match *input {
            Input::Pointer(pointer) if pointer.phase == Phase::Press && !panel.contains(pointer.at) => {
                Some(())
            }
            _ => None,
        });
        press.is_some()
    }
}
