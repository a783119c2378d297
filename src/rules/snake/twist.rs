//! The twists that a garden may have, in any mix.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// Several peaches at once.
    Feast,
    /// A golden peach that fades.
    Golden,
    /// Moon gates in pairs: in at one, out at the other.
    Gates,
    /// A key that opens the doors to the next court.
    Key,
    /// A crate to push onto its mat.
    Crates,
    /// A hedge grows with every meal.
    Hedges,
    /// Only the snake's lantern lights the garden.
    Night,
}

impl Twist {
    pub const ALL: [Twist; 7] =
        [Twist::Feast, Twist::Golden, Twist::Gates, Twist::Key, Twist::Crates, Twist::Hedges, Twist::Night];

    /// As in IDs; never translated.
    pub fn keyword(self) -> &'static str {
        ["feast", "golden", "gates", "key", "crates", "hedges", "night"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Twists(u8);

impl Twists {
    pub const NONE: Twists = Twists(0);

    pub const fn with(self, twist: Twist) -> Twists {
        Twists(self.0 | 1 << twist as u8)
    }

    pub fn has(self, twist: Twist) -> bool {
        self == self.with(twist)
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.into_iter().filter(move |&twist| self.has(twist))
    }

    /// Reads keywords joined by commas.
    pub(super) fn parse(text: &str) -> Option<Twists> {
        text.split(',').map(|word| Twist::ALL.into_iter().find(|twist| twist.keyword() == word)).collect()
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        twists.into_iter().fold(Twists::NONE, Twists::with)
    }
}

impl fmt::Display for Twists {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.iter().map(Twist::keyword).collect::<Vec<_>>().join(","))
    }
}
