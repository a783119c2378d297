//! Each kind of record as the fields of its line.

use std::fmt::Display;
use std::str::FromStr;

use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Score;
use crate::save::copies::{Fate, Version};
use crate::save::daily::Daily;
use crate::save::log::Attempt;
use crate::save::progress::{Record, Stamp, Stamped};
use crate::save::shelf::Item;
use crate::save::tally::Keep;
use crate::save::{BestRun, DailyResult, Playthrough};

const HELPED: &str = "helped";
const ALONE: &str = "alone";
const FIRST_TRY: &str = "first-try";
const ABANDONED: &str = "abandoned";
/// Stands for a number that is not known.
const NONE: &str = "-";
/// Some time in the year 10,000.
const LATEST_STAMP: Stamp = 253_402_300_800_000;

pub fn write(record: &Record) -> Vec<String> {
    match record {
        Record::Setting { name, value } => texts(&[&"setting", name, &value.stamp, &value.value]),
        Record::Best { game, key, run: None } => texts(&[&"solved", &game.keyword, key]),
        Record::Best { game, key, run: Some(run) } => write_run("best", *game, key, run),
        Record::Shortened { game, key, run } => write_run("shortened", *game, key, run),
        Record::Daily { day, daily } => write_daily(*day, daily),
        Record::Playthrough { id, version: Version { copy, revision }, fate } => match fate {
            Fate::Live(it) => texts(&[
                &"playing",
                id,
                copy,
                revision,
                &it.stamp,
                &super::origin::write(&it.origin),
                &it.link,
                &it.was_helped,
                &it.has_ended_before,
                &it.clock,
                &it.turns,
            ]),
            Fate::Replaced => texts(&[&"replaced", id, copy, revision]),
            Fate::Removed => texts(&[&"ended", id, copy, revision]),
        },
        Record::Attempt { game, log, attempt } => write_attempt(*game, log, attempt),
        Record::Tally { keep: Keep::Most, name, key, value } => texts(&[&"most", name, key, value]),
        Record::Tally { keep: Keep::Least, name, key, value } => texts(&[&"least", name, key, value]),
        Record::Item { shelf, id, item: Stamped { stamp, value } } => match value {
            Some(item) => texts(&[&"item", shelf, id, stamp, &item.position, &item.title, &item.body]),
            None => texts(&[&"removed", shelf, id, stamp]),
        },
    }
}

pub fn read(fields: &[&str]) -> Option<Record> {
    let item_record = |shelf: &str, id: &str, stamp, item| {
        Some(Record::Item { shelf: shelf.into(), id: id.into(), item: stamped(stamp, item)? })
    };
    Some(match *fields {
        ["setting", name, stamp, value] => {
            Record::Setting { name: name.into(), value: stamped(stamp, value.into())? }
        }
        ["solved", game, key] => Record::Best { game: Game::from_keyword(game)?, key: key.into(), run: None },
        ["best", game, key, ref run @ ..] => {
            Record::Best { game: Game::from_keyword(game)?, key: key.into(), run: Some(read_run(key, run)?) }
        }
        ["shortened", game, key, ref run @ ..] => {
            Record::Shortened { game: Game::from_keyword(game)?, key: key.into(), run: read_run(key, run)? }
        }
        ["daily", day, link, ref result @ ..] => {
            let day = Day::parse(day)?;
            let result = if result.is_empty() { None } else { Some(read_daily_result(day, result)?) };
            Record::Daily { day, daily: Daily { link: PuzzleId::parse(link).ok()?, result } }
        }
        [kind @ ("playing" | "replaced" | "ended"), id, copy, revision, ref rest @ ..] => {
            let id = id.parse().ok()?;
            let version = Version { copy: copy.parse().ok()?, revision: revision.parse().ok()? };
            let fate = match *rest {
                [stamp, origin, link, helped, ended, clock, turns] => Fate::Live(Playthrough {
                    id,
                    origin: super::origin::read(origin)?,
                    link: PuzzleId::parse(link).ok()?,
                    turns: turns.into(),
                    clock: clock.into(),
                    was_helped: helped.parse().ok()?,
                    has_ended_before: ended.parse().ok()?,
                    stamp: stamp.parse().ok()?,
                    version: Some(version),
                }),
                _ if kind == "ended" => Fate::Removed,
                _ => Fate::Replaced,
            };
            Record::Playthrough { id, version, fate }
        }
        ["attempt", game, log, ref attempt @ ..] => Record::Attempt {
            game: Game::from_keyword(game)?,
            log: log.into(),
            attempt: read_attempt(attempt)?,
        },
        [kind @ ("most" | "least"), name, key, value] => {
            let keep = if kind == "most" { Keep::Most } else { Keep::Least };
            Record::Tally { keep, name: name.into(), key: key.into(), value: value.parse().ok()? }
        }
        ["item", shelf, id, stamp, position, title, body] => {
            let position = position.parse().ok()?;
            let item = Item { id: id.into(), title: title.into(), body: body.into(), position };
            item_record(shelf, id, stamp, Some(item))?
        }
        ["removed", shelf, id, stamp] => item_record(shelf, id, stamp, None)?,
        _ => return None,
    })
}

fn write_run(kind: &str, game: Game, key: &str, run: &BestRun) -> Vec<String> {
    let millis = or_none(Some(run.millis).filter(|&millis| millis != BestRun::UNTIMED));
    let start = unless_same(&run.start, key);
    texts(&[&kind, &game.keyword, &key, &run.score.cost, &run.score.steps, &millis, &start, &run.solution])
}

fn read_run(key: &str, fields: &[&str]) -> Option<BestRun> {
    let [cost, steps, millis, start, solution] = *fields else { return None };
    Some(BestRun {
        score: Score { cost: cost.parse().ok()?, steps: steps.parse().ok()? },
        millis: optional(millis).ok()?.unwrap_or(BestRun::UNTIMED),
        start: or_same(start, key),
        solution: solution.into(),
    })
}

fn write_daily(day: Day, daily: &Daily) -> Vec<String> {
    let mut fields = texts(&[&"daily", &day, &daily.link]);
    if let Some(DailyResult { was_helped, cost, millis, stars, par, won_on }) = daily.result {
        let help = if was_helped { HELPED } else { ALONE };
        fields.extend(texts(&[&cost, &millis, &help, &or_none(stars), &or_none(par), &won_on]));
    }
    fields
}

fn read_daily_result(day: Day, fields: &[&str]) -> Option<DailyResult> {
    match *fields {
        // Version 1 counted every win towards the streak.
        [cost, millis, help] => read_daily_result(day, &[cost, millis, help, NONE, NONE, &day.to_string()]),
        [cost, millis, help, stars, par, won_on] => Some(DailyResult {
            was_helped: help == HELPED,
            cost: cost.parse().ok()?,
            millis: millis.parse().ok()?,
            stars: optional(stars).ok()?,
            par: optional(par).ok()?,
            won_on: Day::parse(won_on)?,
        }),
        _ => None,
    }
}

fn write_attempt(game: Game, log: &str, attempt: &Attempt) -> Vec<String> {
    let Attempt { stamp, day, key, cost, steps, millis, par, stars, start, solution, .. } = attempt;
    let mut flags = vec![if attempt.was_helped { HELPED } else { ALONE }];
    flags.extend(attempt.is_first_try.then_some(FIRST_TRY));
    flags.extend(attempt.is_abandoned.then_some(ABANDONED));
    let mut fields = texts(&[&"attempt", &game.keyword, &log, stamp, day, key, cost, steps, millis]);
    fields.extend(texts(&[&or_none(*par), stars, &unless_same(start, key), solution, &flags.join(",")]));
    fields
}

fn read_attempt(fields: &[&str]) -> Option<Attempt> {
    let [stamp, day, key, cost, steps, millis, par, stars, start, solution, flags] = *fields else {
        return None;
    };
    let has = |flag| flags.split(',').any(|each| each == flag);
    Some(Attempt {
        stamp: read_stamp(stamp)?,
        cost: cost.parse().ok()?,
        steps: steps.parse().ok()?,
        millis: millis.parse().ok()?,
        par: optional(par).ok()?,
        stars: stars.parse().ok()?,
        was_helped: has(HELPED),
        is_first_try: has(FIRST_TRY),
        is_abandoned: has(ABANDONED),
        start: or_same(start, key),
        solution: solution.into(),
        ..Attempt::new(Day::parse(day)?, key)
    })
}

fn texts(fields: &[&dyn Display]) -> Vec<String> {
    fields.iter().map(ToString::to_string).collect()
}

fn or_none(number: Option<impl Display>) -> String {
    number.map_or(NONE.into(), |number| number.to_string())
}

fn optional<T: FromStr>(field: &str) -> Result<Option<T>, T::Err> {
    (field != NONE).then(|| field.parse()).transpose()
}

fn stamped<T>(stamp: &str, value: T) -> Option<Stamped<T>> {
    Some(Stamped { stamp: read_stamp(stamp)?, value })
}

/// An absurd one counts as the oldest, or nothing could ever be later.
fn read_stamp(text: &str) -> Option<Stamp> {
    text.parse().ok().map(|stamp| if stamp <= LATEST_STAMP { stamp } else { 0 })
}

/// An ID can be long, so one that repeats the line's key is written as `=`.
fn unless_same<'a>(id: &'a str, key: &str) -> &'a str {
    if id == key { "=" } else { id }
}

fn or_same(id: &str, key: &str) -> String {
    if id == "=" { key } else { id }.into()
}
