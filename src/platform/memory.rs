//! Storage for tests. Clones share their contents, as two windows share a disk.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use super::Storage;

#[derive(Clone, Default)]
pub struct Memory {
    files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    pub is_full: Rc<Cell<bool>>,
    /// As in a browser, a write into a folder stays pending until `commit` or `abort`.
    pub is_slow: Rc<Cell<bool>>,
    pub bytes_written: Rc<Cell<usize>>,
    pending: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
}

impl Memory {
    pub fn commit(&self) {
        self.files.borrow_mut().extend(self.pending.take());
    }

    pub fn abort(&self) {
        self.pending.take();
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.bytes_written.update(|total| total + bytes.len());
        let files = if self.is_slow.get() && name.contains('/') { &self.pending } else { &self.files };
        files.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn random_seed(&self) -> u64 {
        thread_local!(static SEEDS: Cell<u64> = const { Cell::new(0) });
        SEEDS.replace(SEEDS.get() + 1)
    }

    fn is_pending(&self, name: &str) -> bool {
        self.pending.borrow().contains_key(name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.borrow_mut().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let inside = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_string());
        self.files.borrow().keys().filter_map(inside).collect()
    }
}
