//! Turns the descriptions in `assets/sounds/` into WAV files: 44.1 kHz, 16 bits, one channel.

mod score;
mod tune;
mod voice;

#[cfg(test)]
mod tests;

use crate::rules::sort::Sort;
use crate::rules::task::Task;
use score::{Note, Score};
pub use tune::{TITLE_TUNE, Tune};
use voice::Voice;

const SAMPLE_RATE: u32 = 44_100;
const BYTES_PER_SAMPLE: u32 = size_of::<i16>() as u32;

/// Samples mixed in one `Task::step`.
const BLOCK: i32 = 2048;

/// The effect of this name in `effects.txt`.
pub fn effect(name: &str) -> Vec<u8> {
    Mixer::new(Score::named(name).notes).finish()
}

pub struct Mixer {
    /// Notes yet to start, the next one last.
    waiting: Vec<Note>,
    sounding: Vec<Voice>,
    /// In samples.
    clock: i32,
    length: i32,
    wav: Vec<u8>,
}

impl Mixer {
    fn new(mut notes: Vec<Note>) -> Self {
        notes.order_by_key(|note| -note.start);
        let length = notes.iter().map(Note::end).max().unwrap_or(0);
        Self { waiting: notes, sounding: Vec::new(), clock: 0, length, wav: wav_header(length as u32) }
    }
}

impl Task for Mixer {
    type Output = Vec<u8>;

    fn step(&mut self) -> Option<Vec<u8>> {
        while let Some(note) = self.waiting.pop_if(|note| note.start <= self.clock) {
            self.sounding.push(Voice::new(note));
        }
        let next_note = self.waiting.last().map_or(self.length, |note| note.start);
        let until = next_note.min(self.clock + BLOCK).min(self.length);
        let mut block = vec![0.0; (until - self.clock) as usize];
        self.sounding.retain_mut(|voice| voice.add_to(&mut block));
        for sample in block {
            self.wav.extend_from_slice(&((sample * f32::from(i16::MAX)) as i16).to_le_bytes());
        }
        self.clock = until;
        (self.clock == self.length).then(|| std::mem::take(&mut self.wav))
    }
}

/// Reserves room for the samples that follow the header.
fn wav_header(samples: u32) -> Vec<u8> {
    const PCM: u16 = 1;
    const CHANNELS: u16 = 1;
    let format = [
        &PCM.to_le_bytes()[..],
        &CHANNELS.to_le_bytes(),
        &SAMPLE_RATE.to_le_bytes(),
        &(SAMPLE_RATE * BYTES_PER_SAMPLE).to_le_bytes(),
        &(BYTES_PER_SAMPLE as u16).to_le_bytes(),
        &(i16::BITS as u16).to_le_bytes(),
    ]
    .concat();
    let format_size = format.len() as u32;
    let data_size = samples * BYTES_PER_SAMPLE;
    let chunks =
        [b"WAVEfmt ", &format_size.to_le_bytes()[..], &format, b"data", &data_size.to_le_bytes()].concat();
    let mut wav = [b"RIFF", &(chunks.len() as u32 + data_size).to_le_bytes(), &chunks[..]].concat();
    wav.reserve_exact(data_size as usize);
    wav
}
