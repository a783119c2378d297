//! Set-ups and runs in words.

use super::draw::COATS;
use super::{records, wardrobe};
use crate::kit::Context;
use crate::kit::play::MOST_STARS;
use crate::kit::records::end_game;
use crate::kit::shell::EndCard;
use crate::rules::snake::{Event, Goal, JOURNEY, Mode, Obstacle, Prize, Run, Setup, Speed, Twist};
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
        Mode::Daily(day) => tr!("daily.name", day = day),
        Mode::Arcade => tr!("snake.arcade").into(),
        Mode::Classic => tr!("snake.classic").into(),
        Mode::Custom => format!("{} {}", tr!("snake.custom"), size_in_words(setup.size)),
    }
}

pub fn stars(count: u8) -> &'static str {
    ["", "★", "★★", "★★★"][usize::from(count)]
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
    run: &Run,
    ending: Event,
    to_beat: Option<u32>,
) -> EndCard {
    let coats_before = wardrobe::unlocked(&cx.save);
    let is_highest = run.score() > records::best(&cx.save, run.setup()).unwrap_or(0);
    let result = records::result(&cx.save, run);
    end_game(cx, playthrough, result);
    let save = &cx.save;
    let coats = wardrobe::unlocked(save);
    let goal = run.setup().goal;
    let remark = match (to_beat, records::best(save, run.setup())) {
        _ if run.was_helped => tr!("snake.helped").into(),
        _ if !save.is_kept() => tr!("save.not-kept").into(),
        _ if coats > coats_before => tr!("snake.new-coat", coat = wardrobe::name(COATS[coats - 1])),
        _ if matches!(goal, Goal::Gather { .. }) => {
            tr!("snake.par", time = clock(goal.seconds_for(MOST_STARS).unwrap_or(0).into()))
        }
        (Some(score), _) if run.score() > score => tr!("snake.beaten", score = score),
        (Some(score), _) => tr!("snake.unbeaten", score = score),
        _ if is_highest => tr!("win.records", what = tr!("snake.highest-score")),
        (_, None | Some(0)) => String::new(),
        (_, Some(best)) => tr!("win.best", best = best),
    };
    let figures = match goal {
        Goal::Gather { prize: wanted, count, .. } => {
            let time = clock(run.seconds_by_steps().into());
            format!("{} {}/{count} · {time}", prize(wanted), run.gathered(wanted))
        }
        _ => tr!("snake.figures", score = run.score(), length = run.length()),
    };
    let stars = run.stars().filter(|&stars| stars > 0);
    let heading = if run.is_won() || stars.is_some() { tr!("win.solved") } else { tr!("snake.over") };
    // Stars tell enough of how it ended, and take the room of a line.
    let lines = [cause(run, ending), &figures, &remark];
    EndCard {
        stars,
        ..EndCard::new(heading, lines[usize::from(stars.is_some())..].join("\n").trim_end().into())
    }
}
