//! Levels as forums have them: wrapped in markup, or drawn in letters.

use std::borrow::Cow;

use super::lines::{self, FEWEST_ROWS};
use super::notes::{self, COMMENT_MARK};

/// Tags that set their content apart from what is around it.
const BLOCKS: [&str; 7] = ["code", "quote", "pre", "soko", "sokojava", "param", "blockquote"];
/// Tags that only style it.
const STYLES: [&str; 11] = ["b", "i", "u", "font", "size", "color", "align", "tt", "span", "p", "div"];
const LONGEST_TAG: usize = 120;
const MARKUP_STARTS: [char; 4] = ['[', '<', '`', '&'];

/// Whether a line is nothing but markup, or has a board's row among its markup.
pub fn wraps_a_board(line: &str) -> bool {
    if !line.contains(MARKUP_STARTS) || line.trim_start().starts_with(COMMENT_MARK) || notes::is_tag(line) {
        return false;
    }
    let plain = without_tags(line, &STYLES);
    plain != line
        && (plain.trim().is_empty()
            || plain.lines().any(|row| lines::is_row(row) || (is_lettered(row) && row.contains('H'))))
}

/// A style that is never closed, as in `List<i>`, is somebody's words.
pub fn without_markup(text: &str) -> String {
    let lower = text.to_ascii_lowercase();
    let is_closed =
        |name: &&str| lower.contains(&format!("[/{name}]")) || lower.contains(&format!("</{name}>"));
    without_tags(text, &Vec::from_iter(STYLES.into_iter().filter(|name| *name == "p" || is_closed(name))))
}

fn without_tags(mut rest: &str, styles: &[&str]) -> String {
    let mut plain = String::with_capacity(rest.len());
    while let Some(start) = rest.find(MARKUP_STARTS) {
        plain.push_str(&rest[..start]);
        let (meaning, after) = markup(&rest[start..], styles).unwrap_or(rest[start..].split_at(1));
        plain.push_str(meaning);
        rest = after;
    }
    plain + rest
}

/// What the markup that starts `text` stands for, and the text after it.
fn markup<'a>(text: &'a str, styles: &[&str]) -> Option<(&'a str, &'a str)> {
    if let Some(after) = text.strip_prefix("&nbsp;") {
        return Some((" ", after));
    }
    if let Some(after) = text.strip_prefix("```") {
        // A fence may name a language.
        return Some(("\n", after.trim_start_matches(|letter: char| letter.is_ascii_alphabetic())));
    }
    let closer = match text.as_bytes()[0] {
        b'[' => b']',
        b'<' => b'>',
        _ => return None,
    };
    let end = text.bytes().take(LONGEST_TAG).position(|byte| byte == closer || byte == b'\n')?;
    let after = text[end..].strip_prefix(char::from(closer))?;
    let name = text[1..end].trim_matches('/').split([' ', '=']).next()?.to_ascii_lowercase();
    match name.as_str() {
        "br" => Some(("\n", after.trim_start_matches('\r').strip_prefix('\n').unwrap_or(after))),
        name if BLOCKS.contains(&name) => Some(("\n", after)),
        name if styles.contains(&name) => Some(("", after)),
        _ => None,
    }
}

fn is_lettered(line: &str) -> bool {
    !line.trim().is_empty() && line.trim().chars().all(|letter| "Hax_$.* ".contains(letter))
}

/// Chinese forums draw a wall as `H`, the player as `a`, and the player on a goal as `x`.
pub fn with_usual_symbols(text: &str) -> Cow<'_, str> {
    if !text.contains("HH") {
        return text.into();
    }
    let usual = |letter| match letter {
        'H' => '#',
        'a' => '@',
        'x' => '+',
        other => other,
    };
    let mut plain = String::with_capacity(text.len());
    let mut lines = text.split_inclusive('\n');
    let mut lettered = Vec::new();
    loop {
        let line = lines.next().unwrap_or_default();
        if is_lettered(line) {
            lettered.push(line);
            continue;
        }
        let is_board = lettered.iter().filter(|line| line.contains('H')).count() >= FEWEST_ROWS;
        let letters = lettered.drain(..).flat_map(str::chars);
        plain.extend(letters.map(|letter| if is_board { usual(letter) } else { letter }));
        if line.is_empty() {
            return plain.into();
        }
        plain.push_str(line);
    }
}
