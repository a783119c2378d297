//! Reads the notation that `assets/sounds/effects.txt` describes.

use super::SAMPLE_RATE;
use crate::assets;
use crate::rules::decimal::parse_f32;

#[derive(Clone, Copy, PartialEq)]
pub enum Instrument {
    String,
    Flute,
    Sine,
    Reed,
    Noise,
}

impl Instrument {
    fn named(word: &str) -> Option<Self> {
        match word {
            "string" => Some(Self::String),
            "flute" => Some(Self::Flute),
            "sine" => Some(Self::Sine),
            "reed" => Some(Self::Reed),
            "noise" => Some(Self::Noise),
            _ => None,
        }
    }
}

/// Times are in samples, and pitches in cycles a sample.
#[derive(Clone, Copy)]
pub struct Note {
    pub instrument: Instrument,
    pub level: f32,
    pub start: i32,
    /// How long it keeps its level.
    pub hold: i32,
    /// How long it then takes to die away.
    pub ring: i32,
    pub pitch: f32,
    pub last_pitch: f32,
}

impl Note {
    pub fn end(&self) -> i32 {
        self.start + self.hold + self.ring
    }
}

pub struct Score {
    pub notes: Vec<Note>,
    /// In samples: the longest part with its rests, not counting notes that ring on past it.
    pub length: i32,
}

/// The lines under the heading of this name.
pub fn section(name: &str) -> impl Iterator<Item = &'static str> {
    let heading = format!("[{name}]");
    let lines = assets::folder("sounds").flat_map(|(_, file)| assets::content_lines(file));
    lines.skip_while(move |line| *line != heading).skip(1).take_while(|line| !line.starts_with('['))
}

impl Score {
    pub fn named(name: &str) -> Score {
        Self::read(section(name).flat_map(str::split_whitespace))
            .expect("the built-in sounds are well formed")
    }

    pub fn together(layers: impl Iterator<Item = Score>) -> Score {
        let mut whole = Score { notes: Vec::new(), length: 0 };
        for layer in layers {
            whole.notes.extend(layer.notes);
            whole.length = whole.length.max(layer.length);
        }
        whole
    }

    fn read<'a>(words: impl Iterator<Item = &'a str>) -> Option<Score> {
        let mut words = words.filter(|word| *word != "|").peekable();
        let mut score = Score { notes: Vec::new(), length: 0 };
        while let Some(word) = words.next() {
            let instrument = Instrument::named(word)?;
            let mut number = || parse_f32(words.next()?);
            let level = number()?;
            let ring = samples(number()?);
            let pace = samples(number()?);
            let mut start = 0;
            while let Some(word) = words.next_if(|word| Instrument::named(word).is_none()) {
                if word == "-" {
                    score.notes.last_mut()?.hold += pace;
                } else if word != "." {
                    let (first, last) = word.split_once('>').unwrap_or((word, word));
                    score.notes.push(Note {
                        instrument,
                        level,
                        start,
                        // A flute is blown for most of its beat; the rest are struck.
                        hold: if instrument == Instrument::Flute { pace * 3 / 4 } else { 0 },
                        ring,
                        pitch: pitch(first)?,
                        last_pitch: pitch(last)?,
                    });
                }
                start += pace;
            }
            score.length = score.length.max(start);
        }
        (!score.notes.is_empty()).then_some(score)
    }
}

fn samples(seconds: f32) -> i32 {
    (seconds * SAMPLE_RATE as f32).round() as i32
}

/// Reads a note such as `A4`.
fn pitch(name: &str) -> Option<f32> {
    const SEMITONES: &str = "C D EF G A B";
    const HERTZ_OF_C0: f32 = 16.351_6;
    let (letter, octave) = name.split_at_checked(1)?;
    let octaves = parse_f32(octave)? + SEMITONES.find(letter)? as f32 / SEMITONES.len() as f32;
    Some(HERTZ_OF_C0 * octaves.exp2() / SAMPLE_RATE as f32)
}
