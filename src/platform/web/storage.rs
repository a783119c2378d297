//! The browser's storage, as `assets/web/storage.js` keeps it.

use std::io;
use std::path::PathBuf;

use super::{ask, try_ask};
use crate::platform::Storage;

struct Browser;

pub fn storage(_: Option<PathBuf>) -> Box<dyn Storage> {
    Box::new(Browser)
}

impl Storage for Browser {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        try_ask(&format!("read {name}"), &[])
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        try_ask(&format!("write {name}"), bytes).map(drop)
    }

    /// The page learns too late that a name is taken, so it numbers the second file itself.
    fn write_new(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.write(name, bytes)
    }

    fn add(&self, name: &str, bytes: &[u8], replaces: &[String]) -> io::Result<()> {
        try_ask(&format!("add {name} {}", replaces.join(" ")), bytes).map(drop)
    }

    fn random_seed(&self) -> u64 {
        ask("randomSeed", "").and_then(|seed| seed.parse().ok()).unwrap_or(0)
    }

    fn revision(&self) -> u64 {
        ask("filesRevision", "").and_then(|revision| revision.parse().ok()).unwrap_or(0)
    }

    fn is_writing(&self) -> bool {
        ask("isWriting", "").is_some()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        try_ask(&format!("remove {name}"), &[]).map(drop)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let names = try_ask(&format!("list {folder}"), &[])?.unwrap_or_default();
        Ok(String::from_utf8_lossy(&names).lines().map(String::from).collect())
    }
}
