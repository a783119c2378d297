//! Reads the source for sprite names, so that a mistyped one fails without its screen being visited.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::{ATLAS, Sprite};
use crate::assets;

/// What comes just before a sprite's whole name. Each may be followed by an `if` or a variable.
const NAME_POSITIONS: [&str; 5] = ["Sprite::named(", ".icon(", "icon:", "canvas.sprite(", ".sprite_at("];

struct Source {
    path: PathBuf,
    /// Without comments, tests or white space.
    code: String,
}

impl Source {
    fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code: String = lines.flat_map(str::split_whitespace).collect();
        // These quotes and backslashes would be taken for the ends of strings.
        let code = code.replace(r"\\", "").replace(r#"'"'"#, "").replace(r#"\""#, "");
        Self { path: path.into(), code }
    }

    fn all_under(path: &Path) -> Vec<Source> {
        if path.file_stem().unwrap().to_string_lossy().ends_with("tests") || path.ends_with("build") {
            return Vec::new();
        }
        match std::fs::read_dir(path) {
            Ok(folder) => folder.flat_map(|entry| Self::all_under(&entry.unwrap().path())).collect(),
            Err(_) => vec![Self::new(path, &std::fs::read_to_string(path).unwrap())],
        }
    }

    /// The strings that the expression after each `opening` can be. A variable is followed to its `let`.
    fn strings_after(&self, opening: &str) -> Vec<&str> {
        let mut strings = Vec::new();
        for (at, _) in self.code.match_indices(opening) {
            let rest = self.code[at + opening.len()..].trim_start_matches('&');
            strings.extend(values(rest));
            let variable = rest.split([',', ')']).next().unwrap();
            let function = self.code[..at].rsplit("}fn").next().unwrap();
            if let Some((_, definition)) = function.rsplit_once(&format!("let{variable}=")) {
                strings.extend(values(definition));
            }
        }
        strings
    }

    /// The strings in each `["a", "b"].map(function)`.
    fn strings_mapped_by(&self, function: &str) -> Vec<&str> {
        let ending = format!("].map({function})");
        let arrays =
            self.code.match_indices(&ending).filter_map(|(at, _)| self.code[..at].rsplit('[').next());
        arrays.flat_map(strings).collect()
    }

    fn helpers(&self) -> impl Iterator<Item = Helper<'_>> {
        self.code.match_indices(":&str)->Sprite{").filter_map(|(at, _)| {
            let (function, parameters) = self.code[..at].rsplit_once('(')?;
            let parameter = parameters.rsplit(',').next()?;
            let template = strings(&self.code[at..]).next()?;
            let (prefix, suffix) = template.split_once(&format!("{{{parameter}}}"))?;
            Some(Helper {
                function: function.rsplit_once("fn")?.1,
                folder: self.path.parent()?,
                prefix,
                suffix,
            })
        })
    }
}

/// A function that completes a name, as `sprite("box")` does to `sokoban.box`.
struct Helper<'a> {
    function: &'a str,
    /// Where it may be called from.
    folder: &'a Path,
    prefix: &'a str,
    suffix: &'a str,
}

fn strings(code: &str) -> impl Iterator<Item = &str> {
    code.split('"').skip(1).step_by(2)
}

/// The strings that the expression at the start of `code` can give: itself, or its `if` and `match` arms.
fn values(code: &str) -> Vec<&str> {
    let mut values = Vec::new();
    let mut depth = 0;
    let mut pieces = code.trim_start_matches("format!(").split('"');
    while let Some(before) = pieces.next() {
        for letter in before.chars() {
            depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
            if depth < 0 || (depth == 0 && ",;".contains(letter)) {
                return values;
            }
        }
        let is_value = before.is_empty() || before.ends_with('{') || before.ends_with("=>");
        values.extend(pieces.next().filter(|_| is_value));
    }
    values
}

/// A `{placeholder}` in the pattern stands for anything.
fn fits(pattern: &str, name: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('{') else { return pattern == name };
    let rest = rest.split_once('}').map_or("", |(_, rest)| rest);
    name.strip_prefix(start).is_some_and(|name| (0..=name.len()).any(|at| fits(rest, &name[at..])))
}

/// One letter added, dropped or changed, or two swapped.
fn is_one_slip_from(typed: &[u8], name: &[u8]) -> bool {
    match (typed, name) {
        ([a, typed @ ..], [b, name @ ..]) if a == b => is_one_slip_from(typed, name),
        ([typed @ .., a], [name @ .., b]) if a == b => is_one_slip_from(typed, name),
        ([a, b], [c, d]) => a == d && b == c,
        _ => typed.len() <= 1 && name.len() <= 1,
    }
}

/// Every name, or pattern of names, that a file seems to mean for a sprite.
fn names_in(source: &Source, helpers: &[Helper], text_keys: &HashSet<&str>) -> Vec<String> {
    let mut whole: Vec<_> = NAME_POSITIONS.iter().flat_map(|opening| source.strings_after(opening)).collect();
    whole.extend(source.strings_mapped_by("Sprite::named"));
    // A name in a table has nothing round it to say what it is, so it is told by its spelling.
    whole.extend(strings(&source.code).filter(|text| {
        let is_close = |name: &&str| is_one_slip_from(text.as_bytes(), name.as_bytes());
        !text_keys.contains(text) && (text.starts_with("icon.") || ATLAS.sprites.keys().any(is_close))
    }));
    let mut names: Vec<_> = whole.iter().map(|name| name.to_string()).collect();
    for Helper { function, folder, prefix, suffix } in helpers {
        if source.path.starts_with(folder) {
            // The canvas has a method of the same name as some helpers.
            let source = Source::new(&source.path, &source.code.replace("canvas.sprite(", "draw("));
            let parts = [source.strings_after(&format!("{function}(")), source.strings_mapped_by(function)];
            names.extend(parts.concat().iter().map(|part| format!("{prefix}{part}{suffix}")));
        }
    }
    names
}

fn all_names(sources: &[Source]) -> Vec<String> {
    let helpers: Vec<_> = sources.iter().flat_map(Source::helpers).collect();
    let (_, keys) = assets::folder("text").find(|&(file, _)| file == "keys").unwrap();
    let text_keys = keys.lines().collect();
    let mut names: Vec<_> =
        sources.iter().flat_map(|source| names_in(source, &helpers, &text_keys)).collect();
    names.sort();
    names.dedup();
    names
}

fn unknown(mut names: Vec<String>) -> Vec<String> {
    names.retain(|pattern| !ATLAS.sprites.keys().any(|name| fits(pattern, name)));
    names
}

#[test]
fn every_sprite_named_in_the_source_exists() {
    let names = all_names(&Source::all_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")));
    assert!(names.len() > 60, "the scan finds too few names: {names:?}");
    assert_eq!(unknown(names), [""; 0], "not in assets/sprites/");
}

#[test]
fn the_scan_finds_a_slip_in_each_way_of_naming_a_sprite() {
    let helper = r#"fn tile(name: &str) -> Sprite { Sprite::named(&format!("sokoban.{name}")) }"#;
    for (code, slip) in [
        (r#"Button::new(tr!("back")).icon("arrow")"#, "arrow"),
        (r#"canvas.sprite_at(if is_won("a") { "ui.star" } else { "ui.blank" }, at, "b")"#, "ui.blank"),
        (r#"Sprite::named(&format!("snake.ring-{width}"))"#, "snake.ring-{width}"),
        (r#"[(Undo, "icon.undo"), (Redo, "icon.forward")]"#, "icon.forward"),
        (r#"[(Classic, "snake.paech-large")]"#, "snake.paech-large"),
        (r#"canvas.sprite(tile("crate"), rect)"#, "sokoban.crate"),
        (r#"["box", "box.won"].map(tile)"#, "sokoban.box.won"),
        (r#"let name = match cell { A => "goal", B => "hole" }; tile(name)"#, "sokoban.hole"),
    ] {
        let sources = [Source::new("game/art.rs", helper), Source::new("game/draw.rs", code)];
        assert_eq!(unknown(all_names(&sources)), [slip], "{code}");
    }
}

#[test]
#[should_panic = "no sprite snake.disc-3"]
fn a_computed_name_that_is_wrong_fails_when_it_is_looked_up() {
    Sprite::named(&format!("snake.disc-{}", 3));
}
