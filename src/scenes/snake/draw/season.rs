//! The garden's four seasons, and what each looks like.

use crate::rules::day::Day;
use crate::ui::atlas::Sprite;
use crate::ui::motion::Backdrop;
use crate::ui::theme::{Color, VERMILION, WHITE};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Season {
    #[default]
    Spring,
    Summer,
    Autumn,
    Winter,
}

#[derive(Clone, Copy)]
pub struct GroundColors {
    pub grass: Color,
    /// The sprite that is laid over the grass, and its tint.
    pub pattern: &'static str,
    pub tint: Color,
    pub shadow: Color,
    /// The walks across a large garden have this colour.
    pub paving: Color,
}

const SPRING: GroundColors = GroundColors {
    grass: Color::of('h'),
    pattern: "snake.checks",
    tint: Color::of('G').faded(0.6),
    shadow: Color::of('g'),
    paving: Color::of('T').faded(0.6),
};
const SUMMER: GroundColors = GroundColors {
    grass: Color::of('j'),
    pattern: "snake.checks",
    tint: Color::of('g').faded(0.35),
    shadow: Color::of('E'),
    paving: Color::of('I').faded(0.6),
};
const AUTUMN: GroundColors = GroundColors {
    grass: Color::of('x'),
    pattern: "snake.checks",
    tint: Color::of('z').faded(0.25),
    shadow: Color::of('z'),
    paving: Color::of('t').faded(0.6),
};
const WINTER: GroundColors = GroundColors {
    grass: Color::of('u'),
    pattern: "snake.drifts",
    tint: WHITE.faded(0.2),
    shadow: Color::of('U'),
    paving: Color::of('N').faded(0.4),
};

impl Season {
    pub const ALL: [Season; 4] = [Season::Spring, Season::Summer, Season::Autumn, Season::Winter];

    /// As it is in the river town, where spring is March to May.
    pub fn on(day: Day) -> Season {
        match day.month() {
            3..=5 => Season::Spring,
            6..=8 => Season::Summer,
            9..=11 => Season::Autumn,
            _ => Season::Winter,
        }
    }

    pub fn next(self) -> Season {
        Season::ALL[(self as usize + 1) % Season::ALL.len()]
    }

    pub fn keyword(self) -> &'static str {
        ["spring", "summer", "autumn", "winter"][self as usize]
    }

    pub fn backdrop(self) -> Backdrop {
        Backdrop(["garden.spring", "garden.summer", "garden.autumn", "garden.winter"][self as usize])
    }

    /// The backdrop of the menus.
    pub fn nook(self) -> Backdrop {
        Backdrop(
            ["garden.spring.nook", "garden.summer.nook", "garden.autumn.nook", "garden.winter.nook"]
                [self as usize],
        )
    }

    /// The name of the scenery of its ending.
    pub fn ending(self) -> &'static str {
        ["garden.spring.ending", "garden.summer.ending", "garden.autumn.ending", "garden.winter.ending"]
            [self as usize]
    }

    /// The name of the scenery that shows it from above.
    pub fn meadow(self) -> &'static str {
        ["garden.spring.meadow", "garden.summer.meadow", "garden.autumn.meadow", "garden.winter.meadow"]
            [self as usize]
    }

    pub fn colors(self) -> GroundColors {
        [SPRING, SUMMER, AUTUMN, WINTER][self as usize]
    }

    /// It points right, in a colour that shows on the lawn.
    pub fn arrow(self) -> Sprite {
        Sprite::named("snake.arrow").tinted(if self == Season::Winter { VERMILION } else { WHITE })
    }

    /// One of the things that are drawn for each season.
    pub fn version_of(self, thing: &str) -> Sprite {
        Sprite::named(&format!("snake.{}.{thing}", self.keyword()))
    }
}
