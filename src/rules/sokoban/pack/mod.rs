//! A file of levels, in whatever form a player has it.

mod decode;
mod forum;
mod lines;
mod notes;
mod slc;
mod sok;
mod solutions;
mod summary;
mod tags;
mod text;

#[cfg(test)]
mod large_tests;
#[cfg(test)]
mod sok_tests;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt::Write;

use decode::decode;
pub use solutions::SolutionCheck;
use solutions::StoredMoves;
pub use summary::{Summarize, Summary};
pub use tags::Tags;

use super::level::Level;
use super::{notation, run_length, xsb};
use crate::rules::fault::{Fault, plain_text};
use crate::rules::id::PuzzleId;
use crate::rules::job::wire;
use crate::rules::puzzle::Puzzle;
use crate::rules::unicode;

pub const MAX_MEGABYTES: usize = 16;
pub const MAX_BYTES: usize = MAX_MEGABYTES << 20;
pub const MAX_LEVELS: usize = 50_000;
/// Run lengths let a small file stand for a vast one, so its cells are counted too.
const MAX_CELLS: usize = 2 * MAX_BYTES;
/// Its moves are counted for the same reason.
const MAX_MOVES: u64 = 20_000_000;
const MOST_COMMENTS: usize = 60;
const LONGEST_COMMENT: usize = 600;
/// With fewer bytes outside ASCII than this, a guess at the encoding may be wrong.
const CLUES_TO_AN_ENCODING: usize = 100;
const XML_DECLARATION: &str = "<?xml";
/// The archives that packs are downloaded in, by their first bytes.
const ARCHIVES: [(&str, &[u8]); 4] =
    [("zip", b"PK\x03\x04"), ("rar", b"Rar!\x1a"), ("7z", b"7z\xbc\xaf"), ("gzip", b"\x1f\x8b")];

#[derive(Clone, Debug, Default)]
pub struct Pack {
    pub tags: Tags,
    /// The lines above the first level.
    notes: String,
    /// Never empty. Bad levels keep their places, so that numbers agree with the file.
    pub entries: Vec<PackLevel>,
    /// The file is not Unicode, and has too few words for its encoding to be told with confidence.
    pub is_encoding_doubtful: bool,
}

#[derive(Clone, Debug, Default)]
pub struct PackLevel {
    pub tags: Tags,
    /// As the file has it.
    board: String,
    is_sound: bool,
    /// A pack comes from the worker without it, which makes a large one quick to take in and small to hold.
    level: OnceCell<Result<Level, Fault>>,
    /// The lines about the level, other than its title.
    notes: String,
    /// The lines from its first solution or snapshot on.
    games: String,
    stored_moves: Vec<StoredMoves>,
}

wire!(struct Pack { tags, notes, entries, is_encoding_doubtful });
wire!(struct PackLevel { tags, board, is_sound, level, notes, games, stored_moves });

/// The pushes to aim for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub pushes: u32,
    pub is_proven: bool,
}

impl std::fmt::Display for Par {
    /// As in a file.
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}", self.pushes, if self.is_proven { "proven" } else { "best known" })
    }
}

impl Pack {
    /// Refuses what shows to be no level file without any reading.
    pub fn check_file(bytes: &[u8]) -> Result<(), Fault> {
        if let Some((kind, _)) = ARCHIVES.iter().find(|(_, start)| bytes.starts_with(start)) {
            return Err(Fault::new("sokoban.archive").with("kind", kind));
        }
        if bytes.len() > MAX_BYTES { Err(too_big()) } else { Ok(()) }
    }

    /// Reads Unicode text that is not XML, and returns `None` for any other file.
    pub fn read_plain(bytes: &[u8]) -> Option<Result<Pack, Fault>> {
        let is_plain = |text: &str| !text.contains(slc::ROOT) && !text.contains('\0');
        unicode::decode_whole(bytes).filter(|text| is_plain(text)).map(|text| Self::from_text(&text))
    }

    /// Tells the encoding and the format by content. Its libraries are large, so scenes leave it to a job.
    pub fn read(bytes: &[u8]) -> Result<Pack, Fault> {
        Self::check_file(bytes)?;
        let is_legacy_text = str::from_utf8(bytes).is_err() && !bytes.contains(&0);
        let pack = Self::from_text_or_xml(&decode(bytes)).map_err(|fault| match fault.cause {
            "sokoban.no-level" if is_legacy_text => Fault::new("sokoban.no-level-in-encoding"),
            _ => fault,
        })?;
        let clues = bytes.iter().filter(|byte| !byte.is_ascii()).count();
        Ok(Pack { is_encoding_doubtful: is_legacy_text && clues < CLUES_TO_AN_ENCODING, ..pack })
    }

    fn from_text_or_xml(text: &str) -> Result<Pack, Fault> {
        let text = without_nuls(text);
        let Some(document) = slc::document_in(&text) else { return Self::from_text(&text) };
        // A title or a note may name the root element too.
        let is_declared = text.trim_start_matches(lines::is_padding).starts_with(XML_DECLARATION);
        if !is_declared && let Ok(pack) = Self::from_text(&text) {
            return Ok(pack);
        }
        slc::read(&text, document)?.checked()
    }

    /// Reads any format but XML.
    pub fn from_text(text: &str) -> Result<Pack, Fault> {
        text::read(&without_nuls(text))?.checked()
    }

    fn checked(self) -> Result<Pack, Fault> {
        if self.entries.is_empty() { Err(Fault::new("sokoban.no-level")) } else { Ok(self) }
    }

    /// Why each bad level is bad, naming it.
    pub fn faults(&self) -> impl Iterator<Item = (String, &Fault)> {
        let numbered = (1..).zip(&self.entries).filter(|(_, entry)| !entry.is_sound);
        numbered.filter_map(|(number, entry)| entry.level().err().map(|why| (entry.name(number), why)))
    }

    /// Gives a new pack its title and its author, either of which may be empty.
    pub fn credited(mut self, title: &str, author: &str) -> Self {
        self.tags.offer("title", title);
        self.tags.offer("author", author);
        self.notes = self.tags.author().map(|author| format!("Author: {author}")).unwrap_or_default();
        self
    }

    /// The lines that go before the first level when the pack is written.
    pub fn header(&self) -> String {
        let lines = [("Collection", self.tags.title()), ("Author", self.tags.author())];
        lines.iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", (*value)?))).collect()
    }
}

impl PackLevel {
    pub fn level(&self) -> Result<&Level, &Fault> {
        self.level
            .get_or_init(|| xsb::read(&self.board)?.with_written_budget(self.tags.get("budget")))
            .as_ref()
    }

    /// Whether it can be played.
    pub fn is_sound(&self) -> bool {
        self.is_sound
    }

    /// As the file has it, sound or not.
    pub fn board(&self) -> &str {
        &self.board
    }

    /// Its number in the file, with its title if that says more.
    pub fn name(&self, number: usize) -> String {
        match self.tags.title() {
            Some(title) if title != number.to_string() => format!("{number} ({title})"),
            _ => number.to_string(),
        }
    }

    /// The lines of its notes that are for people to read, without the marks round them.
    pub fn comments(&self) -> Vec<String> {
        let words = |line: &str| {
            let line = line.trim_start_matches([';', ':', ' ']);
            let is_mark = |head: &str| {
                head.get(..7).is_some_and(|word| word.eq_ignore_ascii_case("comment")) && !head.contains(' ')
            };
            let words =
                line.split_once(':').filter(|(head, _)| is_mark(head)).map_or(line, |(_, words)| words);
            plain_text(words.trim(), LONGEST_COMMENT)
        };
        let prose = self.notes.lines().filter(|line| !notes::is_tag(line));
        prose.map(words).filter(|words| !words.is_empty()).take(MOST_COMMENTS).collect()
    }

    pub fn has_id(&self, id: &PuzzleId) -> bool {
        self.level().is_ok_and(|level| level.id() == *id)
    }

    /// What the file claims.
    pub fn par(&self) -> Option<Par> {
        let (pushes, kind) = self.tags.get("par")?.split_once(' ')?;
        Some(Par { pushes: pushes.parse().ok()?, is_proven: kind == "proven" })
    }

    /// The level in clean form, unless it is bad. Without a title it is called by its number.
    pub fn write(&self, number: usize) -> Option<String> {
        let level = self.level().ok()?;
        let tags = level_tags(level, number, self.tags.title(), self.tags.author());
        let solution = self.solution().map(|replay| notation::write(level, &replay.steps));
        Some(write_level(level, &tags, solution.as_deref()))
    }
}

/// The `Key: value` lines that a level keeps when its file is written anew.
fn level_tags(
    level: &Level,
    number: usize,
    title: Option<&str>,
    author: Option<&str>,
) -> Vec<(&'static str, String)> {
    let mut tags = vec![("Title", title.map_or_else(|| number.to_string(), String::from))];
    tags.extend(author.map(|author| ("Author", author.into())));
    tags.extend(level.budget().map(|pushes| ("Budget", pushes.to_string())));
    tags
}

/// A board, its `Key: value` lines and its solution, each line ending in a newline.
pub fn write_level(level: &Level, tags: &[(&str, String)], solution: Option<&str>) -> String {
    let mut text = xsb::write(level);
    for (key, value) in tags {
        writeln!(text, "{key}: {value}").expect("in memory");
    }
    text.extend(solution.map(|moves| format!("Solution\n{moves}\n")));
    text
}

/// A NUL is never text, and UTF-16 without a byte order mark has one beside every board symbol.
fn without_nuls(text: &str) -> Cow<'_, str> {
    if text.contains('\0') { text.replace('\0', "").into() } else { text.into() }
}

fn too_big() -> Fault {
    Fault::new("sokoban.file-too-big").with("limit", MAX_MEGABYTES)
}

/// Reads the boards of one file, and keeps the whole within the limits.
#[derive(Default)]
struct Boards {
    count: usize,
    cells: usize,
    moves: u64,
}

impl Boards {
    /// A bad board is an entry like any other; only a pack past the limits is an error.
    fn check(&mut self, entry: PackLevel) -> Result<PackLevel, Fault> {
        let board = &entry.board;
        let laid_out = xsb::lay_out(board);
        let spelt_out = run_length::length(board).filter(|&length| length <= xsb::MAX_TEXT).unwrap_or(0);
        let cells = laid_out.as_ref().map_or(0, |(size, _)| size.area()).max(spelt_out);
        self.cells += cells;
        self.count += 1;
        if self.count > MAX_LEVELS {
            return Err(Fault::new("sokoban.too-many-levels").with("limit", MAX_LEVELS));
        }
        if self.cells > MAX_CELLS {
            return Err(too_big());
        }
        self.moves += entry.stored_moves.iter().map(|moves| moves.count() as u64).sum::<u64>();
        if self.moves > MAX_MOVES {
            return Err(Fault::new("sokoban.too-many-moves-in-file").with("limit", MAX_MOVES));
        }
        let level = laid_out.and_then(|(size, symbols)| xsb::from_symbols(size, &symbols));
        let level = level.and_then(|level| level.with_written_budget(entry.tags.get("budget")));
        Ok(PackLevel { is_sound: level.is_ok(), level: level.into(), ..entry })
    }
}
