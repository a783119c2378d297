//! The player's own files, outside the save.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::platform::{ImportedFile, LARGEST_FILE_MB, Storage, explain, too_large};
use crate::rules::fault::Fault;

/// Reads a file, or standard input for `-`.
pub fn read_file(path: &Path) -> Result<ImportedFile, Fault> {
    let read = || {
        // Windows would call it forbidden.
        if path.as_os_str() != "-" && path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let file: Box<dyn Read> = if path.as_os_str() == "-" {
            Box::new(io::stdin())
        } else {
            Box::new(std::fs::File::open(path)?)
        };
        let mut bytes = Vec::new();
        file.take((LARGEST_FILE_MB << 20) + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let unreadable = |error| explain(&error, "fault.unreadable").with("name", path.display());
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let bytes = read().map_err(unreadable)?;
    if bytes.len() as u64 > LARGEST_FILE_MB << 20 {
        Err(too_large(&name))
    } else {
        Ok(ImportedFile::new(name, bytes))
    }
}

/// The files in every `pic` folder: in the data directory, beside the program and in the working directory.
pub fn picture_files(storage: &dyn Storage) -> Vec<PathBuf> {
    let Some(data) = storage.folder() else { return Vec::new() };
    let program = std::env::current_exe().ok();
    let places = [Some(data), program.as_deref().and_then(Path::parent), Some(Path::new("."))];
    let folders = places.into_iter().flatten().flat_map(|place| place.join("pic").canonicalize());
    let entries = folders.flat_map(std::fs::read_dir).flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files.dedup();
    files
}
