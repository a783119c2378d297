//! The game's sounds, and the speaker that plays them.

use quad_snd::{AudioContext, PlaySoundParams};

use super::{Ui, synth};
use crate::platform;
use crate::rules::task::Task;

/// The least time between two plays of one sound, so that a burst of them does not pile up and clip.
const REPEAT_SECONDS: f64 = 0.05;
/// What composing the tune may take of a frame.
const COMPOSING_SECONDS: f64 = 0.003;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Step,
    Push,
    Slide,
    Bump,
    Goal,
    Eat,
    Undo,
    Win,
    Lose,
    Click,
}

/// Their names in `assets/sounds/`, in the order above.
const NAMES: [&str; 10] = ["step", "push", "slide", "bump", "goal", "eat", "undo", "win", "lose", "click"];

/// Each from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
}

enum Tune {
    Composing(Box<dyn Task<Output = Vec<u8>>>),
    /// With the volume that it is playing at; at 0 it is stopped.
    Ready(quad_snd::Sound, f32),
}

/// Opens the device when there is first something to hear.
#[derive(Default)]
pub struct Speaker {
    device: Option<Device>,
    has_looked: bool,
}

impl Speaker {
    /// Plays the sounds that the frame has asked for.
    pub fn play(&mut self, ui: &mut Ui, volumes: Volumes) {
        let sounds = std::mem::take(&mut ui.sounds);
        if self.device.is_none()
            && volumes.effects + volumes.music > 0.0
            && (platform::IS_WEB || !self.has_looked)
        {
            (self.device, self.has_looked) = (Device::open(), true);
        }
        if self.device.as_mut().is_some_and(|device| device.play(&sounds, volumes)) {
            ui.animate();
        }
    }
}

struct Device {
    context: AudioContext,
    /// Each with when it last played.
    effects: Vec<(quad_snd::Sound, f64)>,
    tune: Tune,
}

impl Device {
    fn open() -> Option<Self> {
        let context = platform::has_sound_device().then(AudioContext::new)?;
        let effects = NAMES.map(|name| (quad_snd::Sound::load(&context, &synth::effect(name)), 0.0)).into();
        Some(Self { context, effects, tune: Tune::Composing(Box::new(synth::tune())) })
    }

    /// Returns whether it has work for the next frame too.
    fn play(&mut self, sounds: &[Sound], volumes: Volumes) -> bool {
        if platform::has_sound_failed() {
            return false;
        }
        let now = platform::now();
        for &sound in sounds.iter().filter(|_| volumes.effects > 0.0) {
            let (effect, last) = &mut self.effects[sound as usize];
            if (now - *last).abs() >= REPEAT_SECONDS && platform::is_sound_ready(effect) {
                effect.play(&self.context, PlaySoundParams { looped: false, volume: volumes.effects });
                *last = now;
            }
        }
        let volume = volumes.music;
        match &mut self.tune {
            Tune::Composing(task) if volume > 0.0 => {
                if let Some(wav) = task.run_while(&mut || (platform::now() - now).abs() < COMPOSING_SECONDS) {
                    self.tune = Tune::Ready(quad_snd::Sound::load(&self.context, &wav), 0.0);
                }
                return true;
            }
            Tune::Ready(tune, playing) if *playing != volume && platform::is_sound_ready(tune) => {
                match (std::mem::replace(playing, volume), volume) {
                    (_, 0.0) => tune.stop(&self.context),
                    (0.0, _) => _ = tune.play(&self.context, PlaySoundParams { looped: true, volume }),
                    _ => tune.set_volume(&self.context, volume),
                }
            }
            _ => {}
        }
        false
    }
}
