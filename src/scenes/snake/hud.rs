//! What Snake puts in the shell's HUD.

use super::commands::Command;
use super::input::PAD;
use super::play::Play;
use super::report;
use super::runner::Phase;
use crate::kit::Context;
use crate::kit::shell::{self, Counter, Hud, HudResponse};
use crate::rules::snake::GAME;
use crate::words::tr;

/// After so many meals the player needs no more coaching.
const MEALS_TO_LEARN: u32 = 2;
/// A lower landscape has no room for both the message and the pad.
const LOW_SCREEN: f32 = 260.0;

impl Play {
    pub(super) fn show_hud(&self, cx: &mut Context) -> HudResponse<Command> {
        let run = &self.runner.run;
        let best = report::best(&cx.save, run.setup()).map_or("-".into(), |best| best.to_string());
        let counters = [
            Counter::new(tr!("snake.score"), run.score()),
            Counter::new(tr!("snake.length"), run.length()),
            Counter::new(tr!("snake.best"), best),
            Counter::time(run.millis as f64 / 1000.0),
        ];
        let screen = cx.ui.screen;
        let is_cramped = cx.save.is_on(PAD) && !screen.is_portrait() && screen.rect.h < LOW_SCREEN;
        let message = if is_cramped { String::new() } else { self.message(cx) };
        let title = report::title(run.setup());
        let hud = Hud { title: &title, counters: &counters, message: &message, card: self.card() };
        hud.show(&mut cx.ui, &self.toolbar(&cx.save))
    }

    fn message(&self, cx: &mut Context) -> String {
        let runner = &self.runner;
        if runner.run.meals() >= MEALS_TO_LEARN && !runner.run.was_helped {
            shell::finish_coaching(cx, GAME);
        }
        let coaching = shell::coaching(cx, GAME);
        match runner.phase {
            Phase::Over(ending) => report::cause(ending).into(),
            Phase::Paused => tr!("snake.paused").into(),
            Phase::CountingIn(_) => tr!("snake.get-ready").into(),
            _ if runner.is_piloted() => tr!("snake.piloting", pace = runner.step_seconds().recip().round()),
            Phase::Waiting if coaching.is_empty() => tr!("snake.waiting").into(),
            _ => coaching.into(),
        }
    }
}
