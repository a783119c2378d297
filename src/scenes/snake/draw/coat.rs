//! The snake's coats, which the journey's stars unlock.

use crate::ui::atlas::Sprite;
use crate::ui::theme::Color;

#[derive(Clone, Copy, PartialEq)]
pub struct Coat {
    /// What its name and the setting are filed under.
    pub keyword: &'static str,
    pub stars_needed: usize,
    pub light: Color,
    pub main: Color,
    pub shade: Color,
}

impl Coat {
    /// The pattern down its back, where cells are large enough to show it.
    pub fn mark(self) -> Sprite {
        Sprite::named(&format!("snake.coat.{}", self.keyword))
    }
}

const fn coat(keyword: &'static str, stars_needed: usize, [light, main, shade]: [char; 3]) -> Coat {
    Coat { keyword, stars_needed, light: Color::of(light), main: Color::of(main), shade: Color::of(shade) }
}

pub const COATS: [Coat; 5] = [
    coat("gold", 0, ['Y', 'y', 'a']),
    coat("koi", 9, ['W', 'w', 'P']),
    coat("jade", 24, ['C', 'J', 'j']),
    coat("plum", 42, ['P', 'V', 'v']),
    coat("dragon", 60, ['c', 'B', 'b']),
];
