//! Handing a file to the player.

use super::App;
use crate::kit::{Context, Scene, Transition};
use crate::platform::{self, Host};
use crate::ui::widgets::{Answer, Button};
use crate::words::tr;

pub fn export_progress(app: &mut App, host: &mut Host) {
    let name = format!("fangge-{}.txt", app.cx.today);
    let text = app.cx.save.export();
    export_file(app, host, name, text);
}

pub fn export_file(app: &mut App, host: &mut Host, name: String, text: String) {
    let cx = &mut app.cx;
    match host.export(cx.save.storage(), &name, text.as_bytes()) {
        Ok(Some(path)) => cx.ui.notify(tr!("save.exported", name = path.display())),
        Ok(None) => app.show_between_frames(DownloadOffer { name, text, can_share: platform::can_share() }),
        Err(fault) => cx.ui.notify(fault),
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
