//! The clipboard: arboard's, or on Wayland miniquad's, since arboard would need an X server there.

use std::cell::RefCell;

use arboard::{Clipboard, Error};
use macroquad::miniquad::window::{clipboard_get, clipboard_set};

use super::{DROPPED, desktop, report, stopwatch};
use crate::platform::HostEvent;
use crate::rules::fault::Fault;

/// How long a Wayland compositor has to offer a copied text back.
const CONFIRMING_SECONDS: f64 = 2.0;
/// In bytes. miniquad would hang on pasting more of its own text than a pipe holds.
const LONGEST_WAYLAND_COPY: usize = 60_000;

thread_local! {
    /// It is kept, since on X11 a copied text lasts only as long as this does.
    static CLIPBOARD: RefCell<Option<Clipboard>> = const { RefCell::new(None) };
    static UNCONFIRMED: RefCell<Option<Unconfirmed>> = const { RefCell::new(None) };
}

/// A copy on Wayland, where miniquad does not say whether it has worked.
struct Unconfirmed {
    text: String,
    deadline: f64,
}

fn with_clipboard<T>(act: impl FnOnce(&mut Clipboard) -> Result<T, Error>) -> Result<T, Error> {
    CLIPBOARD.with_borrow_mut(|kept| match kept {
        Some(clipboard) => act(clipboard),
        None => act(kept.insert(Clipboard::new()?)),
    })
}

/// The outcome is reported as an event.
pub fn copy(text: &str) {
    if desktop::is_wayland() {
        return copy_on_wayland(text);
    }
    report(match with_clipboard(|clipboard| clipboard.set_text(text)) {
        Ok(()) => HostEvent::Copied,
        Err(error) => trouble("window.cannot-copy", error),
    });
}

fn copy_on_wayland(text: &str) {
    if text.len() > LONGEST_WAYLAND_COPY {
        let reason = Fault::new("window.clipboard-too-long").with("limit", LONGEST_WAYLAND_COPY / 1000);
        return report(HostEvent::Trouble(Fault::new("window.cannot-copy").because(reason)));
    }
    clipboard_set(text);
    UNCONFIRMED.set(Some(Unconfirmed { text: text.into(), deadline: stopwatch() + CONFIRMING_SECONDS }));
}

/// Call it every frame.
pub fn confirm_copy() {
    let Some(copy) = UNCONFIRMED.take() else { return };
    if clipboard_get().as_ref() == Some(&copy.text) {
        report(HostEvent::Copied);
    } else if stopwatch() > copy.deadline {
        report(trouble("window.cannot-copy", Error::ClipboardNotSupported));
    } else {
        UNCONFIRMED.set(Some(copy));
    }
}

/// Returns the text to paste. Copied files count as dropped instead, and a failure is reported as an event.
pub fn clipboard() -> Option<String> {
    if desktop::is_wayland() {
        return Some(clipboard_get().unwrap_or_default());
    }
    // Files come first, since a file manager also offers their names as text.
    let files = with_clipboard(|clipboard| clipboard.get().file_list()).unwrap_or_default();
    if !files.is_empty() {
        DROPPED.with_borrow_mut(|dropped| dropped.extend(files));
        return None;
    }
    match with_clipboard(Clipboard::get_text) {
        Ok(text) => Some(text),
        Err(Error::ContentNotAvailable) => Some(String::new()),
        Err(error) => {
            report(trouble("window.cannot-paste", error));
            None
        }
    }
}

/// On X11 this hands the copied text to the desktop's clipboard manager, if there is one.
pub fn close() {
    CLIPBOARD.take();
}

fn trouble(cause: &'static str, error: Error) -> HostEvent {
    let reason = match error {
        Error::ClipboardNotSupported => Fault::new("window.clipboard-refused"),
        Error::ClipboardOccupied => Fault::new("window.clipboard-busy"),
        Error::ConversionFailure => Fault::new("window.clipboard-not-text"),
        Error::Unknown { description } => Fault::new("window.clipboard-failed").with("text", description),
        other => Fault::new("window.clipboard-failed").with("text", other),
    };
    HostEvent::Trouble(Fault::new(cause).because(reason))
}
