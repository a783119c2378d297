//! The command line's words. Each command removes those that it knows, and any left over are an error.

use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::rules::fault::Fault;
use crate::rules::grid::Size;
use crate::rules::random::Random;

pub struct Args(Vec<OsString>);

impl Args {
    pub fn new(words: impl IntoIterator<Item = OsString>) -> Self {
        let split = |word: OsString| match word.to_str().and_then(|word| word.split_once('=')) {
            Some((name, value)) if name.starts_with("--") => vec![name.into(), value.into()],
            _ => vec![word],
        };
        Self(words.into_iter().flat_map(split).collect())
    }

    pub fn flag(&mut self, name: &str) -> bool {
        let before = self.0.len();
        self.0.retain(|word| word != name);
        self.0.len() < before
    }

    /// The word after `name`, as the system gave it: a path need not be Unicode.
    pub fn raw(&mut self, name: &str) -> Result<Option<OsString>, Fault> {
        let Some(at) = self.0.iter().position(|word| word == name) else { return Ok(None) };
        if self.0.get(at + 1).is_none_or(is_option) {
            return Err(Fault::new("cli.needs-value").with("option", name));
        }
        let value = self.0.drain(at..at + 2).next_back();
        if self.flag(name) {
            return Err(Fault::new("cli.given-twice").with("option", name));
        }
        Ok(value)
    }

    /// An option read by `read`; `expected` says what it takes, in symbols that need no translating.
    pub fn value<T>(
        &mut self,
        name: &str,
        expected: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let Some(word) = self.raw(name)? else { return Ok(None) };
        let word = word.to_string_lossy();
        let fault = || Fault::new("cli.bad-value").with("option", name).with("value", &word);
        read(&word).map(Some).ok_or_else(|| fault().with("expected", expected))
    }

    pub fn number<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>, Fault>
    where
        T: FromStr + PartialOrd + Display,
    {
        let expected = format!("{}–{}", range.start(), range.end());
        self.value(name, &expected, |word| word.parse().ok().filter(|number| range.contains(number)))
    }

    pub fn required_number<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T, Fault>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.number(name, range)?.ok_or_else(|| missing(name))
    }

    pub fn size(&mut self) -> Result<Size, Fault> {
        self.value("--size", "WxH", Size::parse)?.ok_or_else(|| missing("--size"))
    }

    /// A generator seeded by `--seed`, or else by the clock.
    pub fn random(&mut self) -> Result<Random, Fault> {
        let from_clock = || (crate::platform::now() * 1e6) as u64;
        Ok(Random::new(self.number("--seed", 0..=u64::MAX)?.unwrap_or_else(from_clock)))
    }

    /// How many to make or play: one unless given.
    pub fn count(&mut self, name: &str) -> Result<u32, Fault> {
        Ok(self.number(name, 1..=1_000_000)?.unwrap_or(1))
    }

    pub fn time_limit(&mut self) -> Result<Duration, Fault> {
        Ok(Duration::from_secs_f64(self.number("--time-limit", 0.001..=1e6)?.unwrap_or(10.0)))
    }

    /// The first word, unless it is an option.
    pub fn word(&mut self) -> Option<String> {
        let is_word = self.0.first().is_some_and(|word| !is_option(word));
        is_word.then(|| self.0.remove(0).to_string_lossy().into_owned())
    }

    /// One or more words, once all options are taken; `name` is what the usage calls them.
    pub fn operands(self, name: &str) -> Result<Vec<OsString>, Fault> {
        match self.0.iter().find(|word| is_option(word)) {
            Some(option) => Err(unexpected(option)),
            None if self.0.is_empty() => Err(missing(name)),
            None => Ok(self.0),
        }
    }

    pub fn operand(self, name: &str) -> Result<OsString, Fault> {
        let mut words = self.operands(name)?;
        words.get(1).map(unexpected).map_or_else(|| Ok(words.remove(0)), Err)
    }

    /// Refuses whatever has not been taken.
    pub fn finish(self) -> Result<(), Fault> {
        self.0.first().map_or(Ok(()), |word| Err(unexpected(word)))
    }
}

fn is_option(word: &OsString) -> bool {
    word.as_encoded_bytes().starts_with(b"--")
}

pub fn missing(what: &str) -> Fault {
    Fault::new("cli.missing").with("what", what)
}

fn unexpected(word: &OsString) -> Fault {
    Fault::new("cli.unexpected").with("word", word.to_string_lossy())
}
