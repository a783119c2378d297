//! The tray of things to draw with: under the board in portrait, and beside it in landscape.

use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::Style;
use crate::ui::theme::{CARD, CHOSEN, COLUMN_WIDTH, GAP, GOLD, LINE};
use crate::ui::widgets::{BlankButton, Button};

const SLOT_SIDE: f32 = 46.0;
/// A screen with a shorter side than this has small slots, to leave room for the board.
const ROOMY: f32 = 250.0;
const SMALL_SLOT_SIDE: f32 = 36.0;

pub struct Slot {
    pub label: &'static str,
    pub picture: Sprite,
}

pub struct Tray {
    pub rect: Rect,
    count: usize,
}

impl Tray {
    /// Takes the room for `count` slots out of `area`.
    pub fn cut(ui: &Ui, area: &mut Rect, count: usize) -> Self {
        let is_roomy = ui.screen.rect.size().min_element() >= ROOMY;
        let side = if is_roomy { SLOT_SIDE } else { SMALL_SLOT_SIDE }.max(ui.screen.finger);
        let rect = if ui.screen.is_portrait() {
            area.cut_bottom(side).middle(vec2(area.w.min(COLUMN_WIDTH), side))
        } else {
            area.cut_right(side).middle(vec2(side, area.h.min(count as f32 * (side + GAP) - GAP)))
        };
        Self { rect, count }
    }

    pub fn slot(&self, index: usize) -> Rect {
        if self.rect.w > self.rect.h {
            self.rect.column(index, self.count)
        } else {
            self.rect.row(index, self.count)
        }
    }

    /// A press on a slot chooses it, and so do the keys for the previous and next piece.
    pub fn show(&self, ui: &mut Ui, slots: &[Slot], chosen: &mut usize) {
        if ui.action(Action::PreviousPiece) {
            *chosen = (*chosen + self.count - 1) % self.count;
        }
        if ui.action(Action::NextPiece) {
            *chosen = (*chosen + 1) % self.count;
        }
        for (index, slot) in slots.iter().enumerate() {
            let is_chosen = index == *chosen;
            let rect = self.slot(index);
            let button = Button::new(slot.label).finish(CARD).chosen(is_chosen);
            let BlankButton { fired, face } = ui.blank_button(rect, &button);
            if fired {
                *chosen = index;
            }
            if is_chosen {
                ui.canvas.outline(rect.inset(-1.0), 1.0, GOLD);
            }
            let zoom = if rect.h < SLOT_SIDE { ui.screen.small_text_zoom() } else { 1.0 };
            let words = Rect { y: face.bottom() - LINE * zoom, h: LINE * zoom, ..face };
            let window = Rect { h: face.h - words.h + GAP / 2.0, ..face }.inset(GAP / 2.0);
            ui.canvas.sprite(slot.picture, ui.screen.fit(slot.picture.size(), window));
            let color = if is_chosen { CHOSEN.text } else { CARD.text };
            ui.canvas.label(slot.label, words, Style::CENTER.color(color).zoom(zoom));
        }
    }
}
