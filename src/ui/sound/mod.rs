//! The game's sounds, and the speaker that plays them.

mod music;

use quad_snd::{AudioContext, PlaySoundParams};

use super::motion::{Motion, Wake};
use super::{Ui, synth};
use crate::platform::{self, SoundLoss};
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

/// Opens the device when there is first something to hear, and again when it has been lost.
#[derive(Default)]
pub struct Speaker {
    device: Option<Device>,
}

impl Speaker {
    /// Plays the sounds that the frame has asked for, and goes on with the tune of this name.
    pub fn play(&mut self, ui: &mut Ui, volumes: Volumes, tune: &'static str) {
        let sounds = std::mem::take(&mut ui.sounds);
        self.give_up_lost_device();
        if self.device.is_none() && volumes.effects + volumes.music > 0.0 {
            self.device = platform::open_sound_device().map(Device::new);
            if self.device.is_some() {
                // Opening it has taken much of this frame.
                return ui.motion.wake(Wake::Task);
            }
        }
        let Some(device) = &mut self.device else { return };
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

    fn give_up_lost_device(&mut self) {
        let Some(loss) = self.device.as_ref().and_then(|_| platform::sound_loss()) else { return };
        if let Some(device) = self.device.take()
            && loss == SoundLoss::OutputChanged
        {
            device.silence();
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

    /// quad-snd cannot close a device, and would play on.
    fn silence(self) {
        self.effects.iter().for_each(|effect| effect.sound.delete(&self.context));
        self.music.into_iter().for_each(|music| music.stop(&self.context));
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
