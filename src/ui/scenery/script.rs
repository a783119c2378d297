//! Reads the scripts in `assets/scenery/`, whose form `docs/art.md` gives.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::assets;
use crate::rules::decimal::parse_f32;
use crate::ui::layout::{Rect, Vec2, vec2};
use crate::ui::theme::Color;

static SCRIPTS: LazyLock<HashMap<&str, Vec<Line>>> = LazyLock::new(|| {
    let mut scripts: HashMap<&str, Vec<Line>> = HashMap::new();
    let mut name = "";
    for line in assets::folder("scenery").flat_map(|(_, file)| assets::content_lines(file)) {
        match line.strip_prefix('[') {
            Some(heading) => name = heading.trim_end_matches(']'),
            None => scripts.entry(name).or_default().push(Line::parse(line)),
        }
    }
    scripts
});

pub fn names() -> impl Iterator<Item = &'static str> {
    SCRIPTS.keys().copied()
}

/// The lines that apply to a picture of this size, with those of the scripts that it includes.
pub fn lines(name: &str, size: Vec2) -> Vec<&'static Line> {
    let script = SCRIPTS.get(name).unwrap_or_else(|| panic!("no scenery {name}"));
    let other_shape = if size.y > size.x { "wide" } else { "tall" };
    let expand =
        |line: &'static Line| if line.verb == "include" { lines(line.what, size) } else { vec![line] };
    script.iter().filter(|line| line.option(other_shape).is_none()).flat_map(expand).collect()
}

/// `verb what,what POSITION... option=value...`
pub struct Line {
    pub text: &'static str,
    pub verb: &'static str,
    what: &'static str,
    positions: Vec<Position>,
    options: Vec<(&'static str, &'static str)>,
}

/// `40%+8`: a share of the picture's width or height, and pixels on from there.
struct Position {
    share: f32,
    pixels: f32,
}

impl Position {
    fn parse(word: &str) -> Option<Self> {
        let (percent, pixels) = word.split_once('%').unwrap_or(("0", word));
        let pixels = if pixels.is_empty() { 0.0 } else { parse_f32(pixels)? };
        Some(Self { share: parse_f32(percent)? / 100.0, pixels })
    }
}

impl Line {
    fn parse(text: &'static str) -> Self {
        let mut words = text.split_whitespace();
        let verb = words.next().unwrap_or_default();
        let what = words.next().unwrap_or_default();
        let positions: Vec<_> = words.clone().map_while(Position::parse).collect();
        let options = words.skip(positions.len()).map(|word| word.split_once('=').unwrap_or((word, "")));
        Self { text, verb, what, options: options.collect(), positions }
    }

    /// The names of its sprites.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.what.split(',')
    }

    pub fn colors(&self) -> Vec<Color> {
        self.names().map(color).collect()
    }

    pub fn point(&self, size: Vec2) -> Vec2 {
        self.corner(0, size)
    }

    /// From two corners; from a top and a bottom, the whole width; from nothing, everything.
    pub fn area(&self, size: Vec2) -> Rect {
        let (start, end) = match self.positions.len() {
            0 => (Vec2::ZERO, size),
            2 => (vec2(0.0, self.along(0, size.y)), vec2(size.x, self.along(1, size.y))),
            _ => (self.corner(0, size), self.corner(2, size)),
        };
        Rect::new(start.x, start.y, (end.x - start.x).max(0.0), (end.y - start.y).max(0.0))
    }

    pub fn option(&self, name: &str) -> Option<&'static str> {
        self.options.iter().find(|option| option.0 == name).map(|option| option.1)
    }

    pub fn number(&self, name: &str, usual: f32) -> f32 {
        self.option(name).map_or(usual, |value| parse_f32(value).expect(self.text))
    }

    /// What its sprites are blended towards, as by distance or dusk.
    pub fn haze(&self) -> Color {
        self.option("haze").map_or(Color([0; 4]), color)
    }

    fn corner(&self, first: usize, size: Vec2) -> Vec2 {
        vec2(self.along(first, size.x), self.along(first + 1, size.y))
    }

    fn along(&self, index: usize, length: f32) -> f32 {
        let position = self.positions.get(index).expect(self.text);
        (position.share * length + position.pixels).round()
    }
}

/// A letter of the palette, with `/40` after it for 40% opacity.
fn color(word: &str) -> Color {
    let (letter, percent) = word.split_once('/').unwrap_or((word, "100"));
    let color = letter.parse().ok().and_then(Color::find).expect(word);
    color.faded(parse_f32(percent).expect(word) / 100.0)
}
