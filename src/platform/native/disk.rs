//! Storage in a data directory.

use std::env;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};

use super::draft::{DraftFile, make_folder_of};
use super::settler::Settler;
use crate::platform::{Namesake, Storage};

struct Disk {
    root: PathBuf,
    settler: Settler,
}

impl Disk {
    fn new(root: PathBuf) -> Self {
        Self { root, settler: Settler::default() }
    }

    /// Makes the folder of a name, and returns its path.
    fn make_way_for(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.root.join(name);
        make_folder_of(&path).map(|()| path)
    }
}

/// In `folder`, or else in the system's usual place.
pub fn storage(folder: Option<PathBuf>) -> Box<dyn Storage> {
    Box::new(Disk::new(folder.unwrap_or_else(|| data_home().join("fangge"))))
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
        match write_whole(&folder, &path, bytes, Namesake::Replace) {
            Ok(()) => return Ok(path),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or(io::ErrorKind::NotFound.into()))
}

/// The file is there whole or not at all, even after a power cut.
fn write_whole(draft_folder: &Path, path: &Path, bytes: &[u8], namesake: Namesake) -> io::Result<()> {
    let draft = DraftFile::in_folder(draft_folder);
    draft.write(bytes)?.sync_data()?;
    draft.rename(path, namesake)
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.root.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            result => result.map(Some),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_whole(&self.root, &self.make_way_for(name)?, bytes, Namesake::Replace)
    }

    fn write_new(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_whole(&self.root, &self.make_way_for(name)?, bytes, Namesake::Keep)
    }

    fn add(&self, name: &str, bytes: &[u8], replaces: &[String]) -> io::Result<()> {
        let path = self.make_way_for(name)?;
        let draft = DraftFile::in_folder(&self.root);
        draft.write(bytes)?;
        draft.rename(&path, Namesake::Replace)?;
        self.settler.settle(&self.root, path, replaces.iter().map(|name| self.root.join(name)).collect());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.root.join(name))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(self.root.join(folder)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?.collect::<io::Result<Vec<_>>>()?,
        };
        let names = entries.into_iter().filter_map(|entry| entry.file_name().into_string().ok());
        Ok(names.filter(|name| !name.starts_with('.')).collect())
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
        assert!(Disk::new(root.clone()).write("taken", b"text").is_err());
        assert_eq!(fs::read_dir(&root).unwrap().count(), 1);
        fs::remove_dir_all(root).unwrap();
    }

    #[test]
    fn a_new_file_takes_no_name_from_another() {
        let disk = Disk::new(scratch("new"));
        disk.write_new("packs/a", b"first").unwrap();
        assert_eq!(disk.write_new("packs/a", b"second").unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(disk.read("packs/a").unwrap().unwrap(), b"first");
        fs::remove_dir_all(&disk.root).unwrap();
    }

    #[test]
    fn an_added_file_is_there_at_once_and_what_it_replaces_is_gone_by_the_end() {
        let root = scratch("add");
        let disk = Disk::new(root.clone());
        disk.add("archive/a", b"a", &[]).unwrap();
        disk.add("archive/b", b"b", &["archive/a".into()]).unwrap();
        assert_eq!(disk.read("archive/b").unwrap().unwrap(), b"b");
        drop(disk);
        assert_eq!(Disk::new(root.clone()).list("archive").unwrap(), ["b"]);
        fs::remove_dir_all(root).unwrap();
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
