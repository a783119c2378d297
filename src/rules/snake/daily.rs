//! The day's garden. Links to it last for ever, so what a date deals must never change.

use super::goal::Goal;
use super::setup::{Mode, Setup};
use super::twist::Twist::{self, *};
use crate::rules::day::Day;
use crate::rules::random::{Random, stable_hash};

const GIFTS: &[Twist] = &[Feast, Golden];
const PUZZLES: &[Twist] = &[Gates, Key, Crates];
const HAZARDS: &[Twist] = &[Hedges, Night];

struct Weekday {
    /// It has one twist from each.
    twists: &'static [&'static [Twist]],
    has_rocks: bool,
    /// For three stars.
    par: u32,
}

/// From Monday.
const WEEK: [Weekday; 7] = [
    Weekday { twists: &[GIFTS], has_rocks: false, par: 300 },
    Weekday { twists: &[PUZZLES], has_rocks: false, par: 300 },
    Weekday { twists: &[PUZZLES], has_rocks: true, par: 330 },
    Weekday { twists: &[HAZARDS], has_rocks: true, par: 360 },
    Weekday { twists: &[GIFTS, HAZARDS], has_rocks: true, par: 420 },
    Weekday { twists: &[PUZZLES, HAZARDS], has_rocks: true, par: 450 },
    Weekday { twists: &[PUZZLES, &[Hedges], &[Night]], has_rocks: true, par: 480 },
];

pub(super) fn seed(day: Day) -> u32 {
    (stable_hash(format!("{day} snake").bytes()) >> 16) as u32
}

impl Setup {
    pub fn daily(day: Day) -> Setup {
        let Weekday { twists, has_rocks, par } = WEEK[day.weekday()];
        let mut random = Random::new(seed(day).into());
        Setup {
            mode: Mode::Daily(day),
            goal: Goal::Score([par / 3, par * 2 / 3, par]),
            twists: twists.iter().map(|choices| random.pick(choices)).collect(),
            has_rocks,
            ..Setup::ENDLESS
        }
    }
}
