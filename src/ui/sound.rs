//! The game's sounds, and the speaker that plays them.

use quad_snd::{AudioContext, PlaySoundParams};

use super::motion::Wake;
use super::{Ui, synth};
use crate::platform;
use crate::rules::task::Task;

/// The least time between two plays of one sound, so that a burst of them does not pile up and clip.
const REPEAT_SECONDS: f64 = 0.05;
/// How much of each frame may be spent on synthesising the tune.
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

enum Music {
    Composing(Box<dyn Task<Output = Vec<u8>>>),
    /// At a volume of 0 it is stopped.
    Ready {
        tune: quad_snd::Sound,
        volume: f32,
    },
}

struct Effect {
    sound: quad_snd::Sound,
    last_played: f64,
}

/// Opens the device when there is first something to hear.
#[derive(Default)]
pub struct Speaker {
    device: Option<Device>,
}

impl Speaker {
    /// Plays the sounds that the frame has asked for.
    pub fn play(&mut self, ui: &mut Ui, volumes: Volumes) {
        let sounds = std::mem::take(&mut ui.sounds);
        if self.device.is_none() && volumes.effects + volumes.music > 0.0 {
            self.device = platform::open_sound_device().map(Device::new);
        }
        let Some(device) = self.device.as_mut().filter(|_| !platform::has_sound_failed()) else { return };
        if volumes.effects > 0.0 {
            sounds.iter().for_each(|&sound| device.play_effect(sound, volumes.effects));
        }
        if volumes.music > 0.0 && matches!(device.music, Music::Composing(_)) {
            device.compose();
            ui.motion.wake(Wake::Task);
        } else {
            device.set_music_volume(volumes.music);
        }
    }
}

struct Device {
    context: AudioContext,
    effects: [Effect; NAMES.len()],
    music: Music,
}

impl Device {
    fn new(context: AudioContext) -> Self {
        let load = |name| quad_snd::Sound::load(&context, &synth::effect(name));
        let effects = NAMES.map(|name| Effect { sound: load(name), last_played: 0.0 });
        Self { context, effects, music: Music::Composing(Box::new(synth::tune())) }
    }

    fn play_effect(&mut self, sound: Sound, volume: f32) {
        let effect = &mut self.effects[sound as usize];
        let now = platform::now();
        if (now - effect.last_played).abs() >= REPEAT_SECONDS && platform::is_sound_ready(&effect.sound) {
            effect.sound.play(&self.context, PlaySoundParams { looped: false, volume });
            effect.last_played = now;
        }
    }

    /// Synthesises one frame's share of the tune.
    fn compose(&mut self) {
        let Music::Composing(task) = &mut self.music else { return };
        let start = platform::now();
        if let Some(wav) = task.run_while(&mut || (platform::now() - start).abs() < COMPOSING_SECONDS) {
            self.music = Music::Ready { tune: quad_snd::Sound::load(&self.context, &wav), volume: 0.0 };
        }
    }

    fn set_music_volume(&mut self, new_volume: f32) {
        let Music::Ready { tune, volume } = &mut self.music else { return };
        if *volume == new_volume || !platform::is_sound_ready(tune) {
            return;
        }
        if new_volume == 0.0 {
            tune.stop(&self.context);
        } else if *volume == 0.0 {
            tune.play(&self.context, PlaySoundParams { looped: true, volume: new_volume });
        } else {
            tune.set_volume(&self.context, new_volume);
        }
        *volume = new_volume;
    }
}
