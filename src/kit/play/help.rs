//! How much help a game has had, and what that costs in stars.

use crate::save::Playthrough;
use crate::words::tr;

/// So many hints cost one star between them.
const FEW_HINTS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    Unaided,
    /// From 1 to `FEW_HINTS`.
    Hints(u8),
    /// More hints, Show, pasted moves or a cave's path.
    Much,
}

impl Help {
    pub fn of(playthrough: &Playthrough) -> Self {
        match playthrough.hints {
            _ if !playthrough.was_helped => Self::Unaided,
            hints @ 1..=FEW_HINTS => Self::Hints(hints),
            _ => Self::Much,
        }
    }

    pub fn write_to(self, playthrough: &mut Playthrough) {
        playthrough.was_helped = self != Self::Unaided;
        playthrough.hints = if let Self::Hints(hints) = self { hints } else { 0 };
    }

    pub fn after_a_hint(self) -> Self {
        match self {
            Self::Unaided => Self::Hints(1),
            Self::Hints(hints) if hints < FEW_HINTS => Self::Hints(hints + 1),
            _ => Self::Much,
        }
    }

    /// Returns what is left of the stars that a win would have earned unaided. Every win keeps one.
    pub fn stars(self, unaided: u8) -> u8 {
        match self {
            Self::Unaided => unaided,
            Self::Hints(_) => (unaided - 1).max(1),
            Self::Much => 1,
        }
    }

    /// Says what a button would cost that takes the help to `next`. It is empty once there is nothing to lose.
    pub fn price_of(self, next: Self) -> &'static str {
        match (self, next) {
            (Self::Much, _) => "",
            (Self::Hints(_), Self::Hints(_)) => tr!("hint.price.free"),
            _ => tr!("hint.price.star"),
        }
    }
}
