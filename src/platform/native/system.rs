//! What only the operating system's own libraries can say: language, date and console.

use std::env;

use crate::rules::day::Day;

pub fn locale() -> String {
    let given =
        ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
    given.into_iter().find(|locale| !locale.is_empty()).unwrap_or_else(os::locale)
}

/// In the player's time zone.
pub fn today() -> Day {
    os::today().unwrap_or(Day(0))
}

pub use os::attach_console;

#[cfg(unix)]
mod os {
    use std::ffi::{c_int, c_long};

    use super::Day;

    unsafe extern "C" {
        fn localtime_r(time: *const c_long, fields: *mut c_int) -> *mut c_int;
    }

    pub fn today() -> Option<Day> {
        #[repr(align(8))]
        struct Tm([c_int; 32]);
        let now = crate::platform::now() as c_long;
        let mut tm = Tm([0; 32]);
        // SAFETY: the buffer is larger than any `struct tm`, which starts with its plain integers.
        unsafe { localtime_r(&now, tm.0.as_mut_ptr()) };
        let [_second, _minute, _hour, day, month, year, ..] = tm.0;
        Day::from_date(year + 1900, month + 1, day)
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
}

#[cfg(windows)]
mod os {
    use super::Day;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetLocalTime(fields: &mut [u16; 8]);
        safe fn GetUserDefaultUILanguage() -> u16;
        safe fn AttachConsole(process: u32) -> i32;
    }

    pub fn today() -> Option<Day> {
        let mut fields = [0; 8];
        GetLocalTime(&mut fields);
        let [year, month, _weekday, day, ..] = fields;
        Day::from_date(year.into(), month.into(), day.into())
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
}
