//! What the play screen puts in the shell's HUD.

use super::commands::Command;
use super::{Play, PuzzleView, hints};
use crate::kit::Context;
use crate::kit::shell::{self, Counter, EndCard, Hud, HudResponse};
use crate::rules::puzzle::Puzzle;
use crate::words::tr;

/// After so many steps the player needs no more coaching.
const STEPS_TO_LEARN: u32 = 8;

impl<B: PuzzleView> Play<B> {
    pub(super) fn show_hud(&self, cx: &mut Context) -> HudResponse<Command> {
        let mut counters = self.view.counters(self.session.puzzle());
        counters.extend(self.replay.is_none().then(|| Counter::time(self.session.seconds())));
        let message = self.message().unwrap_or_else(|| self.coaching(cx).into());
        let hud = Hud {
            title: &self.setup.title,
            counters: &counters,
            message: &message,
            readout: self.view.readout(self.session.puzzle()),
            card: self.card(),
        };
        let toolbar = self.toolbar(cx);
        hud.show(&mut cx.ui, &toolbar)
    }

    pub(super) fn card(&self) -> Option<&EndCard> {
        let victory = self.victory.as_ref().filter(|_| self.replay.is_none());
        victory.and_then(|victory| victory.card()).or(self.defeat.as_ref())
    }

    fn message(&self) -> Option<String> {
        let puzzle = self.session.puzzle();
        let game = self.setup.link.game;
        if let Some(replay) = &self.replay {
            Some(replay.run.caption.clone())
        } else if self.victory.is_some() {
            Some(tr!("win.solved").into())
        } else if (self.playback.is_some() || self.hints.shown().is_some())
            && let Some(explanation) = self.view.explain_hint(puzzle)
        {
            Some(explanation)
        } else if self.playback.is_some()
            && let Some(advice) = self.hints.advice(puzzle)
        {
            Some(hints::describe(advice, game))
        } else {
            let idea = || self.hints.told_idea().map(String::from);
            self.hints.message(game).or_else(|| self.view.message(puzzle)).or_else(idea)
        }
    }

    fn coaching(&self, cx: &mut Context) -> &'static str {
        let game = self.setup.link.game;
        if self.session.revision() > 0 && self.session.puzzle().score().steps >= STEPS_TO_LEARN {
            shell::finish_coaching(cx, game);
        }
        shell::coaching(cx, game)
    }
}
