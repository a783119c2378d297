//! Why some input was refused, in a form that `words` can put into any language.

use std::fmt::Display;

use super::job::wire;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// A key in `assets/text/`.
    pub cause: &'static str,
    /// Values for the `{placeholders}` of that text.
    pub details: Vec<(&'static str, String)>,
    /// What stands for `{reason}`.
    pub reason: Option<Box<Fault>>,
}

wire!(struct Fault { cause, details, reason });

impl Fault {
    pub fn new(cause: &'static str) -> Self {
        Self { cause, details: Vec::new(), reason: None }
    }

    pub fn because(self, reason: Fault) -> Self {
        Self { reason: Some(Box::new(reason)), ..self }
    }

    /// Details often quote a stranger's input, so they are shortened and made harmless here.
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.details.push((name, plain_text(&value.to_string(), 120)));
        self
    }
}

/// At most `limit` characters on one line, with nothing that a terminal would obey.
pub fn plain_text(text: &str, limit: usize) -> String {
    let is_command =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut rest = text.chars().map(|c| if is_command(c) { ' ' } else { c });
    let mut plain: String = rest.by_ref().take(limit).collect();
    if rest.next().is_some() {
        plain.push('…');
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_input_is_short_and_cannot_command_a_terminal() {
        assert_eq!(plain_text("a\x1b[2J\n\u{202e}b", 20), "a [2J  b");
        assert_eq!(plain_text("横刀立马", 2), "横刀…");
    }
}
