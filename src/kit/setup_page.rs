//! The frame of a set-up page: a preview of what it will make, its rows, and Start under the thumb.

use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::{COLUMN_WIDTH, GAP, GOLD, INK, PAPER, PLAQUE};
use crate::ui::widgets::{Button, Rows, Scroll};
use crate::words::tr;

const START_HEIGHT: f32 = 36.0;
/// The rows scroll rather than leave the preview less of the height than this.
const PREVIEW_SHARE: f32 = 0.3;
const WIDEST_LANDSCAPE: f32 = 540.0;

pub struct SetupPage<'a> {
    pub title: &'a str,
    /// Stands under the preview: the best so far, or why it cannot start.
    pub caption: &'a str,
    pub can_start: bool,
}

pub struct SetupResponse {
    /// The inside of an empty picture frame. Draw the preview in it, on `Ui::canvas`.
    pub preview: Rect,
    pub wants_start: bool,
    pub is_leaving: bool,
}

impl SetupPage<'_> {
    pub fn show(
        &self,
        ui: &mut Ui,
        scroll: &mut Scroll,
        content: &mut dyn FnMut(&mut Ui, &mut Rows),
    ) -> SetupResponse {
        let response = self.show_unframed(ui, scroll, content);
        SetupResponse { preview: self.draw_frame(ui, response.preview), ..response }
    }

    /// For a preview that has a frame of its own. It gets all the room, and there is no caption.
    pub fn show_unframed(
        &self,
        ui: &mut Ui,
        scroll: &mut Scroll,
        content: &mut dyn FnMut(&mut Ui, &mut Rows),
    ) -> SetupResponse {
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, self.title);
        if !self.can_start {
            ui.status = format!("{}. {}", self.title, self.caption);
        }
        let start_height = START_HEIGHT.max(ui.screen.finger);
        let preview = if ui.screen.is_portrait() {
            area = area.no_wider_than(COLUMN_WIDTH);
            ui.measure_rows(area.w, scroll, content);
            let spare = area.h - start_height - scroll.panel_height() - 2.0 * GAP;
            area.cut_top(spare.max(area.h * PREVIEW_SHARE).floor())
        } else {
            let width = area.w.min(WIDEST_LANDSCAPE);
            let frame_width = (width * 0.44).floor();
            ui.measure_rows((width - frame_width - GAP).min(COLUMN_WIDTH), scroll, content);
            let height = scroll.panel_height() + GAP + start_height;
            area = area.middle(vec2(width, area.h));
            let preview = area.cut_left(frame_width);
            area = area.middle(vec2(area.w, height.min(area.h)));
            preview
        };
        let start = area.cut_bottom(start_height);
        ui.rows(area, scroll, content);
        let button = Button::new(tr!("start")).icon("icon.play").primary().large();
        let wants_start = ui.button(start, button.enabled(self.can_start));
        SetupResponse { preview, wants_start, is_leaving }
    }

    fn draw_frame(&self, ui: &mut Ui, room: Rect) -> Rect {
        let frame = room.middle(vec2(room.w, room.h.min(room.w)));
        ui.canvas.slab(frame, PLAQUE);
        let mut inside = frame.inset(GAP + 1.0);
        if !self.caption.is_empty() {
            let caption = inside.cut_bottom(text::height(self.caption, inside.w));
            let color = if self.can_start { PAPER } else { GOLD };
            ui.canvas.paragraph(self.caption, caption, Style::CENTER.color(color));
        }
        ui.canvas.fill(inside, INK);
        inside.inset(1.0)
    }
}
