//! What a file says of a level or of itself: title, author and the like.

use super::lines::is_padding;
use crate::rules::fault::plain_text;
use crate::rules::job::wire;

const LONGEST_VALUE: usize = 200;

/// Keys are in lower case. A key may end in a language's code, as `title-zh` does.
///
/// They are held as `key:value` lines in one string, since a pack may have 50,000 of these.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tags(pub(super) String);

wire!(struct Tags { 0 });

impl Tags {
    pub fn title(&self) -> Option<&str> {
        self.get("title")
    }

    pub fn author(&self) -> Option<&str> {
        self.get("author")
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(':'))
    }

    /// The value in that language if the file has one, or else the plain one.
    pub fn get_in(&self, key: &str, language: &str) -> Option<&str> {
        self.get(&format!("{key}-{language}")).or_else(|| self.get(key))
    }

    /// The first value given for a key stands.
    pub(super) fn offer(&mut self, key: &str, value: &str) {
        if self.get(key).is_some() {
            return;
        }
        let value = one_line(value);
        if !value.is_empty() {
            self.0.extend([key, ":", &value, "\n"]);
        }
    }
}

/// Makes a value one short, harmless line.
pub(super) fn one_line(value: &str) -> String {
    let value = plain_text(value.trim_matches(is_padding), LONGEST_VALUE);
    value.split_whitespace().collect::<Vec<_>>().join(" ").trim_matches(is_padding).into()
}
