//! How progress lies in storage, so that saving costs the same however much has been won.
//!
//! Every change goes to the small file of recent records. When that outgrows its limit, its records move to a new
//! volume in the archive. A volume never changes, and nothing is removed from anywhere until a volume that holds it
//! is safely stored. So a crash, a write that fails late, or two windows at once can repeat records but not lose any.

use std::collections::BTreeSet;
use std::{io, mem};

use super::format::{self, Document};
use super::progress::{Progress, Record, Stamp};
use crate::platform::{self, Storage, explain};
use crate::rules::fault::Fault;
use crate::rules::random::stable_hash;

/// An older release finds a newer version here, and so writes nothing.
pub const RECENT: &str = "save.txt";
pub const ARCHIVE: &str = "archive";
pub const MOST_RECENT_BYTES: usize = 8000;
/// Changes are added to the end of the recent file until it is this long, and then it is written afresh.
const MOST_BYTES_WITH_CHANGES: usize = 64_000;
/// More than this are joined into one when the game starts, where the pause is not felt.
pub const MOST_VOLUMES: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Write,
    Read,
    /// A later release wrote the save, so this one must not.
    TooNew,
}

/// A volume that has been written, and may yet fail.
struct NewVolume {
    name: String,
    progress: Progress,
    replaces: BTreeSet<String>,
}

pub struct Store {
    pub storage: Box<dyn Storage>,
    pub access: Access,
    /// Everything.
    pub progress: Progress,
    pub latest_stamp: Stamp,
    /// The part that is not known to be in the archive.
    recent: Progress,
    /// The records that have changed since the last write.
    changes: Progress,
    /// They are more than moves in a game, and so worth keeping from a power cut.
    are_changes_precious: bool,
    /// The recent file must be written whole.
    needs_write: bool,
    /// The recent file as this window last saw it. While it stays so, there is nothing to merge.
    seen: Option<Vec<u8>>,
    /// The size of the game or draft being worked on. It would come straight back, so it is no reason to archive.
    live_bytes: usize,
    /// Raised while the archive refuses writes, so that it is not tried at every save.
    recent_limit: usize,
    /// Those whose records are in `progress`.
    volumes: BTreeSet<String>,
    unreadable_volumes: BTreeSet<String>,
    new_volume: Option<NewVolume>,
    needs_joining: bool,
    is_opening: bool,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>, access: Access) -> Self {
        Self {
            storage,
            access,
            progress: Progress::default(),
            latest_stamp: 0,
            recent: Progress::default(),
            changes: Progress::default(),
            are_changes_precious: false,
            needs_write: false,
            seen: None,
            live_bytes: 0,
            recent_limit: MOST_RECENT_BYTES,
            volumes: BTreeSet::new(),
            unreadable_volumes: BTreeSet::new(),
            new_volume: None,
            needs_joining: false,
            is_opening: true,
        }
    }

    /// Returns whether the record has changed anything.
    pub fn add(&mut self, record: Record) -> bool {
        if !self.learn(record.clone()) {
            return false;
        }
        if matches!(record, Record::Playthrough { .. } | Record::Item { .. }) {
            self.live_bytes = format::line(&record).len();
        }
        self.are_changes_precious |= !matches!(record, Record::Playthrough { .. });
        self.changes.add(record.clone());
        self.recent.add(record);
        true
    }

    /// Whether a later `sync` has work to finish.
    pub fn is_waiting(&self) -> bool {
        self.new_volume.is_some() && self.access == Access::Write
    }

    /// Takes in what other windows have saved, and writes what has changed here.
    pub fn sync(&mut self, notices: &mut Vec<Fault>) -> io::Result<()> {
        let _lock = (self.access == Access::Write).then(|| self.storage.lock());
        // In this order, records that another window is moving are found in one place or the other.
        self.read_recent(notices)?;
        self.read_archive(notices)?;
        if self.access != Access::Write {
            return Ok(());
        }
        self.needs_joining |= mem::take(&mut self.is_opening) && self.volumes.len() > MOST_VOLUMES;
        if self.new_volume.is_none() {
            self.start_volume();
        }
        self.finish_volume();
        self.write_recent()
    }

    fn write_recent(&mut self) -> io::Result<()> {
        let changes = format::lines(&mem::take(&mut self.changes));
        if !self.needs_write && !changes.is_empty() {
            self.needs_write = !self.append(changes.as_bytes());
        }
        if mem::take(&mut self.are_changes_precious) && !self.needs_write {
            self.storage.hasten(RECENT);
        }
        if self.needs_write {
            let text = format::write(&self.recent).into_bytes();
            self.storage.write(RECENT, &text)?;
            self.seen = Some(text);
            self.needs_write = false;
        }
        Ok(())
    }

    /// Spares a frame the wait for the disk. Returns whether it worked.
    fn append(&mut self, lines: &[u8]) -> bool {
        let has_room = |seen: &Vec<u8>| format::can_be_extended(seen) && seen.len() < MOST_BYTES_WITH_CHANGES;
        let Some(seen) = self.seen.as_mut().filter(|seen| has_room(seen)) else { return false };
        self.storage.append(RECENT, lines).inspect(|()| seen.extend(lines)).is_ok()
    }

    fn learn(&mut self, record: Record) -> bool {
        self.latest_stamp = self.latest_stamp.max(record.stamp().unwrap_or(0));
        self.progress.add(record)
    }

    fn read_recent(&mut self, notices: &mut Vec<Fault>) -> io::Result<()> {
        let stored = self.storage.read(RECENT)?;
        let Some(bytes) = stored.as_deref().filter(|_| stored != self.seen) else { return Ok(()) };
        let Document { records, is_damaged, .. } = self.parse(bytes, notices);
        for record in records {
            self.learn(record.clone());
            self.recent.add(record);
        }
        if is_damaged {
            self.set_aside(bytes, notices)?;
            self.needs_write = true;
        }
        self.seen = stored;
        Ok(())
    }

    fn read_archive(&mut self, notices: &mut Vec<Fault>) -> io::Result<()> {
        // A volume can vanish into a newer one while this reads, so it lists until there is nothing new.
        loop {
            let mut names = self.storage.list(ARCHIVE);
            names.retain(|name| !self.volumes.contains(name) && !self.unreadable_volumes.contains(name));
            if names.is_empty() {
                return Ok(());
            }
            for name in names {
                self.read_volume(name, notices)?;
            }
        }
    }

    fn read_volume(&mut self, name: String, notices: &mut Vec<Fault>) -> io::Result<()> {
        let bytes = self.storage.read(&path_of(&name)).unwrap_or_else(|error| {
            notices.push(explain(&error, "save.cannot-read-part"));
            None
        });
        let Some(bytes) = bytes else {
            self.unreadable_volumes.insert(name);
            return Ok(());
        };
        let Document { records, is_damaged, .. } = self.parse(&bytes, notices);
        for record in &records {
            self.learn(record.clone());
        }
        self.recent = self.recent.without(Progress::of(records));
        if is_damaged {
            self.set_aside(&bytes, notices)?;
            self.needs_joining = true;
        }
        self.volumes.insert(name);
        Ok(())
    }

    /// A file from a later release gives no records, and ends all writing.
    fn parse(&mut self, bytes: &[u8], notices: &mut Vec<Fault>) -> Document {
        format::read(bytes).unwrap_or_else(|_| {
            if mem::replace(&mut self.access, Access::TooNew) != Access::TooNew {
                notices.push(Fault::new("save.too-new"));
            }
            Document::default()
        })
    }

    /// Copies a damaged file. Until this works, nothing is written.
    fn set_aside(&self, bytes: &[u8], notices: &mut Vec<Fault>) -> io::Result<()> {
        if self.access != Access::Write {
            notices.push(Fault::new("save.partly-read"));
            return Ok(());
        }
        // Named by its content, so that no other is overwritten.
        let name = format!("damaged/save-{:016x}.txt", stable_hash(bytes.iter().copied()));
        self.storage.write(&name, bytes)?;
        notices.push(match self.storage.folder() {
            Some(folder) => Fault::new("save.damaged-and-copied").with("name", folder.join(name).display()),
            None => Fault::new("save.damaged"),
        });
        Ok(())
    }

    /// Writes a volume if one is due: of everything if the archive is to be joined, or else of the recent records.
    fn start_volume(&mut self) {
        let recent_bytes = format::write(&self.recent).len().saturating_sub(self.live_bytes);
        let mut replaces = BTreeSet::new();
        let progress = if mem::take(&mut self.needs_joining) {
            replaces.clone_from(&self.volumes);
            self.progress.clone()
        } else if recent_bytes > self.recent_limit {
            self.recent.clone()
        } else {
            return;
        };
        let text = format::write(&progress);
        // Were a name ever used again, two windows could each remove the volume that the other relies on.
        let name = format!("{:.0}-{:016x}.txt", platform::now() * 1000.0, stable_hash(text.bytes()));
        replaces.remove(&name);
        self.recent_limit = recent_bytes + MOST_RECENT_BYTES;
        if self.storage.write(&path_of(&name), text.as_bytes()).is_ok() {
            self.volumes.insert(name.clone());
            self.new_volume = Some(NewVolume { name, progress, replaces });
        }
    }

    /// Once the new volume is safely stored, removes its records from where they were.
    fn finish_volume(&mut self) {
        let settled = self.new_volume.take_if(|volume| !self.storage.is_pending(&path_of(&volume.name)));
        let Some(volume) = settled.filter(|volume| self.storage.list(ARCHIVE).contains(&volume.name)) else {
            return;
        };
        self.recent = self.recent.without(volume.progress);
        self.recent_limit = MOST_RECENT_BYTES;
        self.needs_write = true;
        for name in volume.replaces {
            // One that stays behind only repeats records.
            self.storage.remove(&path_of(&name)).ok();
        }
    }
}

fn path_of(volume: &str) -> String {
    format!("{ARCHIVE}/{volume}")
}
