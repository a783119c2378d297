//! What Snake puts in the shell's HUD.

use super::runner::{Phase, Runner};
use super::{records, report};
use crate::kit::Context;
use crate::kit::play::MOST_STARS;
use crate::kit::shell::{self, Counter};
use crate::rules::snake::{GAME, Goal, Mode, Prize, Run};
use crate::save::Save;
use crate::ui::text::clock;
use crate::words::tr;

/// After so many meals the player needs no more coaching.
const MEALS_TO_LEARN: u32 = 2;

/// One headline number, and what it is up against.
pub fn counters(save: &Save, run: &Run, to_beat: Option<u32>) -> Vec<Counter> {
    let goal = run.setup().goal;
    if let Goal::Gather { prize, count, .. } = goal {
        let stars = run.stars_in_reach();
        let mut counters = vec![
            Counter::new(report::prize(prize), format!("{}/{count}", run.gathered(prize).min(count))),
            Counter::time(run.seconds_by_steps().into()),
        ];
        counters.extend(
            goal.seconds_for(stars).map(|limit| Counter::new(report::stars(stars), clock(limit.into()))),
        );
        return counters;
    }
    let rival = match (to_beat, records::best(save, run.setup())) {
        _ if run.was_helped => Counter::new(tr!("snake.autopilot"), tr!("snake.no-record")),
        (Some(score), _) => Counter::new(tr!("snake.to-beat"), score),
        (None, best) => Counter::new(tr!("snake.best"), best.map_or("-".into(), |best| best.to_string())),
    };
    let mut counters = vec![Counter::new(tr!("snake.score"), run.score()), rival];
    if let (Goal::Score(scores), Some(stars)) = (goal, run.stars()) {
        let next = (stars + 1).min(MOST_STARS);
        counters.push(Counter::new(report::stars(next), scores[usize::from(next) - 1]));
    }
    if matches!(run.setup().mode, Mode::Arcade | Mode::Classic | Mode::Custom) {
        counters.push(Counter::new(report::prize(Prize::Peach), run.meals()));
        counters.push(Counter::time(run.millis as f64 / 1000.0));
    }
    counters
}

pub fn message(cx: &mut Context, runner: &Runner) -> String {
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
