//! What only the operating system's own libraries can say: language, date, console, sound device.

use std::env;

use crate::rules::day::Day;

pub fn locale() -> String {
    let given =
        ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
    given.into_iter().find(|locale| !locale.is_empty()).unwrap_or_else(os::locale)
}

/// In the player's time zone.
pub fn today() -> Day {
    let (year, month, day) = os::date();
    Day::from_date(year, month, day).unwrap_or(Day(0))
}

pub use os::{attach_console, has_sound_device};

#[cfg(unix)]
mod os {
    use std::ffi::{c_int, c_long};

    unsafe extern "C" {
        fn localtime_r(time: *const c_long, fields: *mut c_int) -> *mut c_int;
    }

    pub fn date() -> (i32, i32, i32) {
        #[repr(align(8))]
        struct Tm([c_int; 32]);
        let (now, mut tm) = (crate::platform::now() as c_long, Tm([0; 32]));
        // SAFETY: the buffer is larger than any `struct tm`, which starts with its plain integers.
        unsafe { localtime_r(&now, tm.0.as_mut_ptr()) };
        (tm.0[5] + 1900, tm.0[4] + 1, tm.0[3])
    }

    /// A program started from macOS's Finder has no `LANG`.
    pub fn locale() -> String {
        let mut ask = std::process::Command::new("defaults");
        let answer = cfg!(target_os = "macos").then(|| ask.args(["read", "-g", "AppleLocale"]).output().ok());
        answer
            .flatten()
            .map(|output| String::from_utf8_lossy(&output.stdout).into_owned())
            .unwrap_or_default()
    }

    pub fn attach_console() {}

    #[cfg(not(target_os = "linux"))]
    pub fn has_sound_device() -> bool {
        true
    }

    /// quad-snd would panic without one, and ALSA would fill the terminal.
    #[cfg(target_os = "linux")]
    pub fn has_sound_device() -> bool {
        use std::ffi::{c_char, c_void};
        unsafe extern "C" {
            fn snd_lib_error_set_handler(handler: extern "C" fn()) -> c_int;
            fn snd_pcm_open(pcm: *mut *mut c_void, name: *const c_char, stream: c_int, mode: c_int) -> c_int;
            fn snd_pcm_close(pcm: *mut c_void) -> c_int;
        }
        extern "C" fn say_nothing() {}
        const PLAYBACK: c_int = 0;
        const WITHOUT_WAITING: c_int = 1;
        let mut pcm = std::ptr::null_mut();
        // SAFETY: the handler reads no argument, and only a device that opened is closed.
        unsafe {
            snd_lib_error_set_handler(say_nothing);
            [c"default", c"pipewire"].iter().any(|name| {
                snd_pcm_open(&mut pcm, name.as_ptr(), PLAYBACK, WITHOUT_WAITING) >= 0
                    && snd_pcm_close(pcm) >= 0
            })
        }
    }
}

#[cfg(windows)]
mod os {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetLocalTime(fields: &mut [u16; 8]);
        safe fn GetUserDefaultUILanguage() -> u16;
        safe fn AttachConsole(process: u32) -> i32;
    }

    pub fn date() -> (i32, i32, i32) {
        let mut fields = [0; 8];
        GetLocalTime(&mut fields);
        (fields[0].into(), fields[1].into(), fields[3].into())
    }

    pub fn locale() -> String {
        const CHINESE: u16 = 4;
        if GetUserDefaultUILanguage() & 0x3ff == CHINESE { "zh" } else { "en" }.into()
    }

    /// The game opens no console of its own, so commands borrow the one that started them.
    pub fn attach_console() {
        const PARENT: u32 = u32::MAX;
        AttachConsole(PARENT);
    }

    pub fn has_sound_device() -> bool {
        true
    }
}
