//! Buttons that stand for commands, on the toolbar, on the end card or under More.

use crate::ui::widgets::Button;

/// A button, and the command that it gives.
pub struct Choice<C> {
    pub command: C,
    button: Button<'static>,
}

impl<C> Choice<C> {
    pub fn new(command: C, label: &'static str, icon: &str) -> Self {
        Self { command, button: Button::new(label).icon(icon) }
    }

    pub fn map<D>(self, wrap: impl FnOnce(C) -> D) -> Choice<D> {
        Choice { command: wrap(self.command), button: self.button }
    }

    pub fn primary(self) -> Self {
        Self { button: self.button.primary(), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { button: self.button.enabled(is_enabled), ..self }
    }

    pub fn tag(self, tag: &'static str) -> Self {
        Self { button: self.button.tag(tag), ..self }
    }

    /// For a button that switches something on and off.
    pub fn chosen(self, is_on: bool) -> Self {
        Self { button: self.button.chosen(is_on), ..self }
    }
}

pub fn buttons<C>(choices: &[Choice<C>]) -> Vec<Button<'static>> {
    choices.iter().map(|choice| choice.button.clone()).collect()
}
