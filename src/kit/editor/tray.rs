//! The tray of things to draw with: under the board in portrait, and beside it in landscape.

use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::{CARD, CHOSEN, COLUMN_WIDTH, GAP, GOLD, LINE, PLAQUE, RAIL};
use crate::ui::widgets::{BlankButton, Button, place_in_row};

const SLOT_SIDE: f32 = 46.0;
/// A screen with a shorter side than this has small slots, to leave room for the board.
const ROOMY: f32 = 250.0;
const SMALL_SLOT_SIDE: f32 = 36.0;

pub struct Slot {
    pub label: &'static str,
    pub picture: Sprite,
}

pub struct Tray<'a> {
    pub rect: Rect,
    slots: &'a [Slot],
}

impl<'a> Tray<'a> {
    /// Takes the room for the slots out of `area`.
    pub fn cut(ui: &Ui, area: &mut Rect, slots: &'a [Slot]) -> Self {
        let is_roomy = ui.screen.rect.size().min_element() >= ROOMY;
        let side = if is_roomy { SLOT_SIDE } else { SMALL_SLOT_SIDE }.max(ui.screen.finger);
        let rect = if ui.screen.is_portrait() {
            area.cut_bottom(side).middle(vec2(area.w.min(COLUMN_WIDTH), side))
        } else {
            let longest = slots.iter().map(|slot| text::width(slot.label)).fold(0.0, f32::max);
            let width = if is_roomy { side.max(longest + 2.0 * GAP) } else { side };
            area.cut_right(width).middle(vec2(width, area.h.min(slots.len() as f32 * (side + GAP) - GAP)))
        };
        Self { rect, slots }
    }

    pub fn slot(&self, index: usize) -> Rect {
        if self.rect.w < self.rect.h {
            return self.rect.row(index, self.slots.len());
        }
        // Small slots have small words, and no width to give to a long one.
        if self.rect.h < SLOT_SIDE {
            return self.rect.column(index, self.slots.len());
        }
        let buttons: Vec<_> = self.slots.iter().map(|slot| Button::new(slot.label)).collect();
        place_in_row(self.rect, &buttons, index)
    }

    /// A press on a slot chooses it, and so do the keys for the previous and next piece.
    pub fn show(&self, ui: &mut Ui, chosen: &mut usize) {
        if ui.action(Action::PreviousPiece) {
            *chosen = (*chosen + self.slots.len() - 1) % self.slots.len();
        }
        if ui.action(Action::NextPiece) {
            *chosen = (*chosen + 1) % self.slots.len();
        }
        ui.canvas.slab(self.rect.inset(-RAIL), PLAQUE);
        for (index, slot) in self.slots.iter().enumerate() {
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
