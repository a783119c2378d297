//! A window on Linux, Windows or macOS.

mod disk;
mod system;

use std::io::Write;
use std::panic;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{env, fs, thread};

use macroquad::miniquad::{conf, window};

use super::{FileFilter, HostEvent, ImportedFile, Storage};
use crate::rules::fault::Fault;
use crate::rules::grid::Size;
use crate::rules::id::PuzzleId;
pub use disk::storage;
pub use system::{attach_console, has_sound_device, locale, today};

pub const IS_WEB: bool = false;
/// What one notch of a mouse wheel reports.
pub const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    30.0
} else {
    1.0
};

/// Nothing can wake a sleeping loop, so a still screen is looked at this often.
const IDLE_FRAME_SECONDS: f64 = 1.0 / 30.0;
const AWAY_FRAME_SECONDS: f64 = 0.2;
/// Holds the rate down where the driver does not wait for the display.
const SHORTEST_FRAME_SECONDS: f64 = 1.0 / 125.0;

static HAS_SOUND_FAILED: AtomicBool = AtomicBool::new(false);
static HAS_WINDOW: AtomicBool = AtomicBool::new(false);

/// The window's side of the loop.
pub struct Host {
    events: Vec<HostEvent>,
    /// The file that `FANGGE_PROBE` names, and what was last written there.
    probe: Option<(PathBuf, String)>,
}

/// `FANGGE_WINDOW=WxH@DENSITY`: the size in device pixels, and optionally how many make a CSS pixel.
fn window_wanted() -> Option<(Size, Option<f32>)> {
    let text = env::var("FANGGE_WINDOW").ok()?;
    let (size, density) = text.split_once('@').unwrap_or((&text, ""));
    let size = Size::parse(size).filter(|size| size.width.min(size.height) > 0)?;
    Some((size, density.parse().ok().filter(|density| (0.5..=8.0).contains(density))))
}

/// Fills in the platform's part of the window's set-up. `no_display` is all that is said if it cannot open.
pub fn prepare_window(conf: &mut conf::Conf, no_display: String) {
    if let Some((size, _)) = window_wanted() {
        (conf.window_width, conf.window_height) = (size.width, size.height);
    }
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if !is_set("DISPLAY") && is_set("WAYLAND_DISPLAY") {
        conf.platform.linux_backend = conf::LinuxBackend::WaylandOnly;
    }
    conf.platform.linux_wm_class = "fangge";
    // miniquad and quad-snd both report a missing device by panicking.
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if panic.location().is_some_and(|place| place.file().contains("quad-snd")) {
            HAS_SOUND_FAILED.store(true, Relaxed);
        } else if HAS_WINDOW.load(Relaxed) {
            usual(panic);
        } else {
            eprintln!("fangge: {no_display}");
            std::process::exit(1);
        }
    }));
}

pub fn has_sound_failed() -> bool {
    HAS_SOUND_FAILED.load(Relaxed)
}

pub fn is_sound_ready(_: &quad_snd::Sound) -> bool {
    true
}

pub fn prefers_reduced_motion() -> bool {
    false
}

pub fn prefers_touch() -> bool {
    false
}

/// Only a page has one for links to point to.
pub fn address() -> Option<String> {
    None
}

pub fn clipboard() -> Option<String> {
    Some(window::clipboard_get().unwrap_or_default())
}

impl Host {
    pub fn new() -> Self {
        HAS_WINDOW.store(true, Relaxed);
        // Or a Chinese input method takes the letter keys.
        window::set_ime_enabled(false);
        Self {
            events: Vec::new(),
            probe: env::var_os("FANGGE_PROBE").map(|path| (path.into(), String::new())),
        }
    }

    /// Device pixels to a CSS pixel.
    pub fn density(&self) -> f32 {
        window_wanted().and_then(|(_, density)| density).unwrap_or_else(window::dpi_scale)
    }

    pub fn events(&mut self) -> Vec<HostEvent> {
        for path in macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path) {
            self.events.push(ImportedFile::read(&path).map_or_else(HostEvent::Trouble, HostEvent::File));
        }
        std::mem::take(&mut self.events)
    }

    pub fn copy(&mut self, text: &str) {
        window::clipboard_set(text);
    }

    pub fn paste(&mut self) {
        self.events.extend(clipboard().map(HostEvent::Paste));
    }

    /// Whether the system has a picker to open. miniquad has none, so the game lists folders itself.
    pub fn pick(&mut self, _: FileFilter) -> bool {
        false
    }

    /// Leaves a file for the player to take, and says where if that is not plain to see.
    pub fn export(
        &mut self,
        storage: &dyn Storage,
        name: &str,
        bytes: &[u8],
    ) -> Result<Option<PathBuf>, Fault> {
        let _lock = storage.lock();
        storage.write(name, bytes).map_err(|error| super::explain(&error, "save.cannot-export"))?;
        Ok(storage.folder().map(|folder| folder.join(name)))
    }

    /// Only a page has a status line, an address and a history to keep up.
    pub fn show_place(&mut self, _status: &str, _language: &str, _depth: usize, _link: Option<&PuzzleId>) {}

    /// Describes the screen to an end-to-end test, if one has asked.
    pub fn probe(&mut self, work_seconds: f64, describe: impl FnOnce() -> String) {
        if let Some((path, last)) = &mut self.probe {
            let log = fs::File::options().create(true).append(true).open(path.with_extension("work"));
            log.and_then(|mut log| writeln!(log, "{work_seconds:.5}")).ok();
            let (text, draft) = (describe(), path.with_extension("draft"));
            if text != *last && fs::write(&draft, &text).and_then(|()| fs::rename(draft, path)).is_ok() {
                *last = text;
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
