//! A question over the rest of the scene, which gets no input while it is open.

use super::{Button, Scroll};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Input, Phase};
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect, Screen, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::*;

const PADDING: f32 = 9.0;
const WIDTH: f32 = 220.0;
const WIDEST_MENU: f32 = 340.0;
const MENU_ROW: f32 = 38.0;
const NARROWEST_MENU_COLUMN: f32 = 72.0;

/// How a dialog's buttons are set out, above the one that dismisses it.
struct Grid {
    /// Many buttons with icons, shown as paper cards.
    is_menu: bool,
    width: f32,
    columns: usize,
    /// From one row to the next.
    pitch: f32,
}

impl Grid {
    fn new(screen: Screen, room: Rect, buttons: &[Button]) -> Self {
        let is_menu = buttons.len() > 2 && buttons.iter().all(|button| button.icon.is_some());
        if is_menu {
            let width = WIDEST_MENU.min(room.w) - 2.0 * PADDING;
            let longest = buttons.iter().map(|button| text::width(button.label)).fold(0.0, f32::max);
            // Small words are better than one long column.
            let column = (longest + 3.0 * GAP)
                .min((width / 2.0 - GAP).max(longest * screen.small_text_zoom() + 2.0 * GAP));
            let most_columns = ((width + GAP) / (column.max(NARROWEST_MENU_COLUMN) + GAP)).max(1.0) as usize;
            // Even rows keep a last button from having a whole row to itself.
            let columns = buttons.len().div_ceil(buttons.len().div_ceil(most_columns));
            return Self { is_menu, width, columns, pitch: MENU_ROW.max(screen.finger) + GAP };
        }
        let pitch = screen.finger + GAP;
        let columns = if screen.is_portrait() || (buttons.len() + 3) as f32 * pitch < room.h { 1 } else { 2 };
        Self { is_menu, width: (WIDTH * columns as f32).min(room.w) - 2.0 * PADDING, columns, pitch }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Button(usize),
    /// By its last button, Esc, or a tap outside.
    Dismissed,
}

/// Something drawn between a dialog's question and its buttons.
pub struct Figure<'a> {
    pub height: f32,
    pub draw: &'a dyn Fn(&mut Canvas, Rect),
}

impl Ui {
    /// Call it last in a pass, for as long as it is open. `dismiss` labels a last button, which closes it.
    pub fn dialog(&mut self, question: &str, buttons: &[Button], dismiss: &str) -> Option<Answer> {
        self.dialog_with(question, None, buttons, dismiss)
    }

    pub fn dialog_with(
        &mut self,
        question: &str,
        figure: Option<Figure>,
        buttons: &[Button],
        dismiss: &str,
    ) -> Option<Answer> {
        if !std::mem::take(&mut self.is_covered) {
            self.dialog_scroll = Scroll::default();
        }
        self.widgets.all.clear();
        if !question.is_empty() {
            self.status = format!("{} {question}", self.status).trim_start().into();
        }

        let mut room = self.safe_area();
        room.cut_top(GAP);
        let Grid { is_menu, width, columns, pitch } = Grid::new(self.screen, room, buttons);
        let words = if question.is_empty() { 0.0 } else { text::height(question, width) + GAP };
        let head = words + figure.as_ref().map_or(0.0, |figure| figure.height + 2.0 * GAP);
        let height = head + buttons.len().div_ceil(columns) as f32 * pitch + self.screen.finger;
        let mut inside = room.middle(vec2(width, height.min(room.h - 2.0 * PADDING)));
        if is_menu && self.screen.is_portrait() {
            inside.y = room.bottom() - PADDING - inside.h;
        }
        self.canvas.fill(self.screen.rect, INK.faded(0.55));
        let panel = inside.inset(-PADDING);
        self.canvas.slab(panel, PANEL);
        self.canvas.roof(panel);

        let mut answer = None;
        let mut scroll = std::mem::take(&mut self.dialog_scroll);
        self.scroll(inside, &mut scroll, |ui, top| {
            ui.canvas.paragraph(question, Rect { y: top, h: words - GAP, ..inside }, Style::CENTER);
            if let Some(Figure { height, draw }) = figure {
                draw(&mut ui.canvas, Rect { y: top + words, h: height, ..inside });
            }
            for (index, button) in buttons.iter().cloned().enumerate() {
                let finish = if button.finish == PLAIN { CARD } else { button.finish };
                let button = if is_menu { button.finish(finish).stacked() } else { button };
                let row = Rect { y: top + head + (index / columns) as f32 * pitch, h: pitch - GAP, ..inside };
                let in_row = columns.min(buttons.len() - index / columns * columns);
                if ui.button(row.column(index % columns, in_row), button) {
                    answer = Some(Answer::Button(index));
                }
            }
            let last_row = Rect { y: top + height - ui.screen.finger, h: ui.screen.finger, ..inside };
            if ui.button(last_row, Button::new(dismiss)) {
                answer = Some(Answer::Dismissed);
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
