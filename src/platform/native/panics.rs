//! miniquad and quad-snd report a missing device by panicking. Any other panic is a bug, and is shown as one.

use std::panic;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{desktop, sound};

static IS_WINDOW_OPEN: AtomicBool = AtomicBool::new(false);

#[derive(Debug, PartialEq)]
enum Origin {
    /// The part of miniquad that talks to the window system.
    WindowSystem,
    Sound,
    Elsewhere,
}

impl Origin {
    /// `file` is the source file that panicked.
    fn of(file: &str) -> Origin {
        // Only the crate's own folder counts: those above it are named by whoever built the game.
        let mut parts = file.rsplit(['/', '\\']);
        let in_src = parts.by_ref().take_while(|part| *part != "src").last().unwrap_or_default();
        let package = parts.next().unwrap_or_default();
        if package.starts_with("quad-snd") {
            Origin::Sound
        } else if package.starts_with("miniquad") && matches!(in_src, "lib.rs" | "native") {
            Origin::WindowSystem
        } else {
            Origin::Elsewhere
        }
    }
}

/// `no_display` is the message for when the window cannot be opened.
pub fn install_hook(no_display: String) {
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match Origin::of(panic.location().map_or("", |at| at.file())) {
        Origin::Sound => sound::note_panic(),
        Origin::WindowSystem if !IS_WINDOW_OPEN.load(Relaxed) => {
            desktop::report_no_window(&no_display);
            std::process::exit(1);
        }
        _ => default_hook(panic),
    }));
}

pub fn note_window_open() {
    IS_WINDOW_OPEN.store(true, Relaxed);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_window_system_is_blamed_on_the_display() {
        for (file, origin) in [
            ("/crates/src/index/miniquad-0.4.11/src/native/linux_x11.rs", Origin::WindowSystem),
            ("/crates/src/index/miniquad-0.4.11/src/lib.rs", Origin::WindowSystem),
            (r"C:\crates\miniquad-0.4.11\src\native\windows\wgl.rs", Origin::WindowSystem),
            ("/crates/src/index/quad-snd-0.2.8/src/alsa_snd.rs", Origin::Sound),
            ("/crates/src/index/miniquad-0.4.11/src/graphics/gl.rs", Origin::Elsewhere),
            ("/crates/src/index/macroquad-0.4.16/src/lib.rs", Origin::Elsewhere),
            ("src/platform/native/mod.rs", Origin::Elsewhere),
            ("", Origin::Elsewhere),
        ] {
            assert_eq!(Origin::of(file), origin, "{file}");
        }
    }
}
