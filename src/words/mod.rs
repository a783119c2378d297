//! Everything the player reads, from `assets/text/LANGUAGE/*.txt`.
//!
//! A line there is `key = text`, where `{name}` is a placeholder and `\n` a line break.
//! The build refuses a language that does not have each of the English keys once.

use std::cell::Cell;
use std::collections::HashMap;
use std::fmt::{self, Display};
use std::sync::OnceLock;

use crate::assets;
use crate::rules::fault::Fault;
use crate::rules::grid::Size;

mod imported;
#[cfg(test)]
mod tests;

/// The folders under `assets/text/`; the first is the fallback.
pub const LANGUAGES: [&str; 2] = ["en", "zh"];

thread_local! {
    static CURRENT: Cell<usize> = const { Cell::new(0) };
}

/// `tr!("key")` is the text in the player's language; `tr!("key", name = value)` fills it in.
macro_rules! tr {
    ($key:expr) => {
        $crate::words::text($key)
    };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::words::fill($crate::words::text($key), &[$((stringify!($name), &$value)),+])
    };
}
pub(crate) use tr;

/// Takes a code or a locale such as `zh_CN.UTF-8`.
pub fn set_language(locale: &str) {
    let locale = locale.to_ascii_lowercase();
    CURRENT.set(LANGUAGES.iter().position(|code| locale.starts_with(code)).unwrap_or(0));
}

pub fn language() -> &'static str {
    LANGUAGES[CURRENT.get()]
}

pub fn text(key: &str) -> &'static str {
    text_in(language(), key)
}

pub fn text_in(language: &str, key: &str) -> &'static str {
    let found = table(language).get(key);
    debug_assert!(found.is_some(), "no text for {key} in {language}");
    found.map_or("?", String::as_str)
}

pub fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_string();
    for (name, after) in parts.filter_map(|part| part.split_once('}')) {
        text.extend(values.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string()));
        text += after;
    }
    text
}

/// `4×4`
pub fn size_in_words(size: Size) -> String {
    format!("{}×{}", size.width, size.height)
}

fn table(language: &str) -> &'static HashMap<&'static str, String> {
    static TABLES: [OnceLock<HashMap<&str, String>>; LANGUAGES.len()] = [const { OnceLock::new() }; _];
    let index = LANGUAGES.iter().position(|code| *code == language).unwrap_or(0);
    TABLES[index].get_or_init(|| entries(LANGUAGES[index]).into_iter().collect())
}

fn entries(language: &str) -> Vec<(&'static str, String)> {
    let column =
        |name| assets::folder("text").find(|&(file, _)| file == name).expect("it was packed").1.lines();
    column("keys").zip(column(language)).map(|(key, text)| (key, text.replace("\\n", "\n"))).collect()
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut values: Vec<(&str, &dyn Display)> =
            self.details.iter().map(|(name, value)| (*name, value as _)).collect();
        values.extend(self.reason.as_ref().map(|reason| ("reason", reason as _)));
        f.write_str(&fill(text(self.cause), &values))
    }
}
