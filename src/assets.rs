//! The text files under `assets/`, embedded by `build/assets.rs`.

const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// Every file below `folder` in name order, as its path from there and its text.
pub fn folder(folder: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.iter().filter_map(move |&(path, text)| Some((path.strip_prefix(folder)?.strip_prefix('/')?, text)))
}

/// The lines that carry content: not blank, and not a `#` comment.
pub fn content_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Finds a file among those that `platform::late_assets` gives. `folder` lists such a file with no text.
pub fn find_late(late_assets: &'static str, path: &str) -> Option<&'static str> {
    late_assets.split('\0').find_map(|file| file.strip_prefix(path)?.strip_prefix('\n'))
}
