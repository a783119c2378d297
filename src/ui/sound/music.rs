//! Plays a tune phrase by phrase. Each is synthesised while the one before it sounds, so little is held at once.

use quad_snd::{AudioContext, PlaySoundParams, Sound};

use crate::platform;
use crate::rules::task::Task;
use crate::ui::motion::{Motion, Wake};
use crate::ui::synth::{Mixer, Tune};

/// How much of a frame may be spent on synthesising: more on a screen that is asleep, whose frames are few.
const SLICE_SECONDS: f64 = 0.001;
const SLEEPING_SLICE_SECONDS: f64 = 0.008;
const ASLEEP_SECONDS: f32 = 0.5;
/// A phrase that is due sooner than this keeps the loop awake until it is ready.
const HURRY_SECONDS: f64 = 1.5;
const FADE_SECONDS: f64 = 1.0;
const FADE_STEP_SECONDS: f32 = 0.03;

enum NextPhrase {
    Composing(Mixer),
    Ready(Sound),
}

pub struct Music {
    tune: Tune,
    /// Which of the tune's phrases comes next, and when.
    index: usize,
    due: f64,
    next: NextPhrase,
    /// The latest phrase, and the one whose last notes ring on under it.
    sounding: Vec<Sound>,
    volume: f32,
    /// Falls to 0 while another tune is wanted, and comes back if this one is wanted again.
    fade: f64,
    last_frame: f64,
}

impl Music {
    pub fn new(name: &'static str) -> Self {
        let tune = Tune::named(name);
        let next = NextPhrase::Composing(tune.phrase(0));
        let now = platform::now();
        Self { tune, index: 0, due: now, next, sounding: Vec::new(), volume: 0.0, fade: 1.0, last_frame: now }
    }

    /// One frame's share of the work.
    pub fn play(&mut self, context: &AudioContext, wanted: &'static str, volume: f32, motion: &mut Motion) {
        let now = platform::now();
        let is_wanted = wanted == self.tune.name;
        // However late the frame, the step is too small to click.
        let step = (now - self.last_frame).clamp(0.0, 2.0 * f64::from(FADE_STEP_SECONDS)) / FADE_SECONDS;
        self.last_frame = now;
        self.fade = (self.fade + if is_wanted { step } else { -step }).clamp(0.0, 1.0);
        if !is_wanted && (self.fade == 0.0 || self.sounding.is_empty()) {
            std::mem::replace(self, Music::new(wanted)).stop(context);
            return motion.wake(Wake::Task);
        }
        self.set_volume(context, volume * self.fade.powi(2) as f32);
        if is_wanted {
            self.compose(context, motion);
            self.start_if_due(context, motion);
        }
        if self.fade < 1.0 {
            motion.wake(Wake::Clock(FADE_STEP_SECONDS));
        }
    }

    pub fn stop(self, context: &AudioContext) {
        self.sounding.iter().for_each(|phrase| phrase.delete(context));
        if let NextPhrase::Ready(phrase) = self.next {
            phrase.delete(context);
        }
    }

    fn set_volume(&mut self, context: &AudioContext, volume: f32) {
        if volume != self.volume {
            self.sounding.iter().for_each(|phrase| phrase.set_volume(context, volume));
            self.volume = volume;
        }
    }

    fn compose(&mut self, context: &AudioContext, motion: &Motion) {
        let NextPhrase::Composing(mixer) = &mut self.next else { return };
        let slice = if motion.max_sleep() > ASLEEP_SECONDS { SLEEPING_SLICE_SECONDS } else { SLICE_SECONDS };
        let start = platform::now();
        if let Some(wav) = mixer.run_while(&mut || (platform::now() - start).abs() < slice) {
            self.next = NextPhrase::Ready(Sound::load(context, &wav));
        }
    }

    fn start_if_due(&mut self, context: &AudioContext, motion: &mut Motion) {
        let now = platform::now();
        let seconds = self.tune.seconds(self.index);
        // A clock that has been set back must not hold up the music.
        self.due = self.due.min(now + 2.0 * seconds);
        let wait = self.due - now;
        if !matches!(&self.next, NextPhrase::Ready(phrase) if platform::is_sound_ready(phrase)) {
            return motion.wake(if wait < HURRY_SECONDS { Wake::Task } else { Wake::Clock(wait as f32) });
        }
        if wait > 0.0 {
            return motion.wake(Wake::Clock(wait as f32));
        }
        self.index = (self.index + 1) % self.tune.phrase_count();
        self.due = now + seconds;
        let following = NextPhrase::Composing(self.tune.phrase(self.index));
        if let NextPhrase::Ready(phrase) = std::mem::replace(&mut self.next, following) {
            phrase.play(context, PlaySoundParams { looped: false, volume: self.volume });
            let silent = self.sounding.len().saturating_sub(1);
            self.sounding.drain(..silent).for_each(|old| old.delete(context));
            self.sounding.push(phrase);
        }
    }
}
