//! The game's sounds, and the speaker that plays them.

mod music;

use quad_snd::{AudioContext, PlaySoundParams};

use super::motion::{Motion, Wake};
use super::{Ui, synth};
use crate::platform;
use music::Music;
pub use synth::TITLE_TUNE;

/// The least time between two plays of one sound, so that a burst of them does not pile up and clip.
const REPEAT_SECONDS: f64 = 0.05;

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
    Pole,
    Knock,
    Grumble,
}

impl Sound {
    /// Returns the milliseconds for which a phone vibrates with it. Only what has gone well is felt.
    pub fn vibration_millis(self) -> Option<u32> {
        match self {
            Self::Goal | Self::Eat => Some(15),
            Self::Win => Some(45),
            _ => None,
        }
    }
}

/// Their names in `assets/sounds/`, in the order above.
const NAMES: [&str; 13] = [
    "step", "push", "slide", "bump", "goal", "eat", "undo", "win", "lose", "click", "pole", "knock",
    "grumble",
];

/// Each from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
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
    /// Plays the sounds that the frame has asked for, and goes on with the tune of this name.
    pub fn play(&mut self, ui: &mut Ui, volumes: Volumes, tune: &'static str) {
        let sounds = std::mem::take(&mut ui.sounds);
        if self.device.is_none() && volumes.effects + volumes.music > 0.0 {
            self.device = platform::open_sound_device().map(Device::new);
            if self.device.is_some() {
                // Opening it has taken much of this frame.
                return ui.motion.wake(Wake::Task);
            }
        }
        let Some(device) = self.device.as_mut().filter(|_| !platform::has_sound_failed()) else { return };
        if volumes.effects > 0.0 {
            device.load_next_effect(&mut ui.motion);
            sounds.iter().for_each(|&sound| device.play_effect(sound, volumes.effects));
        }
        if volumes.music > 0.0 {
            let music = device.music.get_or_insert_with(|| Music::new(tune));
            music.play(&device.context, tune, volumes.music, &mut ui.motion);
        } else if let Some(music) = device.music.take() {
            music.stop(&device.context);
        }
    }
}

struct Device {
    context: AudioContext,
    /// Those made so far, in the order of `NAMES`.
    effects: Vec<Effect>,
    music: Option<Music>,
}

impl Device {
    fn new(context: AudioContext) -> Self {
        Self { context, effects: Vec::new(), music: None }
    }

    /// One a frame, since all together would drop one.
    fn load_next_effect(&mut self, motion: &mut Motion) {
        let Some(name) = NAMES.get(self.effects.len()) else { return };
        let sound = quad_snd::Sound::load(&self.context, &synth::effect(name));
        self.effects.push(Effect { sound, last_played: 0.0 });
        motion.wake(Wake::Task);
    }

    fn play_effect(&mut self, sound: Sound, volume: f32) {
        let Some(effect) = self.effects.get_mut(sound as usize) else { return };
        let now = platform::now();
        if (now - effect.last_played).abs() >= REPEAT_SECONDS && platform::is_sound_ready(&effect.sound) {
            effect.sound.play(&self.context, PlaySoundParams { looped: false, volume });
            effect.last_played = now;
        }
    }
}
