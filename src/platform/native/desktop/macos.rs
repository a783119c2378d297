//! macOS, which scales and restores a window by itself.

use std::ffi::{CStr, c_char, c_void};

use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window::{apple_view, set_fullscreen};

use crate::rules::grid::Size;

const WHEEL_NOTCH: f32 = 30.0;

pub fn opening_size(size: Size) -> Size {
    size
}

pub fn before_opening(_: &mut Conf) {}

pub fn after_opening() {}

pub fn correct_opening_size(_: Size) {}

pub fn report_no_window(message: &str) {
    eprintln!("fangge: {message}");
}

pub fn enter_full_screen() {
    set_fullscreen(true);
}

pub fn leave_full_screen(_: Size) {
    set_fullscreen(false);
}

pub fn is_wayland() -> bool {
    false
}

pub fn wheel_notches(reported: f32) -> f32 {
    reported / WHEEL_NOTCH
}

/// miniquad reports every move of the window as minimising it. One that has only moved still has the keyboard.
pub fn has_really_left() -> bool {
    // SAFETY: the view lives as long as the game, and these are the types that AppKit declares.
    unsafe {
        let window: *mut c_void = property(apple_view().cast(), c"window");
        property::<i8>(window, c"isKeyWindow") == 0
    }
}

/// # Safety
/// `object` is null, or has a property of this name whose type is `T`: a pointer or an integer.
unsafe fn property<T>(object: *mut c_void, name: &CStr) -> T {
    #[link(name = "objc")]
    unsafe extern "C" {
        fn sel_registerName(name: *const c_char) -> *const c_void;
        fn objc_msgSend();
    }
    type Getter<T> = unsafe extern "C" fn(*mut c_void, *const c_void) -> T;
    unsafe {
        let get = std::mem::transmute::<unsafe extern "C" fn(), Getter<T>>(objc_msgSend);
        get(object, sel_registerName(name.as_ptr()))
    }
}
