//! Asks for a name: by keys in a window, and on a page through the browser, which can raise a phone's keyboard.

use crate::platform;
use crate::rules::fault::plain_text;
use crate::ui::Ui;
use crate::ui::keymap::Typing;
use crate::ui::widgets::{Answer, Button};
use crate::words::tr;

/// In characters.
const LONGEST_NAME: usize = 40;

pub struct Naming {
    name: String,
}

pub enum Named {
    As(String),
    Cancelled,
}

impl Naming {
    pub fn start(name: &str) -> Self {
        platform::begin_typing(tr!("editor.name.ask"), name);
        Self { name: name.into() }
    }

    /// Call it last in a pass, until it answers.
    pub fn update(&mut self, ui: &mut Ui) -> Option<Named> {
        if platform::IS_WEB {
            return platform::typed_answer().map(|name| Named::As(tidy(&name).trim().into()));
        }
        match ui.typing() {
            Some(Typing::Text(text)) => self.name = tidy(&(self.name.clone() + &text)),
            Some(Typing::Backspace) => _ = self.name.pop(),
            None => {}
        }
        let question = format!("{}\n\n{}_\n", tr!("editor.name.ask"), self.name);
        let done = Button::new(tr!("editor.name.done")).primary();
        Some(match ui.dialog(&question, &[done], tr!("cancel"))? {
            Answer::Button(_) => Named::As(self.name.trim().into()),
            Answer::Dismissed => Named::Cancelled,
        })
    }
}

impl Drop for Naming {
    fn drop(&mut self) {
        platform::end_typing();
    }
}

fn tidy(name: &str) -> String {
    plain_text(name, LONGEST_NAME).chars().take(LONGEST_NAME).collect()
}
