//! ALSA. A sound server follows the default output by itself, and the loss of a bare device ends the mixer.

use std::ffi::{c_char, c_int, c_void};

const PLAYBACK: c_int = 0;
const WITHOUT_WAITING: c_int = 1;

unsafe extern "C" {
    fn snd_lib_error_set_handler(handler: extern "C" fn()) -> c_int;
    fn snd_pcm_open(pcm: *mut *mut c_void, name: *const c_char, stream: c_int, mode: c_int) -> c_int;
    fn snd_pcm_close(pcm: *mut c_void) -> c_int;
}

pub struct Output;

impl Output {
    pub fn find() -> Option<Self> {
        // Without a device, ALSA would fill the terminal with errors.
        extern "C" fn say_nothing() {}
        let mut pcm = std::ptr::null_mut();
        // SAFETY: the handler reads no argument, and only a device that opened is closed.
        let opens = unsafe {
            snd_lib_error_set_handler(say_nothing);
            [c"default", c"pipewire"].iter().any(|name| {
                snd_pcm_open(&mut pcm, name.as_ptr(), PLAYBACK, WITHOUT_WAITING) >= 0
                    && snd_pcm_close(pcm) >= 0
            })
        };
        opens.then_some(Self)
    }

    pub fn is_current(&self) -> bool {
        true
    }
}
