//! A tune: the phrases that `assets/sounds/tunes.txt` lists for it.

use super::score::{self, Score};
use super::{Mixer, SAMPLE_RATE};

/// The tune of the title, and of any game that has none of its own.
pub const TITLE_TUNE: &str = "title";

pub struct Tune {
    /// As it was asked for.
    pub name: &'static str,
    pub(super) phrases: Vec<Score>,
}

impl Tune {
    pub fn named(name: &'static str) -> Self {
        let form = |name| score::section("tunes").find(|line| line.split_whitespace().next() == Some(name));
        let mut words = form(name).or(form(TITLE_TUNE)).expect("the title has a tune").split_whitespace();
        let tune = words.next().unwrap_or_default();
        let phrase = |layers: &str| {
            Score::together(layers.split('+').map(|layer| Score::named(&format!("{tune}.{layer}"))))
        };
        Self { name, phrases: words.map(phrase).collect() }
    }

    pub fn phrase_count(&self) -> usize {
        self.phrases.len()
    }

    /// From the start of this phrase to the start of the next.
    pub fn seconds(&self, index: usize) -> f64 {
        f64::from(self.phrases[index].length) / f64::from(SAMPLE_RATE)
    }

    /// It lasts until its last note has died away.
    pub fn phrase(&self, index: usize) -> Mixer {
        Mixer::new(self.phrases[index].notes.clone())
    }
}
