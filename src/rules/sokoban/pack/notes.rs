//! The lines between boards: titles, authors, solutions and prose.

use super::Tags;
use super::solutions::StoredMoves;
use crate::rules::sokoban::notation;

/// A longer line is prose.
const LONGEST_PLAIN_TITLE: usize = 80;
/// Without a `Solution` line above them, fewer letters may be a word, such as "Dull".
const SHORTEST_BARE_SOLUTION: usize = 8;
const LONGEST_KEY: usize = 24;

/// Each key that is kept, with the ways that files spell it.
const KEYS: [(&str, &[&str]); 7] = [
    ("title", &["title", "name", "标题", "名称", "关卡名"]),
    ("author", &["author", "authors", "copyright", "作者"]),
    ("collection", &["collection", "set", "关卡集"]),
    ("par", &["par"]),
    ("budget", &["budget"]),
    ("idea", &["idea"]),
    ("ending", &["ending"]),
];
const SOLUTION_WORDS: [&str; 4] = ["solution", "best solution", "答案", "解法"];
const SNAPSHOT_WORDS: [&str; 3] = ["snapshot", "savegame", "saved game"];

#[derive(Debug, PartialEq)]
pub enum Note<'a> {
    Blank,
    Tag(String, &'a str),
    Moves(StoredMoves),
    /// Short enough to be a title.
    Plain(&'a str),
    Other,
}

pub fn read<'a>(lines: &[&'a str]) -> Vec<Note<'a>> {
    let mut notes = Vec::new();
    for line in lines {
        let text = line.trim_start_matches(';').trim_start();
        match notes.last_mut() {
            Some(Note::Moves(moves)) if notation::is_moves(text) => moves.text.push_str(text),
            Some(Note::Moves(moves)) if moves.text.is_empty() && line.is_empty() => {}
            _ if line.is_empty() => notes.push(Note::Blank),
            _ => notes.push(note(text)),
        }
    }
    notes
}

fn note(text: &str) -> Note<'_> {
    let (head, value) = text.split_once([':', '：']).unwrap_or((text, ""));
    let is_keyed = head.len() < text.len();
    let head = head.trim().to_lowercase();
    let starts_with = |words: &[&str]| words.iter().any(|word| head.starts_with(word));
    let is_called_a_solution = starts_with(&SOLUTION_WORDS);
    if is_called_a_solution || starts_with(&SNAPSHOT_WORDS) {
        let text = if notation::is_moves(value) { value.into() } else { String::new() };
        return Note::Moves(StoredMoves { text, is_called_a_solution });
    }
    if text.len() >= SHORTEST_BARE_SOLUTION && notation::is_moves(text) {
        return Note::Moves(StoredMoves { text: text.into(), is_called_a_solution });
    }
    if let Some(key) = known_key(&head).filter(|_| is_keyed) {
        return Note::Tag(key, value);
    }
    // "Date: 2018" is a tag of no interest, but "Level 3: The well" is a title.
    let is_other_tag = is_keyed && head.len() <= LONGEST_KEY && !head.contains(|c: char| c.is_ascii_digit());
    let is_markup = text.starts_with(['[', '<', '`']);
    let is_title = text.chars().count() <= LONGEST_PLAIN_TITLE && text.chars().any(char::is_alphanumeric);
    if is_title && !is_other_tag && !is_markup { Note::Plain(text) } else { Note::Other }
}

fn known_key(head: &str) -> Option<String> {
    let is_language = |code: &str| code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_lowercase());
    let word = head.split_once('-').filter(|(_, code)| is_language(code)).map_or(head, |(word, _)| word);
    let (key, _) = KEYS.iter().find(|(_, spellings)| spellings.contains(&word))?;
    Some(format!("{key}{}", &head[word.len()..]))
}

pub fn has_keyed_title(notes: &[Note]) -> bool {
    notes.iter().any(|note| matches!(note, Note::Tag(key, _) if key == "title"))
}

/// The first plain line, with the nickname in quotes that may follow it.
pub fn plain_title(paragraph: &[Note]) -> Option<String> {
    let mut lines =
        paragraph.iter().filter_map(|note| if let Note::Plain(text) = note { Some(*text) } else { None });
    let title = lines.next()?;
    match lines.next().filter(|next| next.starts_with(['\'', '"'])) {
        Some(nickname) => Some(format!("{title} {nickname}")),
        None => Some(title.into()),
    }
}

pub fn collect_tags(notes: &[Note], tags: &mut Tags) {
    for note in notes {
        if let Note::Tag(key, value) = note {
            tags.offer(key, value);
        }
    }
}
