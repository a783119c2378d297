//! A web page. Everything is a question to `assets/web/page.js`: a topic and some bytes, answered with bytes.

mod host;
mod photos;
mod storage;
mod worker;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use macroquad::miniquad::conf;

use super::{ImportedFile, Silence, Storage};
use crate::rules::day::Day;
use crate::rules::decimal;
use crate::rules::fault::Fault;
pub use host::Host;
pub use photos::{decode_photo, small_copy};
pub use storage::storage;
pub(super) use worker::Worker;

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

fn ask_number(topic: &str) -> Option<f64> {
    decimal::parse(&ask(topic, "")?)
}

/// A page reaches no disk. Its files come as host events.
pub fn read_file(path: &Path) -> Result<ImportedFile, Fault> {
    Err(Fault::new("fault.unknown-file").with("name", path.display()))
}

pub fn picture_files(_: &dyn Storage) -> Vec<PathBuf> {
    Vec::new()
}

/// Returns the assets that the page fetches after its first frame, for `assets::find_late`.
pub fn late_assets() -> Result<&'static str, Silence> {
    static ARRIVED: OnceLock<String> = OnceLock::new();
    if let Some(assets) = ARRIVED.get() {
        return Ok(assets);
    }
    match ask("lateAssets", "") {
        None => Err(Silence::Unreachable),
        Some(assets) if assets.is_empty() => Err(Silence::Fetching),
        Some(assets) => Ok(ARRIVED.get_or_init(|| assets)),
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
    ask_number("stopwatch").unwrap_or(0.0)
}

/// Returns the stopwatch's reading at the event that is being handled, as the browser stamped it.
pub fn event_time() -> f64 {
    ask_number("eventTime").unwrap_or(0.0)
}

/// The page hands over a dropped file itself, as a `HostEvent::File`.
pub fn note_dropped_files() {}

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

pub fn sound_loss() -> Option<super::SoundLoss> {
    None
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

pub fn can_vibrate() -> bool {
    ask("canVibrate", "").is_some()
}

pub fn vibrate(millis: u32) {
    ask(&format!("vibrate {millis}"), "");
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
