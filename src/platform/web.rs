//! A web page. Everything is a question to `assets/web/page.js`: a topic and some bytes, answered with bytes.

use std::io;
use std::path::PathBuf;

use macroquad::miniquad::conf;

use super::{FileFilter, HostEvent, ImportedFile, OpenFile, Storage, WidgetName};
use crate::rules::day::Day;
use crate::rules::fault::Fault;
use crate::rules::id::PuzzleId;

pub const IS_WEB: bool = true;
/// What one notch of a mouse wheel reports.
const WHEEL_NOTCH: f32 = 100.0;
pub const KEY_CODES_ARE_POSITIONS: bool = true;

const NOTHING: i32 = -1;
const FULL: i32 = -2;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// The length of the answer, or a negative reason why there is none.
    fn fangge_ask(topic: *const u8, topic_length: usize, bytes: *const u8, length: usize) -> i32;
    fn fangge_take_answer(into: *mut u8);
}

/// `topic` is a handler's name, and may go on after a space with an argument.
fn try_ask(topic: &str, bytes: &[u8]) -> io::Result<Option<Vec<u8>>> {
    // SAFETY: the page reads only the two slices, and writes exactly the length that it announced.
    match unsafe { fangge_ask(topic.as_ptr(), topic.len(), bytes.as_ptr(), bytes.len()) } {
        length @ 0.. => {
            let mut answer = vec![0; length as usize];
            unsafe { fangge_take_answer(answer.as_mut_ptr()) };
            Ok(Some(answer))
        }
        NOTHING => Ok(None),
        FULL => Err(io::ErrorKind::StorageFull.into()),
        _ => Err(io::ErrorKind::PermissionDenied.into()),
    }
}

fn ask(topic: &str, text: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&try_ask(topic, text.as_bytes()).ok()??).into_owned())
}

struct Browser;

pub fn storage(_: Option<PathBuf>) -> Box<dyn Storage> {
    Box::new(Browser)
}

impl Storage for Browser {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        try_ask(&format!("read {name}"), &[])
    }

    fn open(&self, name: &str) -> Option<OpenFile> {
        let length = ask(&format!("length {name}"), "")?.parse().ok()?;
        Some(OpenFile { length, content: Box::new(StoredFile { name: name.into(), position: 0 }) })
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        try_ask(&format!("write {name}"), bytes).map(drop)
    }

    fn is_pending(&self, name: &str) -> bool {
        ask(&format!("isPending {name}"), "").is_some()
    }

    fn revision(&self) -> u64 {
        ask("filesRevision", "").and_then(|revision| revision.parse().ok()).unwrap_or(0)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        try_ask(&format!("remove {name}"), &[]).map(drop)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        ask(&format!("list {folder}"), "").unwrap_or_default().lines().map(String::from).collect()
    }
}

struct StoredFile {
    name: String,
    position: usize,
}

impl io::Read for StoredFile {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let range = format!("{} {}", self.position, self.position + into.len());
        let part = try_ask(&format!("readPart {}", self.name), range.as_bytes())?;
        let count = part.ok_or(io::ErrorKind::NotFound)?.as_slice().read(into)?;
        self.position += count;
        Ok(count)
    }
}

pub fn locale() -> String {
    ask("locale", "").unwrap_or_default()
}

/// In the player's time zone.
pub fn today() -> Day {
    ask("today", "").and_then(|date| Day::parse(&date)).unwrap_or(Day(0))
}

/// Seconds by a clock that nobody can set.
pub fn stopwatch() -> f64 {
    ask("stopwatch", "").and_then(|seconds| seconds.parse().ok()).unwrap_or(0.0)
}

/// The stopwatch's reading at each key and pointer event since the last call, as the browser stamped it.
pub fn take_event_times() -> Vec<f64> {
    ask("eventTimes", "").unwrap_or_default().split(' ').filter_map(|seconds| seconds.parse().ok()).collect()
}

pub fn attach_console() {}

pub fn prepare_window(conf: &mut conf::Conf, _: &dyn Storage, _no_display: String) {
    conf.platform.blocking_event_loop = true;
}

/// The browser sizes a page, and has a full screen of its own.
pub struct Frame;

impl Frame {
    pub fn new(_: &dyn Storage) -> Self {
        Self
    }

    pub fn set_full_screen(&mut self, _is_full_screen: bool) {}

    pub fn remember_size(&mut self, _: &dyn Storage) {}
}

pub fn wheel_notches(reported: f32) -> f32 {
    reported / WHEEL_NOTCH
}

/// A page is right whenever it says that it is hidden or out of focus.
pub fn has_really_left() -> bool {
    true
}

/// A browser allows sound only once the player has touched the page, so this is called until it works.
pub fn open_sound_device() -> Option<quad_snd::AudioContext> {
    ask("hasSound", "").map(|_| quad_snd::AudioContext::new())
}

pub fn has_sound_failed() -> bool {
    false
}

/// A browser decodes in the background.
pub fn is_sound_ready(sound: &quad_snd::Sound) -> bool {
    sound.is_loaded()
}

pub fn prefers_reduced_motion() -> bool {
    ask("matches (prefers-reduced-motion: reduce)", "").is_some()
}

pub fn prefers_touch() -> bool {
    ask("matches (pointer: coarse)", "").is_some()
}

/// The URL that shared links point to.
pub fn address() -> Option<String> {
    ask("address", "")
}

/// A page may not read the clipboard: pasted text comes as a `HostEvent::Paste`.
pub fn clipboard() -> Option<String> {
    None
}

/// Asks the browser never to erase the save by itself.
pub fn ask_to_keep_storage() {
    ask("persist", "");
}

/// Whether the game runs as an app of its own, and not in a browser's tab.
pub fn is_installed() -> bool {
    ask("matches (display-mode: browser)", "").is_none()
}

/// Whether the system has a sheet for handing a file to another app.
pub fn can_share() -> bool {
    ask("canShare", "").is_some()
}

/// A refusal comes back as a `HostEvent::Trouble`.
pub fn share(name: &str, bytes: &[u8]) {
    try_ask(&format!("share {name}"), bytes).ok();
}

/// Opens the browser's own prompt, with `text` in it.
pub fn begin_typing(question: &str, text: &str) {
    ask(&format!("prompt {question}"), text);
}

/// What was in the prompt, once it has closed.
pub fn typed_answer() -> Option<String> {
    ask("promptAnswer", "")
}

pub fn end_typing() {}

/// Some sheets take words, though no files.
pub fn has_share_sheet() -> bool {
    ask("hasShareSheet", "").is_some()
}

/// If the browser refuses, the text is copied instead.
pub fn share_text(text: &str) {
    ask("shareText", text);
}

/// Of what this frame goes on to paint.
pub fn share_picture(text: &str) {
    ask("sharePicture", text);
}

/// Keeps the browser from acting on the key that has just gone down.
pub fn claim_key() {
    ask("claimKey", "");
}

/// The page's side of the loop.
pub struct Host {
    is_probed: bool,
    /// The puzzle in the address bar.
    link: Option<PuzzleId>,
    /// The link as text, cached because a large level is too slow to write out each frame.
    fragment: String,
    /// What the page was last told of the widgets.
    widgets: String,
}

impl Host {
    pub fn new() -> Self {
        std::panic::set_hook(Box::new(|panic| drop(ask("panic", &panic.to_string()))));
        Self {
            is_probed: ask("isProbed", "").is_some(),
            link: None,
            fragment: String::new(),
            widgets: String::new(),
        }
    }

    /// Device pixels to a CSS pixel.
    pub fn density(&self) -> f32 {
        ask("density", "").and_then(|density| density.parse().ok()).unwrap_or(1.0)
    }

    pub fn events(&mut self) -> Vec<HostEvent> {
        let next = || {
            let message = try_ask("event", &[]).ok()??;
            let mut parts = message.splitn(3, |&byte| byte == 0);
            let kind = parts.next()?;
            let name = String::from_utf8_lossy(parts.next()?).into_owned();
            let bytes = parts.next()?;
            // A picture is filed under a hash, which would tell the player nothing.
            let not_kept = |kind: io::ErrorKind| {
                HostEvent::Trouble(match name.strip_prefix("packs/") {
                    Some(pack) => super::explain(&kind.into(), "save.cannot-keep").with("name", pack),
                    None => super::explain(&kind.into(), "save.picture-trouble"),
                })
            };
            let widget = || {
                Some(WidgetName {
                    index: name.parse().ok()?,
                    label: String::from_utf8_lossy(bytes).into_owned(),
                })
            };
            Some(match kind {
                b"file" => HostEvent::File(ImportedFile::new(name, bytes)),
                b"paste" => HostEvent::Paste(String::from_utf8_lossy(bytes).into_owned()),
                b"link" => HostEvent::Link(name),
                b"back" => HostEvent::Back,
                b"too-large" => HostEvent::Trouble(super::too_large(&name)),
                b"full" => not_kept(io::ErrorKind::StorageFull),
                b"not-kept" => not_kept(io::ErrorKind::PermissionDenied),
                b"no-database" => HostEvent::Trouble(Fault::new("web.no-database")),
                b"no-share" => HostEvent::Trouble(Fault::new("web.no-share")),
                b"copied" => HostEvent::Copied,
                b"focus" => HostEvent::FocusWidget(widget()?),
                b"press" => HostEvent::PressWidget(widget()?),
                _ => {
                    let error = io::ErrorKind::PermissionDenied.into();
                    HostEvent::Trouble(super::explain(&error, "fault.unreadable").with("name", name))
                }
            })
        };
        std::iter::from_fn(next).collect()
    }

    pub fn copy(&mut self, text: &str) {
        ask("copy", text);
    }

    pub fn paste(&mut self) {
        ask("paste", "");
    }

    /// Whether the system has a picker to open.
    pub fn pick(&mut self, filter: FileFilter) -> bool {
        // Phones grey out files of endings that they do not know, so only pictures are filtered.
        ask("pick", if filter == FileFilter::Picture { "image/*" } else { "" });
        true
    }

    /// Starts a download, of whose fate the browser tells nothing.
    pub fn export(&mut self, _: &dyn Storage, name: &str, bytes: &[u8]) -> Result<Option<PathBuf>, Fault> {
        let asked = try_ask(&format!("download {name}"), bytes);
        asked.map(|_| None).map_err(|error| super::explain(&error, "save.cannot-export"))
    }

    /// Keeps the status line, the address and the browser's history in step with the scenes.
    pub fn show_place(&mut self, status: &str, language: &str, depth: usize, link: Option<&PuzzleId>) {
        if self.link.as_ref() != link {
            self.link = link.cloned();
            self.fragment = link.map(PuzzleId::fragment).unwrap_or_default();
        }
        ask(&format!("status {language}"), status);
        ask(&format!("place {depth}"), &self.fragment);
    }

    /// Has the page mirror the widgets for a screen reader.
    pub fn show_widgets(&mut self, list: impl FnOnce() -> String) {
        let list = list();
        if list != self.widgets {
            ask("widgets", &list);
            self.widgets = list;
        }
    }

    /// Describes the screen to an end-to-end test, if one has asked.
    pub fn probe(&mut self, work_seconds: f64, describe: impl FnOnce() -> String) {
        if self.is_probed {
            ask(&format!("probe {work_seconds}"), &describe());
        }
    }

    /// The page wakes the game for any event, and otherwise after `max_sleep` seconds.
    pub fn rest(&mut self, _start: f64, max_sleep: f32, _is_away: bool) {
        ask(&format!("wake {max_sleep}"), "");
    }
}
