//! A large file on its way to the disk, on a thread of its own.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use crate::platform::Draft;

const NAME: &str = ".large-draft";

pub struct DiskDraft {
    root: PathBuf,
    /// Its lock keeps other windows off the file.
    _file: Arc<File>,
    writer: Option<JoinHandle<io::Result<()>>>,
    is_kept: bool,
}

impl DiskDraft {
    /// Fails while another draft is under way. The caller holds the storage's lock.
    pub fn begin(root: &Path, bytes: Arc<Vec<u8>>) -> io::Result<Self> {
        let file = Arc::new(File::options().create(true).write(true).truncate(false).open(root.join(NAME))?);
        file.try_lock()?;
        let mut shared = file.clone();
        let writer = thread::Builder::new().spawn(move || {
            shared.set_len(0)?;
            shared.write_all(&bytes)?;
            shared.sync_data()
        })?;
        Ok(Self { root: root.into(), _file: file, writer: Some(writer), is_kept: false })
    }
}

impl Draft for DiskDraft {
    fn keep_as(mut self: Box<Self>, name: &str) -> io::Result<()> {
        self.writer.take().and_then(|writer| writer.join().ok()).ok_or(io::ErrorKind::Other)??;
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        fs::rename(self.root.join(NAME), path).inspect(|()| self.is_kept = true)
    }
}

impl Drop for DiskDraft {
    fn drop(&mut self) {
        if !self.is_kept {
            fs::remove_file(self.root.join(NAME)).ok();
        }
    }
}
