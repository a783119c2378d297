//! X11, and Wayland where there is no X11.

use std::env;
use std::ffi::c_int;
use std::fs::File;
use std::io::stderr;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::sync::{LazyLock, Mutex};

use macroquad::miniquad::conf::{Conf, LinuxBackend, WaylandDecorations};
use macroquad::miniquad::window::{dpi_scale, set_fullscreen, set_window_size};

use crate::platform::native::window::scaled;
use crate::rules::grid::Size;

/// The distance that Weston and GNOME give for a notch. Others give 15.
const WAYLAND_NOTCH: f32 = 10.0;

static IS_WAYLAND: LazyLock<bool> = LazyLock::new(|| {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    !is_set("DISPLAY") && is_set("WAYLAND_DISPLAY")
});
/// The real one, while a stand-in swallows what is printed.
static STANDARD_ERROR: Mutex<Option<OwnedFd>> = Mutex::new(None);

pub fn opening_size(size: Size) -> Size {
    size
}

pub fn before_opening(conf: &mut Conf) {
    conf.platform.linux_wm_class = "fangge";
    if *IS_WAYLAND {
        conf.platform.linux_backend = LinuxBackend::WaylandOnly;
        // With libdecor 0.1, as on Debian 12, miniquad panics instead of opening the window.
        conf.platform.wayland_decorations = WaylandDecorations::ServerOnly;
        // miniquad remarks on each extension that the compositor lacks, and the game uses none of them.
        if let (Ok(real), Ok(nowhere)) = (stderr().as_fd().try_clone_to_owned(), File::create("/dev/null")) {
            *STANDARD_ERROR.lock().expect("no holder panics") = Some(real);
            print_errors_to(&nowhere);
        }
    }
}

pub fn after_opening() {
    if let Some(real) = STANDARD_ERROR.lock().expect("no holder panics").take() {
        print_errors_to(&real);
    }
}

fn print_errors_to(file: &impl AsRawFd) {
    unsafe extern "C" {
        fn dup2(from: c_int, to: c_int) -> c_int;
    }
    // SAFETY: both are open, and standard error stays so.
    unsafe { dup2(file.as_raw_fd(), stderr().as_raw_fd()) };
}

pub fn correct_opening_size(size: Size) {
    if dpi_scale() != 1.0 {
        resize(size);
    }
}

/// miniquad ignores it on Wayland, where the compositor scales and restores a window by itself.
fn resize(size: Size) {
    let pixels = scaled(size, dpi_scale());
    set_window_size(pixels.width as u32, pixels.height as u32);
}

pub fn report_no_window(message: &str) {
    after_opening();
    eprintln!("fangge: {message}");
}

pub fn enter_full_screen() {
    set_fullscreen(true);
}

pub fn leave_full_screen(size: Size) {
    set_fullscreen(false);
    resize(size);
}

pub fn is_wayland() -> bool {
    *IS_WAYLAND
}

pub fn wheel_notches(reported: f32) -> f32 {
    if *IS_WAYLAND { (reported / WAYLAND_NOTCH).clamp(-1.0, 1.0) } else { reported }
}

pub fn has_really_left() -> bool {
    true
}
