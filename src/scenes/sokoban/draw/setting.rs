//! The places in which Sokoban is played. Each has its own walls, floor, box and surroundings.

use crate::rules::random::stable_hash;
use crate::rules::sokoban::{Level, Square};
use crate::scenes::sokoban::is_cave;
use crate::ui::atlas::Sprite;
use crate::ui::motion::Backdrop;
use crate::ui::theme::Color;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setting {
    /// Its scenery is called this, and the names of its sprites begin so.
    name: &'static str,
    ending: &'static str,
    pub(super) is_cave: bool,
    /// Its walls and its floor are flat colours.
    pub(super) is_plain: bool,
    /// What stands for its walls and its floor where cells are too small for sprites.
    pub wall_color: Color,
    pub floor_color: Color,
}

const CHAPTERS: [Setting; 10] = [
    Setting::YARD,
    Setting::COURTYARD,
    Setting::new("sokoban.lanes", "sokoban.lanes.ending", 'n', 'u'),
    Setting::new("sokoban.teahouse", "sokoban.teahouse.ending", 'o', 'T'),
    Setting::new("sokoban.garden", "sokoban.garden.ending", 'G', 'w'),
    Setting::new("sokoban.market", "sokoban.market.ending", 'b', 'f'),
    Setting::new("sokoban.granary", "sokoban.granary.ending", '3', 'w'),
    Setting::new("sokoban.wharf", "sokoban.wharf.ending", 'X', 't'),
    Setting::new("sokoban.pass", "sokoban.pass.ending", 'W', 'u'),
    Setting::new("sokoban.treasury", "sokoban.treasury.ending", 'm', 'I'),
];

impl Setting {
    pub const YARD: Self = Self::new("sokoban.yard", "sokoban.yard.ending", 'U', 'T');
    pub const COURTYARD: Self = Self::new("sokoban.courtyard", "sokoban.courtyard.ending", 'j', 'S');
    pub const PLAIN: Self =
        Self { is_plain: true, ..Self::new("sokoban.yard", "sokoban.yard.ending", 'n', 'u') };
    pub const CAVE: Self = Self { is_cave: true, ..Self::new("sokoban.cave", "sokoban.cave", 'n', 'O') };

    const fn new(name: &'static str, ending: &'static str, wall: char, floor: char) -> Self {
        Self {
            name,
            ending,
            is_cave: false,
            is_plain: false,
            wall_color: Color::of(wall),
            floor_color: Color::of(floor),
        }
    }

    /// Chapters count from 0.
    pub fn of_chapter(chapter: usize) -> Self {
        CHAPTERS[chapter % CHAPTERS.len()]
    }

    /// For a level outside the campaign. Its walls decide, so it is the same at every move and on every device.
    pub fn of_level(level: &Level) -> Self {
        if is_cave(level) {
            return Self::CAVE;
        }
        let walls = level.map().squares().iter().map(|&square| u8::from(square == Square::Wall));
        Self::of_chapter((stable_hash(walls) >> 40) as usize)
    }

    /// All the rooms of a pack share one, which its name decides.
    pub fn of_pack(name: &str, level: &Level) -> Self {
        if is_cave(level) { Self::CAVE } else { Self::of_chapter((stable_hash(name.bytes()) >> 40) as usize) }
    }

    pub fn backdrop(self) -> Backdrop {
        Backdrop(self.name)
    }

    /// The scenery at the end of its chapter.
    pub fn ending(self) -> &'static str {
        self.ending
    }

    pub fn box_sprite(self) -> Sprite {
        self.art("box")
    }

    pub(super) fn art(self, part: &str) -> Sprite {
        Sprite::named(&[self.name, part].join("."))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sokoban::campaign::chapters;
    use crate::ui::canvas::Canvas;
    use crate::ui::layout::{Rect, Screen};

    #[test]
    fn every_chapter_has_art_and_scenery_of_its_own() {
        assert_eq!(chapters().len(), CHAPTERS.len());
        let mut canvas = Canvas::default();
        canvas.clear(Screen::default());
        let mut seen = Vec::new();
        for setting in CHAPTERS {
            for part in ["walls", "floor", "trim", "box"] {
                let pixels = setting.art(part).to_bitmap().rgba;
                assert!(!seen.contains(&pixels), "{} {part}", setting.name);
                seen.push(pixels);
            }
            for scenery in [setting.name, setting.ending] {
                canvas.scenery(scenery, Rect::new(0.0, 0.0, 8.0, 8.0), 1.0, 0.0);
            }
        }
    }
}
