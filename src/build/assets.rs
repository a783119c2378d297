//! Packs `assets/` for embedding.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The folders whose text files are embedded whole, so that adding an asset needs no code.
const EMBEDDED: [&str; 4] = ["levels", "pictures", "scenery", "sounds"];

/// The first page of the album has it, so unlike the other pictures it does not come late.
const FIRST_PICTURE: &str = "pictures/panda.txt";
const HANZI: RangeInclusive<u16> = 0x4e00..=0x9fff;

/// What the program holds, and what a page fetches after its first frame.
#[derive(Default)]
struct Packed {
    /// As Rust, for `assets::FILES`.
    early: String,
    /// Each file is its path, a newline, its text and a NUL.
    late: String,
}

impl Packed {
    fn embed(&mut self, name: &str, text: &str) {
        writeln!(self.early, "({name:?}, {text:?}),").expect("in memory");
    }
}

pub fn pack(assets: &Path, out: &Path) {
    let mut packed = pack_folders(assets);
    packed.embed("sprites/sheet", &sheet_of(&text_under(&assets.join("sprites"))));
    pack_texts(&assets.join("text"), &mut packed);
    pack_font(&assets.join("font/fangge-pixel-12.txt"), &mut packed, out);
    fs::write(out.join("assets.rs"), format!("&[{}]", packed.early)).expect("OUT_DIR is writable");
    fs::write(out.join("later.txt"), packed.late).expect("OUT_DIR is writable");
}

fn pack_folders(assets: &Path) -> Packed {
    let mut packed = Packed::default();
    for folder in EMBEDDED {
        for file in files_under(&assets.join(folder)) {
            let name =
                file.strip_prefix(assets).expect("listed from there").to_string_lossy().replace('\\', "/");
            let text = fs::read_to_string(&file).expect(&name);
            let mut text = match folder {
                // In a level `#` is a wall.
                "levels" => text,
                "pictures" => sheet_of(&without_comments(&text)),
                _ => without_comments(&text),
            };
            if folder == "pictures" && name != FIRST_PICTURE {
                write!(packed.late, "{name}\n{text}\0").expect("in memory");
                text.clear();
            }
            packed.embed(&name, &text);
        }
    }
    packed
}

/// Packs the keys once, and each language as a column beside them, which compresses better than the files do.
fn pack_texts(folder: &Path, packed: &mut Packed) {
    let mut keys: Vec<String> = texts_in(&folder.join("en")).into_iter().map(|(key, _)| key).collect();
    // If English repeats a key, English is to be blamed, and not a language that comes before it.
    let mut seen = HashSet::new();
    keys.retain(|key| seen.insert(key.clone()));
    packed.embed("text/keys", &keys.join("\n"));
    for path in visible_in(folder) {
        let language = path.file_name().expect("it was listed").to_string_lossy();
        packed.embed(&format!("text/{language}"), &column_of(&language, texts_in(&path), &keys));
    }
}

/// A language's texts in the order of the keys. It must have exactly one for each.
fn column_of(language: &str, texts: Vec<(String, String)>, keys: &[String]) -> String {
    let mut unused = BTreeMap::new();
    for (key, text) in texts {
        let earlier = unused.insert(key.clone(), text);
        assert!(earlier.is_none(), "assets/text/{language} has more than one text for {key}");
    }
    let take =
        |key| unused.remove(key).unwrap_or_else(|| panic!("assets/text/{language} has no text for {key}"));
    let column: Vec<String> = keys.iter().map(take).collect();
    if let Some(key) = unused.keys().next() {
        panic!("assets/text/{language} has a text for {key}, which assets/text/en lacks");
    }
    column.join("\n")
}

/// Every `key = text` in a language's folder.
fn texts_in(folder: &Path) -> Vec<(String, String)> {
    let text = text_under(folder);
    let pairs = text.lines().filter_map(|line| line.trim().split_once(" = "));
    // A page has no command line and no window of its own.
    let is_web = env::var("CARGO_CFG_TARGET_ARCH").as_deref() == Ok("wasm32");
    let wanted =
        pairs.filter(|(key, _)| !(is_web && (key.starts_with("cli.") || key.starts_with("window."))));
    wanted.map(|(key, text)| (key.into(), text.into())).collect()
}

/// Turns `[name]` grids into a line of `name width height` for each, a blank line, and all their letters unbroken.
fn sheet_of(grids: &str) -> String {
    let (mut headings, mut letters) = (String::new(), String::new());
    for grid in grids.split('[').skip(1) {
        let (name, rows) = grid.split_once(']').expect("a grid starts with its [name]");
        let rows: Vec<&str> = rows.split_whitespace().collect();
        let width = rows[0].len();
        assert!(rows.iter().all(|row| row.len() == width), "the rows of {name} differ in length");
        writeln!(headings, "{name} {width} {}", rows.len()).expect("in memory");
        letters.extend(rows);
    }
    format!("{headings}\n{letters}")
}

fn text_under(folder: &Path) -> String {
    let read = |file| without_comments(&fs::read_to_string(file).expect("a text file")) + "\n";
    files_under(folder).into_iter().map(read).collect()
}

fn without_comments(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect()
}

/// Writes the four tables that `ui/font.rs` reads. Hanzi share their left and their right sides, so kept
/// apart these compress to two thirds of what the text does. Hanzi that no asset uses come late, as their lines.
fn pack_font(font: &Path, packed: &mut Packed, out: &Path) {
    let hex = |digits: &str| u16::from_str_radix(digits, 16).expect(digits);
    let text = without_comments(&fs::read_to_string(font).expect("the font"));
    let mut glyphs: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
    glyphs.sort_by_key(|fields| hex(fields[0]));

    let used: HashSet<u32> = packed.early.chars().map(u32::from).collect();
    let is_spare =
        |fields: &mut Vec<&str>| HANZI.contains(&hex(fields[0])) && !used.contains(&hex(fields[0]).into());
    let spare: String =
        glyphs.extract_if(.., is_spare).map(|fields| format!("\n{}", fields.join(" "))).collect();
    write!(packed.late, "font\n{spare}\0").expect("in memory");

    let [mut gaps, mut shapes, mut left, mut right] = [const { Vec::new() }; 4];
    let mut last_code = 0;
    for fields in glyphs {
        let [code, advance, top, rows] = fields[..] else { panic!("no glyph: {fields:?}") };
        gaps.extend((hex(code) - last_code).to_le_bytes());
        last_code = hex(code);
        shapes.extend([hex(advance) as u8, hex(top) as u8, (rows.len() / 3) as u8]);
        for row in (0..rows.len()).step_by(3).map(|at| hex(&rows[at..at + 3])) {
            left.push((row >> 7) as u8);
            right.push((row & 0x7f) as u8);
        }
    }
    for (name, table) in [("gaps", gaps), ("shapes", shapes), ("left", left), ("right", right)] {
        fs::write(out.join(format!("font-{name}")), table).expect("OUT_DIR is writable");
    }
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = visible_in(folder).into_iter();
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn visible_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|e| e.path()).collect();
    // Editors and file managers leave hidden files about.
    paths.retain(|path| !path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.')));
    paths.sort();
    paths
}
