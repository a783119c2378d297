//! The save as text: a version, records of words, and an end mark. See `docs/files.md`.
//!
//! Each record stands alone, so damage costs only the records that it touches.

mod base64;
mod bookmark;
mod fields;
mod kind;
mod old;
mod origin;
mod words;

use super::progress::{Progress, Record};
use crate::rules::unicode;
use words::{END_OF_RECORD, Fields, Writer};

const MAGIC: &str = "fangge-save";
const VERSION: u32 = 3;
const END: &str = "end";
const FILE: &str = "file";
/// They make 76 characters of Base64, which no mail program wraps.
const BYTES_IN_A_LINE: usize = 57;

pub enum Entry {
    Record(Record),
    /// A pack or a picture, by its name in storage. Only an export has them.
    File {
        path: String,
        bytes: Vec<u8>,
    },
}

/// What reading a file has shown.
#[derive(Debug, Default, PartialEq)]
pub struct Condition {
    /// How many entries could be read.
    pub count: usize,
    pub is_damaged: bool,
    /// It is of version 1 or 2.
    pub is_old: bool,
    /// It is old, and spaces stand where its tabs should.
    pub has_lost_tabs: bool,
}

/// The save is from a later release than this.
#[derive(Debug, PartialEq)]
pub struct TooNew;

pub fn is_save(bytes: &[u8]) -> bool {
    words::split(&unicode::decode(&bytes[..bytes.len().min(100)]))
        .next()
        .is_some_and(|word| word.starts_with(MAGIC))
}

/// A file that is being written.
pub struct Document {
    writer: Writer,
    pub record_count: usize,
}

impl Document {
    pub fn of(progress: &Progress) -> Self {
        let mut writer = Writer { text: format!("{MAGIC} {VERSION}\n") };
        let mut record_count = 0;
        progress.for_each_record(&mut |record| {
            fields::write(&record, &mut writer);
            writer.end_record();
            record_count += 1;
        });
        Self { writer, record_count }
    }

    /// Adds a file unless that would take the finished text past `limit` bytes. Returns whether it did.
    pub fn attach(&mut self, path: &str, bytes: &[u8], limit: usize) -> bool {
        let start = self.writer.text.len();
        // The length shows up a line that has gone missing on the way.
        self.writer.fields(&[&FILE, &path, &bytes.len()]);
        self.writer.text.pop();
        for line in bytes.chunks(BYTES_IN_A_LINE) {
            self.writer.text.extend(["\n", &base64::encode(line)]);
        }
        self.writer.text.push(' ');
        self.writer.end_record();
        let fits = self.writer.text.len() + format!("{END} {END_OF_RECORD}\n").len() <= limit;
        if !fits {
            self.writer.text.truncate(start);
        }
        fits
    }

    pub fn finish(mut self) -> String {
        self.writer.fields(&[&END]);
        self.writer.end_record();
        self.writer.text
    }
}

/// Reads the files of one save. Entries are handed over one at a time, since a save may be large.
#[derive(Default)]
pub struct Reader {
    old: old::OldSave,
}

impl Reader {
    /// Reads all that can be read.
    pub fn read(&mut self, bytes: &[u8], take: &mut dyn FnMut(Entry)) -> Result<Condition, TooNew> {
        let text = unicode::decode(bytes);
        let mut words = words::split(&text);
        let version = [words.next(), words.next()];
        let version = version[1].filter(|_| version[0] == Some(MAGIC)).and_then(|word| word.parse().ok());
        let mut condition = match version {
            Some(VERSION) => read_records(&mut words, take),
            Some(VERSION..) => return Err(TooNew),
            Some(_) => self.old.read(&text, take),
            None if text.contains(" ;\n") => read_records(&mut words, take),
            None => self.old.read(&text, take),
        };
        condition.is_damaged |= version.is_none();
        Ok(condition)
    }

    /// Returns the records of old files that could not be converted until all had been read.
    pub fn finish(self) -> Vec<Record> {
        self.old.convert()
    }
}

fn read_records(words: &mut dyn Iterator<Item = &str>, take: &mut dyn FnMut(Entry)) -> Condition {
    let mut condition = Condition::default();
    let mut has_end = false;
    let mut record = Vec::new();
    for word in words {
        if word != END_OF_RECORD {
            record.push(word);
            continue;
        }
        if record == [END] {
            has_end = true;
        } else if let Some(entry) = read_entry(&record) {
            condition.count += 1;
            take(entry);
        } else {
            condition.is_damaged = true;
        }
        record.clear();
    }
    // Words after the end mark, such as a mail's signature, are no damage.
    condition.is_damaged |= !has_end;
    condition
}

fn read_entry(words: &[&str]) -> Option<Entry> {
    let [FILE, path, length, ref lines @ ..] = *words else {
        return fields::read(Fields::unescape(words)?).map(Entry::Record);
    };
    let bytes = base64::decode(&lines.concat()).filter(|bytes| length.parse() == Ok(bytes.len()))?;
    Some(Entry::File { path: Fields::unescape(&[path])?.text()?, bytes })
}
