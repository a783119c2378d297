//! A kind of puzzle as the key of a record, which `fangge records` prints too.

use std::fmt;

use crate::rules::grid::Size;
use crate::rules::kind::Kind;

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let decimal = |tenths: u32| format!("{}.{}", tenths / 10, tenths % 10);
        match *self {
            Kind::Cave { size, difficulty } => write!(f, "cave {size},1,{}", decimal(difficulty)),
            Kind::Room { size, boxes, difficulty } => {
                write!(f, "room {size},{boxes},{}", decimal(difficulty))
            }
            Kind::Layout { par } => write!(f, "random-{par}"),
            Kind::Shuffle(size) => write!(f, "{size}"),
            Kind::Timed(size) => write!(f, "numbers {size}"),
            Kind::Relay { side } => write!(f, "relay {side}"),
        }
    }
}

impl Kind {
    /// Returns `None` for the key of a single puzzle.
    pub fn parse(key: &str) -> Option<Kind> {
        if let Some(par) = key.strip_prefix("random-") {
            return Some(Kind::Layout { par: par.parse().ok()? });
        }
        let Some((name, details)) = key.split_once(' ') else { return Size::parse(key).map(Kind::Shuffle) };
        let tenths = |decimal: &str| decimal.replace('.', "").parse().ok();
        match (name, &details.split(',').collect::<Vec<_>>()[..]) {
            ("numbers", [size]) => Size::parse(size).map(Kind::Timed),
            ("relay", [side]) => Some(Kind::Relay { side: side.parse().ok()? }),
            ("cave", [size, _, difficulty]) => {
                Some(Kind::Cave { size: Size::parse(size)?, difficulty: tenths(difficulty)? })
            }
            ("room", [size, boxes, difficulty]) => Some(Kind::Room {
                size: Size::parse(size)?,
                boxes: boxes.parse().ok()?,
                difficulty: tenths(difficulty)?,
            }),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_released_keys_are_read_and_written_alike() {
        for key in ["cave 20x20,1,7.0", "room 8x6,4,10.0", "random-60", "3x4", "numbers 3x3"] {
            assert_eq!(Kind::parse(key).unwrap().to_string(), key);
        }
        assert_eq!(Kind::parse("snake:16x16"), None);
    }
}
