//! The player's progress: held in memory, and merged with what is in storage each time that it is written.

mod base64;
#[cfg(test)]
mod crash_tests;
mod files;
mod format;
mod progress;
mod settings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io;

use crate::platform::{self, Storage, explain};
use crate::rules::day::Day;
use crate::rules::fault::Fault;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;
use crate::rules::random::stable_hash;
pub use files::FileKind;
pub use format::is_save;
pub use progress::{BestRun, Bests, Daily, DailyResult, Progress, Unfinished};
pub use settings::{Dial, Switch};

const FILE: &str = "save.txt";

pub struct Save {
    storage: Box<dyn Storage>,
    progress: Progress,
    /// The file as this window last saw it. While it stays so, there is nothing to merge.
    seen: Option<Vec<u8>>,
    is_dirty: bool,
    /// A later release wrote the file, so this one must not.
    is_too_new: bool,
    has_failed: bool,
    /// What storage would not take lasts for this sitting.
    unsaved_files: BTreeMap<String, Vec<u8>>,
    files_revision: u64,
    /// What the player has yet to be told.
    pub notices: Vec<Fault>,
}

impl Save {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut save = Self {
            storage,
            progress: Progress::default(),
            seen: None,
            is_dirty: false,
            is_too_new: false,
            has_failed: false,
            unsaved_files: BTreeMap::new(),
            files_revision: 0,
            notices: Vec::new(),
        };
        save.flush();
        save
    }

    /// Reads without ever writing, for the command line. The fault says what could not be read.
    pub fn peek(storage: &dyn Storage) -> Result<(Progress, Option<Fault>), Fault> {
        let bytes =
            storage.read(FILE).map_err(|error| explain(&error, "fault.unreadable").with("name", FILE))?;
        let document =
            bytes.map(|bytes| format::read(&bytes)).transpose().map_err(|_| Fault::new("save.too-new"))?;
        let document = document.unwrap_or_default();
        Ok((document.progress, document.is_damaged.then(|| Fault::new("save.partly-read"))))
    }

    pub fn storage(&self) -> &dyn Storage {
        self.storage.as_ref()
    }

    pub fn is_dirty(&self) -> bool {
        self.is_dirty
    }

    /// Takes in what other windows have saved, and writes what has changed here.
    pub fn flush(&mut self) {
        let _lock = self.storage.lock();
        let result = self.take_in().and_then(|()| self.write());
        self.is_dirty = false;
        let had_failed = std::mem::replace(&mut self.has_failed, result.is_err());
        if let (Err(error), false) = (result, had_failed) {
            self.notices.push(explain(&error, "save.cannot-write"));
        }
    }

    fn take_in(&mut self) -> io::Result<()> {
        let stored = self.storage.read(FILE)?;
        let Some(bytes) = stored.as_deref().filter(|_| stored != self.seen) else { return Ok(()) };
        let Ok(document) = format::read(bytes) else {
            self.notices.extend((!self.is_too_new).then(|| Fault::new("save.too-new")));
            self.is_too_new = true;
            return Ok(());
        };
        self.progress.merge(document.progress);
        if document.is_damaged {
            // Named by its content, so that no other is overwritten. Until this works, nothing is written.
            let name = format!("damaged/save-{:016x}.txt", stable_hash(bytes.iter().copied()));
            self.storage.write(&name, bytes)?;
            self.notices.push(Fault::new("save.damaged").with("name", name));
            self.is_dirty = true;
        }
        self.seen = stored;
        Ok(())
    }

    fn write(&mut self) -> io::Result<()> {
        if (self.is_dirty || self.has_failed) && !self.is_too_new {
            let text = format::write(&self.progress, &[]).into_bytes();
            self.storage.write(FILE, &text)?;
            self.seen = Some(text);
        }
        Ok(())
    }

    fn edit(&mut self) -> &mut Progress {
        self.is_dirty = true;
        &mut self.progress
    }

    fn stamp(&self) -> progress::Stamp {
        self.progress.next_stamp((platform::now() * 1000.0) as u64)
    }

    /// `None` until it has been solved.
    pub fn bests(&self, game: Game, key: &str) -> Option<&Bests> {
        self.progress.bests.get(&(game, key.into()))
    }

    /// Records a win at once; `None` is one with help. Returns whether it is a new best at anything.
    pub fn record(&mut self, game: Game, key: &str, run: Option<BestRun>) -> bool {
        let bests = self.edit().bests.entry((game, key.into())).or_default();
        let is_best = run.is_some_and(|run| bests.add(game, run));
        self.flush();
        is_best
    }

    pub fn unfinished(&self, id: &str) -> Option<&Unfinished> {
        self.progress.unfinished.get(id)?.1.as_ref()
    }

    /// The latest first.
    pub fn all_unfinished(&self) -> Vec<&Unfinished> {
        let mut games: Vec<_> = self.progress.unfinished.values().collect();
        games.sort_by_key(|(stamp, _)| std::cmp::Reverse(stamp));
        games.into_iter().filter_map(|(_, game)| game.as_ref()).collect()
    }

    /// Keeps a game in progress under its puzzle's ID; `None` puts it away. The loop writes it within a second.
    pub fn set_unfinished(&mut self, id: &str, game: Option<Unfinished>) {
        if self.unfinished(id) != game.as_ref() {
            let stamp = self.stamp();
            self.edit().unfinished.insert(id.into(), (stamp, game));
            self.progress.forget_oldest();
        }
    }

    pub fn daily(&self, day: Day, game: Game) -> Option<&Daily> {
        self.progress.dailies.get(&(day, game))
    }

    pub fn set_daily(&mut self, day: Day, link: PuzzleId, result: Option<DailyResult>) {
        self.edit().add_daily((day, link.game), Daily { link, result });
    }

    /// The day whose daily puzzle this is.
    pub fn day_of(&self, puzzle: &PuzzleId) -> Option<Day> {
        let mut dailies = self.progress.dailies.iter().rev();
        dailies
            .find(|(_, daily)| (daily.link.game, &daily.link.board) == (puzzle.game, &puzzle.board))
            .map(|(key, _)| key.0)
    }

    pub fn streak(&self, today: Day) -> usize {
        self.progress.streak(today)
    }
}
