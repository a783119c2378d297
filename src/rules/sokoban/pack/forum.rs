//! Levels as forums have them: wrapped in markup, or drawn in letters.

use super::lines::FEWEST_ROWS;

/// Tags that set their content apart from what is around it.
const BLOCKS: [&str; 7] = ["code", "quote", "pre", "soko", "sokojava", "param", "blockquote"];
/// Tags that only style it.
const STYLES: [&str; 11] = ["b", "i", "u", "font", "size", "color", "align", "tt", "span", "p", "div"];
const LONGEST_TAG: usize = 120;

/// The text without markup, and with every board in the usual symbols.
pub fn plain(text: &str) -> String {
    with_usual_symbols(&without_markup(text))
}

fn without_markup(mut rest: &str) -> String {
    let mut plain = String::with_capacity(rest.len());
    while let Some(start) = rest.find(['[', '<', '`', '&']) {
        plain.push_str(&rest[..start]);
        let (meaning, after) = markup(&rest[start..]).unwrap_or(rest[start..].split_at(1));
        plain.push_str(meaning);
        rest = after;
    }
    plain + rest
}

/// What the markup that starts `text` stands for, and the text after it.
fn markup(text: &str) -> Option<(&str, &str)> {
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
        name if STYLES.contains(&name) => Some(("", after)),
        _ => None,
    }
}

/// Chinese forums draw a wall as `H`, the player as `a`, and the player on a goal as `x`.
fn with_usual_symbols(text: &str) -> String {
    let is_lettered =
        |line: &str| !line.trim().is_empty() && line.trim().chars().all(|letter| "Hax_$.* ".contains(letter));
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
            return plain;
        }
        plain.push_str(line);
    }
}
