//! Set-ups and runs in words, and the records that runs leave.

use crate::kit::shell::EndCard;
use crate::rules::grid::Size;
use crate::rules::puzzle::Score;
use crate::rules::snake::{Event, GAME, Obstacle, Run, Setup, Speed};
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

pub fn best_in_words(save: &Save, setup: Setup) -> Option<String> {
    best(save, setup).map(|length| tr!("snake.best-length", length = length))
}

/// Records a run that has ended or been given up. Returns whether it is the longest yet.
pub fn record(save: &mut Save, run: &Run) -> bool {
    let id = run.setup().id().to_string();
    let length = run.length() as u32;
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
pub fn conclude(save: &mut Save, run: &Run, ending: Event) -> EndCard {
    let is_longest = record(save, run);
    let remark = match best(save, run.setup()) {
        _ if !run.was_helped && !save.is_kept() => tr!("save.not-kept").into(),
        _ if is_longest => tr!("win.record").into(),
        Some(best) if !run.was_helped => tr!("snake.your-best", length = best),
        _ => tr!("snake.helped").into(),
    };
    let figures = tr!("snake.figures", score = run.score(), length = run.length());
    let heading = if run.is_won() { tr!("win.solved") } else { tr!("snake.over") };
    EndCard::new(heading, format!("{}\n{figures}\n{remark}", cause(ending)))
}
