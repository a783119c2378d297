//! Versions 1 and 2: a record a line, with tabs between its fields, where the later stamp wins.
//!
//! The result depends only on the old files, so converting them again changes nothing.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::fields::{self, ALONE, HELPED, NONE, or_same, read_stamp};
use super::words::{self, Fields};
use super::{Condition, END, Entry, FILE, MAGIC, base64};
use crate::rules::day::Day;
use crate::rules::game::Ranking;
use crate::rules::id::PuzzleId;
use crate::rules::kind::Kind;
use crate::rules::origin::Origin;
use crate::rules::random::stable_hash;
use crate::save::Playthrough;
use crate::save::copies::{Fate, Version};
use crate::save::log::{Attempt, FIRST_TRIES, WINS};
use crate::save::progress::{Progress, Record, Stamp};
use crate::save::shelf::Item;
use crate::save::tally::{COMEBACK, FEAT, LONGEST_ROW, Tally};

/// What has to be known of all the old files before it can be converted.
#[derive(Default)]
pub struct OldSave {
    /// By the puzzle's key.
    games: BTreeMap<String, Vec<Change<Game>>>,
    /// By shelf and ID.
    items: BTreeMap<(String, String), Vec<Change<Item>>>,
    dailies_and_logs: Progress,
}

struct Change<T> {
    stamp: Stamp,
    /// A game that has ended, or an item that was removed, has none.
    value: Option<(Version, T)>,
}

struct Game {
    link: PuzzleId,
    title: String,
    state: String,
}

impl OldSave {
    pub fn read(&mut self, text: &str, take: &mut dyn FnMut(Entry)) -> Condition {
        let mut condition = Condition { is_old: true, ..Condition::default() };
        let (mut has_end, mut is_padded) = (false, false);
        for line in text.trim_start().split_inclusive('\n') {
            let unended = line.trim_end_matches(['\r', '\n']);
            let trimmed = line.trim_end();
            // A board may end in spaces of its own.
            let content = if line.starts_with("item\t") && !is_padded { unended } else { trimmed };
            if line.starts_with(MAGIC) {
                is_padded = trimmed != unended;
            } else if trimmed == END {
                has_end = true;
            } else if trimmed.is_empty() || !line.ends_with('\n') {
                // A last line may have been cut short in a number. After the end mark it was only a move.
            } else if self.read_line(content, take).is_some() {
                condition.count += 1;
            } else {
                condition.is_damaged = true;
            }
        }
        condition.is_damaged |= !has_end;
        condition.has_lost_tabs = !text.contains('\t') && words::split(text).skip(3).any(|word| word == END);
        condition
    }

    fn read_line(&mut self, line: &str, take: &mut dyn FnMut(Entry)) -> Option<()> {
        if line.contains(char::REPLACEMENT_CHARACTER) && !line.starts_with("item\t") {
            return None;
        }
        let texts: Vec<_> = line.split('\t').map(unescaped).collect();
        let mut fields: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
        // Empty fields at the end are lost where white space is trimmed.
        match (fields[0], fields.len()) {
            ("setting", 3) | (FILE, 2) | ("best" | "shortened", 7) | ("item", 6) => fields.push(""),
            ("best" | "shortened", 6) | ("item", 5) => fields.extend(["", ""]),
            _ => {}
        }
        match fields[..] {
            [FILE, path, bytes] => take(Entry::File { path: path.into(), bytes: base64::decode(bytes)? }),
            ["unfinished", key, stamp, link, title, state] => {
                let link = or_same(link, key);
                let version = version_of(&[state, &link]);
                let game =
                    Game { link: PuzzleId::parse(&link).ok()?, title: title.into(), state: state.into() };
                note(&mut self.games, key.into(), stamp, Some((version, game)))?;
            }
            ["finished" | "dropped", key, stamp] => note(&mut self.games, key.into(), stamp, None)?,
            ["item", shelf, id, stamp, position, title, body] => {
                let item = Item {
                    id: id.into(),
                    title: title.into(),
                    body: body.into(),
                    added: read_stamp(position)?,
                };
                let version = version_of(&[stamp, title, body]);
                note(&mut self.items, (shelf.into(), id.into()), stamp, Some((version, item)))?;
            }
            ["removed", shelf, id, stamp] => note(&mut self.items, (shelf.into(), id.into()), stamp, None)?,
            _ => {
                let record = read_unchanged(fields)?;
                if matches!(record, Record::Daily { .. } | Record::Attempt { .. }) {
                    self.dailies_and_logs.add(record.clone());
                }
                take(Entry::Record(record));
            }
        }
        Some(())
    }

    pub fn convert(self) -> Vec<Record> {
        let mut records = tallies_of(&self.dailies_and_logs);
        for (key, changes) in self.games {
            let id = stable_hash(key.bytes());
            let (latest, earlier) = settle(changes);
            if let Some(Change { stamp, value: Some((version, game)) }) = latest {
                let playthrough = game.playthrough(id, version, stamp, &self.dailies_and_logs);
                records.push(Record::Playthrough { id, version, fate: Fate::Live(playthrough) });
            }
            // Every go at a puzzle had the same key, so none is marked as ended: that would end the others too.
            records.extend(earlier.into_iter().map(|version| Record::Playthrough {
                id,
                version,
                fate: Fate::Replaced,
            }));
        }
        for ((shelf, id), changes) in self.items {
            let record = |version, fate| Record::Item { shelf: shelf.clone(), id: id.clone(), version, fate };
            let (latest, earlier) = settle(changes);
            let live = latest.and_then(|change| change.value);
            let fate = if live.is_some() { Fate::Replaced } else { Fate::Removed };
            records.extend(live.map(|(version, item)| record(version, Fate::Live(item))));
            records.extend(earlier.into_iter().map(|version| record(version, fate.clone())));
        }
        records
    }
}

fn note<K: Ord, T>(
    changes: &mut BTreeMap<K, Vec<Change<T>>>,
    key: K,
    stamp: &str,
    value: Option<(Version, T)>,
) -> Option<()> {
    let change = Change { stamp: read_stamp(stamp)?, value };
    changes.entry(key).or_default().push(change);
    Some(())
}

fn version_of(content: &[&str]) -> Version {
    Version { copy: stable_hash(content.join("\t").bytes()), revision: 1 }
}

/// Returns the latest change, and the versions that it overtook. Those are retired, so that an old file which
/// outlives the others brings nothing back.
fn settle<T>(changes: Vec<Change<T>>) -> (Option<Change<T>>, Vec<Version>) {
    let version = |change: &Change<T>| change.value.as_ref().map(|&(version, _)| version);
    let mut earlier: Vec<_> = changes.iter().filter_map(version).collect();
    let latest = changes.into_iter().max_by_key(|change| (change.stamp, version(change)));
    earlier.retain(|&each| Some(each) != latest.as_ref().and_then(version));
    (latest, earlier)
}

/// Reads the kinds of record whose fields are much as they are now.
fn read_unchanged(mut fields: Vec<&str>) -> Option<Record> {
    match fields[..] {
        // Version 1 counted every win towards the streak.
        ["daily", day, _, _, _, _] => fields.extend([NONE, NONE, day]),
        ["attempt", .., flags] => {
            fields.pop();
            fields.extend(flags.split(',').filter(|&flag| flag != ALONE));
        }
        _ => {}
    }
    fields::read(Fields(fields.into_iter().map(Cow::Borrowed).collect()))
}

impl Game {
    fn playthrough(self, id: u64, version: Version, stamp: Stamp, old: &Progress) -> Playthrough {
        let Game { mut link, title, state } = self;
        let mut origin = origin_of(&link, old);
        let mut parts = state.splitn(3, ' ');
        let [help, clock, turns] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let (was_helped, clock, turns) = if link.game.ranking == Ranking::HighestScore {
            // A run is one line that holds its own time, and ends with its help.
            (state.ends_with(HELPED), String::new(), state.clone())
        } else if link.option("timed") == Some("yes") {
            // Against the stopwatch, "helped" meant practice.
            origin = if help == HELPED { Origin::Link } else { Origin::Dealt };
            let letters: Vec<_> = turns.matches(|c: char| c.is_ascii_alphabetic()).collect();
            (false, format!("{clock}@{stamp}"), letters.join(" "))
        } else {
            (help == HELPED, clock.into(), turns.into())
        };
        if let Origin::Pack { level, .. } = origin
            && link.option("title").is_none()
            && let Some(title) = title.strip_prefix(&format!("{}. ", level + 1))
        {
            link = link.with_words("title", title.trim());
        }
        let version = Some(version);
        Playthrough {
            is_on_time: false,
            kept: None,
            hints: 0,
            id,
            origin,
            link,
            turns,
            clock,
            was_helped,
            has_ended_before: false,
            stamp,
            version,
        }
    }
}

fn origin_of(link: &PuzzleId, old: &Progress) -> Origin {
    let plain = link.game.origin_of(link);
    let named_day =
        link.option("daily").and_then(Day::parse).filter(|&day| old.dailies.contains_key(&(day, link.game)));
    let same_board = old.dailies.iter().rev().find(|(_, daily)| daily.link.has_board_of(link));
    let day_of_board = same_board.filter(|_| plain != Origin::Campaign).map(|(&(day, _), _)| day);
    let was_dealt =
        link.option("order").or(link.option("deal")).is_some() || link.option("kind") == Some("random");
    match named_day.or(day_of_board) {
        Some(day) => Origin::Daily(day),
        None if plain == Origin::Link && was_dealt => Origin::Dealt,
        None => plain,
    }
}

/// Works out what is now counted as it happens, and used to be read from the logs.
fn tallies_of(old: &Progress) -> Vec<Record> {
    let record = |tally: Tally, key: &str, value| Record::Tally {
        keep: tally.keep,
        name: tally.name.into(),
        key: key.into(),
        value,
    };
    let mut records = Vec::new();
    for ((game, log), attempts) in &old.logs {
        let rows = attempts.split(|attempt| !attempt.is_first_try).map(<[_]>::len);
        match log.as_str() {
            FIRST_TRIES => {
                let longest = rows.max().filter(|&length| length > 0);
                records.extend(longest.map(|length| record(LONGEST_ROW, game.keyword, length as u32)));
            }
            WINS if has_comeback(attempts) => records.push(record(FEAT, COMEBACK, 1)),
            _ => {}
        }
    }
    records
}

/// Two wins under the key of a kind are of different puzzles.
fn has_comeback(wins: &[Attempt]) -> bool {
    let mut had_one_star = BTreeSet::new();
    wins.iter().filter(|win| !win.is_abandoned && Kind::parse(&win.key).is_none()).any(|win| {
        if win.stars == 1 {
            had_one_star.insert(&win.key);
        }
        win.stars == 3 && had_one_star.contains(&win.key)
    })
}

fn unescaped(field: &str) -> Cow<'_, str> {
    if !field.contains('\\') {
        return field.into();
    }
    let plain = |part: &str| part.replace("\\t", "\t").replace("\\n", "\n").replace("\\r", "\r");
    field.split("\\\\").map(plain).collect::<Vec<_>>().join("\\").into()
}
