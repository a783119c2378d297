//! Breaking text into lines.

use super::width;
use crate::ui::atlas::ATLAS;
use crate::ui::theme::GAP;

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
const CLAUSE_ENDS: [&str; 12] = ["。", "？", "，", "；", "！", "：", ". ", ", ", "; ", ": ", "  ", SEPARATOR];
/// In dots: how much of a Chinese line is left empty so that it ends with its clause.
const MOST_LEFT_FOR_CLAUSE: f32 = 54.0;
/// Words of one hanzi that end a phrase, and that begin one.
const PHRASE_ENDS: &str = "的了个";
const PHRASE_STARTS: &str = "把和或就都也再在从与";

/// Lines no wider than `room`, broken between words, or anywhere if it must be.
pub fn wrap(text: &str, room: f32) -> Vec<&str> {
    split(text, room, natural_end)
}

/// As few lines as can be, at the cost of breaking Chinese words.
pub fn wrap_tightly(text: &str, room: f32) -> Vec<&str> {
    split(text, room, last_end)
}

fn split(text: &str, room: f32, line_end: fn(&str, f32) -> Option<usize>) -> Vec<&str> {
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
pub fn wrap_evenly<'a>(text: &'a str, room: f32) -> Vec<&'a str> {
    let even = |part: &'a str| {
        let plain = wrap(part, room);
        if part.len() > LONGEST_EVENED {
            return plain;
        }
        by_clauses(part, room).filter(|lines| lines.len() <= plain.len()).unwrap_or_else(|| {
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
        let end = clause_ends(rest)
            .filter(|&end| (room * SHORTEST_LINE..=room).contains(&width(rest[..end].trim_end())))
            .max()?;
        lines.push(rest[..end].trim_end());
        rest = &rest[end..];
    }
    lines.push(rest);
    Some(lines)
}

/// As `last_end`, but where that would part two hanzi, a little earlier: after a clause, a phrase or a word.
fn natural_end(text: &str, room: f32) -> Option<usize> {
    let end = last_end(text, room)?;
    let (line, rest) = text.split_at(end);
    let Some(last) = line.chars().next_back().filter(|&last| is_hanzi(last) && rest.starts_with(is_hanzi))
    else {
        return Some(end);
    };
    let least = (room - MOST_LEFT_FOR_CLAUSE).max(room * SHORTEST_LINE);
    if let Some(clause) = clause_ends(line).max().filter(|&clause| width(&line[..clause]) >= least) {
        return Some(clause);
    }
    let phrase = line.trim_end_matches(|letter| is_hanzi(letter) && !PHRASE_ENDS.contains(letter));
    if phrase.ends_with(|letter| PHRASE_ENDS.contains(letter)) && line[phrase.len()..].chars().count() <= 2 {
        return Some(phrase.len());
    }
    let shorter = &line[..end - last.len_utf8()];
    let can_step_back = !shorter.is_empty() && !shorter.ends_with(|mark| OPENING_MARKS.contains(mark));
    Some(if can_step_back && !starts_with_word(rest) { shorter.len() } else { end })
}

fn is_hanzi(letter: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&letter)
}

/// A guess. Most words are two hanzi, so they are counted off in pairs from the end of the phrase.
fn starts_with_word(rest: &str) -> bool {
    let is_in_phrase =
        |&letter: &char| is_hanzi(letter) && !PHRASE_ENDS.contains(letter) && !PHRASE_STARTS.contains(letter);
    rest.chars().take_while(is_in_phrase).count() % 2 == 0
}

fn clause_ends(text: &str) -> impl Iterator<Item = usize> {
    CLAUSE_ENDS.iter().flat_map(|mark| text.match_indices(mark)).map(|(at, mark)| at + mark.len())
}

/// The last place to break, unless all of it fits.
fn last_end(text: &str, room: f32) -> Option<usize> {
    let is_wide = |letter: char| letter >= '\u{3000}';
    let mut used = 0.0;
    let mut last_break = None;
    let mut before = ' ';
    for (at, letter) in text.char_indices() {
        let may_break = before == ' ' || letter == ' ' || is_wide(before) || is_wide(letter);
        if at > 0 && may_break && !CLOSING_MARKS.contains(letter) && !OPENING_MARKS.contains(before) {
            last_break = Some(at);
        }
        used += ATLAS.glyph(letter).source.w;
        if used > room && at > 0 {
            return last_break.or(Some(at));
        }
        before = letter;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_between_hanzi_but_never_before_a_comma() {
        assert_eq!(wrap("push the box\nnow", width("push the b")), ["push the", "box", "now"]);
        assert_eq!(wrap_tightly("推动箱子，再走", 48.0), ["推动箱", "子，再走"]);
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
    fn chinese_breaks_after_punctuation_or_else_between_words() {
        assert_eq!(wrap("推动箱子，再走一步", 84.0), ["推动箱子，", "再走一步"]);
        assert_eq!(wrap("把曹操移到下方出口。", 96.0), ["把曹操移到下方", "出口。"]);
        assert_eq!(wrap("跟着自己的尾巴走", 84.0), ["跟着自己的", "尾巴走"]);
        assert_eq!(wrap("方向键移动棋子", 48.0), ["方向键", "移动棋子"]);
        assert_eq!(wrap("删除这张照片的纪录", 60.0), ["删除这张", "照片的纪录"]);
    }

    #[test]
    fn no_width_loses_a_letter_or_overfills_a_line() {
        let text = "把曹操移到下方出口。方向键移动棋子，Q、E 切换（或点击）它的边缘。";
        for room in (24..300).map(|room| room as f32) {
            for lines in [wrap(text, room), wrap_evenly(text, room), wrap_tightly(text, room)] {
                assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
                assert!(lines.iter().all(|line| !line.is_empty() && width(line) <= room), "{lines:?}");
            }
        }
    }
}
