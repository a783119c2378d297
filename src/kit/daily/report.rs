//! A day's results in words.

use super::Status;
use crate::kit::Context;
use crate::kit::game::{self, cost_in_words};
use crate::kit::play::MOST_STARS;
use crate::platform;
use crate::rules::day::Day;
use crate::rules::game::{Game, Ranking};
use crate::save::DailyResult;
use crate::ui::text::clock_of_millis;
use crate::words::tr;

/// `34 pushes · par 32 · 1:31`
pub fn result_in_words(game: Game, result: DailyResult) -> String {
    let mut parts = vec![cost_in_words(game, result.cost)];
    parts.extend(result.par.map(|par| tr!("daily.par", par = par)));
    if result.was_helped {
        parts.push(tr!("daily.helped").into());
    } else if game.ranking == Ranking::LowestCost {
        parts.push(clock_of_millis(result.millis));
    }
    parts.join(" · ")
}

pub fn weekday_name(day: Day) -> &'static str {
    tr!("calendar.weekdays").split(',').nth(day.weekday()).unwrap_or_default()
}

/// A few lines for a chat. The stars come first, so that they stand in a column in any font.
pub fn report(cx: &Context, day: Day) -> String {
    let mut lines = vec![tr!("daily.report", day = day, weekday = weekday_name(day))];
    for (module, book) in cx.record_books() {
        let Some(result) = Status::of(&cx.save, day, module.game).result() else { continue };
        let stars: String =
            (0..MOST_STARS).map(|star| if star < result.stars() { '★' } else { '☆' }).collect();
        let figures = result_in_words(module.game, result);
        lines.push(format!("{} {stars} {} · {figures}", book.emoji, game::name(module.game)));
    }
    if !cx.save.is_day_kept(day) {
        lines.push(tr!("daily.made-up").into());
    } else if let streak @ 2.. = cx.save.streak(day) {
        lines.push(format!("🔥 {}", tr!("daily.streak", streak = streak)));
    }
    lines.extend(platform::address());
    lines.join("\n")
}
