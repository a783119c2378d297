//! Measuring, wrapping and drawing text.

use super::atlas::{ATLAS, Sprite};
use super::canvas::Canvas;
use super::layout::{Rect, Vec2, vec2};
use super::theme::{Color, GAP, INK, LINE, PAPER};

/// How far down a glyph its visual middle lies.
const MIDDLE: f32 = 8.5;
/// Marks that may not start a line.
const CLOSING_MARKS: &str = "，。、；：？！）》」』】”’…％,.;:?!)";
/// Marks that may not end one.
const OPENING_MARKS: &str = "（《「“";
/// The least share of the width that a line must fill to be broken at the end of a clause.
const SHORTEST_LINE: f32 = 0.25;
/// Text of more bytes is wrapped plainly: balancing tries many widths, and an imported title may be any length.
const LONGEST_EVENED: usize = 200;
/// Between figures on one line.
const SEPARATOR: &str = " · ";
const CLAUSE_ENDS: [&str; 11] = ["。", "，", "；", "！", "：", ". ", ", ", "; ", ": ", "  ", SEPARATOR];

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
    text.chars().map(|letter| ATLAS.glyph(letter).w).sum()
}

/// Lines no wider than `room`, broken at spaces and between hanzi, or anywhere if it must be.
pub fn wrap(text: &str, room: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        while let Some(end) = line_end(rest, room) {
            lines.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
        }
        lines.push(rest);
    }
    lines
}

/// As many lines as `wrap` makes, but broken between clauses if that can be, and otherwise of a like length.
fn wrap_evenly<'a>(text: &'a str, room: f32) -> Vec<&'a str> {
    let even = |part: &'a str| {
        let plain = wrap(part, room);
        if part.len() > LONGEST_EVENED {
            return plain;
        }
        by_clauses(part, room).filter(|lines| lines.len() == plain.len()).unwrap_or_else(|| {
            let least = width(part) / plain.len() as f32;
            let rooms = (0..).map(|step| least + step as f32 * GAP).take_while(|&narrow| narrow < room);
            let splits_no_word =
                |narrow: &f32| part.split(' ').all(|word| !word.is_ascii() || width(word) <= *narrow);
            let mut tries = rooms.filter(splits_no_word).map(|narrow| wrap(part, narrow));
            tries.find(|lines| lines.len() == plain.len()).unwrap_or(plain)
        })
    };
    text.split('\n').flat_map(even).map(|line| line.trim_end_matches(SEPARATOR.trim_end())).collect()
}

/// Lines that each end with a clause, unless one would be too wide or a mere stub.
fn by_clauses(mut rest: &str, room: f32) -> Option<Vec<&str>> {
    let mut lines = Vec::new();
    while width(rest) > room {
        let ends =
            CLAUSE_ENDS.iter().flat_map(|mark| rest.match_indices(mark)).map(|(at, mark)| at + mark.len());
        let end = ends
            .filter(|&end| (room * SHORTEST_LINE..=room).contains(&width(rest[..end].trim_end())))
            .max()?;
        lines.push(rest[..end].trim_end());
        rest = &rest[end..];
    }
    lines.push(rest);
    Some(lines)
}

/// Where to break, unless all of it fits.
fn line_end(text: &str, room: f32) -> Option<usize> {
    let is_wide = |letter: char| letter >= '\u{3000}';
    let mut used = 0.0;
    let mut last_break = None;
    let mut before = ' ';
    for (at, letter) in text.char_indices() {
        let may_break = before == ' ' || letter == ' ' || is_wide(before) || is_wide(letter);
        if at > 0 && may_break && !CLOSING_MARKS.contains(letter) && !OPENING_MARKS.contains(before) {
            last_break = Some(at);
        }
        used += ATLAS.glyph(letter).w;
        if used > room && at > 0 {
            return last_break.or(Some(at));
        }
        before = letter;
    }
    None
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
        let mut room = rect.w / zoom - width("…");
        let fits = |letter: &char| {
            room -= ATLAS.glyph(*letter).w;
            room >= 0.0
        };
        let short: String = text.chars().take_while(fits).chain(['…']).collect();
        self.shortened.push(text.into());
        self.line(&short, rect, Style { zoom, ..style });
    }

    /// Wrapped, and midway down `rect`; smaller where it would not fit and the screen is dense enough.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: Style) {
        let small = self.screen.small_text_zoom();
        let zoom = if height(text, rect.w) <= rect.h + 0.01 { 1.0 } else { small };
        let wrap = if style.align == Style::CENTER.align { wrap_evenly } else { wrap };
        let mut lines = wrap(text, rect.w / zoom);
        let pitch = LINE * zoom;
        let room = ((rect.h + 0.01) / pitch).max(1.0) as usize;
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
        for glyph in text.chars().map(|letter| ATLAS.glyph(letter)) {
            let size = glyph.size() * style.zoom;
            self.sprite(Sprite::at(glyph).tinted(style.color), Rect::new(pen.x, pen.y, size.x, size.y));
            pen.x += size.x;
        }
    }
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
    fn lines_break_at_spaces_and_between_hanzi_but_never_before_a_comma() {
        assert_eq!(wrap("push the box\nnow", width("push the b")), ["push the", "box", "now"]);
        assert_eq!(wrap("推动箱子，再走", 48.0), ["推动箱", "子，再走"]);
        assert_eq!(wrap("aaaa", width("aa")), ["aa", "aa"]);
        assert_eq!(wrap("ab", 0.0), ["a", "b"]);
    }

    #[test]
    fn centred_lines_break_between_clauses_or_else_evenly() {
        assert_eq!(wrap_evenly("借助提示，不计纪录。", 108.0), ["借助提示，", "不计纪录。"]);
        assert_eq!(
            wrap_evenly("2 moves · par 2 · 0:07", width("2 moves · par 2 · 0")),
            ["2 moves · par 2", "0:07"]
        );
        assert_eq!(wrap_evenly("aa aa aa aa", width("aa aa aa")), ["aa aa", "aa aa"]);
        assert_eq!(wrap_evenly("7. The long way", width("The long way")), ["7. The", "long way"]);
        let long = "aa, aa ".repeat(LONGEST_EVENED);
        assert_eq!(wrap_evenly(&long, width("aa, aa aa, aa")), wrap(&long, width("aa, aa aa, aa")));
        assert_eq!(wrap_evenly("a unsolvable", width("unsolvable")), ["a", "unsolvable"]);
    }

    #[test]
    fn the_clock_grows_an_hour_only_when_it_needs_one() {
        assert_eq!([clock(0.9), clock(61.0), clock(3725.0)], ["0:00", "1:01", "1:02:05"]);
    }
}
