//! Guarding progress from a browser, which may erase what it stores.

use super::App;
use crate::kit::{Context, Request, Scene, Transition};
use crate::platform;
use crate::save::Save;

use crate::ui::widgets::{Answer, Button};
use crate::words::tr;

const HAS_ADVISED: &str = "advised-to-export";
/// How many solved puzzles are worth a warning.
const WORTH_LOSING: usize = 10;

#[derive(Default)]
pub struct Safekeeping {
    has_asked_to_keep_storage: bool,
}

impl Safekeeping {
    pub fn watch(&mut self, app: &mut App) {
        // Not before the first win, since a browser may put the question to the player.
        if !self.has_asked_to_keep_storage && app.cx.save.solved_count() > 0 {
            self.has_asked_to_keep_storage = true;
            platform::ask_to_keep_storage();
        }
        // Only on the title, where it interrupts no game.
        if app.steps_back() == 0
            && !platform::is_installed()
            && let Some(advice) = ExportAdvice::if_due(&mut app.cx.save)
        {
            app.show_between_frames(advice);
        }
    }
}

/// Suggests exporting or installing.
struct ExportAdvice;

impl ExportAdvice {
    /// Once only, when there is progress worth losing.
    fn if_due(save: &mut Save) -> Option<Self> {
        if save.setting(HAS_ADVISED).is_some() || save.solved_count() < WORTH_LOSING {
            return None;
        }
        save.set(HAS_ADVISED, true);
        Some(Self)
    }
}

impl Scene for ExportAdvice {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let export = Button::new(tr!("settings.export")).icon("icon.export");
        let answer = cx.ui.dialog(tr!("web.advice"), &[export], tr!("web.not-now"));
        if answer == Some(Answer::Button(0)) {
            cx.requests.push(Request::Export);
        }
        Transition::Stay.or_pop(answer.is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::harness::Harness;
    use crate::rules::sokoban::GAME;

    #[test]
    fn advice_waits_for_progress_and_comes_once() {
        let mut game = Harness::new();
        for level in 0..WORTH_LOSING {
            assert!(ExportAdvice::if_due(&mut game.app.cx.save).is_none());
            game.app.cx.save.record(GAME, &level.to_string(), None);
        }
        let advice = ExportAdvice::if_due(&mut game.app.cx.save).unwrap();
        game.app.show(Ok(Box::new(advice)));
        game.wait(1.0);
        game.audit();
        assert!(ExportAdvice::if_due(&mut game.reloaded().app.cx.save).is_none());
    }
}
