//! The sound device, which a computer may lack, lose or swap for another.

mod keeper;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(any(windows, target_os = "linux")), path = "macos.rs")]
mod output;

use std::cell::RefCell;
use std::panic::catch_unwind;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use quad_snd::AudioContext;

use super::{report, stopwatch};
use crate::platform::{HostEvent, SoundLoss};
use crate::rules::fault::Fault;
use keeper::{Keeper, System};
use output::Output;

/// Set by the panic hook, since quad-snd has no other way to fail.
static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

thread_local! {
    static KEEPER: RefCell<Keeper<Computer>> = RefCell::new(Keeper::new(Computer { output: None }));
}

/// It paces its own attempts, so it may be called every frame.
pub fn open_sound_device() -> Option<AudioContext> {
    KEEPER.with_borrow_mut(Keeper::open)
}

/// Call it every frame while a device is open. After a loss, open another.
pub fn sound_loss() -> Option<SoundLoss> {
    KEEPER.with_borrow_mut(Keeper::loss)
}

pub(super) fn note_panic() {
    HAS_PANICKED.store(true, Relaxed);
}

pub fn is_sound_ready(_: &quad_snd::Sound) -> bool {
    true
}

struct Computer {
    output: Option<Output>,
}

impl System for Computer {
    type Mixer = AudioContext;

    fn seconds(&self) -> f64 {
        stopwatch()
    }

    fn find_output(&mut self) -> bool {
        self.output = Output::find();
        self.output.is_some()
    }

    fn is_output_current(&self) -> bool {
        self.output.as_ref().is_some_and(Output::is_current)
    }

    fn start_mixer(&mut self) -> Option<AudioContext> {
        HAS_PANICKED.store(false, Relaxed);
        // On macOS it panics on this thread, and elsewhere on its own.
        catch_unwind(AudioContext::new).ok()
    }

    fn has_mixer_died(&self) -> bool {
        HAS_PANICKED.load(Relaxed)
    }

    fn tell_player(&mut self) {
        report(HostEvent::Trouble(Fault::new("window.no-sound")));
    }
}
