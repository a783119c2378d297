//! What a file says of a level or of itself: title, author and the like.

use crate::rules::fault::plain_text;

const LONGEST_VALUE: usize = 200;

/// Keys are in lower case. A key may end in a language's code, as `title-zh` does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn title(&self) -> Option<&str> {
        self.get("title")
    }

    pub fn author(&self) -> Option<&str> {
        self.get("author")
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|tag| tag.0 == key).map(|tag| tag.1.as_str())
    }

    /// The value in that language if the file has one, or else the plain one.
    pub fn get_in(&self, key: &str, language: &str) -> Option<&str> {
        self.get(&format!("{key}-{language}")).or_else(|| self.get(key))
    }

    /// The first value given for a key stands. It is made one short, harmless line.
    pub(super) fn offer(&mut self, key: &str, value: &str) {
        if self.get(key).is_none() {
            let value = plain_text(value.trim(), LONGEST_VALUE);
            let value = value.split_whitespace().collect::<Vec<_>>().join(" ");
            self.0.extend((!value.is_empty()).then(|| (key.into(), value)));
        }
    }
}
