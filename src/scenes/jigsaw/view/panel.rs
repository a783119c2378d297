//! The two buttons by the board: Preview and Numbers.

use super::{JigsawView, NUMBERS, needs_numbers};
use crate::kit::Context;
use crate::kit::play::Session;
use crate::scenes::jigsaw::layout::Panel;
use crate::ui::layout::Rect;
use crate::ui::widgets::Button;
use crate::ui::{keymap, text};
use crate::words::tr;

/// What an icon and the gaps around it add to a button's word.
const ICON_ROOM: f32 = 22.0;

impl JigsawView {
    pub(super) fn update_panel(&mut self, cx: &mut Context, session: &Session<Self>) {
        let Some(Panel { buttons: [preview_rect, numbers_rect], .. }) = self.layout.panel else { return };
        let ui = &mut cx.ui;

        let preview =
            panel_button(tr!("jigsaw.preview"), "icon.eye", preview_rect).chosen(self.previewing.is_some());
        if ui.button(preview_rect, preview) | ui.action(keymap::Action::Preview) {
            self.previewing = if self.previewing.is_some() { None } else { Some(session.revision()) };
        }

        let numbers = panel_button(tr!("jigsaw.numbers"), "jigsaw.numbers", numbers_rect)
            .chosen(self.has_numbers && self.art.is_some())
            .enabled(self.art.is_some());
        if ui.button(numbers_rect, numbers) | ui.action(keymap::Action::Numbers) {
            self.has_numbers = !self.has_numbers;
            if !needs_numbers(&self.order, self.page) {
                cx.save.set(NUMBERS.name, self.has_numbers);
            }
        }
    }
}

/// With its word beside its icon or under it, or with the icon alone, as `rect` has room.
fn panel_button(label: &'static str, icon: &'static str, rect: Rect) -> Button<'static> {
    let button = Button::new(label).icon(icon);
    match rect.w - text::width(label) {
        ICON_ROOM.. => button,
        -4.0.. => button.stacked(),
        _ => button.wordless(),
    }
}
