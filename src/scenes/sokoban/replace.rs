//! Asks what to do with a file that has the name of a pack already kept.

use super::opening::NewPack;
use crate::kit::{Context, Scene, Transition};
use crate::save::Namesake;
use crate::ui::widgets::{Answer, Button};
use crate::words::tr;

const REPLACE: Answer = Answer::Button(0);

pub struct AskToReplace(pub NewPack);

impl Scene for AskToReplace {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let question = tr!("sokoban.replace.sure", name = self.0.name);
        let buttons = [Button::new(tr!("sokoban.replace")), Button::new(tr!("sokoban.keep-both"))];
        let namesake = match cx.ui.dialog(&question, &buttons, tr!("cancel")) {
            None => return Transition::Stay,
            Some(Answer::Dismissed) => return Transition::Pop,
            Some(REPLACE) => Namesake::Replace,
            Some(Answer::Button(_)) => Namesake::Keep,
        };
        let opened = self.0.keep_and_open(cx, namesake);
        cx.replace(opened)
    }

    /// The puzzle that was open stays until the player has answered, and so do other files of the same drop.
    fn is_loading(&self) -> bool {
        true
    }
}
