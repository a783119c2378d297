//! The screen in words, for screen readers and end-to-end tests.

use std::fmt::Write;

use super::App;
use crate::platform::WidgetName;
use crate::ui::input::{Input, Key};
use crate::ui::layout::Rect;

impl App {
    /// For a screen reader.
    pub fn status(&self) -> String {
        let notices = self.cx.ui.notices().map(|notice| format!(" {notice}"));
        self.cx.ui.status.clone() + &notices.collect::<String>()
    }

    /// For a screen reader, as `assets/web/widgets.js` reads it.
    pub fn list_widgets(&self) -> String {
        let ui = &self.cx.ui;
        let mut text = ui.widgets.focused_index().map(|index| index.to_string()).unwrap_or_default();
        for widget in &ui.widgets.all {
            let Rect { x, y, w, h } = widget.visible;
            let [x, y, w, h] = [x, y, w, h].map(|dots| (dots * ui.screen.scale) as i32);
            let is_on = widget.is_on.map(|is_on| is_on.to_string()).unwrap_or_default();
            write!(text, "\n{}\t{is_on}\t{}\t{x}\t{y}\t{w}\t{h}", on_one_line(&widget.label), widget.value)
                .ok();
        }
        text
    }

    /// Returns whether the widget is still there.
    pub(super) fn focus_widget(&mut self, name: &WidgetName) -> bool {
        let widgets = &mut self.cx.ui.widgets;
        let is_there =
            widgets.all.get(name.index).is_some_and(|widget| on_one_line(&widget.label) == name.label);
        if is_there {
            widgets.focus_on(name.index);
            self.pass(None, 0.0);
        }
        is_there
    }

    pub(super) fn press_widget(&mut self, name: &WidgetName) {
        if self.focus_widget(name) {
            self.handle_input(Input::Key(Key::CONFIRM));
        }
    }

    /// The screen as lines of text, for end-to-end tests to find their way by.
    pub fn describe(&self) -> String {
        let ui = &self.cx.ui;
        let mut text = format!("status\t{}\n", self.status().replace('\n', " "));
        let is_still = ui.motion.is_still() && !ui.motion.awaits_job();
        text += &format!("still\t{is_still}\nwon\t{}\n", ui.has_won);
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

/// A label may be a player's own title.
fn on_one_line(label: &str) -> String {
    label.replace(['\t', '\n'], " ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::harness::Harness;
    use crate::platform::HostEvent;

    fn name(game: &Harness, label: &str) -> WidgetName {
        let index = game.app.cx.ui.widgets.all.iter().position(|widget| widget.label == label).unwrap();
        WidgetName { index, label: label.into() }
    }

    #[test]
    fn a_screen_reader_presses_widgets_and_hears_their_values() {
        let mut game = Harness::new();
        game.press("Settings");
        assert!(game.app.list_widgets().contains("\nSound\ttrue\t"));
        game.app.handle_event(HostEvent::PressWidget(name(&game, "Sound")));
        assert!(game.app.list_widgets().contains("\nSound\tfalse\t"));
        game.app.handle_event(HostEvent::PressWidget(name(&game, "Music +")));
        assert!(game.app.list_widgets().contains("\nMusic\t\t6\t"));
    }

    #[test]
    fn a_button_of_a_screen_that_has_gone_does_nothing() {
        let mut game = Harness::new();
        let stale = name(&game, "Settings");
        game.press("Settings");
        let before = game.app.list_widgets();
        game.app.handle_event(HostEvent::FocusWidget(stale));
        assert_eq!(game.app.list_widgets(), before);
    }
}
