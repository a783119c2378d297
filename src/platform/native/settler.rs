//! A thread that waits for the disk, so that no frame has to.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::draft;

struct NewFile {
    path: PathBuf,
    replaces: Vec<PathBuf>,
}

/// The thread starts at the first file, and dropping this waits for it to finish.
#[derive(Default)]
pub struct Settler(OnceCell<Option<(Sender<NewFile>, JoinHandle<()>)>>);

impl Settler {
    /// Sends a new file on to the disk, and then removes those that it replaces.
    pub fn settle(&self, root: &Path, path: PathBuf, replaces: Vec<PathBuf>) {
        let file = NewFile { path, replaces };
        match self.0.get_or_init(|| start(root.into())) {
            Some((files, _)) => drop(files.send(file)),
            None => file.settle(),
        }
    }
}

fn start(root: PathBuf) -> Option<(Sender<NewFile>, JoinHandle<()>)> {
    let (sender, files) = mpsc::channel();
    let work = move || {
        draft::remove_abandoned(&root);
        files.into_iter().for_each(NewFile::settle);
    };
    Some((sender, thread::Builder::new().spawn(work).ok()?))
}

impl NewFile {
    /// A file that stays behind only repeats records, so failures need no telling.
    fn settle(self) {
        if File::options().append(true).open(&self.path).and_then(|file| file.sync_data()).is_err() {
            return;
        }
        // The new name has to reach the disk too. Windows cannot open a folder, and has no need to.
        if let Some(Ok(folder)) = self.path.parent().map(File::open) {
            folder.sync_all().ok();
        }
        for path in self.replaces {
            fs::remove_file(path).ok();
        }
    }
}

impl Drop for Settler {
    fn drop(&mut self) {
        if let Some((files, thread)) = self.0.take().flatten() {
            drop(files);
            thread.join().ok();
        }
    }
}
