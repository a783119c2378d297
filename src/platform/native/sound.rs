//! The sound device, which a computer may lack or lose.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use quad_snd::AudioContext;

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// After one failure it does not try again, so it may be called every frame.
pub fn open_sound_device() -> Option<AudioContext> {
    if has_sound_failed() || !has_device() {
        note_failure();
        return None;
    }
    Some(AudioContext::new())
}

pub fn has_sound_failed() -> bool {
    HAS_FAILED.load(Relaxed)
}

pub(super) fn note_failure() {
    HAS_FAILED.store(true, Relaxed);
}

pub fn is_sound_ready(_: &quad_snd::Sound) -> bool {
    true
}

/// Without a device, quad-snd would print a line for every sound.
#[cfg(windows)]
fn has_device() -> bool {
    #[link(name = "winmm")]
    unsafe extern "system" {
        safe fn waveOutGetNumDevs() -> u32;
    }
    waveOutGetNumDevs() > 0
}

#[cfg(not(any(windows, target_os = "linux")))]
fn has_device() -> bool {
    true
}

/// Without a device, quad-snd would panic and ALSA would fill the terminal with errors.
#[cfg(target_os = "linux")]
fn has_device() -> bool {
    use std::ffi::{c_char, c_int, c_void};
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
            snd_pcm_open(&mut pcm, name.as_ptr(), PLAYBACK, WITHOUT_WAITING) >= 0 && snd_pcm_close(pcm) >= 0
        })
    }
}
