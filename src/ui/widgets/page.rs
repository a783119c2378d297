//! The frame of an ordinary screen: a header with a way back, and a column of rows.

use super::{Button, Scroll};
use crate::ui::Ui;
use crate::ui::focus::Role;
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::*;
use crate::words::tr;

/// Hands out the rows of a column from the top down.
pub struct Rows {
    rest: Rect,
    finger: f32,
}

impl Rows {
    pub fn of_height(&mut self, height: f32) -> Rect {
        self.rest.cut_top(height)
    }

    /// For a button, toggle or choice.
    pub fn normal(&mut self) -> Rect {
        self.of_height(self.finger.max(2.0 * LINE))
    }

    /// For a slider, or a button with a detail line.
    pub fn tall(&mut self) -> Rect {
        self.of_height(self.finger.max(2.0 * LINE + 2.0 * GAP))
    }

    pub fn heading(&mut self, ui: &mut Ui, heading: &str) {
        let mut row = self.of_height(LINE + GAP);
        row.cut_top(0.0);
        row.cut_left(0.0);
        ui.canvas.label(heading, row.cut_left(text::width(heading).min(row.w)), Style::LEFT.color(GOLD));
        ui.canvas.fill(row.middle(vec2(row.w, 1.0)), DUSK);
    }

    pub fn paragraph(&mut self, ui: &mut Ui, words: &str, style: Style) {
        let width = self.rest.w - 2.0 * GAP;
        let row = self.of_height(text::height(words, width));
        ui.canvas.paragraph(words, row.middle(vec2(width, row.h)), style);
    }
}

/// Between a panel's edge and its rows.
const PANEL_MARGIN: f32 = 7.0;

impl Scroll {
    /// Of a panel that would show all its rows, as they were last measured.
    pub fn panel_height(&self) -> f32 {
        self.height + 2.0 * PANEL_MARGIN
    }
}

impl Ui {
    /// The screen inside its margin.
    pub fn safe_area(&self) -> Rect {
        self.screen.rect.inset(GAP)
    }

    /// Whether Back was pressed, or Esc.
    pub fn back_button(&mut self, rect: Rect) -> bool {
        let button = Button::new(tr!("back")).icon("icon.back").role(Role::Back);
        self.button(rect, button) | self.action(Action::Back)
    }

    /// Cuts a header off `area`, and says whether the player wants to go back.
    pub fn header(&mut self, area: &mut Rect, title: &str) -> bool {
        let mut row = area.cut_top(self.screen.finger);
        let back = row.cut_left((text::width(tr!("back")) + 26.0).max(self.screen.finger));
        if text::width(title) < row.w - back.w - GAP {
            row.cut_right(back.w);
        }
        self.canvas.label(title, row, Style::CENTER.color(GOLD));
        title.clone_into(&mut self.status);
        self.back_button(back)
    }

    /// Narrows `area` to a column, and cuts off its foot for a button that must stay in sight.
    pub fn footer(&self, area: &mut Rect) -> Rect {
        *area = area.middle(vec2(area.w.min(COLUMN_WIDTH), area.h));
        // Only upright is the very bottom under a thumb.
        if !self.screen.is_portrait() {
            area.h = area.h.min(COLUMN_WIDTH);
        }
        area.cut_bottom(self.screen.finger)
    }

    /// A scrolling column down the middle of `area`.
    pub fn rows(&mut self, area: Rect, scroll: &mut Scroll, content: impl FnOnce(&mut Ui, &mut Rows)) {
        let column = area.middle(vec2(area.w.min(COLUMN_WIDTH), area.h));
        self.scroll(column, scroll, |ui, top| {
            let mut rows = Rows { rest: Rect { y: top, ..column }, finger: ui.screen.finger };
            content(ui, &mut rows);
            rows.rest.y - GAP
        });
    }

    /// A whole screen of a header and rows. Whether the player wants to go back.
    pub fn page(
        &mut self,
        title: &str,
        scroll: &mut Scroll,
        content: impl FnOnce(&mut Ui, &mut Rows),
    ) -> bool {
        let mut area = self.safe_area();
        let is_leaving = self.header(&mut area, title);
        self.rows(area, scroll, content);
        is_leaving
    }
}
