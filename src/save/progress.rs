//! What is kept. Progress is a heap of records, which give the same result in any order and any number of times.

use std::collections::BTreeMap;

use super::bests::{BestRun, Bests};
use super::copies::{Copies, Fate, Version};
use super::daily::Daily;
use super::log::{self, Attempt};
use super::settings::Setting;
use super::shelf::Item;
use super::tally::Keep;
use super::{Playthrough, Source};
use crate::rules::day::Day;
use crate::rules::game::Game;

/// Milliseconds since 1970.
pub type Stamp = u64;

/// One fact in a save. A `key` is a puzzle's ID, or a kind of generated puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    Setting {
        name: String,
        setting: Setting,
    },
    /// Without a run, a win with help.
    Best {
        game: Game,
        key: String,
        run: Option<BestRun>,
    },
    Solution {
        source: Source,
        game: Game,
        key: String,
        run: BestRun,
    },
    Daily {
        day: Day,
        daily: Daily,
    },
    Playthrough {
        id: u64,
        version: Version,
        fate: Fate<Playthrough>,
    },
    Attempt {
        game: Game,
        log: String,
        attempt: Attempt,
    },
    Tally {
        keep: Keep,
        name: String,
        key: String,
        value: u32,
    },
    Item {
        shelf: String,
        id: String,
        version: Version,
        fate: Fate<Item>,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub settings: BTreeMap<String, Setting>,
    pub bests: BTreeMap<(Game, String), Bests>,
    pub solutions: BTreeMap<(Source, Game, String), Bests>,
    pub dailies: BTreeMap<(Day, Game), Daily>,
    pub playthroughs: Copies<u64, Playthrough>,
    /// By game and name; the oldest attempt first.
    pub logs: BTreeMap<(Game, String), Vec<Attempt>>,
    /// By rule, name and key.
    pub tallies: BTreeMap<(Keep, String, String), u32>,
    /// By shelf and ID.
    pub items: Copies<(String, String), Item>,
}

impl Progress {
    /// Returns whether the record has changed anything.
    pub fn add(&mut self, record: Record) -> bool {
        match record {
            Record::Setting { name, setting } => {
                let is_later = self.settings.get(&name) < Some(&setting);
                if is_later {
                    self.settings.insert(name, setting);
                }
                is_later
            }
            Record::Best { game, key, run } => {
                let count = self.bests.len();
                let bests = self.bests.entry((game, key)).or_default();
                run.is_some_and(|run| bests.add(game, run)) || self.bests.len() > count
            }
            Record::Solution { source, game, key, run } => {
                self.solutions.entry((source, game, key)).or_default().add(game, run)
            }
            Record::Daily { day, daily } => match self.dailies.get_mut(&(day, daily.link.game)) {
                Some(ours) => ours.merge(daily),
                None => self.dailies.insert((day, daily.link.game), daily).is_none(),
            },
            Record::Playthrough { id, version, fate } => self.playthroughs.add(id, version, fate),
            Record::Attempt { game, log, attempt } => {
                log::insert(self.logs.entry((game, log)).or_default(), attempt)
            }
            Record::Tally { keep, name, key, value } => {
                let key = (keep, name, key);
                let is_better = self.tallies.get(&key).is_none_or(|&ours| keep.prefers(value, ours));
                if is_better {
                    self.tallies.insert(key, value);
                }
                is_better
            }
            Record::Item { shelf, id, version, fate } => self.items.add((shelf, id), version, fate),
        }
    }

    /// Hands over the fewest records that add up to this, one at a time.
    pub fn for_each_record(&self, take: &mut dyn FnMut(Record)) {
        for (name, setting) in &self.settings {
            take(Record::Setting { name: name.clone(), setting: setting.clone() });
        }
        for (&(game, ref key), bests) in &self.bests {
            if bests.runs.is_empty() {
                take(Record::Best { game, key: key.clone(), run: None });
            }
            for run in &bests.runs {
                take(Record::Best { game, key: key.clone(), run: Some(run.clone()) });
            }
        }
        for (&(source, game, ref key), bests) in &self.solutions {
            for run in &bests.runs {
                take(Record::Solution { source, game, key: key.clone(), run: run.clone() });
            }
        }
        for (&(day, _), daily) in &self.dailies {
            take(Record::Daily { day, daily: daily.clone() });
        }
        for (&id, version, fate) in self.playthroughs.fates() {
            take(Record::Playthrough { id, version, fate: fate.cloned() });
        }
        for (&(game, ref log), attempts) in &self.logs {
            for attempt in attempts {
                take(Record::Attempt { game, log: log.clone(), attempt: attempt.clone() });
            }
        }
        for (&(keep, ref name, ref key), &value) in &self.tallies {
            take(Record::Tally { keep, name: name.clone(), key: key.clone(), value });
        }
        for ((shelf, id), version, fate) in self.items.fates() {
            take(Record::Item { shelf: shelf.clone(), id: id.clone(), version, fate: fate.cloned() });
        }
    }
}
