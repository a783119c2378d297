//! Set-ups and runs in words, and the records that runs leave.

use crate::kit::hud::Outcome;
use crate::rules::grid::Size;
use crate::rules::puzzle::Score;
use crate::rules::snake::GAME;
use crate::rules::snake::{Event, Obstacle, Run, Setup, Speed};
use crate::save::{self, Save};
use crate::words::tr;

pub fn size(size: Size) -> String {
    format!("{}×{}", size.width, size.height)
}

pub fn speed(speed: Speed) -> String {
    match speed {
        Speed::Steady(level) => level.to_string(),
        Speed::Rising => tr!("snake.rising").into(),
    }
}

pub fn title(setup: Setup) -> String {
    match setup {
        Setup::ARCADE => tr!("snake.arcade").into(),
        Setup::CLASSIC => tr!("snake.classic").into(),
        _ => format!("{} {}", tr!("snake.custom"), size(setup.size)),
    }
}

/// The greatest length reached.
pub fn best(save: &Save, setup: Setup) -> Option<u32> {
    Some(save.bests(GAME, &setup.id().to_string())?.best()?.score.cost)
}

/// Puts away a run that has ended or been given up. Returns whether it is the longest yet.
pub fn record(save: &mut Save, run: &Run) -> bool {
    let (id, length) = (run.setup().id().to_string(), run.length() as u32);
    save.set_unfinished(&id, None);
    if run.was_helped {
        return false;
    }
    let is_longest = run.meals() > 0 && best(save, run.setup()) < Some(length);
    let score = Score { cost: length, steps: 0 };
    save.record(GAME, &id, Some(save::BestRun { score, millis: run.millis, ..Default::default() }));
    is_longest
}

pub fn cause(ending: Event) -> &'static str {
    match ending {
        Event::Hit(Obstacle::Wall, _) => tr!("snake.hit-hedge"),
        Event::Hit(Obstacle::Rock, _) => tr!("snake.hit-rock"),
        Event::Hit(Obstacle::Body, _) => tr!("snake.hit-body"),
        _ => tr!("snake.filled"),
    }
}

/// Records the run, and makes its card.
pub fn conclude(save: &mut Save, run: &Run, ending: Event) -> Outcome {
    let remark = match (record(save, run), best(save, run.setup())) {
        (true, _) => tr!("win.record").into(),
        (false, Some(best)) if !run.was_helped => tr!("snake.your-best", length = best),
        _ => tr!("snake.helped").into(),
    };
    let figures = tr!("snake.figures", score = run.score(), length = run.length());
    let heading = if run.is_won() { tr!("win.solved") } else { tr!("snake.over") };
    Outcome { heading, stars: None, text: format!("{}\n{figures}\n{remark}", cause(ending)), age: 0.0 }
}
