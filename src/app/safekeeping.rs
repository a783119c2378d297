//! Exporting, and guarding progress from a browser, which may erase what it stores and may download nothing.

use super::App;
use crate::kit::{Context, Request, Scene, Transition};
use crate::platform::{self, Host};
use crate::save::Save;
use crate::ui::motion::Wake;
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
            ask(app, advice);
        }
    }
}

pub fn export(app: &mut App, host: &mut Host) {
    let name = format!("fangge-{}.txt", app.cx.today);
    let text = app.cx.save.export();
    export_file(app, host, name, text);
}

pub fn export_file(app: &mut App, host: &mut Host, name: String, text: String) {
    let cx = &mut app.cx;
    match host.export(cx.save.storage(), &name, text.as_bytes()) {
        Ok(Some(path)) => cx.ui.notify(tr!("save.exported", name = path.display())),
        Ok(None) => ask(app, DownloadOffer { name, text, can_share: platform::can_share() }),
        Err(fault) => cx.ui.notify(fault),
    }
}

fn ask(app: &mut App, question: impl Scene + 'static) {
    app.show(Ok(Box::new(question)));
    app.cx.ui.motion.wake(Wake::Redraw);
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

/// A page cannot tell whether its download was saved, and inside a chat app it never is. So this claims
/// nothing, and offers other ways out.
struct DownloadOffer {
    name: String,
    text: String,
    can_share: bool,
}

impl Scene for DownloadOffer {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut buttons = vec![Button::new(tr!("web.copy"))];
        buttons.extend(self.can_share.then(|| Button::new(tr!("web.share"))));
        match cx.ui.dialog(&tr!("web.download", name = self.name), &buttons, tr!("web.close")) {
            None => {}
            Some(Answer::Dismissed) => return Transition::Pop,
            Some(Answer::Button(0)) => cx.copy(self.text.clone()),
            Some(Answer::Button(_)) => platform::share(&self.name, self.text.as_bytes()),
        }
        Transition::Stay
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

    #[test]
    fn what_was_not_downloaded_can_be_copied_and_pasted_elsewhere() {
        let mut game = Harness::new();
        game.app.cx.save.record(GAME, "won", None);
        let text = game.app.cx.save.export();
        game.app.show(Ok(Box::new(DownloadOffer {
            name: "fangge-2026-12-25.txt".into(),
            text,
            can_share: true,
        })));
        game.wait(1.0);
        game.audit();
        game.press("Copy as text");
        let mut elsewhere = Harness::new();
        elsewhere.paste(game.copied().unwrap());
        assert!(elsewhere.app.cx.save.bests(GAME, "won").is_some());
    }
}
