//! The More dialog: whatever has no place on the toolbar.

use super::{Choice, CommonCommand, toolbar};
use crate::ui::Ui;
use crate::ui::theme::MINOR;
use crate::ui::widgets::Answer;
use crate::words::tr;

/// What a screen adds to the lines that every game has.
pub struct More<C> {
    pub heading: &'static str,
    /// They come first.
    pub own: Vec<Choice<C>>,
    /// Other things to copy, which stand between Copy link and Paste.
    pub copies: Vec<Choice<C>>,
}

impl<C> Default for More<C> {
    fn default() -> Self {
        Self { heading: "", own: Vec::new(), copies: Vec::new() }
    }
}

impl<C: Copy + From<CommonCommand>> More<C> {
    /// Returns `None` for as long as it stays open, and then the command that was chosen, if any.
    pub(super) fn show(self, ui: &mut Ui) -> Option<Option<C>> {
        let mut choices = self.own;
        let own_count = choices.len();
        choices.push(CommonCommand::CopyLink.choice());
        choices.extend(self.copies);
        choices.extend(
            [CommonCommand::Paste, CommonCommand::Help, CommonCommand::Settings].map(CommonCommand::choice),
        );

        // A screen's own lines stand out on paper from those that every screen has.
        let mut buttons = toolbar::buttons(&choices);
        for button in buttons.iter_mut().skip(own_count).filter(|_| own_count > 0) {
            *button = button.clone().finish(MINOR);
        }
        Some(match ui.dialog(self.heading, &buttons, tr!("close"))? {
            Answer::Button(index) => Some(choices[index].command),
            Answer::Dismissed => None,
        })
    }
}
