//! What is chosen before a run, and its ID: `snake:20x12;speed=5;edges=wrap;rocks=yes;twists=gates,night`.

use std::ops::RangeInclusive;

use super::daily;
use super::goal::Goal;
use super::journey::{JOURNEY, Level};
use super::run::FIRST_LENGTH;
use super::twist::{Twist, Twists};
use crate::rules::day::Day;
use crate::rules::fault::Fault;
use crate::rules::grid::Size;
use crate::rules::id::PuzzleId;
use crate::rules::snake::GAME;

pub const SIDES: RangeInclusive<i32> = 6..=64;
pub const SPEEDS: RangeInclusive<u8> = 1..=STEADY_STEP_MS.len() as u8;
/// How many peaches may lie out at once.
pub const PEACH_COUNTS: [u8; 3] = [1, 3, 5];

const STEADY_STEP_MS: [u32; 9] = [400, 300, 240, 190, 150, 120, 95, 75, 55];
const RISING_FIRST_MS: u32 = 220;
const RISING_LIMIT_MS: u32 = 80;
/// After this many meals a rising speed is halfway to its limit.
const RISING_HALFWAY: u32 = 30;
/// A meal is worth ten points at the classic speed, and more in proportion to the speed.
const POINTS_TIMES_MS: u32 = 3000;

/// What stands for the board in the IDs of the modes that have their own.
const ENDLESS_BOARD: &str = "endless";
const DAILY_PREFIX: &str = "daily-";
const JOURNEY_PREFIX: &str = "garden-";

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

    /// What the next peach is worth.
    pub(super) fn points(self, meals: u32) -> u32 {
        POINTS_TIMES_MS / self.step_ms(meals)
    }

    pub fn score(self, meals: u32) -> u32 {
        (0..meals).map(|meal| self.points(meal)).sum()
    }

    fn parse(text: &str) -> Option<Speed> {
        match text {
            "rising" => Some(Speed::Rising),
            _ => text.parse().ok().filter(|level| SPEEDS.contains(level)).map(Speed::Steady),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Endless,
    /// With an index into `JOURNEY`.
    Journey(usize),
    Daily(Day),
    Arcade,
    Classic,
    Custom,
}

impl Mode {
    /// Whether pressing a direction steps at once, rather than waiting for the beat.
    pub fn steps_on_press(self) -> bool {
        self == Mode::Classic
    }

    /// Whether its garden is a tall one, which lies on its side on a wide screen.
    pub fn turns_with_screen(self) -> bool {
        matches!(self, Mode::Endless | Mode::Journey(_) | Mode::Daily(_))
    }

    pub(super) fn level(self) -> Option<&'static Level> {
        if let Mode::Journey(level) = self { Some(&JOURNEY[level]) } else { None }
    }

    /// Where every run is dealt alike.
    pub fn seed(self) -> Option<u32> {
        match self {
            Mode::Journey(level) => Some(JOURNEY[level].seed),
            Mode::Daily(day) => Some(daily::seed(day)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub goal: Goal,
    pub size: Size,
    pub speed: Speed,
    pub wraps: bool,
    pub has_rocks: bool,
    /// One of `PEACH_COUNTS`.
    pub peaches: u8,
    /// Nothing kills: the snake waits at an obstacle, and slides over itself.
    pub is_peaceful: bool,
    pub twists: Twists,
}

impl Setup {
    /// What an ID means by each option that it leaves out.
    pub const PLAIN: Setup = Setup {
        mode: Mode::Custom,
        goal: Goal::Survive,
        size: Size::new(46, 46),
        speed: Speed::Steady(2),
        wraps: false,
        has_rocks: false,
        peaches: 1,
        is_peaceful: false,
        twists: Twists::NONE,
    };
    pub const CLASSIC: Setup = Setup { mode: Mode::Classic, ..Setup::PLAIN };
    pub const ARCADE: Setup =
        Setup { mode: Mode::Arcade, size: Size::new(16, 16), speed: Speed::Rising, ..Setup::PLAIN };
    pub const ENDLESS: Setup = Setup {
        mode: Mode::Endless,
        size: Size::new(12, 20),
        twists: Twists::NONE.with(Twist::Golden),
        ..Setup::ARCADE
    };

    /// The plain rules on a board of any allowed size.
    pub fn sized(size: Size) -> Result<Setup, Fault> {
        if [size.width, size.height].iter().all(|side| SIDES.contains(side)) {
            Ok(Setup { size, ..Setup::PLAIN })
        } else {
            Err(size_fault("snake.bad-size", &size.to_string()))
        }
    }

    /// As `sized`, but with the even sides that the autopilot needs.
    pub fn for_autopilot(size: Size) -> Result<Setup, Fault> {
        let fault = || size_fault("snake.bad-even-size", &size.to_string());
        Setup::sized(size).ok().filter(|setup| setup.allows_autopilot()).ok_or_else(fault)
    }

    /// Classic and Arcade are known by their rules, so a custom set-up that has those is that mode.
    pub fn recognised(self) -> Setup {
        let named = [Setup::CLASSIC, Setup::ARCADE];
        named.into_iter().find(|&named| Setup { mode: Mode::Custom, ..named } == self).unwrap_or(self)
    }

    pub fn from_id(id: &PuzzleId) -> Result<Setup, Fault> {
        let unknown = || Fault::new("snake.bad-garden").with("name", &id.board);
        if id.board == ENDLESS_BOARD {
            Ok(Setup::ENDLESS)
        } else if let Some(date) = id.board.strip_prefix(DAILY_PREFIX) {
            Day::parse(date).map(Setup::daily).ok_or_else(unknown)
        } else if let Some(keyword) = id.board.strip_prefix(JOURNEY_PREFIX) {
            JOURNEY.iter().find(|level| level.keyword == keyword).map(|level| level.setup).ok_or_else(unknown)
        } else {
            let size = Size::parse(&id.board).ok_or_else(|| size_fault("snake.bad-size", &id.board))?;
            Ok(Setup::sized(size)?.with_options(id)?.recognised())
        }
    }

    pub(super) fn with_options(self, id: &PuzzleId) -> Result<Setup, Fault> {
        let either = |no, yes| move |text: &str| (text == no || text == yes).then_some(text == yes);
        let all_twists = Twist::ALL.map(Twist::keyword).join(", ");
        let count = |text: &str| text.parse().ok().filter(|count| PEACH_COUNTS.contains(count));
        Ok(Setup {
            speed: option(id, "speed", "1–9, rising", Speed::parse)?.unwrap_or(self.speed),
            wraps: option(id, "edges", "walls, wrap", either("walls", "wrap"))?.unwrap_or(self.wraps),
            has_rocks: option(id, "rocks", "no, yes", either("no", "yes"))?.unwrap_or(self.has_rocks),
            peaches: option(id, "peaches", "1, 3, 5", count)?.unwrap_or(self.peaches),
            is_peaceful: option(id, "peaceful", "no, yes", either("no", "yes"))?.unwrap_or(self.is_peaceful),
            twists: option(id, "twists", &all_twists, Twists::parse)?.unwrap_or(self.twists),
            ..self
        })
    }

    /// One set-up has one ID: bests are filed under it.
    pub fn id(self) -> PuzzleId {
        match self.mode {
            Mode::Endless => PuzzleId::new(GAME, ENDLESS_BOARD),
            Mode::Daily(day) => PuzzleId::new(GAME, format!("{DAILY_PREFIX}{day}")),
            Mode::Journey(level) => {
                PuzzleId::new(GAME, format!("{JOURNEY_PREFIX}{}", JOURNEY[level].keyword))
            }
            Mode::Arcade | Mode::Classic | Mode::Custom => self.spelt_out(),
        }
    }

    fn spelt_out(self) -> PuzzleId {
        let mut id = PuzzleId::new(GAME, self.size);
        match self.speed {
            speed if speed == Setup::PLAIN.speed => {}
            Speed::Steady(level) => id = id.with("speed", level),
            Speed::Rising => id = id.with("speed", "rising"),
        }
        if self.wraps {
            id = id.with("edges", "wrap");
        }
        if self.has_rocks {
            id = id.with("rocks", "yes");
        }
        if self.peaches != Setup::PLAIN.peaches {
            id = id.with("peaches", self.peaches);
        }
        if self.is_peaceful {
            id = id.with("peaceful", "yes");
        }
        if self.twists != Twists::NONE {
            id = id.with("twists", self.twists);
        }
        id
    }

    /// By peaches alone.
    pub fn score_at_length(self, length: usize) -> u32 {
        self.speed.score(length.saturating_sub(FIRST_LENGTH) as u32)
    }

    /// It is offered only where it can fill the garden, and where there are no stars to earn.
    /// Its lanes need even sides, and its plans count on one peach at a time.
    pub fn allows_autopilot(self) -> bool {
        self.goal == Goal::Survive
            && self.size.width % 2 == 0
            && self.size.height % 2 == 0
            && self.peaches == 1
            && !self.is_peaceful
            && self.twists.iter().all(|twist| matches!(twist, Twist::Golden | Twist::Night))
    }
}

fn size_fault(cause: &'static str, size: &str) -> Fault {
    Fault::new(cause).with("size", size).with("least", SIDES.start()).with("most", SIDES.end())
}

pub(super) fn option<T>(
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
        let custom = Setup {
            size: Size::new(20, 6),
            speed: Speed::Steady(9),
            wraps: true,
            has_rocks: true,
            ..Setup::PLAIN
        };
        let twists = Twists::NONE.with(Twist::Night).with(Twist::Gates);
        for (setup, id) in [
            (Setup::CLASSIC, "snake:46x46"),
            (Setup::ARCADE, "snake:16x16;speed=rising"),
            (Setup::ENDLESS, "snake:endless"),
            (Setup::daily(Day(20_812)), "snake:daily-2026-12-25"),
            (JOURNEY[0].setup, "snake:garden-first-peach"),
            (Setup { twists, ..Setup::PLAIN }, "snake:46x46;twists=gates,night"),
            (
                Setup { size: Size::new(17, 15), peaches: 5, is_peaceful: true, ..Setup::PLAIN },
                "snake:17x15;peaches=5;peaceful=yes",
            ),
            (custom, "snake:20x6;speed=9;edges=wrap;rocks=yes"),
        ] {
            assert_eq!((setup.id().to_string().as_str(), read(id)), (id, Ok(setup)));
        }
        assert_eq!(read("snake:46x46;rocks=no;edges=walls;speed=2;hat=red"), Ok(Setup::CLASSIC));
    }

    #[test]
    fn a_wrong_id_is_refused_with_its_cause() {
        for board in ["", "8", "5x8", "8x65", "4x8", "8x66", "-8x8", "99999999999x8"] {
            assert_eq!(read(&format!("snake:{board}")).unwrap_err().cause, "snake.bad-size", "{board}");
        }
        for board in ["daily-", "daily-2026-02-30", "garden-", "garden-of-eden"] {
            assert_eq!(read(&format!("snake:{board}")).unwrap_err().cause, "snake.bad-garden", "{board}");
        }
        for option in [
            "twists",
            "twists=night,fog",
            "speed=0",
            "speed=10",
            "speed",
            "edges=none",
            "rocks=7",
            "peaches=2",
            "peaceful=1",
        ] {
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
