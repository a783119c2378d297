//! Storage, clipboard, files, clock and sound device: all that differs between a window and a web page.

#[cfg(test)]
pub mod inline_worker;
mod jobs;
#[cfg(test)]
pub mod memory;

pub use jobs::{Silence, start_job};

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub use web::*;

use std::borrow::Cow;
use std::io;
use std::path::Path;
use std::sync::Arc;

use crate::rules::fault::Fault;
use crate::rules::unicode;

/// No file that the game takes is larger.
pub const LARGEST_FILE_MB: u64 = 200;
/// Longer than the ID of the largest level.
const LONGEST_LINK: usize = 400_000;

/// Named blobs that outlive the program. A name is a path with `/`, such as `packs/mine.sok`.
pub trait Storage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Atomic: after a crash, the old bytes or the new ones are there in full.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Writes like `write`, but fails with `AlreadyExists` if another window has taken the name.
    fn write_new(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Adds a file that will never change, under a name that has never been used. It can be read at once, and
    /// nothing waits for the disk. The files that it `replaces` are removed once it is safely stored.
    fn add(&self, name: &str, bytes: &[u8], replaces: &[String]) -> io::Result<()>;

    /// Changes when another window has kept or removed a file, where the storage can tell.
    fn revision(&self) -> u64 {
        0
    }

    /// Whether ending the program now would lose something that it has been given.
    fn is_writing(&self) -> bool {
        false
    }

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Returns the names in a folder, without the folder. One that does not exist is empty.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Returns a number that differs at every call, even in two windows that start at one instant.
    fn random_seed(&self) -> u64;

    /// The data directory, for storage that is on a disk.
    fn folder(&self) -> Option<&Path> {
        None
    }
}

/// What becomes of another file of the same name.
#[derive(Clone, Copy, PartialEq)]
pub enum Namesake {
    Keep,
    Replace,
}

/// A file that the player has opened or dropped. Pasted text is one with an empty name.
#[derive(Clone, Debug, PartialEq)]
pub struct ImportedFile {
    pub name: String,
    /// Shared, since copying a large file would take a frame.
    pub bytes: Arc<Vec<u8>>,
}

impl ImportedFile {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: Arc::new(bytes.into()) }
    }

    pub fn pasted(text: impl Into<String>) -> Self {
        Self::new("", text.into())
    }

    /// Its text, if it is Unicode and short enough to be a link or a board.
    pub fn short_text(&self) -> Option<Cow<'_, str>> {
        (self.bytes.len() < LONGEST_LINK).then(|| unicode::decode_whole(&self.bytes))?
    }

    /// For when no game knows it.
    pub fn unknown(&self) -> Fault {
        match self.name.as_str() {
            "" => Fault::new("fault.not-a-puzzle"),
            name => Fault::new("fault.unknown-file").with("name", name),
        }
    }
}

fn too_large(name: &str) -> Fault {
    Fault::new("fault.file-too-large").with("name", name).with("limit", LARGEST_FILE_MB)
}

/// A fault whose `{reason}` is this error, translated if it is a common one.
pub fn explain(error: &io::Error, cause: &'static str) -> Fault {
    let reason = match error.kind() {
        io::ErrorKind::NotFound => Fault::new("reason.not-found"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Fault::new("reason.forbidden"),
        io::ErrorKind::IsADirectory => Fault::new("reason.is-folder"),
        io::ErrorKind::NotADirectory => Fault::new("reason.not-folder"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Fault::new("reason.full"),
        _ => Fault::new("reason.other").with("text", error),
    };
    Fault::new(cause).because(reason)
}

/// What reaches the game from outside, other than keys and pointers.
#[cfg_attr(
    not(any(test, target_arch = "wasm32")),
    expect(dead_code, reason = "only a page has links and a Back button")
)]
pub enum HostEvent {
    File(ImportedFile),
    Paste(String),
    /// The page's fragment has changed to this.
    Link(String),
    /// The page has been loaded again, or gone forward, to a game that it had on show.
    Reload {
        link: String,
        bookmark: String,
    },
    /// The browser's Back.
    Back,
    /// The text is on the clipboard.
    Copied,
    Trouble(Fault),
    /// A screen reader has come to this widget.
    FocusWidget(WidgetName),
    PressWidget(WidgetName),
}

/// A widget as the page knows it. If the label differs, the screen has changed since.
pub struct WidgetName {
    /// In Tab order.
    pub index: usize,
    pub label: String,
}

/// Why an open sound device has to be given up.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a browser looks after its own output"))]
pub enum SoundLoss {
    /// It has been unplugged, or another is now the default.
    OutputChanged,
    /// Nothing more may be sent to it.
    MixerDied,
}

/// What a file picker should offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileFilter {
    Anything,
    Picture,
}

/// Seconds since 1970, by the wall clock.
pub fn now() -> f64 {
    macroquad::miniquad::date::now()
}
