//! What Snake puts in the shell's HUD.

use super::runner::{Phase, Runner};
use super::{records, report};
use crate::kit::Context;
use crate::kit::play::{MOST_STARS, full_stars};
use crate::kit::settings::ALL_COUNTERS;
use crate::kit::shell::{self, Counter};
use crate::rules::snake::{GAME, Goal, Mode, Prize, Run};
use crate::save::Save;
use crate::ui::text::clock;
use crate::words::tr;

/// After so many meals the player needs no more coaching.
const MEALS_TO_LEARN: u32 = 2;

/// The journey and the daily show one counter, unless the player has asked for all.
pub fn counters(save: &Save, run: &Run, to_beat: Option<u32>) -> Vec<Counter> {
    let (headline, all) = match run.setup().goal {
        Goal::Gather { prize, count, .. } => {
            let gathered =
                Counter::against(report::prize(prize), run.gathered(prize).min(count), Some(count));
            let stars = run.stars_in_reach();
            let limit = run.setup().goal.seconds_for(stars);
            let mut all = vec![gathered.clone(), Counter::time(run.seconds_by_steps().into())];
            all.extend(limit.map(|limit| Counter::new(full_stars(stars), clock(limit.into()))));
            (gathered, all)
        }
        Goal::Score(scores) => {
            let next = (run.stars().unwrap_or(0) + 1).min(MOST_STARS);
            let target = scores[usize::from(next) - 1];
            let mut all = score_counters(save, run, to_beat);
            all.push(Counter::new(full_stars(next), target));
            (Counter::against(tr!("snake.score"), run.score(), to_beat.or(Some(target))), all)
        }
        Goal::Survive => return score_counters(save, run, to_beat),
    };
    if save.is_on(ALL_COUNTERS) { all } else { Counter::standing_for(vec![headline], all) }
}

/// A phone has room for three, so in Custom the best gives way to the peaches and the clock at the first meal.
fn score_counters(save: &Save, run: &Run, to_beat: Option<u32>) -> Vec<Counter> {
    let is_custom = matches!(run.setup().mode, Mode::Arcade | Mode::Classic | Mode::Custom);
    let score = Counter::new(tr!("snake.score"), run.score());
    match (to_beat, records::best(save, run.setup())) {
        _ if run.was_helped => vec![score, Counter::new(tr!("snake.autopilot"), tr!("snake.no-record"))],
        (Some(to_beat), _) => vec![score, Counter::new(tr!("snake.to-beat"), to_beat)],
        _ if is_custom && run.meals() > 0 => {
            let peaches = Counter::new(report::prize(Prize::Peach), run.meals());
            vec![score, peaches, Counter::time(run.millis as f64 / 1000.0)]
        }
        (None, best) => {
            vec![score, Counter::new(tr!("snake.best"), best.map_or("-".into(), |best| best.to_string()))]
        }
    }
}

/// Says what score wins, until the first move of a run that is played for one.
pub fn score_to_win(runner: &Runner) -> Option<String> {
    let Goal::Score([score, ..]) = runner.run.setup().goal else { return None };
    (runner.phase == Phase::Waiting).then(|| tr!("snake.to-win", score = score))
}

pub fn advice(cx: &mut Context, runner: &Runner) -> String {
    if runner.run.meals() >= MEALS_TO_LEARN && !runner.run.was_helped {
        shell::finish_coaching(cx, GAME);
    }
    let coaching = shell::coaching(cx, GAME);
    let setup = runner.run.setup();
    let has_twist = setup.twists.iter().next().is_some();
    match runner.phase {
        Phase::Over(ending) => report::cause(&runner.run, ending).into(),
        Phase::Paused => tr!("snake.paused").into(),
        Phase::CountingIn(_) => tr!("snake.get-ready").into(),
        _ if runner.run.has_met_goal() => tr!("snake.way-out").into(),
        _ if runner.is_piloted() => tr!("snake.piloting", pace = runner.step_seconds().recip().round()),
        // The arrows round its head show how to start, but nothing else tells of a twist.
        Phase::Waiting if has_twist && setup.mode != Mode::Endless => {
            report::briefing(setup).unwrap_or(tr!("snake.waiting").into())
        }
        _ if !coaching.is_empty() => coaching.into(),
        _ if runner.run.was_helped => tr!("snake.helped").into(),
        Phase::Waiting => report::briefing(setup).unwrap_or(tr!("snake.waiting").into()),
        Phase::Running => report::briefing(setup).unwrap_or_default(),
    }
}
