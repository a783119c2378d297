//! One note as it sounds.

use std::f32::consts::TAU;

use super::SAMPLE_RATE;
use super::score::{Instrument, Note};
use crate::rules::random::Random;

/// Samples over which a note swells, so that it starts without a click.
const ATTACK: f32 = 130.0;
const FLUTE_ATTACK: f32 = 2200.0;

/// A flute's vibrato: cycles a sample, its share of the pitch, and the samples over which it grows.
const VIBRATO_RATE: f32 = 5.0 / SAMPLE_RATE as f32;
const VIBRATO_DEPTH: f32 = 0.006;
const VIBRATO_ONSET: f32 = 30_000.0;

/// How far along a string it is plucked; nearer the end is brighter.
const PLUCKING_POINT: f32 = 0.19;

pub struct Voice {
    note: Note,
    age: i32,
    source: Source,
}

enum Source {
    String(PluckedString),
    Flute(Flute),
    Tone { phase: f32 },
    Noise { random: Random, smoothed: [f32; 2] },
}

impl Voice {
    pub fn new(note: Note) -> Self {
        let source = match note.instrument {
            Instrument::String => Source::String(PluckedString::new(note.pitch)),
            Instrument::Flute => Source::Flute(Flute::default()),
            Instrument::Sine | Instrument::Reed => Source::Tone { phase: 0.0 },
            Instrument::Noise => Source::Noise { random: Random::new(1), smoothed: [0.0; 2] },
        };
        Self { note, age: 0, source }
    }

    /// Mixes the next samples into `block`. Returns whether the note is still sounding.
    pub fn add_to(&mut self, block: &mut [f32]) -> bool {
        let Note { instrument, level, hold, ring, pitch, last_pitch, .. } = self.note;
        let swell = if instrument == Instrument::Flute { FLUTE_ATTACK } else { ATTACK }.recip();
        let per_sample = 1.0 / ring as f32;
        for (sample, age) in block.iter_mut().zip(self.age..hold + ring) {
            let left = 1.0 - (age - hold).max(0) as f32 * per_sample;
            // A cube falls much as a real decay does, and ends at exactly nothing.
            let envelope = (age as f32 * swell).min(1.0) * left * left * left;
            *sample += level * envelope * self.next(last_pitch + (pitch - last_pitch) * left);
        }
        self.age += block.len() as i32;
        self.age < hold + ring
    }

    #[inline]
    fn next(&mut self, pitch: f32) -> f32 {
        match &mut self.source {
            Source::String(string) => string.next(),
            Source::Flute(flute) => flute.next(pitch),
            Source::Tone { phase } => {
                let sine = oscillate(phase, pitch);
                // Clipped, a sine gains a reed's odd harmonics.
                if self.note.instrument == Instrument::Reed { (2.0 * sine).clamp(-1.0, 1.0) } else { sine }
            }
            Source::Noise { random, smoothed: [once, twice] } => {
                let cutoff = (TAU * pitch).min(1.0);
                *once += cutoff * (random.pick(&[-1.0, 1.0]) - *once);
                *twice += cutoff * (*once - *twice);
                // Smoothing takes away loudness as well as brightness.
                *twice / cutoff.sqrt()
            }
        }
    }
}

/// Moves `phase` on by `pitch`, and gives a wave of two parabolas: near enough a sine.
#[inline]
fn oscillate(phase: &mut f32, pitch: f32) -> f32 {
    *phase += pitch;
    *phase -= if *phase >= 0.5 { 1.0 } else { 0.0 };
    8.0 * *phase * (1.0 - 2.0 * phase.abs())
}

/// A sine with two soft overtones, which wavers more the longer it is held.
#[derive(Default)]
struct Flute {
    phases: [f32; 3],
    vibrato_phase: f32,
    vibrato: f32,
}

impl Flute {
    #[inline]
    fn next(&mut self, pitch: f32) -> f32 {
        self.vibrato = (self.vibrato + VIBRATO_DEPTH / VIBRATO_ONSET).min(VIBRATO_DEPTH);
        let pitch = pitch * (1.0 + self.vibrato * oscillate(&mut self.vibrato_phase, VIBRATO_RATE));
        let [first, second, third] = &mut self.phases;
        oscillate(first, pitch) + 0.25 * oscillate(second, 2.0 * pitch) + 0.08 * oscillate(third, 3.0 * pitch)
    }
}

/// Karplus and Strong's string: a wave goes round a loop and is smoothed a little each time.
struct PluckedString {
    wave: Vec<f32>,
    at: usize,
    /// The two samples that last left the loop.
    before: [f32; 2],
    /// The part of a sample by which the true period is longer.
    fraction: f32,
}

impl PluckedString {
    fn new(pitch: f32) -> Self {
        // Averaging two samples delays the wave by half of one.
        let period = pitch.recip() - 0.5;
        let pulled_aside = |index| {
            let along = index as f32 / period.floor();
            2.0 * (along / PLUCKING_POINT).min((1.0 - along) / (1.0 - PLUCKING_POINT)) - 1.0
        };
        let wave = (0..period as usize).map(pulled_aside).collect();
        Self { wave, at: 0, before: [-1.0; 2], fraction: period.fract() }
    }

    #[inline]
    fn next(&mut self) -> f32 {
        let now = self.wave[self.at];
        let [last, earlier] = self.before;
        self.wave[self.at] = 0.5 * (now + last + self.fraction * (earlier - now));
        self.before = [now, last];
        self.at = if self.at + 1 == self.wave.len() { 0 } else { self.at + 1 };
        now
    }
}
