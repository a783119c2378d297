//! A window on Linux, Windows or macOS.

mod clipboard;
mod desktop;
mod disk;
mod draft;
mod files;
mod panics;
mod photos;
mod settler;
mod sound;
mod system;
mod window;
mod worker;

use std::cell::{Cell, RefCell};
use std::io::Write;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use macroquad::miniquad::window::{dropped_file_count, dropped_file_path, set_ime_enabled};

use super::{FileFilter, HostEvent, Silence, Storage};
use crate::rules::fault::Fault;
use crate::rules::id::PuzzleId;
pub use clipboard::clipboard;
pub use desktop::{has_really_left, wheel_notches};
pub use disk::storage;
pub use files::{picture_files, read_file};
pub use photos::{decode_photo, small_copy};
pub use sound::{is_sound_ready, open_sound_device, sound_loss};
pub use system::{attach_console, locale, today};
pub use window::{Frame, prepare_window};
pub(super) use worker::Worker;

pub const IS_WEB: bool = false;
/// X11 and Wayland give a key's label instead.
pub const KEY_CODES_ARE_POSITIONS: bool = cfg!(any(windows, target_os = "macos"));

/// Nothing can wake a sleeping loop, so input is polled this often while the screen is still.
const IDLE_FRAME_SECONDS: f64 = 1.0 / 30.0;
const AWAY_FRAME_SECONDS: f64 = 0.2;
/// Caps the frame rate where the driver has no vsync.
const SHORTEST_FRAME_SECONDS: f64 = 1.0 / 125.0;

thread_local! {
    /// Whether the input method is to be switched on or off, in the next frame.
    static IME_CHANGE: Cell<Option<bool>> = const { Cell::new(None) };
    /// The files that have been dropped on the window since the last frame.
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
    static EVENTS: RefCell<Vec<HostEvent>> = const { RefCell::new(Vec::new()) };
}

/// The window's side of the loop.
pub struct Host {
    probe: Option<Probe>,
}

/// The file that `FANGGE_PROBE` names, where an end-to-end test reads what is on the screen.
struct Probe {
    path: PathBuf,
    last_written: String,
}

/// Only a page has to wait for them.
pub fn late_assets() -> Result<&'static str, Silence> {
    #[cfg(test)]
    super::inline_worker::silence().map_or(Ok(()), Err)?;
    Ok(include_str!(concat!(env!("OUT_DIR"), "/later.txt")))
}

pub fn prefers_reduced_motion() -> bool {
    false
}

pub fn can_vibrate() -> bool {
    false
}

pub fn vibrate(_millis: u32) {}

pub fn prefers_touch() -> bool {
    false
}

/// The URL that shared links point to. Only a page has one.
pub fn address() -> Option<String> {
    None
}

/// The game gets it with the next frame's events.
fn report(event: HostEvent) {
    EVENTS.with_borrow_mut(|events| events.push(event));
}

/// A disk keeps its files unasked.
pub fn ask_to_keep_storage() {}

pub fn is_installed() -> bool {
    true
}

/// Only a page has a share sheet.
pub fn can_share() -> bool {
    false
}

pub fn share(_name: &str, _bytes: &[u8]) {}

pub fn has_share_sheet() -> bool {
    false
}

pub fn share_text(_text: &str) {}

pub fn share_picture(_text: &str) {}

/// Seconds by a clock that nobody can set.
pub fn stopwatch() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// miniquad drops the times that the system puts on events, so an input is timed as the loop reads it.
pub fn event_time() -> f64 {
    stopwatch()
}

/// miniquad holds only the files of the latest drop.
pub fn note_dropped_files() {
    DROPPED
        .with_borrow_mut(|dropped| dropped.extend((0..dropped_file_count()).filter_map(dropped_file_path)));
}

/// Lets an input method work on Windows, until `end_typing`. Only a page has a prompt to show.
pub fn begin_typing(_question: &str, _text: &str) {
    IME_CHANGE.set(Some(true));
}

pub fn typed_answer() -> Option<String> {
    None
}

pub fn end_typing() {
    IME_CHANGE.set(Some(false));
}

/// Only a page shares its keys, with the browser.
pub fn claim_key() {}

impl Host {
    pub fn new() -> Self {
        // A Chinese input method would otherwise swallow the letter keys.
        set_ime_enabled(false);
        Self {
            probe: env::var_os("FANGGE_PROBE")
                .map(|path| Probe { path: path.into(), last_written: String::new() }),
        }
    }

    /// Device pixels to a CSS pixel.
    pub fn density(&self) -> f32 {
        window::density()
    }

    pub fn events(&mut self) -> Vec<HostEvent> {
        IME_CHANGE.take().into_iter().for_each(set_ime_enabled);
        for path in DROPPED.take() {
            report(read_file(&path).map_or_else(HostEvent::Trouble, HostEvent::File));
        }
        clipboard::confirm_copy();
        EVENTS.take()
    }

    pub fn copy(&mut self, text: &str) {
        clipboard::copy(text);
    }

    pub fn paste(&mut self) {
        clipboard().map(HostEvent::Paste).into_iter().for_each(report);
    }

    /// Whether the system has a picker to open. miniquad has none, so the game lists folders itself.
    pub fn pick(&mut self, _: FileFilter) -> bool {
        false
    }

    /// Writes a file, and returns its path to show to the player.
    pub fn export(
        &mut self,
        storage: &dyn Storage,
        name: &str,
        bytes: &[u8],
    ) -> Result<Option<PathBuf>, Fault> {
        disk::export(storage, name, bytes)
            .map(Some)
            .map_err(|error| super::explain(&error, "save.cannot-export"))
    }

    /// Only a page has a status line, an address and a history to keep up.
    pub fn show_place(
        &mut self,
        _status: &str,
        _language: &str,
        _depth: usize,
        _link: Option<&PuzzleId>,
        _bookmark: &str,
    ) {
    }

    /// Only a page can show its widgets to a screen reader.
    pub fn show_widgets(&mut self, _list: impl FnOnce() -> String) {}

    /// Describes the screen to an end-to-end test, if one has asked.
    pub fn probe(&mut self, work_seconds: f64, describe: impl FnOnce() -> String) {
        if let Some(Probe { path, last_written }) = &mut self.probe {
            let log = fs::File::options().create(true).append(true).open(path.with_extension("work"));
            log.and_then(|mut log| writeln!(log, "{work_seconds:.5}")).ok();
            let text = describe();
            let draft = path.with_extension("draft");
            if text != *last_written
                && fs::write(&draft, &text).and_then(|()| fs::rename(draft, path)).is_ok()
            {
                *last_written = text;
            }
        }
    }

    /// Sleeps out the rest of the frame that began at `start`; `max_sleep` is how long the game can wait.
    pub fn rest(&mut self, start: f64, max_sleep: f32, is_away: bool) {
        let longest = if is_away { AWAY_FRAME_SECONDS } else { IDLE_FRAME_SECONDS };
        let left = f64::from(max_sleep).clamp(SHORTEST_FRAME_SECONDS, longest) - (super::now() - start);
        thread::sleep(Duration::from_secs_f64(left.clamp(0.0, longest)));
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        clipboard::close();
    }
}
