//! What runs leave in the save.

use crate::kit::{Context, records};
use crate::rules::puzzle::Score;
use crate::rules::snake::{GAME, Goal, Mode, Run, Setup};
use crate::save::log::Attempt;
use crate::save::tally::{SCORE, STARS};
use crate::save::{BestRun, Save};

/// The highest score. The first release kept only the length, from which the score follows.
pub fn best(save: &Save, setup: Setup) -> Option<u32> {
    let id = setup.id().to_string();
    let length = save.bests(GAME, &id).and_then(|bests| bests.best()).map(|run| run.score.cost);
    let by_length = length.map(|length| setup.score_at_length((length as usize).min(setup.size.area())));
    save.tally(SCORE, &id).max(by_length)
}

/// Records a run that has ended or been given up. Returns whether its score is the highest yet.
pub fn record(cx: &mut Context, run: &Run) -> bool {
    let setup = run.setup();
    let id = setup.id().to_string();
    let stars = run.stars().unwrap_or(0);
    let is_journey = matches!(setup.mode, Mode::Journey(_));
    if run.was_helped || (is_journey && stars == 0) {
        return false;
    }
    let is_highest = !is_journey && run.score() > best(&cx.save, setup).unwrap_or(0);
    if is_highest {
        cx.save.improve(SCORE, &id, run.score());
    }
    if stars > 0 {
        cx.save.improve(STARS, &id, stars.into());
    }
    let score = Score { cost: run.length() as u32, steps: 0 };
    cx.save.record(GAME, &id, Some(BestRun { score, millis: run.millis, ..Default::default() }));
    if run.meals() > 0 {
        enter(cx, run, stars);
    }
    is_highest
}

/// In the dated log, and as its day's result if it was a daily garden and earned a star.
fn enter(cx: &mut Context, run: &Run, stars: u8) {
    let link = run.setup().id();
    let par = if let Goal::Score([.., par]) = run.setup().goal { Some(par) } else { None };
    let attempt = Attempt {
        cost: run.score(),
        steps: run.steps,
        millis: run.millis,
        par,
        stars,
        is_abandoned: !run.is_over(),
        ..Attempt::new(cx.today, &link.to_string())
    };
    if let Mode::Daily(day) = run.setup().mode
        && day <= cx.today
    {
        cx.save.set_daily(day, link.clone(), None);
    }
    records::enter(cx, &link, attempt);
}
