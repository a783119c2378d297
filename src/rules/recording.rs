//! A timed run as its steps and the moment of each, and that as one short word.
//!
//! The word is a row of numbers. Each stands for a stretch of steps that go one way at one pace, and is
//! followed by that pace, in milliseconds a step, where it differs from the last.

use std::fmt::{self, Write};

use super::fault::Fault;
use super::grid::Dir;

/// Only letters and digits come through every chat program whole.
const DIGITS: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// So many of the digits end a number. The others say that more is to come.
const LAST_DIGITS: u32 = 40;
const OTHER_DIGITS: u32 = DIGITS.len() as u32 - LAST_DIGITS;
const NEW_PACE: u32 = 4;
const STRETCH: u32 = 8;
pub const MOST_STEPS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedStep {
    pub dir: Dir,
    /// Since the run began.
    pub millis: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recording {
    steps: Vec<TimedStep>,
}

impl Recording {
    /// Spreads the steps evenly, for a run of which only the total time is known.
    pub fn even(dirs: &[Dir], millis: u64) -> Self {
        let gaps = dirs.len().saturating_sub(1).max(1) as u64;
        let mut recording = Self::default();
        for (index, &dir) in (0..).zip(dirs) {
            recording.push(dir, millis.saturating_mul(index) / gaps);
        }
        recording
    }

    /// A step is never earlier than the one before it.
    pub fn push(&mut self, dir: Dir, millis: u64) {
        let millis = u32::try_from(millis).unwrap_or(u32::MAX).max(self.millis());
        self.steps.push(TimedStep { dir, millis });
    }

    pub fn steps(&self) -> &[TimedStep] {
        &self.steps
    }

    pub fn dirs(&self) -> Vec<Dir> {
        self.steps.iter().map(|step| step.dir).collect()
    }

    /// Returns the moment of the last step.
    pub fn millis(&self) -> u32 {
        self.steps.last().map_or(0, |step| step.millis)
    }

    /// Counts the steps that have been made by that moment.
    pub fn steps_by(&self, millis: u64) -> usize {
        self.steps.partition_point(|step| u64::from(step.millis) <= millis)
    }

    pub fn parse(word: &str) -> Result<Self, Fault> {
        let damaged = || Fault::new("ghost.damaged");
        let mut marks = word.bytes().peekable();
        let mut recording = Self::default();
        let mut pace = 0;
        while marks.peek().is_some() {
            let stretch = read_number(&mut marks).ok_or_else(damaged)?;
            if stretch & NEW_PACE != 0 {
                pace = read_number(&mut marks).ok_or_else(damaged)?;
            }
            let count = (stretch / STRETCH) as usize + 1;
            if recording.steps.len() + count > MOST_STEPS {
                return Err(Fault::new("ghost.too-long").with("most", MOST_STEPS));
            }
            for _ in 0..count {
                let millis = recording.millis().checked_add(pace).ok_or_else(damaged)?;
                recording.push(Dir::ALL[(stretch % NEW_PACE) as usize], millis.into());
            }
        }
        if recording.steps.is_empty() { Err(damaged()) } else { Ok(recording) }
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut before = 0;
        let with_pace =
            |step: &TimedStep| (step.dir, step.millis - std::mem::replace(&mut before, step.millis));
        let paced: Vec<_> = self.steps.iter().map(with_pace).collect();
        let mut last_pace = 0;
        for stretch in paced.chunk_by(|one, next| one == next) {
            let (dir, pace) = stretch[0];
            let is_new = std::mem::replace(&mut last_pace, pace) != pace;
            write_number(
                f,
                (stretch.len() as u32 - 1) * STRETCH + u32::from(is_new) * NEW_PACE + dir as u32,
            )?;
            if is_new {
                write_number(f, pace)?;
            }
        }
        Ok(())
    }
}

/// The lowest digit comes first.
fn write_number(f: &mut fmt::Formatter, mut number: u32) -> fmt::Result {
    while number >= LAST_DIGITS {
        number -= LAST_DIGITS;
        f.write_char(DIGITS[(LAST_DIGITS + number % OTHER_DIGITS) as usize].into())?;
        number /= OTHER_DIGITS;
    }
    f.write_char(DIGITS[number as usize].into())
}

fn read_number(marks: &mut dyn Iterator<Item = u8>) -> Option<u32> {
    let (mut number, mut weight) = (0_u64, 1);
    while weight <= u64::from(u32::MAX) {
        let mark = marks.next()?;
        let digit = DIGITS.iter().position(|&digit| digit == mark)? as u64;
        number += digit * weight;
        if digit < LAST_DIGITS.into() {
            return number.try_into().ok();
        }
        weight *= u64::from(OTHER_DIGITS);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::random::Random;

    #[test]
    fn any_run_is_read_back_to_the_millisecond() {
        let mut random = Random::new(1);
        for _ in 0..200 {
            let mut recording = Recording::default();
            for _ in 0..50 {
                let pause = random.pick(&[0, 39, 40, 125, 125, 125, 919, 920, 3_600_000]);
                recording.push(random.pick(&Dir::ALL), u64::from(recording.millis()) + pause);
            }
            assert_eq!(Recording::parse(&recording.to_string()), Ok(recording));
        }
        let longest = Recording::even(&[Dir::Up; 2], u64::MAX);
        assert_eq!(Recording::parse(&longest.to_string()), Ok(longest));
    }

    #[test]
    fn a_damaged_or_endless_word_is_refused() {
        for word in ["", "4", "Z", "0-1", "横", "ZZZZZZZZZZZZZZ0", "sZZZZZZd"] {
            assert_eq!(Recording::parse(word).unwrap_err().cause, "ghost.damaged", "{word}");
        }
        assert_eq!(Recording::parse("EEEE8").unwrap_err().cause, "ghost.too-long");
    }
}
