//! Windows. The game sees the window's messages before miniquad, to hold on to the mouse and to take drops.

use std::cell::Cell;
use std::ffi::OsString;
use std::io::stderr;
use std::os::windows::ffi::OsStringExt;
use std::os::windows::io::AsRawHandle;
use std::path::PathBuf;
use std::ptr::null_mut;

use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window::{
    dpi_scale, get_window_position, set_fullscreen, set_window_position, set_window_size,
};

use crate::platform::native::DROPPED;
use crate::platform::native::window::scaled;
use crate::rules::grid::Size;

type Handle = isize;
type Procedure = unsafe extern "system" fn(Handle, u32, usize, isize) -> isize;

const WHEEL_NOTCH: f32 = 120.0;
const USUAL_DPI: f32 = 96.0;

const GWLP_WNDPROC: i32 = -4;
const MB_ICONERROR: u32 = 0x10;
const SM_CXFULLSCREEN: i32 = 16;
const SM_CYFULLSCREEN: i32 = 17;
const WM_LBUTTONDOWN: u32 = 0x201;
const WM_LBUTTONUP: u32 = 0x202;
const WM_DROPFILES: u32 = 0x233;

#[link(name = "user32")]
unsafe extern "system" {
    safe fn SetProcessDPIAware() -> i32;
    safe fn GetDpiForSystem() -> u32;
    safe fn GetSystemMetrics(index: i32) -> i32;
    safe fn WindowFromDC(context: Handle) -> Handle;
    safe fn SetCapture(window: Handle) -> Handle;
    safe fn ReleaseCapture() -> i32;
    #[cfg_attr(target_pointer_width = "32", link_name = "SetWindowLongW")]
    fn SetWindowLongPtrW(window: Handle, index: i32, procedure: Procedure) -> isize;
    fn CallWindowProcW(procedure: isize, window: Handle, message: u32, word: usize, long: isize) -> isize;
    fn MessageBoxW(owner: Handle, text: *const u16, title: *const u16, style: u32) -> i32;
}

#[link(name = "shell32")]
unsafe extern "system" {
    fn DragQueryFileW(drop: usize, index: u32, path: *mut u16, room: u32) -> u32;
    fn DragFinish(drop: usize);
}

#[link(name = "opengl32")]
unsafe extern "system" {
    safe fn wglGetCurrentDC() -> Handle;
}

thread_local! {
    static MINIQUADS_PROCEDURE: Cell<isize> = const { Cell::new(0) };
    static POSITION_BEFORE_FULL_SCREEN: Cell<(u32, u32)> = const { Cell::new((0, 0)) };
}

/// miniquad takes it in device pixels. At 150% on a laptop the usual size would not fit.
pub fn opening_size(size: Size) -> Size {
    SetProcessDPIAware();
    let pixels = scaled(size, GetDpiForSystem() as f32 / USUAL_DPI);
    Size {
        width: pixels.width.min(GetSystemMetrics(SM_CXFULLSCREEN)),
        height: pixels.height.min(GetSystemMetrics(SM_CYFULLSCREEN)),
    }
}

pub fn before_opening(_: &mut Conf) {}

pub fn after_opening() {
    let window = WindowFromDC(wglGetCurrentDC());
    // SAFETY: the window belongs to this thread, and what `handle_message` does not take goes on to miniquad.
    MINIQUADS_PROCEDURE.set(unsafe { SetWindowLongPtrW(window, GWLP_WNDPROC, handle_message) });
}

unsafe extern "system" fn handle_message(window: Handle, message: u32, word: usize, long: isize) -> isize {
    match message {
        // Or a release outside the window would be lost.
        WM_LBUTTONDOWN => _ = SetCapture(window),
        WM_LBUTTONUP => _ = ReleaseCapture(),
        // miniquad would tell nobody, and would panic at a folder.
        WM_DROPFILES => {
            // SAFETY: this message's word is a drop.
            let paths = unsafe { take_paths(word) };
            DROPPED.with_borrow_mut(|dropped| dropped.extend(paths));
            return 0;
        }
        _ => {}
    }
    // SAFETY: the message is as Windows sent it.
    unsafe { CallWindowProcW(MINIQUADS_PROCEDURE.get(), window, message, word, long) }
}

/// # Safety
/// `drop` is the handle of a drop, which this frees.
unsafe fn take_paths(drop: usize) -> Vec<PathBuf> {
    let path = |index| unsafe {
        let length = DragQueryFileW(drop, index, null_mut(), 0);
        let mut path = vec![0; length as usize + 1];
        DragQueryFileW(drop, index, path.as_mut_ptr(), length + 1);
        PathBuf::from(OsString::from_wide(&path[..length as usize]))
    };
    let count = unsafe { DragQueryFileW(drop, u32::MAX, null_mut(), 0) };
    let paths = (0..count).map(path).collect();
    unsafe { DragFinish(drop) };
    paths
}

pub fn correct_opening_size(_: Size) {}

/// After a double-click there is no console to print to.
pub fn report_no_window(message: &str) {
    let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<_>>();
    if stderr().as_raw_handle().is_null() {
        // SAFETY: both texts end in a zero.
        unsafe { MessageBoxW(0, wide(message).as_ptr(), wide("Fangge 方格").as_ptr(), MB_ICONERROR) };
    } else {
        eprintln!("fangge: {message}");
    }
}

pub fn enter_full_screen() {
    POSITION_BEFORE_FULL_SCREEN.set(get_window_position());
    set_fullscreen(true);
}

pub fn leave_full_screen(size: Size) {
    let pixels = scaled(size, dpi_scale());
    let (x, y) = POSITION_BEFORE_FULL_SCREEN.get();
    set_fullscreen(false);
    set_window_size(pixels.width as u32, pixels.height as u32);
    set_window_position(x, y);
}

pub fn is_wayland() -> bool {
    false
}

pub fn wheel_notches(reported: f32) -> f32 {
    reported / WHEEL_NOTCH
}

pub fn has_really_left() -> bool {
    true
}
