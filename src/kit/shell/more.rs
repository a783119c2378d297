//! The More dialog, and the Tools dialog behind it: whatever has no place on the toolbar.

use super::{Choice, toolbar};
use crate::ui::Ui;
use crate::ui::widgets::Answer;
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
        let commands = |choices: Vec<Choice<C>>| choices.into_iter().map(|choice| choice.map(Some));
        let (heading, choices): (_, Vec<_>) = if *self == Self::Tools {
            (tr!("tools"), commands(tools).collect())
        } else {
            // The way to Tools is the one choice without a command.
            let way_to_tools = Choice::new(None, tr!("tools"), "icon.tools");
            (heading, commands(before).chain([way_to_tools]).chain(commands(after)).collect())
        };
        let answer = ui.dialog(heading, &toolbar::buttons(&choices), tr!("close"))?;
        *self = Self::Closed;
        let Answer::Button(index) = answer else { return None };
        let command = choices[index].command;
        if command.is_none() {
            *self = Self::Tools;
        }
        command
    }
}
