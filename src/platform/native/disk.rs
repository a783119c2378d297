//! Storage in a data directory.

use std::any::Any;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, thread};

use super::draft::DiskDraft;
use crate::platform::{Draft, OpenFile, Storage};

/// A window that has been stopped while holding the lock must not freeze the others for good.
const LOCK_TIMEOUT_MS: u32 = 2000;

struct Disk {
    root: PathBuf,
}

/// In `folder`, or else in the system's usual place.
pub fn storage(folder: Option<PathBuf>) -> Box<dyn Storage> {
    Box::new(Disk { root: folder.unwrap_or_else(|| data_home().join("fangge")) })
}

fn data_home() -> PathBuf {
    let home = env::home_dir().unwrap_or_default();
    let given = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    if cfg!(windows) {
        given("APPDATA").unwrap_or(home)
    } else if cfg!(target_os = "macos") {
        home.join("Library/Application Support")
    } else {
        given("XDG_DATA_HOME").unwrap_or_else(|| home.join(".local/share"))
    }
}

/// Writes a file into the data directory or, if that refuses it, into Downloads or the home folder.
pub fn export(storage: &dyn Storage, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let home = env::home_dir();
    let downloads = home.as_ref().map(|home| home.join("Downloads"));
    let folders = [storage.folder().map(PathBuf::from), downloads, home];
    write_in_first(folders.into_iter().flatten(), name, bytes)
}

fn write_in_first(folders: impl Iterator<Item = PathBuf>, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut first_error = None;
    for folder in folders {
        let path = folder.join(name);
        match write_by_draft(&path, &folder.join(format!(".{name}.draft")), bytes) {
            Ok(()) => return Ok(path),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or(io::ErrorKind::NotFound.into()))
}

/// The file is replaced whole or not at all, and a failure leaves no draft to fill the disk.
fn write_by_draft(path: &Path, draft: &Path, bytes: &[u8]) -> io::Result<()> {
    let write = || {
        let mut file = File::create(draft)?;
        file.write_all(bytes)?;
        file.sync_data()?;
        fs::rename(draft, path)
    };
    write().inspect_err(|_| drop(fs::remove_file(draft)))
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.root.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            result => result.map(Some),
        }
    }

    fn open(&self, name: &str) -> Option<OpenFile> {
        let file = File::open(self.root.join(name)).ok()?;
        let length = file.metadata().ok().filter(fs::Metadata::is_file)?.len() as usize;
        Some(OpenFile { length, content: Box::new(file) })
    }

    fn draft(&self, bytes: Arc<Vec<u8>>) -> Option<Box<dyn Draft>> {
        let _lock = self.lock();
        Some(Box::new(DiskDraft::begin(&self.root, bytes).ok()?))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        // Writers hold the lock, so they can share one temporary file, and crashes leave at most one behind.
        write_by_draft(&path, &self.root.join(".draft"), bytes)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        File::options().append(true).open(self.root.join(name))?.write_all(bytes)
    }

    fn hasten(&self, name: &str) {
        if let Ok(file) = File::options().append(true).open(self.root.join(name)) {
            thread::Builder::new().spawn(move || file.sync_data()).ok();
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.root.join(name))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        entries
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| !name.starts_with('.'))
            .collect()
    }

    fn lock(&self) -> Option<Box<dyn Any>> {
        fs::create_dir_all(&self.root).ok()?;
        let file = File::create(self.root.join(".lock")).ok()?;
        for _ in 0..LOCK_TIMEOUT_MS {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
                _ => break,
            }
        }
        Some(Box::new(file))
    }

    fn random_seed(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn folder(&self) -> Option<&Path> {
        Some(&self.root)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scratch(name: &str) -> PathBuf {
        let folder = env::temp_dir().join(format!("fangge-{name}-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        folder
    }

    #[test]
    fn a_failed_write_leaves_no_draft() {
        let root = scratch("draft");
        fs::create_dir(root.join("taken")).unwrap();
        assert!(Disk { root: root.clone() }.write("taken", b"text").is_err());
        assert_eq!(fs::read_dir(&root).unwrap().count(), 1);
        fs::remove_dir_all(root).unwrap();
    }

    #[test]
    fn a_draft_is_kept_whole_or_leaves_nothing_and_two_never_share_a_file() {
        let disk = Disk { root: scratch("large") };
        let draft = |text: &str| disk.draft(Arc::new(text.into()));
        drop(draft("cancelled, and longer"));
        assert_eq!(fs::read_dir(&disk.root).unwrap().count(), 1, "only the lock");
        let first = draft("first").unwrap();
        assert!(draft("second").is_none());
        first.keep_as("packs/a").unwrap();
        assert_eq!(disk.read("packs/a").unwrap().unwrap(), b"first");
        fs::remove_dir_all(disk.root).unwrap();
    }

    #[test]
    fn an_export_goes_to_the_first_folder_that_takes_it() {
        let home = scratch("export");
        fs::write(home.join("no folder"), "").unwrap();
        let folders = [home.join("no folder"), home.join("Downloads"), home.clone()];
        let path = write_in_first(folders.into_iter(), "export.txt", b"text").unwrap();
        assert_eq!(path, home.join("export.txt"));
        assert_eq!(fs::read(path).unwrap(), b"text");
        fs::remove_dir_all(home).unwrap();
    }
}
