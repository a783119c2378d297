//! The save as text: a version, one tab-separated record a line, and an end mark. See `docs/files.md`.
//!
//! Each line stands alone, so damage costs only the lines that it touches.

mod base64;
mod bookmark;
mod fields;
mod kind;
mod origin;

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::progress::{Progress, Record};

const MAGIC: &str = "fangge-save";
const VERSION: u32 = 2;
const END: &str = "end";

#[derive(Debug, Default, PartialEq)]
pub struct Document {
    pub records: Vec<Record>,
    /// Only an export has them.
    pub files: Vec<CarriedFile>,
    pub is_damaged: bool,
}

/// A pack or a picture.
#[derive(Debug, PartialEq)]
pub struct CarriedFile {
    /// Its name in storage.
    pub path: String,
    pub bytes: Vec<u8>,
}

/// The save is from a later release than this.
#[derive(Debug, PartialEq)]
pub struct TooNew;

pub fn is_save(bytes: &[u8]) -> bool {
    as_utf8(&bytes[..bytes.len().min(100)]).trim_ascii_start().starts_with(MAGIC.as_bytes())
}

/// PowerShell's `>` writes UTF-16, and Notepad may add a byte order mark.
fn as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(bytes) {
        Some(_) => UTF_8.decode(bytes).0.into_owned().into_bytes().into(),
        None => bytes.into(),
    }
}

pub fn write(progress: &Progress) -> String {
    write_with(progress, "")
}

pub fn write_with(progress: &Progress, file_lines: &str) -> String {
    format!("{MAGIC} {VERSION}\n{}{file_lines}{END}\n", lines(progress))
}

/// Whether more lines may follow the end mark of this file.
pub fn can_be_extended(bytes: &[u8]) -> bool {
    bytes.starts_with(format!("{MAGIC} {VERSION}\n").as_bytes()) && bytes.ends_with(b"\n")
}

pub fn lines(progress: &Progress) -> String {
    progress.records().iter().map(line).collect()
}

pub fn line(record: &Record) -> String {
    joined(&fields::write(record))
}

pub fn file_line(path: &str, bytes: &[u8]) -> String {
    joined(&["file".into(), path.into(), base64::encode(bytes)])
}

fn joined(fields: &[String]) -> String {
    fields.iter().map(|field| escaped(field)).collect::<Vec<_>>().join("\t") + "\n"
}

/// Reads all that can be read.
pub fn read(bytes: &[u8]) -> Result<Document, TooNew> {
    let mut document = Document::default();
    let mut has_version = false;
    let mut has_end = false;
    for line in as_utf8(bytes).trim_ascii_start().split_inclusive(|&byte| byte == b'\n') {
        // A line without its newline may have been cut short in the middle of a number.
        let whole = str::from_utf8(line).ok().filter(|line| line.ends_with('\n') || *line == END);
        let line = whole.map(|line| line.trim_end_matches(['\r', '\n']));
        match (line, line.and_then(|line| line.strip_prefix(MAGIC)?.trim().parse::<u32>().ok())) {
            (_, Some(version)) if version > VERSION => return Err(TooNew),
            (_, Some(_)) => has_version = true,
            (Some(END), _) => has_end = true,
            (Some(""), _) => {}
            // A move that was being added when the game stopped.
            (None, _) if has_end => {}
            _ => document.is_damaged |= line.and_then(|line| read_line(line, &mut document)).is_none(),
        }
    }
    document.is_damaged |= !(has_version && has_end);
    Ok(document)
}

fn read_line(line: &str, document: &mut Document) -> Option<()> {
    let fields: Vec<String> = line.split('\t').map(unescaped).collect();
    match fields.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["file", path, bytes] => {
            document.files.push(CarriedFile { path: path.into(), bytes: base64::decode(bytes)? })
        }
        ref fields => document.records.push(fields::read(fields)?),
    }
    Some(())
}

const ESCAPES: [(char, &str); 4] = [('\\', "\\\\"), ('\t', "\\t"), ('\n', "\\n"), ('\r', "\\r")];

fn escaped(field: &str) -> Cow<'_, str> {
    if !field.bytes().any(|byte| byte == b'\\' || byte < b' ') {
        return field.into();
    }
    ESCAPES.iter().fold(field.to_string(), |text, (plain, spelt)| text.replace(*plain, spelt)).into()
}

fn unescaped(field: &str) -> String {
    let [(backslash, doubled), others @ ..] = ESCAPES;
    let plain = |part: &str| {
        others.iter().fold(part.to_string(), |text, (plain, spelt)| text.replace(spelt, &plain.to_string()))
    };
    if field.contains(backslash) {
        field.split(doubled).map(plain).collect::<Vec<_>>().join("\\")
    } else {
        field.into()
    }
}
