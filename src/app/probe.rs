//! The screen in words, for screen readers and end-to-end tests.

use std::fmt::Write;

use super::App;
use crate::ui::layout::Rect;

impl App {
    /// For a screen reader.
    pub fn status(&self) -> String {
        // Scripts look for the word that announces a win, so a title or a quoted file must not fake it.
        let notices = self.cx.ui.notices().map(|notice| format!(" {}", notice.replace("Solved", "solved")));
        self.cx.ui.status.clone() + &notices.collect::<String>()
    }

    /// The screen as lines of text, for end-to-end tests to find their way by.
    pub fn describe(&self) -> String {
        let ui = &self.cx.ui;
        let mut text =
            format!("status\t{}\nstill\t{}\n", self.status().replace('\n', " "), ui.motion.is_still());
        let mut list = |kind: &str, name: &str, rect: Rect| {
            let [x, y, w, h] = [rect.x, rect.y, rect.w, rect.h].map(|dots| dots * ui.screen.scale);
            writeln!(text, "{kind}\t{name}\t{x}\t{y}\t{w}\t{h}").ok();
        };
        for widget in &ui.widgets.all {
            list("widget", &widget.label, widget.visible);
        }
        if let Some(widget) = ui.widgets.focused() {
            list("focus", &widget.label, widget.visible);
        }
        for mark in &ui.marks {
            list("mark", mark.name, mark.rect);
        }
        text.extend(self.link().map(|link| format!("link\t{link}\n")));
        text
    }
}
