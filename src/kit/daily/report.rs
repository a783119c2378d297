//! A day's results: in words, on its card, and as a message for a friend.

use super::Status;
use crate::kit::Context;
use crate::kit::context::link_to;
use crate::kit::game::{self, cost_in_words};
use crate::kit::play::stars_in_text;
use crate::kit::shell::EndCard;
use crate::platform;
use crate::rules::day::Day;
use crate::rules::game::{Game, Ranking};
use crate::rules::origin::Origin;
use crate::save::{DailyResult, Save};
use crate::ui::text::clock_of_millis;
use crate::words::tr;

/// Daily number 1 is that of 2026-12-25, the day of the first release.
const FIRST_NUMBERED_DAY: Day = Day(20_812);
/// The width of the shared picture, in emoji.
const PICTURE_WIDTH: u32 = 7;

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

pub fn title(day: Day) -> String {
    tr!("daily.name", month = month_name(day), day = day.day_of_month())
}

pub fn month_name(day: Day) -> &'static str {
    tr!("calendar.months").split(',').nth(day.month() - 1).unwrap_or_default()
}

pub fn weekday_name(day: Day) -> &'static str {
    tr!("calendar.weekdays").split(',').nth(day.weekday()).unwrap_or_default()
}

/// Says how a day stands with the streak.
pub fn streak_in_words(save: &Save, day: Day, today: Day) -> String {
    match save.streak(day) {
        _ if save.can_mend(day, today) => tr!("daily.mend").into(),
        _ if day < today && !save.is_day_kept(day) => tr!("daily.past").into(),
        0 => tr!("daily.no-streak").into(),
        1 => tr!("daily.first-day").into(),
        streak => tr!("daily.streak", streak = streak),
    }
}

/// Lights the day's lantern on the card of a win that has kept it, and tells the streak.
pub fn light_lantern(card: &mut EndCard, save: &Save, origin: &Origin, today: Day) {
    if let Origin::Daily(day) = *origin
        && card.stars > Some(0)
        && save.is_day_kept(day)
        && save.is_kept()
    {
        card.lantern = Some(day.day_of_month());
        card.text = streak_in_words(save, day, today);
    }
}

/// Hangs a lantern for each day that was kept, of the last few.
fn lantern_row(save: &Save, day: Day) -> String {
    let days = (0..PICTURE_WIDTH as i32).rev().map(|ago| Day(day.0 - ago));
    days.map(|day| if save.is_day_kept(day) { '🏮' } else { '⬛' }).collect()
}

/// Shows how near a result came to par, and nothing of the way there.
fn par_row(emoji: char, game: Game, result: DailyResult) -> String {
    let squares = u64::from(PICTURE_WIDTH - 1);
    let cost = u64::from(result.cost);
    let par = result.par.map_or(cost, u64::from);
    let (part, whole) = if game.ranking == Ranking::LowestCost { (par, cost) } else { (cost, par) };
    let filled = (squares * part / whole.max(1)).max(1);
    let color = if result.was_helped { '🟨' } else { '🟩' };
    let bar = (0..squares).map(|square| if square < filled { color } else { '⬜' });
    [emoji].into_iter().chain(bar).collect()
}

/// Writes a few lines for a chat. On the web the last is a link to the first puzzle that they name.
pub fn report(cx: &Context, day: Day) -> String {
    let save = &cx.save;
    let games = super::games(cx, day).into_iter();
    let wins: Vec<_> = games.filter_map(|game| Some((game, Status::of(save, day, game).result()?))).collect();
    let number = match day.0 - FIRST_NUMBERED_DAY.0 + 1 {
        number @ 1.. => format!(" #{number}"),
        _ => String::new(),
    };
    let mut lines = vec![tr!("daily.report", number = number, day = day, weekday = weekday_name(day))];
    lines.push(lantern_row(save, day));
    let emoji = |game| Some(cx.module(game).records.as_ref()?.emoji);
    lines.extend(wins.iter().filter_map(|&(game, result)| Some(par_row(emoji(game)?, game, result))));
    for &(game, result) in &wins {
        let figures = result_in_words(game, result);
        lines.push(format!("{} {} · {figures}", stars_in_text(result.stars()), game::name(game)));
    }
    if !save.is_day_kept(day) {
        lines.push(tr!("daily.made-up").into());
    } else if let streak @ 2.. = save.streak(day) {
        lines.push(format!("🔥 {}", tr!("daily.streak", streak = streak)));
    }
    let link = wins.first().and_then(|&(game, _)| super::link(save, day, game));
    lines.extend(link.filter(|_| platform::address().is_some()).map(|link| link_to(&link)));
    lines.join("\n")
}
