//! A day's results in words.

use super::game::{self, cost_in_words};
use crate::platform;
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::save::{DailyResult, Save};
use crate::ui::text::clock;
use crate::words::tr;

pub fn result_in_words(game: Game, result: DailyResult) -> String {
    let cost = cost_in_words(game, result.cost);
    let manner =
        if result.was_helped { tr!("daily.helped").into() } else { clock(result.millis as f64 / 1000.0) };
    format!("{cost} · {manner}")
}

/// A few lines to paste into a chat.
pub fn report(save: &Save, day: Day) -> String {
    let mut lines = vec![tr!("daily.report", day = day, streak = save.streak(day))];
    for game in Game::ALL {
        let result = save.daily(day, game).and_then(|daily| daily.result);
        lines.extend(result.map(|result| format!("{}: {}", game::name(game), result_in_words(game, result))));
    }
    lines.extend(platform::address());
    lines.join("\n")
}
