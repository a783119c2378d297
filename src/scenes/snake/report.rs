//! Set-ups and runs in words.

use super::draw::COATS;
use super::runner::Runner;
use super::{records, wardrobe};
use crate::kit::game::cost_in_words;
use crate::kit::play::MOST_STARS;
use crate::kit::records::end_game;
use crate::kit::shell::EndCard;
use crate::kit::{Context, daily};
use crate::rules::snake::{Event, GAME, Goal, JOURNEY, Mode, Obstacle, Prize, Run, Setup, Speed, Twist};
use crate::save::{Playthrough, Save};
use crate::ui::text::clock;
use crate::words::{fill, size_in_words, text, tr};

/// The keys of their texts, which also name their switches in the save.
pub const TWIST_NAMES: [&str; Twist::ALL.len()] = [
    "snake.twist.feast",
    "snake.twist.golden",
    "snake.twist.gates",
    "snake.twist.key",
    "snake.twist.crates",
    "snake.twist.hedges",
    "snake.twist.night",
];

pub fn speed(speed: Speed) -> String {
    match speed {
        Speed::Steady(level) => level.to_string(),
        Speed::Rising => tr!("snake.rising").into(),
    }
}

pub fn title(setup: Setup) -> String {
    match setup.mode {
        Mode::Endless => tr!("snake.endless").into(),
        Mode::Journey(level) => text(&format!("snake.garden.{}", JOURNEY[level].keyword)).into(),
        Mode::Daily(day) => daily::title(day),
        Mode::Arcade => tr!("snake.arcade").into(),
        Mode::Classic => tr!("snake.classic").into(),
        Mode::Custom if setup.is_peaceful => {
            format!("{} {}", tr!("snake.peaceful"), size_in_words(setup.size))
        }
        Mode::Custom => format!("{} {}", tr!("snake.custom"), size_in_words(setup.size)),
    }
}

/// What its counter is called.
pub fn prize(prize: Prize) -> &'static str {
    text(&format!("snake.prize.{}", prize.keyword()))
}

pub fn goal(goal: Goal) -> Option<String> {
    let Goal::Gather { prize, count, .. } = goal else { return None };
    Some(fill(text(&format!("snake.goal.{}", prize.keyword())), &[("count", &count)]))
}

/// How its newest twist works, or with several their names. With none new, how the goal is to be met.
pub fn briefing(setup: Setup) -> Option<String> {
    let is_new = |&twist: &Twist| match setup.mode {
        Mode::Journey(level) => !JOURNEY[..level].iter().any(|earlier| earlier.setup.twists.has(twist)),
        _ => setup.mode != Mode::Endless,
    };
    let name = |twist: Twist| TWIST_NAMES[twist as usize];
    let about = |name: &str| Some(text(&format!("{name}.about")).into());
    let names: Vec<&str> = setup.twists.iter().filter(is_new).map(name).collect();
    match (&names[..], setup.goal) {
        ([name], _) => about(name),
        ([_, _] | [_, _, _], _) => Some(names.into_iter().map(text).collect::<Vec<_>>().join(" · ")),
        (_, Goal::Gather { prize: Prize::Key, .. }) => about(name(Twist::Key)),
        (_, Goal::Gather { prize: Prize::Crate, .. }) => about(name(Twist::Crates)),
        (_, Goal::Gather { prize: Prize::Golden, .. }) => about(name(Twist::Golden)),
        (_, Goal::Gather { .. }) if setup.twists.has(Twist::Gates) => about(name(Twist::Gates)),
        _ => goal(setup.goal),
    }
}

pub fn best_in_words(save: &Save, setup: Setup) -> Option<String> {
    records::best(save, setup).map(|score| tr!("snake.best-score", score = score))
}

pub fn cause(run: &Run, ending: Event) -> &'static str {
    match ending {
        Event::Hit(Obstacle::Wall, _) => tr!("snake.hit-hedge"),
        Event::Hit(Obstacle::Rock, _) => tr!("snake.hit-rock"),
        Event::Hit(Obstacle::Pond, _) => tr!("snake.hit-pond"),
        Event::Hit(Obstacle::Door, _) => tr!("snake.hit-door"),
        Event::Hit(Obstacle::Body, _) => tr!("snake.hit-body"),
        _ if run.state().food().is_none() => tr!("snake.filled"),
        _ => tr!("snake.goal-met"),
    }
}

/// Ends the playthrough, and makes its card.
pub fn conclude(
    cx: &mut Context,
    playthrough: &mut Playthrough,
    runner: &Runner,
    ending: Event,
    to_beat: Option<u32>,
) -> EndCard {
    let run = &runner.run;
    let coats_before = wardrobe::unlocked(&cx.save);
    let earlier_best = records::best(&cx.save, run.setup()).filter(|&best| best > 0);
    let result = records::result(&cx.save, runner);
    end_game(cx, playthrough, result);
    let save = &cx.save;
    let coats = wardrobe::unlocked(save);
    let points = cost_in_words(GAME, run.score());
    let line = match (run.setup().goal, to_beat) {
        _ if run.was_helped => tr!("snake.helped").into(),
        _ if !save.is_kept() => tr!("save.not-kept").into(),
        _ if coats > coats_before => tr!("snake.new-coat", coat = wardrobe::name(COATS[coats - 1])),
        (Goal::Gather { par_seconds, .. }, _) if run.is_won() => {
            let time = clock(run.seconds_by_steps().into());
            let par = tr!("snake.par", time = clock(par_seconds.into()));
            if run.stars() == Some(MOST_STARS) {
                tr!("snake.out-in", time = time)
            } else {
                format!("{time} · {par}")
            }
        }
        (Goal::Gather { .. }, _) => cause(run, ending).into(),
        (_, Some(score)) if run.score() > score => tr!("snake.beaten", points = points, score = score),
        (_, Some(score)) => tr!("snake.unbeaten", points = points, score = score),
        _ if earlier_best.is_some_and(|best| run.score() > best) => tr!("snake.record", points = points),
        _ if run.is_won() || run.score() == 0 => cause(run, ending).into(),
        _ => points,
    };
    let stars = run.stars().filter(|&stars| stars > 0);
    let heading = if run.is_won() || stars.is_some() { tr!("win.solved") } else { tr!("snake.over") };
    let stamp = (run.is_won() || stars.is_some()).then(|| tr!("win.stamp"));
    let mut card = EndCard { stars, stamp, ..EndCard::new(heading, line) };
    daily::light_lantern(&mut card, save, &playthrough.origin, cx.today);
    card
}
