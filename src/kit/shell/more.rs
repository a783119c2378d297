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
        let MoreChoices { heading, mut before, tools, after } = choices;
        let tools_place = before.len();
        let choices = if *self == Self::Tools {
            tools
        } else {
            before.extend(after);
            before
        };
        let index = self.ask(ui, heading, toolbar::buttons(&choices), tools_place)?;
        Some(choices[index].command)
    }

    /// Returns an index into `buttons`. Under More, the button for Tools is put in among them.
    fn ask(
        &mut self,
        ui: &mut Ui,
        heading: &str,
        mut buttons: Vec<Button>,
        tools_place: usize,
    ) -> Option<usize> {
        let is_more = *self != Self::Tools;
        if is_more {
            buttons.insert(tools_place, Button::new(tr!("tools")).icon("icon.tools"));
        }
        let heading = if is_more { heading } else { tr!("tools") };
        let answer = ui.dialog(heading, &buttons, tr!("close"))?;
        *self = Self::Closed;
        match answer {
            Answer::Button(index) if is_more && index == tools_place => {
                *self = Self::Tools;
                None
            }
            Answer::Button(index) if is_more && index > tools_place => Some(index - 1),
            Answer::Button(index) => Some(index),
            Answer::Dismissed => None,
        }
    }
}
