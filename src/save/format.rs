//! The save as text: a version, one tab-separated record a line, and an end mark. See `docs/files.md`.
//!
//! Each line stands alone, so damage costs only the lines that it touches.

use super::base64;
use super::progress::{BestRun, Daily, DailyResult, Progress, Stamp, Unfinished};
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Score;

const MAGIC: &str = "fangge-save";
const VERSION: u32 = 1;
const END: &str = "end";
const HELPED: &str = "helped";
/// Some time in the year 10,000.
const LATEST_STAMP: Stamp = 253_402_300_800_000;

#[derive(Debug, Default, PartialEq)]
pub struct Document {
    pub progress: Progress,
    /// Packs and pictures, by their names in storage. Only an export has them.
    pub files: Vec<(String, Vec<u8>)>,
    pub is_damaged: bool,
}

/// The save is from a later release than this.
#[derive(Debug, PartialEq)]
pub struct TooNew;

pub fn is_save(bytes: &[u8]) -> bool {
    without_bom(bytes).starts_with(MAGIC.as_bytes())
}

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

pub fn write(progress: &Progress, files: &[(String, Vec<u8>)]) -> String {
    let mut text = format!("{MAGIC} {VERSION}\n");
    let mut line = |fields: &[&str]| {
        for field in fields {
            text += &escaped(field);
            text.push('\t');
        }
        text.pop();
        text.push('\n');
    };
    for (name, (stamp, value)) in &progress.settings {
        line(&["setting", name, &stamp.to_string(), value]);
    }
    for ((game, key), bests) in &progress.bests {
        if bests.runs.is_empty() {
            line(&["solved", game.keyword, key]);
        }
        for BestRun { score, millis, start, solution } in &bests.runs {
            let [cost, steps, millis] =
                [score.cost.into(), score.steps.into(), *millis].map(|n: u64| n.to_string());
            line(&["best", game.keyword, key, &cost, &steps, &millis, unless_same(start, key), solution]);
        }
    }
    for ((day, _), Daily { link, result }) in &progress.dailies {
        let (day, link) = (day.to_string(), link.to_string());
        match result {
            None => line(&["daily", &day, &link]),
            Some(DailyResult { was_helped, cost, millis }) => {
                let help = if *was_helped { HELPED } else { "alone" };
                line(&["daily", &day, &link, &cost.to_string(), &millis.to_string(), help]);
            }
        }
    }
    for (id, (stamp, game)) in &progress.unfinished {
        match game {
            Some(game) => line(&[
                "unfinished",
                id,
                &stamp.to_string(),
                unless_same(&game.link, id),
                &game.title,
                &game.state,
            ]),
            None => line(&["finished", id, &stamp.to_string()]),
        }
    }
    for (name, bytes) in files {
        line(&["file", name, &base64::encode(bytes)]);
    }
    line(&[END]);
    text
}

/// Reads all that can be read.
pub fn read(bytes: &[u8]) -> Result<Document, TooNew> {
    let mut document = Document::default();
    let (mut has_version, mut has_end) = (false, false);
    for line in without_bom(bytes).split_inclusive(|&byte| byte == b'\n') {
        // A line without its newline may have been cut short in the middle of a number.
        let whole = str::from_utf8(line).ok().filter(|line| line.ends_with('\n') || *line == END);
        let line = whole.map(|line| line.trim_end_matches(['\r', '\n']));
        match (line, line.and_then(|line| line.strip_prefix(MAGIC)?.trim().parse::<u32>().ok())) {
            (_, Some(version)) if version > VERSION => return Err(TooNew),
            (_, Some(_)) => has_version = true,
            (Some(END), _) => has_end = true,
            (Some(""), _) => {}
            _ => document.is_damaged |= line.and_then(|line| read_record(line, &mut document)).is_none(),
        }
    }
    document.is_damaged |= !(has_version && has_end);
    Ok(document)
}

fn read_record(line: &str, document: &mut Document) -> Option<()> {
    let fields: Vec<String> = line.split('\t').map(unescaped).collect();
    let progress = &mut document.progress;
    match fields.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["setting", name, stamp, value] => {
            _ = progress.settings.insert(name.into(), (read_stamp(stamp)?, value.into()))
        }
        ["solved", game, key] => {
            _ = progress.bests.entry((Game::from_keyword(game)?, key.into())).or_default()
        }
        ["best", game, key, cost, steps, millis, start, solution] => {
            let (game, score) =
                (Game::from_keyword(game)?, Score { cost: cost.parse().ok()?, steps: steps.parse().ok()? });
            let run = BestRun {
                score,
                millis: millis.parse().ok()?,
                start: or_same(start, key),
                solution: solution.into(),
            };
            progress.bests.entry((game, key.into())).or_default().add(game, run);
        }
        ["daily", day, link, ref result @ ..] => {
            let link = PuzzleId::parse(link).ok()?;
            let result = match *result {
                [] => None,
                [cost, millis, help] => Some(DailyResult {
                    was_helped: help == HELPED,
                    cost: cost.parse().ok()?,
                    millis: millis.parse().ok()?,
                }),
                _ => return None,
            };
            progress.add_daily((Day::parse(day)?, link.game), Daily { link, result });
        }
        ["unfinished", id, stamp, link, title, state] => {
            let game = Unfinished { link: or_same(link, id), title: title.into(), state: state.into() };
            progress.unfinished.insert(id.into(), (read_stamp(stamp)?, Some(game)));
        }
        ["finished", id, stamp] => _ = progress.unfinished.insert(id.into(), (read_stamp(stamp)?, None)),
        ["file", name, bytes] => document.files.push((name.into(), base64::decode(bytes)?)),
        _ => return None,
    }
    Some(())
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

const ESCAPES: [(char, &str); 4] = [('\\', "\\\\"), ('\t', "\\t"), ('\n', "\\n"), ('\r', "\\r")];

fn escaped(field: &str) -> std::borrow::Cow<'_, str> {
    if !field.bytes().any(|byte| byte == b'\\' || byte < b' ') {
        return field.into();
    }
    ESCAPES.iter().fold(field.to_string(), |text, (plain, spelt)| text.replace(*plain, spelt)).into()
}

fn unescaped(field: &str) -> String {
    let [(backslash, doubled), others @ ..] = ESCAPES;
    let plain = |part: &str| {
        others.iter().fold(part.to_string(), |text, (plain, spelt)| text.replace(spelt, &plain.to_string()))
    };
    if field.contains(backslash) {
        field.split(doubled).map(plain).collect::<Vec<_>>().join("\\")
    } else {
        field.into()
    }
}
