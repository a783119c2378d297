//! Puzzle IDs, `game:board;name=value`, and the links that carry them.

use std::fmt;

use super::fault::Fault;
use super::game::Game;

/// An ID taken apart. Each game reads its own board and options, and ignores options it does not know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleId {
    pub game: Game,
    pub board: String,
    options: Vec<(String, String)>,
}

impl PuzzleId {
    pub fn new(game: Game, board: impl fmt::Display) -> Self {
        Self { game, board: board.to_string(), options: Vec::new() }
    }

    /// The value may hold no `;` or `%`.
    pub fn with(mut self, name: &str, value: impl fmt::Display) -> Self {
        self.options.push((name.into(), value.to_string()));
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.options.retain(|option| option.0 != name);
        self
    }

    /// Changes an option in its place, if there is one of this name.
    pub fn replace(&mut self, name: &str, value: &str) {
        self.options.iter_mut().filter(|option| option.0 == name).for_each(|option| option.1 = value.into());
    }

    /// For words of any kind: the two marks that an option may not hold become full-width ones.
    pub fn with_words(self, name: &str, words: &str) -> Self {
        self.with(name, words.replace(';', "；").replace('%', "％"))
    }

    /// Whatever their options.
    pub fn has_board_of(&self, other: &PuzzleId) -> bool {
        self.game == other.game && self.board == other.board
    }

    pub fn option(&self, name: &str) -> Option<&str> {
        self.options.iter().find(|option| option.0 == name).map(|option| option.1.as_str())
    }

    /// Reads an ID, or a link with one as its fragment.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let text = text.trim();
        // A Sokoban board has `#` in it too, so a bare ID is tried first.
        Self::parse_bare(text)
            .or_else(|| Self::parse_bare(text.split_once('#')?.1))
            .ok_or_else(|| Fault::new("fault.not-an-id").with("text", text))
    }

    fn parse_bare(text: &str) -> Option<Self> {
        let text = percent_decoded(text);
        let (game, rest) = text.split_once(':')?;
        let mut parts = rest.split(';');
        let mut id = Self::new(Game::from_keyword(game)?, parts.next()?);
        for option in parts.filter(|option| !option.is_empty()) {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            id = id.with(name, value);
        }
        Some(id)
    }

    /// For after a link's `#`. What a chat program might take for the link's end is encoded too.
    pub fn fragment(&self) -> String {
        let text = self.to_string();
        let spell = |(index, byte): (usize, u8)| {
            let is_last = index + 1 == text.len();
            if byte.is_ascii_alphanumeric() || (b":;=,/-.".contains(&byte) && !is_last) {
                char::from(byte).to_string()
            } else {
                format!("%{byte:02X}")
            }
        };
        text.bytes().enumerate().map(spell).collect()
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.game.keyword, self.board)?;
        self.options.iter().try_for_each(|(name, value)| write!(f, ";{name}={value}"))
    }
}

fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(part[2..].bytes())),
            None => bytes.extend([b'%'].into_iter().chain(part.bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sokoban;

    #[test]
    fn an_id_survives_being_a_link() {
        let id = PuzzleId::new(sokoban::GAME, "5#|#@$.#|5#").with("budget", 1);
        assert_eq!(id.fragment(), "sokoban:5%23%7C%23%40%24.%23%7C5%23;budget=1");
        assert_eq!(PuzzleId::parse(&id.to_string()), Ok(id.clone()));
        assert_eq!(PuzzleId::parse(&format!(" https://a.example/b/#{}\n", id.fragment())), Ok(id.clone()));
        assert_eq!(PuzzleId::parse(&format!("index.html#{id}")), Ok(id));
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", "chess:e4", "%", "%e6%a8#%", "https://a.example/#top", "%横"] {
            assert_eq!(PuzzleId::parse(text).unwrap_err().cause, "fault.not-an-id", "{text}");
        }
    }
}
