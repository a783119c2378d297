//! Records as words, spelt so that they survive being wrapped, indented or pasted into a chat.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::fmt::{self, Display, Write};
use std::str::FromStr;

pub const END_OF_RECORD: &str = ";";
/// No other field is spelt so, since a `%` of its own is escaped.
const EMPTY: &str = "%";

/// A backtick counts too, so that a code fence round an export does no harm.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '`' | '\u{200b}' | '\u{feff}')
}

fn needs_escape(c: char) -> bool {
    is_gap(c) || c.is_control() || matches!(c, '%' | '*' | '_' | '~' | '\\' | char::REPLACEMENT_CHARACTER)
}

pub fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

#[derive(Default)]
pub struct Writer {
    pub text: String,
}

impl Writer {
    pub fn fields(&mut self, fields: &[&dyn Display]) {
        for field in fields {
            let start = self.text.len();
            write!(Escaping(&mut self.text), "{field}").expect("a string takes anything");
            match &self.text[start..] {
                "" => self.text += EMPTY,
                END_OF_RECORD => self.text.replace_range(start.., "%3B"),
                _ => {}
            }
            self.text.push(' ');
        }
    }

    pub fn flag(&mut self, name: &str, is_set: bool) {
        if is_set {
            self.fields(&[&name]);
        }
    }

    /// An empty value is left out.
    pub fn named(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.fields(&[&format_args!("{name}={value}")]);
        }
    }

    /// Writes the name and then each word of the text. Nothing may follow it in the record.
    pub fn tail(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.fields(&[&name]);
            text.split(' ').for_each(|word| self.fields(&[&word]));
        }
    }

    pub fn end_record(&mut self) {
        self.text += END_OF_RECORD;
        self.text.push('\n');
    }
}

struct Escaping<'a>(&'a mut String);

impl Write for Escaping<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut written = 0;
        for (start, special) in text.match_indices(|c: char| !c.is_ascii_alphanumeric() && needs_escape(c)) {
            self.0.push_str(&text[written..start]);
            special.bytes().try_for_each(|byte| write!(self.0, "%{byte:02X}"))?;
            written = start + special.len();
        }
        self.0.write_str(&text[written..])
    }
}

/// The fields of one record that have yet to be taken. Those with a fixed place are taken first, then the tail,
/// and then the flags and named fields in any order.
pub struct Fields<'a>(pub VecDeque<Cow<'a, str>>);

impl<'a> Fields<'a> {
    pub fn unescape(words: &[&'a str]) -> Option<Self> {
        words.iter().map(|word| unescaped(word)).collect::<Option<_>>().map(Self)
    }

    pub fn text(&mut self) -> Option<String> {
        self.0.pop_front().map(Cow::into_owned)
    }

    pub fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.0.pop_front()?.parse().ok()
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.0.iter().position(|field| field == name).and_then(|index| self.0.remove(index)).is_some()
    }

    /// Returns an empty text if the field is left out.
    pub fn named(&mut self, name: &str) -> String {
        let is_it = |field: &Cow<str>| field.split_once('=').is_some_and(|(start, _)| start == name);
        let field = self.0.iter().position(is_it).and_then(|index| self.0.remove(index));
        field.map(|field| field[name.len() + 1..].into()).unwrap_or_default()
    }

    pub fn tail(&mut self, name: &str) -> String {
        let Some(start) = self.0.iter().position(|field| field == name) else { return String::new() };
        self.0.drain(start..).skip(1).collect::<Vec<_>>().join(" ")
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn unescaped(word: &str) -> Option<Cow<'_, str>> {
    // This stands where the file's bytes were not UTF-8.
    if word.contains(char::REPLACEMENT_CHARACTER) {
        return None;
    }
    if word == EMPTY {
        return Some("".into());
    }
    let Some((plain, rest)) = word.split_once('%') else { return Some(word.into()) };
    let mut bytes = Vec::with_capacity(word.len());
    bytes.extend(plain.as_bytes());
    for part in rest.split('%') {
        let (hex, plain) = part.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(hex, 16).ok()?);
        bytes.extend(plain.as_bytes());
    }
    String::from_utf8(bytes).ok().map(Cow::Owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_is_one_word_that_markdown_leaves_alone() {
        for text in ["", ";", "%", "%20", "a b\t\r\n\u{a0}\u{3000}\u{feff}", "*_~`\\", "第一\u{fffd}"] {
            let mut writer = Writer::default();
            writer.fields(&[&text]);
            let words: Vec<_> = split(&writer.text).collect();
            assert!(words.len() == 1 && words[0] != END_OF_RECORD, "{text}");
            assert!(!writer.text.contains(['*', '_', '~', '`', '\\']));
            assert_eq!(Fields::unescape(&words).unwrap().text().unwrap(), text);
        }
    }
}
