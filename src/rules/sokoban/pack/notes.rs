//! The lines between boards: titles, authors, solutions and prose.

use super::Tags;
use super::solutions::StoredMoves;
use crate::rules::fault::Fault;
use crate::rules::grid::Dir;
use crate::rules::heading::{self, Heading};
use crate::rules::sokoban::notation::is_moves;
use crate::rules::sokoban::run_length;

/// A line that begins so means nothing to any reader of SOK.
pub const COMMENT_MARK: &str = "::";
/// A longer line is prose.
const LONGEST_PLAIN_TITLE: usize = 80;
/// Without a `Solution` line above them, fewer letters may be a word, such as "Dull".
const SHORTEST_BARE_SOLUTION: usize = 8;
const LONGEST_KEY: usize = 24;
const COLONS: [char; 2] = [':', '：'];

/// Each key that the game uses, with the ways that files spell it.
const KEYS: [(&str, &[&str]); 7] = [
    ("title", &["title", "name", "标题", "名称", "关卡名"]),
    ("author", &["author", "authors", "copyright", "作者"]),
    ("collection", &["collection", "set", "关卡集"]),
    ("par", &["par"]),
    ("budget", &["budget"]),
    ("idea", &["idea"]),
    ("ending", &["ending"]),
];
/// The words that other keys are made of. They tell "Date: 2018" from the title "Morning: the gate".
const OTHER_KEYS: &str = "boxes by change comment comments created date description difficulty e email end game \
    home homepage http https id last licence license mail modified moves note notes of optimizer page pushes site \
    size solver source time url version web website 日期 备注 说明 难度";

/// A line as the file has it.
#[derive(Clone, Copy)]
pub struct NoteLine<'a> {
    pub text: &'a str,
    /// It lies between `Comment:` and `Comment-End:`.
    pub is_in_block: bool,
}

pub struct Note<'a> {
    /// As the file has them. Only moves take more than one.
    pub lines: &'a [NoteLine<'a>],
    pub kind: Kind<'a>,
}

#[derive(Debug, PartialEq)]
pub enum Kind<'a> {
    Blank,
    Tag(String, &'a str),
    Moves(StoredMoves),
    /// It could be a title.
    Plain(&'a str),
    Other,
}

impl<'a> Note<'a> {
    pub fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Blank)
    }

    pub fn is_moves(&self) -> bool {
        matches!(self.kind, Kind::Moves(_))
    }

    pub fn plain(&self) -> Option<&'a str> {
        if let Kind::Plain(text) = self.kind { Some(text) } else { None }
    }

    pub fn value_of(&self, wanted: &str) -> Option<&'a str> {
        match &self.kind {
            Kind::Tag(key, value) if key == wanted => Some(value),
            _ => None,
        }
    }
}

impl<'a> NoteLine<'a> {
    /// What it says, without the `;` that older files put before any text.
    fn words(&self) -> &'a str {
        if self.is_in_block { "" } else { self.text.trim_start().trim_start_matches(';').trim_start() }
    }

    fn is_blank(&self) -> bool {
        self.text.is_empty() && !self.is_in_block
    }
}

pub fn read<'a>(mut rest: &'a [NoteLine<'a>]) -> Vec<Note<'a>> {
    let mut notes: Vec<Note> = Vec::new();
    while let [line, below @ ..] = rest {
        // In a list of `Key: value` lines, one more is no title, unless it stands right on the next board.
        let is_in_list = !below.is_empty() && matches!(notes.last(), Some(Note { kind: Kind::Tag(..), .. }));
        let is_set_apart = notes.len() > 1 && notes.last().is_some_and(Note::is_blank);
        let (kind, length) = match kind_of(line.words(), is_in_list) {
            _ if line.is_blank() => (Kind::Blank, 1),
            tag @ Kind::Tag(..) => (tag, 1),
            kind => moves(line.words(), below, is_set_apart).unwrap_or((kind, 1)),
        };
        notes.push(Note { lines: &rest[..length], kind });
        rest = &rest[length..];
    }
    notes
}

/// Gives the last line of the last moves a note of its own if it is a title, such as "Dull".
///
/// `is_no_move` is asked with the moves above that line, and with all of them.
pub fn part_title_from_moves(
    notes: &mut Vec<Note>,
    is_no_move: impl FnOnce(&StoredMoves, &str) -> Result<bool, Fault>,
) -> Result<(), Fault> {
    let Some(index) = notes.iter().rposition(Note::is_moves) else { return Ok(()) };
    let Note { lines, kind: Kind::Moves(all) } = &notes[index] else { return Ok(()) };
    let (above, last) = lines.split_at(lines.len() - 1);
    let title = last[0].words();
    let Some(text) = all.text.strip_suffix(title).filter(|text| !text.is_empty() && looks_like_words(title))
    else {
        return Ok(());
    };
    let moves = StoredMoves { text: text.into(), ..*all };
    if is_no_move(&moves, &all.text)? {
        notes[index] = Note { lines: above, kind: Kind::Moves(moves) };
        notes.insert(index + 1, Note { lines: last, kind: Kind::Plain(title) });
    }
    Ok(())
}

/// Most lines of moves have a push right after a walk, as no word has.
fn looks_like_words(line: &str) -> bool {
    run_length::length(line).unwrap_or(line.len()) <= LONGEST_PLAIN_TITLE
        && !line
            .as_bytes()
            .windows(2)
            .any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase())
}

/// Whether a line that stands alone above a board is read as this very title.
pub fn can_be_title_line(title: &str) -> bool {
    let line = [NoteLine { text: title, is_in_block: false }];
    read(&line)[0].plain() == Some(title)
}

fn kind_of(text: &str, is_in_list: bool) -> Kind<'_> {
    if let Some((head, value)) = text.split_once(COLONS).filter(|(head, _)| head.len() <= LONGEST_KEY) {
        let head = head.trim().to_lowercase();
        if let Some(key) = known_key(&head) {
            return Kind::Tag(key, value);
        }
        let is_usual_key =
            head.split([' ', '-', '_']).all(|word| OTHER_KEYS.split(' ').any(|key| key == word));
        let is_numbered = head.contains(|mark: char| mark.is_ascii_digit());
        if head.is_empty() || value.is_empty() || (!is_numbered && (is_usual_key || is_in_list)) {
            return Kind::Other;
        }
    }
    let is_title = text.chars().count() <= LONGEST_PLAIN_TITLE && text.chars().any(char::is_alphanumeric);
    if is_title { Kind::Plain(text) } else { Kind::Other }
}

/// The moves that begin with this line, be it their heading or their first, and how many lines they take.
fn moves<'a>(line: &str, below: &[NoteLine], is_set_apart: bool) -> Option<(Kind<'a>, usize)> {
    let heading = Heading::of(line);
    let is_bare = |text: &str| text.len() >= SHORTEST_BARE_SOLUTION && is_moves(text);
    let blanks = below.iter().take_while(|line| heading.is_some() && line.is_blank()).count();
    let next = below.get(blanks).map_or("", NoteLine::words);
    let mut text = String::from(match heading {
        Some(_) => moves_beside(line, blanks == 0 && is_moves(next)),
        None if is_bare(line) => line,
        // SOK lets any line be the heading of moves.
        None if is_set_apart && !line.is_empty() && is_bare(next) => "",
        None => return None,
    });
    let mut length = if text.is_empty() { 1 + blanks } else { 1 };
    for words in below[length - 1..].iter().map(NoteLine::words) {
        let may_have_slip = text.is_empty() || words.len() >= SHORTEST_BARE_SOLUTION;
        if !(is_moves(words) || (may_have_slip && resembles_moves(words))) {
            break;
        }
        text += words;
        length += 1;
    }
    let is_called_a_solution = heading == Some(Heading::Solution);
    (!text.is_empty()).then_some((Kind::Moves(StoredMoves { text, is_called_a_solution }), length))
}

/// The moves on a heading's own line, even if they cannot be read.
fn moves_beside(line: &str, has_moves_below: bool) -> &str {
    let (heading, moves) = heading::split(line);
    let value = line.rsplit_once(COLONS).map_or("", |(_, value)| value.trim());
    let (first, rest) = value.split_once(' ').unwrap_or((value, ""));
    let is_word =
        |text: &str| text.chars().skip(1).all(|letter| letter.is_lowercase() || letter > '\u{2fff}');
    let is_garbled = resembles_moves(value)
        || (!is_word(value) && value.contains(|mark: char| mark.is_ascii_alphabetic()));
    let ends_in_word = heading.trim_end().ends_with(|letter: char| letter.is_ascii_alphabetic());
    match () {
        _ if heading.trim_end().ends_with([')', '=']) && !moves.is_empty() => moves,
        _ if rest.is_empty() && is_garbled && !is_moves(value) && !has_moves_below => value,
        // A remark follows them.
        _ if moves.is_empty() && is_moves(first) && !has_moves_below => first,
        // As in "Solution by Rudd".
        _ if ends_in_word && has_moves_below => "",
        _ => moves,
    }
}

/// Whether text was meant as moves, though it has a slip in it or another program's marks.
fn resembles_moves(text: &str) -> bool {
    let letters = text.chars().filter(|letter| letter.is_alphabetic());
    let steps = letters.clone().filter(|&letter| Dir::from_letter(letter).is_some()).count();
    steps > 0 && 4 * steps >= 3 * letters.count() && !text.starts_with(COMMENT_MARK)
}

fn known_key(head: &str) -> Option<String> {
    let is_language = |code: &str| code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_lowercase());
    let word = head.split_once('-').filter(|(_, code)| is_language(code)).map_or(head, |(word, _)| word);
    let (key, _) = KEYS.iter().find(|(_, spellings)| spellings.contains(&word))?;
    Some([key, &head[word.len()..]].concat())
}

pub fn is_tag(line: &str) -> bool {
    matches!(kind_of(NoteLine { text: line, is_in_block: false }.words(), false), Kind::Tag(..))
}

pub fn collect_tags<'a>(notes: impl IntoIterator<Item = &'a Note<'a>>, tags: &mut Tags) {
    for note in notes {
        if let Kind::Tag(key, value) = &note.kind {
            tags.offer(key, value);
        }
    }
}

/// The lines as they came, but with no blank one at either end, and one above any moves.
pub fn as_text<'a>(notes: impl IntoIterator<Item = &'a Note<'a>>) -> String {
    let mut text = String::new();
    for note in notes {
        if note.is_moves() && !text.ends_with("\n\n") {
            text.push('\n');
        }
        text.extend(note.lines.iter().flat_map(|line| [line.text, "\n"]));
    }
    text.trim_matches('\n').into()
}
