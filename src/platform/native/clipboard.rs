//! The clipboard: arboard's, or on Wayland miniquad's, since arboard would need an X server there.

use std::cell::RefCell;

use arboard::{Clipboard, Error};
use macroquad::miniquad::window::{clipboard_get, clipboard_set};

use super::{DROPPED, desktop, report, stopwatch};
use crate::platform::HostEvent;
use crate::rules::fault::Fault;

/// How long a Wayland compositor has to offer a copied text back.
const CONFIRMING_SECONDS: f64 = 2.0;
/// miniquad hangs if it reads more of its own text than a pipe holds, so only this many characters are tried first.
const SAMPLE_LENGTH: usize = 1000;

thread_local! {
    /// It is kept, since on X11 a copied text lasts only as long as this does.
    static CLIPBOARD: RefCell<Option<Clipboard>> = const { RefCell::new(None) };
    static UNCONFIRMED: RefCell<Option<Unconfirmed>> = const { RefCell::new(None) };
}

/// A copy on Wayland, where miniquad does not say whether it has worked.
struct Unconfirmed {
    text: String,
    sample: String,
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
        let sample: String = text.chars().take(SAMPLE_LENGTH).collect();
        clipboard_set(&sample);
        let deadline = stopwatch() + CONFIRMING_SECONDS;
        return UNCONFIRMED.set(Some(Unconfirmed { text: text.into(), sample, deadline }));
    }
    report(match with_clipboard(|clipboard| clipboard.set_text(text)) {
        Ok(()) => HostEvent::Copied,
        Err(error) => trouble("window.cannot-copy", error),
    });
}

/// Call it every frame.
pub fn confirm_copy() {
    let Some(copy) = UNCONFIRMED.take() else { return };
    if clipboard_get().as_ref() == Some(&copy.sample) {
        if copy.text != copy.sample {
            clipboard_set(&copy.text);
        }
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
