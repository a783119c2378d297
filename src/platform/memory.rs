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
    /// A file that replaces others is not safely stored until `commit`, and `cut_power` empties it.
    pub is_slow: Rc<Cell<bool>>,
    pub bytes_written: Rc<Cell<usize>>,
    /// The files that are not yet safely stored, and what each replaces.
    pending: Rc<RefCell<BTreeMap<String, Vec<String>>>>,
}

impl Memory {
    pub fn commit(&self) {
        for name in self.pending.take().into_values().flatten() {
            self.files.borrow_mut().remove(&name);
        }
    }

    pub fn cut_power(&self) {
        for name in self.pending.take().into_keys() {
            self.files.borrow_mut().entry(name).and_modify(Vec::clear);
        }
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
        self.files.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn write_new(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.files.borrow().contains_key(name) {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        self.write(name, bytes)
    }

    fn add(&self, name: &str, bytes: &[u8], replaces: &[String]) -> io::Result<()> {
        self.write_new(name, bytes)?;
        if !replaces.is_empty() {
            self.pending.borrow_mut().insert(name.into(), replaces.into());
        }
        if !self.is_slow.get() {
            self.commit();
        }
        Ok(())
    }

    fn random_seed(&self) -> u64 {
        thread_local!(static SEEDS: Cell<u64> = const { Cell::new(0) });
        SEEDS.replace(SEEDS.get() + 1)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.borrow_mut().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let inside = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_string());
        Ok(self.files.borrow().keys().filter_map(inside).collect())
    }
}
