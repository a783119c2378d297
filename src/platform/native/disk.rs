//! Storage in a data directory.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use crate::platform::Storage;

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

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.root.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            result => result.map(Some),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        // Writers hold the lock, so they can share one temporary file, and crashes leave at most one behind.
        let draft = self.root.join(".draft");
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_data()?;
        fs::rename(draft, path)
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

    fn folder(&self) -> Option<&Path> {
        Some(&self.root)
    }
}
