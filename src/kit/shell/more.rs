//! The More dialog, and the Tools dialog behind it: whatever has no place on the toolbar.

use super::{Choice, toolbar};
use crate::ui::Ui;
use crate::ui::widgets::{Answer, Button};
use crate::words::tr;

/// What a screen adds to the buttons that every game has under More and Tools.
pub struct More<C> {
    pub heading: &'static str,
    /// The one button of its own under More. In a campaign the way to the other levels takes its place.
    pub first: Option<Choice<C>>,
    pub tools: Vec<Choice<C>>,
    /// Share gives a picture, since a result is on show.
    pub has_picture: bool,
}

impl<C> Default for More<C> {
    fn default() -> Self {
        Self { heading: "", first: None, tools: Vec::new(), has_picture: false }
    }
}

/// Which of the two dialogs is open.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum MoreDialog {
    #[default]
    Closed,
    More,
    Tools,
}

/// The buttons of both dialogs. Tools stands between `before` and `after`, which together have at most four.
pub struct MoreChoices<C> {
    pub heading: &'static str,
    pub before: Vec<Choice<C>>,
    pub tools: Vec<Choice<C>>,
    pub after: Vec<Choice<C>>,
}

impl MoreDialog {
    pub fn is_open(self) -> bool {
        self != Self::Closed
    }

    /// Call it while it is open, after every other widget. Any answer but Tools closes it.
    pub fn show<C: Copy>(&mut self, ui: &mut Ui, choices: MoreChoices<C>) -> Option<C> {
        let MoreChoices { heading, before, tools, after } = choices;
        let entries = |choices: &[Choice<C>]| -> Vec<(Option<C>, Button<'static>)> {
            choices.iter().map(|choice| Some(choice.command)).zip(toolbar::buttons(choices)).collect()
        };
        let door = (None, Button::new(tr!("tools")).icon("icon.tools"));
        let (heading, entries) = match self {
            Self::Tools => (tr!("tools"), entries(&tools)),
            _ => (heading, [entries(&before), vec![door], entries(&after)].concat()),
        };
        let (commands, buttons): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
        let Answer::Button(index) = ui.dialog(heading, &buttons, tr!("close"))? else {
            *self = Self::Closed;
            return None;
        };
        *self = if commands[index].is_some() { Self::Closed } else { Self::Tools };
        commands[index]
    }
}
