//! What is chosen before a run, and its ID: `snake:20x12;speed=5;edges=wrap;rocks=yes`.

use std::ops::RangeInclusive;

use crate::rules::fault::Fault;
use crate::rules::grid::Size;
use crate::rules::id::PuzzleId;
use crate::rules::snake::GAME;

/// Sides are even too: an odd board cannot be toured, so it could not always be filled.
pub const SIDES: RangeInclusive<i32> = 6..=64;
pub const SPEEDS: RangeInclusive<u8> = 1..=STEADY_STEP_MS.len() as u8;

const STEADY_STEP_MS: [u32; 9] = [400, 300, 240, 190, 150, 120, 95, 75, 55];
const RISING_FIRST_MS: u32 = 220;
const RISING_LIMIT_MS: u32 = 80;
/// After this many meals a rising speed is halfway to its limit.
const RISING_HALFWAY: u32 = 30;
/// A meal is worth ten points at the classic speed, and more in proportion to the speed.
const POINTS_TIMES_MS: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    /// One of `SPEEDS`.
    Steady(u8),
    /// Faster with every meal.
    Rising,
}

impl Speed {
    pub fn step_ms(self, meals: u32) -> u32 {
        match self {
            Speed::Steady(level) => STEADY_STEP_MS[usize::from(level) - 1],
            Speed::Rising => {
                let to_lose = RISING_FIRST_MS - RISING_LIMIT_MS;
                RISING_LIMIT_MS + to_lose * RISING_HALFWAY / (RISING_HALFWAY + meals)
            }
        }
    }

    pub fn score(self, meals: u32) -> u32 {
        (0..meals).map(|meal| POINTS_TIMES_MS / self.step_ms(meal)).sum()
    }

    fn parse(text: &str) -> Option<Speed> {
        match text {
            "rising" => Some(Speed::Rising),
            _ => text.parse().ok().filter(|level| SPEEDS.contains(level)).map(Speed::Steady),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    pub speed: Speed,
    pub wraps: bool,
    pub has_rocks: bool,
}

impl Setup {
    /// Also what an ID means by each option that it leaves out.
    pub const CLASSIC: Setup =
        Setup { size: Size::new(46, 46), speed: Speed::Steady(2), wraps: false, has_rocks: false };
    pub const ARCADE: Setup = Setup { size: Size::new(16, 16), speed: Speed::Rising, ..Setup::CLASSIC };

    /// The classic rules on another board.
    pub fn sized(size: Size) -> Result<Setup, Fault> {
        if [size.width, size.height].iter().all(|side| SIDES.contains(side) && side % 2 == 0) {
            Ok(Setup { size, ..Setup::CLASSIC })
        } else {
            Err(bad_size(&size.to_string()))
        }
    }

    pub fn from_id(id: &PuzzleId) -> Result<Setup, Fault> {
        let plain = Setup::sized(Size::parse(&id.board).ok_or_else(|| bad_size(&id.board))?)?;
        let either = |no, yes| move |text: &str| (text == no || text == yes).then_some(text == yes);
        Ok(Setup {
            speed: option(id, "speed", "1–9, rising", Speed::parse)?.unwrap_or(plain.speed),
            wraps: option(id, "edges", "walls, wrap", either("walls", "wrap"))?.unwrap_or(plain.wraps),
            has_rocks: option(id, "rocks", "no, yes", either("no", "yes"))?.unwrap_or(plain.has_rocks),
            ..plain
        })
    }

    /// One set-up has one ID: bests are filed under it.
    pub fn id(self) -> PuzzleId {
        let mut id = PuzzleId::new(GAME, self.size);
        match self.speed {
            speed if speed == Setup::CLASSIC.speed => {}
            Speed::Steady(level) => id = id.with("speed", level),
            Speed::Rising => id = id.with("speed", "rising"),
        }
        if self.wraps {
            id = id.with("edges", "wrap");
        }
        if self.has_rocks {
            id = id.with("rocks", "yes");
        }
        id
    }

    /// Whether pressing a direction steps at once, rather than waiting for the beat.
    pub fn steps_on_press(self) -> bool {
        self == Setup::CLASSIC
    }
}

fn bad_size(size: &str) -> Fault {
    Fault::new("snake.bad-size").with("size", size).with("least", SIDES.start()).with("most", SIDES.end())
}

fn option<T>(
    id: &PuzzleId,
    name: &str,
    expected: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Fault> {
    let fault = |value| {
        Fault::new("snake.bad-option").with("name", name).with("value", value).with("expected", expected)
    };
    id.option(name).map(|value| read(value).ok_or_else(|| fault(value))).transpose()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(id: &str) -> Result<Setup, Fault> {
        Setup::from_id(&PuzzleId::parse(id)?)
    }

    #[test]
    fn each_set_up_has_one_id_and_is_read_back_from_it() {
        let custom = Setup { size: Size::new(20, 6), speed: Speed::Steady(9), wraps: true, has_rocks: true };
        for (setup, id) in [
            (Setup::CLASSIC, "snake:46x46"),
            (Setup::ARCADE, "snake:16x16;speed=rising"),
            (custom, "snake:20x6;speed=9;edges=wrap;rocks=yes"),
        ] {
            assert_eq!((setup.id().to_string().as_str(), read(id)), (id, Ok(setup)));
        }
        assert_eq!(read("snake:46x46;rocks=no;edges=walls;speed=2;hat=red"), Ok(Setup::CLASSIC));
    }

    #[test]
    fn a_wrong_id_is_refused_with_its_cause() {
        for board in ["", "8", "7x8", "8x7", "4x8", "8x66", "-8x8", "99999999999x8"] {
            assert_eq!(read(&format!("snake:{board}")).unwrap_err().cause, "snake.bad-size", "{board}");
        }
        for option in ["speed=0", "speed=10", "speed", "edges=none", "rocks=7"] {
            assert_eq!(read(&format!("snake:8x8;{option}")).unwrap_err().cause, "snake.bad-option");
        }
    }

    #[test]
    fn classic_keeps_its_beat_and_arcade_speeds_up() {
        assert_eq!([0, 500].map(|meals| Setup::CLASSIC.speed.step_ms(meals)), [300, 300]);
        assert_eq!([0, 30, 250].map(|meals| Setup::ARCADE.speed.step_ms(meals)), [220, 150, 95]);
        assert_eq!([Setup::CLASSIC, Setup::ARCADE].map(|setup| setup.speed.score(3)), [30, 40]);
    }
}
