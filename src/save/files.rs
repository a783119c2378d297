//! The player's own packs and pictures, kept beside the save.

use std::{io, iter};

use super::Save;
use crate::platform::{Namesake, explain};
use crate::rules::fault::Fault;
use crate::rules::sort::Sort;

const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Packs,
    Pictures,
}

impl FileKind {
    pub(super) const ALL: [FileKind; 2] = [FileKind::Packs, FileKind::Pictures];

    pub(super) fn folder(self) -> &'static str {
        ["packs", "pictures"][self as usize]
    }

    pub(super) fn path(self, name: &str) -> String {
        format!("{}/{}", self.folder(), safe_name(name))
    }

    /// A picture's name in storage is a hash, which would tell the player nothing.
    fn fault(self, error: &io::Error, cause: &'static str, name: &str) -> Fault {
        match self {
            FileKind::Packs => explain(error, cause).with("name", name),
            FileKind::Pictures => explain(error, "save.picture-trouble"),
        }
    }
}

/// A name that every file system takes, that stays in its folder, and that can stand in a puzzle ID.
fn safe_name(name: &str) -> String {
    let tame = |c: char| if c.is_alphanumeric() || " .-_()".contains(c) { c } else { '_' };
    let name: String = name.chars().map(tame).take(LONGEST_NAME).collect();
    let name = name.trim_matches(['.', ' ']);
    let stem = name.split('.').next().unwrap_or_default().trim_end_matches(|c: char| c.is_ascii_digit());
    let is_windows_device =
        ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.to_ascii_lowercase().as_str());
    if name.is_empty() || is_windows_device { format!("_{name}") } else { name.into() }
}

impl Save {
    /// In order. It reads the storage, so a scene asks once and not every frame.
    pub fn files(&self, kind: FileKind) -> Vec<String> {
        let mut names = self.storage().list(kind.folder()).unwrap_or_default();
        let unsaved =
            self.unsaved_files.keys().filter_map(|path| path.strip_prefix(kind.folder())?.strip_prefix('/'));
        names.extend(unsaved.map(String::from));
        names.order_by(Ord::cmp);
        names.dedup();
        names
    }

    /// Changes whenever a file is kept or removed, for a scene that holds a list of them.
    pub fn files_revision(&self) -> u64 {
        self.files_revision + self.storage().revision()
    }

    /// Whether storage has refused a file.
    pub fn has_unsaved_files(&self) -> bool {
        !self.unsaved_files.is_empty()
    }

    pub fn file(&self, kind: FileKind, name: &str) -> Option<Vec<u8>> {
        let path = kind.path(name);
        self.unsaved_files.get(&path).cloned().or_else(|| self.storage().read(&path).ok()?)
    }

    /// Whether the file of this name is these bytes, if there is one.
    pub fn holds(&self, kind: FileKind, name: &str, bytes: &[u8]) -> Option<bool> {
        self.file(kind, name).map(|kept| kept == bytes)
    }

    /// Keeps a pack that may be an edit of one that is kept, and returns the name that it is kept under.
    pub fn keep_pack(&mut self, name: &str, bytes: &[u8], namesake: Namesake) -> String {
        if namesake == Namesake::Keep {
            return self.keep_file(FileKind::Packs, name, bytes);
        }
        self.write_file(FileKind::Packs, name, bytes, Namesake::Replace);
        safe_name(name)
    }

    /// Returns the name that it is kept under: never another file's, and the old one if these bytes are kept already.
    pub fn keep_file(&mut self, kind: FileKind, name: &str, bytes: &[u8]) -> String {
        let mut free = safe_name(name);
        let is_kept_as = |name: &String| self.holds(kind, name, bytes) == Some(true);
        // Links find a picture by its name, so it takes that one if it is free.
        let needs_this_name = kind == FileKind::Pictures && self.file(kind, &free).is_none();
        if !needs_this_name
            && let Some(kept) = iter::once(free.clone()).chain(self.files(kind)).find(is_kept_as)
        {
            return kept;
        }
        for copy in 2.. {
            let is_free = self.file(kind, &free).is_none();
            if is_free && self.write_file(kind, &free, bytes, Namesake::Keep) {
                break;
            }
            free = safe_name(&format!("({copy}) {name}"));
        }
        free
    }

    /// Returns false if another window has just taken the name.
    fn write_file(&mut self, kind: FileKind, name: &str, bytes: &[u8], namesake: Namesake) -> bool {
        let path = kind.path(name);
        self.files_revision += 1;
        self.unsaved_files.remove(&path);
        let written = match namesake {
            Namesake::Keep => self.storage().write_new(&path, bytes),
            Namesake::Replace => self.storage().write(&path, bytes),
        };
        match written {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && namesake == Namesake::Keep => {
                return false;
            }
            Err(error) => {
                self.notices.push(kind.fault(&error, "save.cannot-keep", name));
                self.unsaved_files.insert(path, bytes.into());
            }
        }
        true
    }

    pub fn remove_file(&mut self, kind: FileKind, name: &str) {
        self.files_revision += 1;
        let path = kind.path(name);
        if let (None, Err(error)) = (self.unsaved_files.remove(&path), self.storage().remove(&path)) {
            self.notices.push(kind.fault(&error, "save.cannot-remove", name));
        }
    }
}
