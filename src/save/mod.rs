//! The player's progress: held in memory, and merged with what is in storage each time that it is written.

mod bests;
mod copies;
mod daily;
mod export;
mod files;
mod format;
mod import;
pub mod log;
mod playthrough;
mod positions;
mod progress;
mod settings;
pub mod shelf;
mod solutions;
mod store;
pub mod tally;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

pub use crate::platform::Namesake;
use crate::platform::{self, Storage, explain};
use crate::rules::fault::Fault;
use crate::rules::random::Random;
pub use bests::{BestRun, Bests};
use copies::Version;
pub use daily::DailyResult;
pub use files::FileKind;
pub use format::is_save;
pub use import::Imported;
pub use playthrough::Playthrough;
pub use positions::Kept;
pub use progress::Stamp;
use progress::{Progress, Record};
pub use settings::{Dial, Switch};
pub use solutions::{Owner, Source};
use store::{Access, Store};

pub struct Save {
    /// Milliseconds since 1970, by a clock that may be wrong. The loop sets it in each frame.
    pub now: Stamp,
    store: Store,
    /// The source of IDs, which differs in every window.
    random: Random,
    /// The copies that this window has made, and so may revise.
    own_copies: BTreeSet<u64>,
    /// The items as they are shown, worked out when they are next asked for.
    shelves: OnceCell<BTreeMap<String, Vec<shelf::Listed>>>,
    has_failed: bool,
    /// What storage would not take lasts for this sitting.
    unsaved_files: BTreeMap<String, Vec<u8>>,
    revision: u64,
    files_revision: u64,
    /// What the player has yet to be told.
    pub notices: Vec<Fault>,
}

impl Save {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut save = Self::new(Store::new(storage, Access::Write));
        save.flush();
        save
    }

    /// Reads without ever writing, for the command line. The notices say what could not be read.
    pub fn peek(storage: Box<dyn Storage>) -> Result<Self, Fault> {
        let mut save = Self::new(Store::new(storage, Access::Read));
        save.store.read(&mut save.notices);
        if save.store.access == Access::TooNew { Err(Fault::new("save.too-new")) } else { Ok(save) }
    }

    fn new(store: Store) -> Self {
        Self {
            now: (platform::now() * 1000.0) as Stamp,
            random: Random::new(store.storage.random_seed()),
            own_copies: BTreeSet::new(),
            store,
            shelves: OnceCell::new(),
            has_failed: false,
            unsaved_files: BTreeMap::new(),
            revision: 0,
            files_revision: 0,
            notices: Vec::new(),
        }
    }

    pub fn storage(&self) -> &dyn Storage {
        self.store.storage.as_ref()
    }

    /// Whether `flush` has something to do.
    pub fn is_dirty(&self) -> bool {
        self.store.is_dirty()
    }

    /// Differs whenever the progress may have changed, so that what is worked out from it can be kept.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether all that was last flushed will be there next time.
    pub fn is_kept(&self) -> bool {
        !self.has_failed && self.store.access == Access::Write
    }

    /// Whether storage has refused to give up some part of the save.
    pub fn has_unreadable_part(&self) -> bool {
        !self.store.unreadable.is_empty()
    }

    /// Takes in what other windows have saved, and writes what has changed here.
    pub fn flush(&mut self) {
        self.store.read(&mut self.notices);
        self.revision += 1;
        self.shelves.take();
        self.drop_overtaken_playthroughs();
        let result = self.store.write();
        let had_failed = self.has_failed;
        self.has_failed = result.is_err();
        if !had_failed && let Err(error) = result {
            self.notices.push(explain(&error, "save.cannot-write"));
        }
    }

    fn progress(&self) -> &Progress {
        &self.store.progress
    }

    /// Every change comes through here. Returns whether the record was news; the loop writes it within a second.
    fn add(&mut self, record: Record) -> bool {
        if matches!(record, Record::Item { .. } | Record::Setting { .. }) {
            self.shelves.take();
        }
        let is_news = self.store.add(record);
        self.revision += u64::from(is_news);
        is_news
    }

    /// Returns the next revision if this window made the copy, and otherwise the first of a new copy.
    fn version_after(&mut self, old: Option<Version>) -> Version {
        if let Some(old) = old.filter(|old| self.own_copies.contains(&old.copy)) {
            return Version { revision: old.revision + 1, ..old };
        }
        let copy = self.random.bits();
        self.own_copies.insert(copy);
        Version { copy, revision: 1 }
    }

    /// Returns a stamp that puts something last in its list, whatever the clock says.
    fn stamp_after(&self, latest: Option<Stamp>) -> Stamp {
        latest.map_or(self.now, |latest| self.now.max(latest + 1))
    }
}
