//! Asks for a name: by keys in a window, and on a page through the browser, which can raise a phone's keyboard.

use crate::platform;
use crate::rules::fault::plain_text;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::Typing;
use crate::ui::layout::{Cut, Rect};
use crate::ui::text::{self, Style};
use crate::ui::theme::{GAP, INK, LACQUER, PAPER};
use crate::ui::widgets::{Answer, Button, Figure};
use crate::words::tr;

/// In characters.
const LONGEST_NAME: usize = 40;
const FIELD_HEIGHT: f32 = 24.0;
const CARET: f32 = 2.0;

pub struct Naming {
    question: &'static str,
    name: String,
}

pub enum Named {
    As(String),
    Cancelled,
}

impl Naming {
    pub fn start(question: &'static str, name: &str) -> Self {
        platform::begin_typing(question, name);
        Self { question, name: name.into() }
    }

    /// Call it last in a pass, until it answers.
    pub fn update(&mut self, ui: &mut Ui) -> Option<Named> {
        if platform::IS_WEB {
            return platform::typed_answer().map(|name| Named::As(tidy_name(&name).trim().into()));
        }
        match ui.typing() {
            Some(Typing::Text(text)) => self.name = tidy_name(&(self.name.clone() + &text)),
            Some(Typing::Backspace) => _ = self.name.pop(),
            None => {}
        }
        let field = Figure { height: FIELD_HEIGHT, draw: &|canvas, rect| self.draw_field(canvas, rect) };
        let done = Button::new(tr!("editor.name.done")).primary();
        let answer = ui.dialog_with(self.question, Some(field), &[done], tr!("cancel"));
        ui.status += &format!("\n{}", self.name);
        Some(match answer? {
            Answer::Button(_) => Named::As(self.name.trim().into()),
            Answer::Dismissed => Named::Cancelled,
        })
    }

    /// A slip of paper. Of a long name it shows the end, where the typing is.
    fn draw_field(&self, canvas: &mut Canvas, field: Rect) {
        canvas.rounded(field, INK);
        canvas.fill(field.inset(1.0), PAPER);
        let room = field.inset(GAP + 1.0);
        let width = text::width(&self.name);
        let words = Rect { x: room.x.min(room.right() - width - CARET), w: width, ..room };
        canvas.clipped(field.inset(2.0), |canvas| canvas.label(&self.name, words, Style::LEFT.color(INK)));
        canvas.fill(Rect { x: words.right(), w: CARET, ..room }, LACQUER);
    }
}

impl Drop for Naming {
    fn drop(&mut self) {
        platform::end_typing();
    }
}

pub fn tidy_name(name: &str) -> String {
    plain_text(name, LONGEST_NAME).chars().take(LONGEST_NAME).collect()
}
