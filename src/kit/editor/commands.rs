//! What the player can ask of an editor, by button or key, and what each command does.

use super::shelf_page::my_levels;
use super::{Editor, EditorView};
use crate::kit::context::copy_link_label;
use crate::kit::game::{self, cost_in_words};
use crate::kit::shell::{Choice, MoreChoices, MoreDialog};
use crate::kit::text_page::TextPage;
use crate::kit::{Context, Request, Transition};
use crate::platform;
use crate::rules::draft::{Draft, Harder};
use crate::rules::fault::Fault;
use crate::rules::origin::Origin;
use crate::ui::Ui;
use crate::ui::keymap::Action;
use crate::ui::sound::Sound;
use crate::words::tr;

#[derive(Clone, Copy)]
pub enum Command {
    Undo,
    Redo,
    Harder,
    StopSeeking,
    KeepThinking,
    Test,
    Keep,
    More,
    Share,
    CopyLink,
    CopyBoard,
    Paste,
    Help,
    /// One of the view's own.
    Tool(usize),
}

impl<B: EditorView> Editor<B> {
    pub(super) fn toolbar(&self) -> Vec<Choice<Command>> {
        let harder = match self.harder {
            Some(_) => Choice::new(Command::StopSeeking, tr!("stop"), "icon.stop"),
            None => Choice::new(Command::Harder, tr!("editor.harder"), "icon.harder"),
        };
        vec![
            Choice::new(Command::Undo, tr!("undo"), "icon.undo").enabled(self.revisions.can_undo()),
            harder,
            Choice::new(Command::Test, tr!("editor.test"), "icon.play"),
            Choice::new(Command::Keep, tr!("editor.keep"), "icon.keep").chosen(self.watch.cost().is_some()),
            Choice::new(Command::More, tr!("more"), "icon.more"),
        ]
    }

    pub(super) fn show_more(&mut self, ui: &mut Ui) -> Option<Command> {
        let mut before =
            vec![Choice::new(Command::Redo, tr!("redo"), "icon.redo").enabled(self.revisions.can_redo())];
        if self.watch.is_resting() {
            before.push(Choice::new(Command::KeepThinking, tr!("hint.keep-thinking"), "icon.hint"));
        }
        before.push(Choice::new(Command::Share, tr!("daily.share"), "icon.share"));
        let mut tools = Vec::new();
        for (index, tool) in B::tools().into_iter().enumerate() {
            tools.push(Choice::new(Command::Tool(index), tool.label, tool.icon));
        }
        tools.push(Choice::new(Command::CopyBoard, tr!("copy-board"), "icon.copy"));
        tools.push(Choice::new(Command::CopyLink, copy_link_label(), "icon.link"));
        tools.push(Choice::new(Command::Paste, tr!("paste"), "icon.paste"));
        let after = vec![Choice::new(Command::Help, tr!("editor.help"), "icon.help")];
        self.more.show(ui, MoreChoices { heading: "", before, tools, after })
    }

    pub(super) fn key_command(&self, ui: &mut Ui) -> Option<Command> {
        ui.map_action(|action, key| match action {
            Action::Undo => Some(Command::Undo),
            Action::Redo => Some(Command::Redo),
            _ if key.repeat => None,
            Action::Back if self.harder.is_some() => Some(Command::StopSeeking),
            Action::Hint => Some(Command::Harder),
            Action::Pause => Some(Command::Test),
            Action::CopyLink => Some(Command::CopyLink),
            Action::CopyBoard => Some(Command::CopyBoard),
            Action::Help => Some(Command::Help),
            _ => None,
        })
    }

    pub(super) fn obey(&mut self, cx: &mut Context, command: Command) -> Transition {
        self.try_to_obey(cx, command).unwrap_or_else(|fault| {
            cx.ui.notify(fault);
            Transition::Stay
        })
    }

    fn try_to_obey(&mut self, cx: &mut Context, command: Command) -> Result<Transition, Fault> {
        match command {
            Command::Undo => {
                self.revisions.undo();
                cx.ui.play(Sound::Undo);
            }
            Command::Redo => self.revisions.redo(),
            Command::Harder => self.harder = Some(platform::start_job(Harder(self.revisions.draft.clone()))),
            Command::StopSeeking => self.harder = None,
            Command::KeepThinking => self.watch.keep_thinking(),
            Command::Test => return self.start_test(cx),
            Command::Keep => {
                self.watch.playable()?;
                let index = self.kept.finish(&mut cx.save, &self.revisions.draft);
                cx.ui.play(Sound::Goal);
                return Ok(Transition::Replace(my_levels::<B>(index)));
            }
            Command::More => self.more = MoreDialog::More,
            Command::Share => cx.share_link(&self.watch.link()?),
            Command::CopyLink => cx.copy_link(&self.watch.link()?),
            Command::CopyBoard => cx.copy(self.revisions.draft.write()),
            Command::Paste => cx.requests.push(Request::Paste),
            Command::Help => {
                let text = [game::words(B::GAME, "editor.help"), tr!("editor.help.text")].join("\n");
                return Ok(Transition::push(TextPage::new(tr!("editor.help"), text)));
            }
            Command::Tool(index) => (B::tools()[index].run)(&mut self.view, &mut self.revisions.draft),
        }
        Ok(Transition::Stay)
    }

    fn start_test(&mut self, cx: &mut Context) -> Result<Transition, Fault> {
        let fresh = cx.save.begin(Origin::DraftTest(self.kept.id().into()), self.watch.link()?);
        let setup = self.watch.setup(fresh)?;
        Ok(Transition::Push(B::play(cx, setup)))
    }

    pub(super) fn seek_harder(&mut self, ui: &mut Ui) {
        let Some(search) = &mut self.harder else { return };
        let Some(answer) = ui.work(search).or_else(|| search.failure().map(Err)) else { return };
        self.harder = None;
        let found = match answer {
            Ok(found) => found,
            Err(fault) => return ui.notify(fault),
        };
        let proven_par = self.watch.proven_par();
        let cost = cost_in_words(B::GAME, found.least_cost);
        if found.least_cost == 0 {
            ui.notify(tr!("editor.harder.no-start"));
        } else if found.is_proven && proven_par == Some(found.least_cost) {
            ui.notify(tr!("editor.harder.already"));
        } else if !found.is_proven && self.watch.cost().is_some_and(|known| known >= found.least_cost) {
            ui.notify(tr!("editor.harder.none-found"));
        } else {
            self.revisions.draft = found.draft;
            ui.play(Sound::Goal);
            ui.notify(match found.is_proven {
                true => tr!("editor.harder.proven", cost = cost),
                false => tr!("editor.harder.found", cost = cost),
            });
        }
    }
}
