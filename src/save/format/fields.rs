//! Each kind of record as its fields. To add an optional one, use `flag` or `named` in both directions.

use std::fmt::Display;
use std::str::FromStr;

use super::origin;
use super::words::{Fields, Writer};
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Score;
use crate::save::copies::{Fate, Version};
use crate::save::daily::Daily;
use crate::save::log::Attempt;
use crate::save::progress::{Record, Stamp};
use crate::save::settings::Setting;
use crate::save::shelf::Item;
use crate::save::tally::Keep;
use crate::save::{BestRun, DailyResult, Kept, Playthrough, Source};

pub const HELPED: &str = "helped";
pub const ALONE: &str = "alone";
const FIRST_TRY: &str = "first-try";
const ABANDONED: &str = "abandoned";
const ENDED_BEFORE: &str = "again";
const ON_TIME: &str = "on-time";
const KEPT: &str = "kept";
const HINTS: &str = "hints";
const CLOCK: &str = "clock";
const RECORDING: &str = "times";
const TURNS: &str = "turns";
/// The kind of record for each source of solutions.
const SOURCES: [(Source, &str); 3] =
    [(Source::Helped, HELPED), (Source::Shortened, "shortened"), (Source::Imported, "imported")];
/// Stands for a number that is not known.
pub const NONE: &str = "-";
/// Some time in the year 10,000.
const LATEST_STAMP: Stamp = 253_402_300_800_000;

pub fn write(record: &Record, out: &mut Writer) {
    match record {
        Record::Setting { name, setting } => {
            out.fields(&[&"setting", name, &setting.revision, &setting.value])
        }
        Record::Best { game, key, run: None } => out.fields(&[&"solved", &game.keyword, key]),
        Record::Best { game, key, run: Some(run) } => write_run("best", *game, key, run, out),
        Record::Solution { source, game, key, run } => {
            write_run(SOURCES[*source as usize].1, *game, key, run, out)
        }
        Record::Daily { day, daily } => write_daily(*day, daily, out),
        Record::Playthrough { id, version, fate } => {
            out.fields(&[&"play", &format_args!("{id:x}")]);
            write_fate(*version, fate, write_playthrough, out);
        }
        Record::Attempt { game, log, attempt } => write_attempt(*game, log, attempt, out),
        Record::Tally { keep: Keep::Most, name, key, value } => out.fields(&[&"most", name, key, value]),
        Record::Tally { keep: Keep::Least, name, key, value } => out.fields(&[&"least", name, key, value]),
        Record::Item { shelf, id, version, fate } => {
            out.fields(&[&"item", shelf, id]);
            write_fate(*version, fate, |item, out| out.fields(&[&item.added, &item.title, &item.body]), out);
        }
    }
}

/// A field that is left over is damage, such as two records that have run together.
pub fn read(mut all: Fields) -> Option<Record> {
    let fields = &mut all;
    let record = match fields.text()?.as_str() {
        "setting" => Record::Setting {
            name: fields.text()?,
            setting: Setting { revision: read_stamp(&fields.text()?)?, value: fields.text()? },
        },
        "solved" => Record::Best { game: read_game(fields)?, key: fields.text()?, run: None },
        "best" => {
            let (game, key) = (read_game(fields)?, fields.text()?);
            Record::Best { game, run: Some(read_run(&key, fields)?), key }
        }
        "daily" => {
            let (day, link) = (read_day(fields)?, read_link(fields)?);
            let result = if fields.is_empty() { None } else { Some(read_daily_result(fields)?) };
            Record::Daily { day, daily: Daily { link, result } }
        }
        "play" => {
            let (id, version) = (read_hex(fields)?, read_version(fields)?);
            let fate = read_fate(fields, |fields| read_playthrough(id, version, fields))?;
            Record::Playthrough { id, version, fate }
        }
        "attempt" => {
            Record::Attempt { game: read_game(fields)?, log: fields.text()?, attempt: read_attempt(fields)? }
        }
        kind @ ("most" | "least") => {
            let keep = if kind == "most" { Keep::Most } else { Keep::Least };
            Record::Tally { keep, name: fields.text()?, key: fields.text()?, value: fields.parse()? }
        }
        "item" => {
            let (shelf, id, version) = (fields.text()?, fields.text()?, read_version(fields)?);
            let fate = read_fate(fields, |fields| read_item(&id, fields))?;
            Record::Item { shelf, id, version, fate }
        }
        kind => {
            let (source, _) = SOURCES.into_iter().find(|&(_, name)| name == kind)?;
            let (game, key) = (read_game(fields)?, fields.text()?);
            Record::Solution { source, game, run: read_run(&key, fields)?, key }
        }
    };
    fields.is_empty().then_some(record)
}

fn write_fate<T>(version: Version, fate: &Fate<T>, write_live: fn(&T, &mut Writer), out: &mut Writer) {
    out.fields(&[&format_args!("{:x}", version.copy), &version.revision]);
    match fate {
        Fate::Live(value) => {
            out.fields(&[&"live"]);
            write_live(value, out);
        }
        Fate::Replaced => out.fields(&[&"replaced"]),
        Fate::Removed => out.fields(&[&"removed"]),
    }
}

fn read_version(fields: &mut Fields) -> Option<Version> {
    Some(Version { copy: read_hex(fields)?, revision: fields.parse()? })
}

fn read_fate<T>(fields: &mut Fields, read_live: impl FnOnce(&mut Fields) -> Option<T>) -> Option<Fate<T>> {
    match fields.text()?.as_str() {
        "live" => read_live(fields).map(Fate::Live),
        "replaced" => Some(Fate::Replaced),
        "removed" => Some(Fate::Removed),
        _ => None,
    }
}

fn write_playthrough(playthrough: &Playthrough, out: &mut Writer) {
    out.fields(&[&playthrough.stamp, &origin::write(&playthrough.origin), &playthrough.link]);
    out.flag(HELPED, playthrough.was_helped);
    out.flag(ENDED_BEFORE, playthrough.has_ended_before);
    out.flag(ON_TIME, playthrough.is_on_time);
    out.flag(KEPT, playthrough.kept == Some(Kept::Chosen));
    out.flag(ABANDONED, playthrough.kept == Some(Kept::Abandoned));
    if playthrough.hints > 0 {
        out.named(HINTS, &playthrough.hints.to_string());
    }
    out.named(CLOCK, &playthrough.clock);
    out.tail(TURNS, &playthrough.turns);
}

fn read_playthrough(id: u64, version: Version, fields: &mut Fields) -> Option<Playthrough> {
    Some(Playthrough {
        id,
        version: Some(version),
        stamp: read_stamp(&fields.text()?)?,
        origin: origin::read(&fields.text()?)?,
        link: read_link(fields)?,
        turns: fields.tail(TURNS),
        was_helped: fields.flag(HELPED),
        has_ended_before: fields.flag(ENDED_BEFORE),
        is_on_time: fields.flag(ON_TIME),
        kept: fields.flag(KEPT).then_some(Kept::Chosen).or(fields.flag(ABANDONED).then_some(Kept::Abandoned)),
        hints: fields.named(HINTS).parse().unwrap_or(0),
        clock: fields.named(CLOCK),
    })
}

fn read_item(id: &str, fields: &mut Fields) -> Option<Item> {
    let added = read_stamp(&fields.text()?)?;
    Some(Item { id: id.into(), added, title: fields.text()?, body: fields.text()? })
}

fn write_run(kind: &str, game: Game, key: &str, run: &BestRun, out: &mut Writer) {
    let millis = or_none(Some(run.millis).filter(|&millis| millis != BestRun::UNTIMED));
    out.fields(&[&kind, &game.keyword, &key, &run.score.cost, &run.score.steps, &millis]);
    out.fields(&[&unless_same(&run.start, key), &run.solution]);
    out.named(RECORDING, &run.recording);
}

fn read_run(key: &str, fields: &mut Fields) -> Option<BestRun> {
    Some(BestRun {
        score: Score { cost: fields.parse()?, steps: fields.parse()? },
        millis: read_optional(fields)?.unwrap_or(BestRun::UNTIMED),
        start: or_same(&fields.text()?, key),
        solution: fields.text()?,
        recording: fields.named(RECORDING),
    })
}

fn write_daily(day: Day, daily: &Daily, out: &mut Writer) {
    out.fields(&[&"daily", &day, &daily.link]);
    if let Some(DailyResult { was_helped, cost, millis, stars, par, won_on }) = daily.result {
        let help = if was_helped { HELPED } else { ALONE };
        out.fields(&[&cost, &millis, &help, &or_none(stars), &or_none(par), &won_on]);
    }
}

fn read_daily_result(fields: &mut Fields) -> Option<DailyResult> {
    Some(DailyResult {
        cost: fields.parse()?,
        millis: fields.parse()?,
        was_helped: fields.text()? == HELPED,
        stars: read_optional(fields)?,
        par: read_optional(fields)?,
        won_on: read_day(fields)?,
    })
}

fn write_attempt(game: Game, log: &str, attempt: &Attempt, out: &mut Writer) {
    let Attempt { stamp, day, key, cost, steps, millis, par, stars, start, solution, .. } = attempt;
    out.fields(&[&"attempt", &game.keyword, &log, stamp, day, key, cost, steps, millis]);
    out.fields(&[&or_none(*par), stars, &unless_same(start, key), solution]);
    out.flag(HELPED, attempt.was_helped);
    out.flag(FIRST_TRY, attempt.is_first_try);
    out.flag(ABANDONED, attempt.is_abandoned);
    out.named(RECORDING, &attempt.recording);
}

fn read_attempt(fields: &mut Fields) -> Option<Attempt> {
    let (stamp, day, key) = (read_stamp(&fields.text()?)?, read_day(fields)?, fields.text()?);
    Some(Attempt {
        cost: fields.parse()?,
        steps: fields.parse()?,
        millis: fields.parse()?,
        par: read_optional(fields)?,
        stars: fields.parse()?,
        start: or_same(&fields.text()?, &key),
        solution: fields.text()?,
        recording: fields.named(RECORDING),
        was_helped: fields.flag(HELPED),
        is_first_try: fields.flag(FIRST_TRY),
        is_abandoned: fields.flag(ABANDONED),
        stamp,
        day,
        key,
    })
}

fn read_game(fields: &mut Fields) -> Option<Game> {
    Game::from_keyword(&fields.text()?)
}

fn read_day(fields: &mut Fields) -> Option<Day> {
    Day::parse(&fields.text()?)
}

fn read_link(fields: &mut Fields) -> Option<PuzzleId> {
    PuzzleId::parse(&fields.text()?).ok()
}

fn read_hex(fields: &mut Fields) -> Option<u64> {
    u64::from_str_radix(&fields.text()?, 16).ok()
}

fn or_none(number: Option<impl Display>) -> String {
    number.map_or(NONE.into(), |number| number.to_string())
}

/// Returns `Some(None)` for a number that is not known.
fn read_optional<T: FromStr>(fields: &mut Fields) -> Option<Option<T>> {
    let field = fields.text()?;
    (field != NONE).then(|| field.parse()).transpose().ok()
}

/// An absurd one counts as the oldest, or nothing could ever be later.
pub fn read_stamp(text: &str) -> Option<Stamp> {
    text.parse().ok().map(|stamp| if stamp <= LATEST_STAMP { stamp } else { 0 })
}

/// An ID can be long, so one that repeats the record's key is written as `=`.
fn unless_same<'a>(id: &'a str, key: &str) -> &'a str {
    if id == key { "=" } else { id }
}

pub fn or_same(id: &str, key: &str) -> String {
    if id == "=" { key } else { id }.into()
}
