//! Measuring and drawing text.

mod wrap;

use super::atlas::{ATLAS, Glyph, Sprite};
use super::canvas::Canvas;
use super::layout::{Rect, Vec2, rect_at, vec2};
use super::theme::{Color, INK, LINE, PAPER};
use wrap::{wrap, wrap_evenly, wrap_tightly};

/// How far down a glyph its visual middle lies.
const MIDDLE: f32 = 8.5;

#[derive(Clone, Copy)]
pub struct Style {
    pub color: Color,
    /// 0 is left, 0.5 centred and 1 right.
    pub align: f32,
    /// Dots to a pixel of the font; rounded down to whole device pixels.
    pub zoom: f32,
    /// An ink line all round, to read over art.
    pub outlined: bool,
}

impl Style {
    pub const CENTER: Style = Style { color: PAPER, align: 0.5, zoom: 1.0, outlined: false };
    pub const LEFT: Style = Style { align: 0.0, ..Style::CENTER };
    pub const RIGHT: Style = Style { align: 1.0, ..Style::CENTER };

    pub const fn color(self, color: Color) -> Style {
        Style { color, ..self }
    }

    pub const fn zoom(self, zoom: f32) -> Style {
        Style { zoom, ..self }
    }

    pub const fn outlined(self) -> Style {
        Style { outlined: true, ..self }
    }
}

pub fn width(text: &str) -> f32 {
    text.chars().map(|letter| ATLAS.glyph(letter).source.w).sum()
}

/// The first letters, as many as fit the room.
fn fitting(letters: impl Iterator<Item = char>, mut room: f32) -> impl Iterator<Item = char> {
    letters.take_while(move |&letter| {
        room -= ATLAS.glyph(letter).source.w;
        room >= 0.0
    })
}

/// A name for two lines. A longer one loses its middle, since files often differ only in their ends.
pub fn in_two_lines(name: &str, room: f32) -> String {
    if wrap(name, room).len() <= 2 {
        return name.into();
    }
    let start: String = fitting(name.chars(), room - width("…")).collect();
    let end = fitting(name[start.len()..].chars().rev(), room).map(char::len_utf8).sum::<usize>();
    format!("{start}…\n{}", &name[name.len() - end..])
}

pub fn height(text: &str, room: f32) -> f32 {
    wrap(text, room).len() as f32 * LINE
}

impl Canvas {
    /// One line, midway down `rect`. What is too wide is drawn smaller where the screen is dense enough, then cut.
    pub fn label(&mut self, text: &str, rect: Rect, style: Style) {
        let scale = self.screen.scale;
        let natural = width(text) - 1.0;
        let wanted = (style.zoom * scale + 0.01).floor().max(1.0);
        let least = wanted.min((scale * 0.66).ceil());
        let zoom = (rect.w * scale / natural.max(1.0)).floor().clamp(least, wanted) / scale;
        if natural * zoom <= rect.w + 0.01 {
            return self.line(text, rect, Style { zoom, ..style });
        }
        let short: String = fitting(text.chars(), rect.w / zoom - width("…")).chain(['…']).collect();
        self.shortened.push(text.into());
        self.line(&short, rect, Style { zoom, ..style });
    }

    /// Wrapped, and midway down `rect`; smaller where it would not fit and the screen is dense enough.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: Style) {
        let small = self.screen.small_text_zoom();
        let fits = height(text, rect.w / style.zoom) * style.zoom <= rect.h + 0.01;
        let zoom = if fits { style.zoom } else { small };
        let wrap = if style.align == Style::CENTER.align { wrap_evenly } else { wrap };
        let mut lines = wrap(text, rect.w / zoom);
        let pitch = LINE * zoom;
        let room = ((rect.h + 0.01) / pitch).max(1.0) as usize;
        if lines.len() > room {
            lines = wrap_tightly(text, rect.w / zoom);
        }
        if lines.len() > room {
            lines.truncate(room);
            self.shortened.push(text.into());
        }
        let top = rect.center().y - lines.len() as f32 * pitch / 2.0;
        for (row, line) in lines.iter().enumerate() {
            self.line(line, Rect { y: top + row as f32 * pitch, h: pitch, ..rect }, Style { zoom, ..style });
        }
    }

    fn line(&mut self, text: &str, rect: Rect, style: Style) {
        let spare = rect.w - (width(text) - 1.0) * style.zoom;
        let start = vec2(rect.x + spare * style.align, rect.center().y - MIDDLE * style.zoom);
        let start = self.snap(start) / self.screen.scale;
        if style.outlined {
            for offset in (0..9).map(|index| vec2((index % 3 - 1) as f32, (index / 3 - 1) as f32)) {
                self.glyphs(text, start + offset * style.zoom, style.color(INK));
            }
        }
        self.glyphs(text, start, style);
    }

    fn glyphs(&mut self, text: &str, mut pen: Vec2, style: Style) {
        for Glyph { source, bitmap } in text.chars().map(|letter| ATLAS.glyph(letter)) {
            let size = source.size() * style.zoom;
            self.push(Sprite::at(source).tinted(style.color), rect_at(pen, size), bitmap);
            pen.x += size.x;
        }
    }
}

pub fn clock_of_millis(millis: u64) -> String {
    clock(millis as f64 / 1000.0)
}

/// `m:ss`, or `h:mm:ss` from an hour on.
pub fn clock(seconds: f64) -> String {
    match seconds as u64 {
        whole @ ..3600 => format!("{}:{:02}", whole / 60, whole % 60),
        whole => format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_grows_an_hour_only_when_it_needs_one() {
        assert_eq!([clock(0.9), clock(61.0), clock(3725.0)], ["0:00", "1:01", "1:02:05"]);
    }

    #[test]
    fn a_long_name_keeps_both_its_ends() {
        assert_eq!(in_two_lines("microban.sok", 80.0), "microban.sok");
        for stem in ["a_pack_of_levels_".repeat(5), "我的关卡".repeat(9)] {
            let short = in_two_lines(&format!("{stem}2.sok"), 80.0);
            assert_eq!(wrap(&short, 80.0).len(), 2, "{short}");
            assert!(short.starts_with(&stem[..6]) && short.ends_with("2.sok"), "{short}");
        }
    }
}
