//! How progress lies in storage, so that windows need no lock and saving costs the same however much has been won.
//!
//! A window writes only its own changes, as a new file with a random name. A file never changes, and is removed
//! only once another that holds its records is safely stored. So a crash, a write that fails late, or two windows
//! at once can repeat records but not lose any.

use std::collections::{BTreeMap, BTreeSet};
use std::{io, mem};

use super::format::{Document, Entry, Reader};
use super::progress::{Progress, Record};
use crate::platform::{Storage, explain};
use crate::rules::fault::Fault;
use crate::rules::random::stable_hash;
use crate::rules::sort::Sort;

/// Versions 1 and 2 kept their latest records here.
pub const OLD_FILE: &str = "save.txt";
pub const ARCHIVE: &str = "archive";
/// A file with fewer records is small.
const RECORDS_IN_A_LARGE_FILE: usize = 100;
/// More than this are folded into one.
pub const MOST_SMALL_FILES: usize = 24;
/// With more than this, everything is joined when the game starts, where the pause is not felt.
pub const MOST_LARGE_FILES: usize = 16;
/// So many changes are written without waiting for a flush, so that a large import is never in memory twice.
const MOST_CHANGES: usize = 5000;

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Write,
    Read,
    /// A later release wrote the save, so this one must not.
    TooNew,
}

#[derive(Clone, Copy, PartialEq)]
enum FileState {
    Small,
    Large,
    /// It is on its way out, or it is damaged and could not be set aside.
    LeftAlone,
}

pub struct Store {
    pub storage: Box<dyn Storage>,
    pub access: Access,
    /// Everything.
    pub progress: Progress,
    /// Why some files or folders could not be read at the last try, by their names.
    pub unreadable: BTreeMap<String, Fault>,
    /// What this window has yet to write.
    changes: Progress,
    change_count: usize,
    /// Those whose records are in `progress`, by their names in storage.
    files: BTreeMap<String, FileState>,
    /// The records of the small files, ready to be folded.
    in_small_files: Progress,
    /// The storage's revision when it was last read.
    revision: u64,
    needs_joining: bool,
    is_opening: bool,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>, access: Access) -> Self {
        Self {
            storage,
            access,
            progress: Progress::default(),
            unreadable: BTreeMap::new(),
            changes: Progress::default(),
            change_count: 0,
            files: BTreeMap::new(),
            in_small_files: Progress::default(),
            revision: 0,
            needs_joining: false,
            is_opening: true,
        }
    }

    /// Returns whether the record has changed anything.
    pub fn add(&mut self, record: Record) -> bool {
        let is_news = self.progress.add(record.clone());
        if is_news && self.access == Access::Write {
            self.changes.add(record);
            self.change_count += 1;
            if self.change_count.is_multiple_of(MOST_CHANGES) {
                // The next flush tries again, and tells of a failure.
                self.write_changes().ok();
            }
        }
        is_news
    }

    /// Whether there are changes to write, or storage has told of another window's.
    pub fn is_dirty(&self) -> bool {
        (self.change_count > 0 && self.access == Access::Write) || self.revision != self.storage.revision()
    }

    /// Takes in what other windows have saved.
    pub fn read(&mut self, notices: &mut Vec<Fault>) {
        self.revision = self.storage.revision();
        let told = mem::take(&mut self.unreadable);
        let mut reader = Reader::default();
        let mut tried = BTreeSet::new();
        let mut names = Vec::new();
        if self.is_opening || told.contains_key(OLD_FILE) {
            names.push(OLD_FILE.to_string());
        }
        // A file can vanish into a newer one while this reads, so it lists until there is nothing new.
        loop {
            for name in names {
                self.read_file(&name, &mut reader, notices);
                tried.insert(name);
            }
            names = self.list_new_files();
            names.retain(|name| !tried.contains(name));
            if names.is_empty() {
                break;
            }
        }
        for record in reader.finish() {
            self.progress.add(record);
        }
        let untold = self.unreadable.iter().filter(|(name, _)| !told.contains_key(*name));
        notices.extend(untold.map(|(_, fault)| fault.clone()));
        self.needs_joining |=
            mem::take(&mut self.is_opening) && self.names_of(&[FileState::Large]).len() > MOST_LARGE_FILES;
    }

    /// Writes what has changed here, and tidies the archive if that is due.
    pub fn write(&mut self) -> io::Result<()> {
        if self.access != Access::Write {
            return Ok(());
        }
        self.write_changes()?;
        // Where tidying fails, the files that it would have replaced still hold everything.
        if mem::take(&mut self.needs_joining) {
            let all = self.names_of(&[FileState::Small, FileState::Large]);
            match self.add_file(Document::of(&self.progress), all) {
                Ok(FileState::Small) => self.in_small_files = self.progress.clone(),
                Ok(_) => self.in_small_files = Progress::default(),
                Err(_) => {}
            }
        }
        let small = self.names_of(&[FileState::Small]);
        if small.len() > MOST_SMALL_FILES
            && let Ok(FileState::Large) = self.add_file(Document::of(&self.in_small_files), small)
        {
            self.in_small_files = Progress::default();
        }
        Ok(())
    }

    fn write_changes(&mut self) -> io::Result<()> {
        if self.change_count == 0 {
            return Ok(());
        }
        if self.add_file(Document::of(&self.changes), Vec::new())? == FileState::Small {
            self.changes.for_each_record(&mut |record| _ = self.in_small_files.add(record));
        }
        self.changes = Progress::default();
        self.change_count = 0;
        Ok(())
    }

    fn add_file(&mut self, document: Document, replaces: Vec<String>) -> io::Result<FileState> {
        let is_small = document.record_count < RECORDS_IN_A_LARGE_FILE;
        let state = if is_small { FileState::Small } else { FileState::Large };
        let name = format!("{ARCHIVE}/{:016x}.txt", self.storage.random_seed());
        self.storage.add(&name, document.finish().as_bytes(), &replaces)?;
        self.files.extend(replaces.into_iter().map(|name| (name, FileState::LeftAlone)));
        self.files.insert(name, state);
        Ok(state)
    }

    fn names_of(&self, states: &[FileState]) -> Vec<String> {
        self.files.iter().filter(|(_, state)| states.contains(state)).map(|(name, _)| name.clone()).collect()
    }

    /// It also forgets the files that have gone.
    fn list_new_files(&mut self) -> Vec<String> {
        let listed = self.storage.list(ARCHIVE).inspect_err(|error| self.note_unreadable(ARCHIVE, error));
        let Ok(names) = listed else { return Vec::new() };
        let mut names: Vec<_> = names.iter().map(|name| format!("{ARCHIVE}/{name}")).collect();
        names.order_by(Ord::cmp);
        self.files.retain(|name, _| name == OLD_FILE || names.binary_search(name).is_ok());
        names.into_iter().filter(|name| !self.files.contains_key(name)).collect()
    }

    fn note_unreadable(&mut self, name: &str, error: &io::Error) {
        self.unreadable.insert(name.into(), explain(error, "save.cannot-read-part").with("name", name));
    }

    fn read_file(&mut self, name: &str, reader: &mut Reader, notices: &mut Vec<Fault>) {
        let read = self.storage.read(name).inspect_err(|error| self.note_unreadable(name, error));
        let Ok(Some(bytes)) = read else { return };
        // A power cut can leave a new file without its content.
        if name != OLD_FILE && bytes.iter().all(|&byte| byte == 0) {
            self.files.insert(name.into(), FileState::Small);
            return;
        }
        let mut first_records = Vec::new();
        let condition = reader.read(&bytes, &mut |entry| {
            let Entry::Record(record) = entry else { return };
            if first_records.len() < RECORDS_IN_A_LARGE_FILE {
                first_records.push(record.clone());
            }
            self.progress.add(record);
        });
        let state = match condition {
            Err(_) => {
                if mem::replace(&mut self.access, Access::TooNew) != Access::TooNew {
                    notices.push(Fault::new("save.too-new"));
                }
                FileState::LeftAlone
            }
            Ok(condition) if condition.is_damaged && !self.set_aside(&bytes, notices) => FileState::LeftAlone,
            Ok(condition) if condition.is_damaged || condition.is_old || name == OLD_FILE => {
                self.needs_joining = true;
                FileState::Large
            }
            Ok(condition) if condition.count >= RECORDS_IN_A_LARGE_FILE => FileState::Large,
            Ok(_) => {
                first_records.into_iter().for_each(|record| _ = self.in_small_files.add(record));
                FileState::Small
            }
        };
        self.files.insert(name.into(), state);
    }

    /// Copies a damaged file, and returns whether that worked.
    fn set_aside(&self, bytes: &[u8], notices: &mut Vec<Fault>) -> bool {
        if self.access != Access::Write {
            notices.push(Fault::new("save.partly-read"));
            return false;
        }
        // It is named by its content, so that no other is overwritten.
        let name = format!("damaged/save-{:016x}.txt", stable_hash(bytes.iter().copied()));
        let is_copied = self.storage.write(&name, bytes).is_ok();
        notices.push(match self.storage.folder().filter(|_| is_copied) {
            Some(folder) => Fault::new("save.damaged-and-copied").with("name", folder.join(name).display()),
            None => Fault::new("save.damaged"),
        });
        is_copied
    }
}
