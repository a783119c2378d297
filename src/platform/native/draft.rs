//! Files on their way to the disk, under names that nothing reads.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::platform::Namesake;

const PREFIX: &str = ".draft-";
/// No window is still working on a draft as old as this.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// Its name is random, so that windows never share one. Dropping it leaves nothing behind.
pub struct DraftFile(PathBuf);

impl DraftFile {
    pub fn in_folder(folder: &Path) -> Self {
        Self(folder.join(format!("{PREFIX}{:016x}", RandomState::new().hash_one(()))))
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<File> {
        let mut file = File::create(&self.0)?;
        file.write_all(bytes).map(|()| file)
    }

    pub fn rename(&self, path: &Path, namesake: Namesake) -> io::Result<()> {
        if namesake == Namesake::Replace {
            return fs::rename(&self.0, path);
        }
        // Only one window can create the name, and so claim it.
        File::create_new(path)?;
        fs::rename(&self.0, path).inspect_err(|_| drop(fs::remove_file(path)))
    }
}

impl Drop for DraftFile {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
    }
}

/// Removes the drafts that crashes have left.
pub fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age =
            entry.metadata().and_then(|about| about.modified()).ok().and_then(|time| time.elapsed().ok());
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && age > Some(ABANDONED_AFTER) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

pub fn make_folder_of(path: &Path) -> io::Result<()> {
    match path.parent().map_or(Ok(()), fs::create_dir_all) {
        // A file is in the folder's place, which must not pass for a name that is taken.
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            Err(io::ErrorKind::NotADirectory.into())
        }
        result => result,
    }
}
