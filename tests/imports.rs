//! Holds the order of imports that `docs/architecture.md` describes.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// Each may import only those after it.
const LAYERS: [&str; 11] =
    ["app", "scenes", "kit", "cli", "ui", "words", "save", "platform", "photo", "rules", "assets"];
/// The one list of games, and the commands, which take a game by name.
const MAY_NAME_GAMES: [&str; 4] = ["rules/game.rs", "rules/mod.rs", "scenes/mod.rs", "cli/"];
/// The table of bindings, the readers of the keyboard, and the tests' stand-in for one.
const MAY_NAME_KEYS: [&str; 4] = ["app/harness.rs", "ui/input.rs", "ui/keymap.rs", "ui/listener.rs"];
/// Test code, though its path does not say so.
const TOY_PUZZLE: &str = "rules/puzzle/toy.rs";

struct Source {
    /// From `src/`.
    path: String,
    /// Without comments and tests, which may use the harness and any game.
    code: String,
}

fn sources_in(folder: &str) -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Vec::new();
    for entry in fs::read_dir(root.join(folder)).unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().to_str().unwrap());
        if path.contains("tests") || path == TOY_PUZZLE {
            continue;
        }
        if entry.path().is_dir() {
            sources.extend(sources_in(&path));
        } else {
            sources.push(Source { path, code: code_of(&fs::read_to_string(entry.path()).unwrap()) });
        }
    }
    sources
}

fn code_of(text: &str) -> String {
    let is_test_block =
        |pair: &[&str]| pair[0] == "#[cfg(test)]" && pair[1].contains("mod ") && pair[1].ends_with('{');
    let lines: Vec<_> = text.lines().collect();
    let end = lines.windows(2).position(is_test_block).unwrap_or(lines.len());
    let code = lines[..end].iter().filter(|line| !line.trim_start().starts_with("//"));
    code.copied().collect::<Vec<_>>().join("\n")
}

fn all_sources() -> Vec<Source> {
    let sources: Vec<_> =
        LAYERS.iter().filter(|&&layer| layer != "assets").flat_map(|layer| sources_in(layer)).collect();
    assert!(sources.len() > 100);
    sources
}

/// The names that follow `prefix`, be it `prefix::name` or `prefix::{one, other}`.
fn names_after<'a>(code: &'a str, prefix: &str) -> BTreeSet<&'a str> {
    let first_word =
        |path: &'a str| path.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
    let names = |rest: &'a str| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').map(first_word).collect(),
        None => vec![first_word(rest)],
    };
    code.split(&format!("{prefix}::")).skip(1).flat_map(names).collect()
}

fn games() -> BTreeSet<String> {
    let folder = |source: Source| Some(source.path.strip_prefix("scenes/")?.split_once('/')?.0.to_string());
    sources_in("scenes").into_iter().filter_map(folder).filter(|name| name != "home").collect()
}

/// Lantern Night borrows the other games' figures, and the town is full of lanterns. So between it and the rest,
/// only a module's path counts.
fn names_game(path: &str, code: &str, game: &str) -> bool {
    if game == "lanterns" || path.contains("/lanterns/") {
        return code.contains(&format!("{game}::")) || names_after(code, "rules").contains(game);
    }
    code.to_lowercase().contains(game)
}

#[test]
fn imports_point_down_the_layers() {
    for Source { path, code } in all_sources() {
        let rank = LAYERS.iter().position(|layer| path.starts_with(layer)).unwrap();
        for name in names_after(&code, "crate") {
            assert!(!LAYERS[..rank].contains(&name), "{path} imports {name}");
        }
    }
}

#[test]
fn no_folder_of_scenes_imports_another() {
    for Source { path, code } in sources_in("scenes") {
        let folder = path.split('/').nth(1).unwrap();
        assert!(
            names_after(&code, "scenes").iter().all(|&name| name == folder),
            "{path} imports a neighbour"
        );
        let depth = path.trim_end_matches("/mod.rs").matches('/').count();
        assert!(depth == 0 || !code.contains(&"super::".repeat(depth)), "{path} climbs out of its folder");
    }
}

#[test]
fn only_a_games_own_folders_name_it() {
    let games = games();
    assert!(games.len() >= 4);
    for Source { path, code } in all_sources() {
        let may_name_any = MAY_NAME_GAMES.iter().any(|place| path.starts_with(place));
        for game in games.iter().filter(|game| !may_name_any && !path.contains(&format!("/{game}/"))) {
            assert!(!names_game(&path, &code, game), "{path} names {game}");
        }
    }
}

#[test]
fn only_the_platform_asks_what_it_is_built_for() {
    for Source { path, code } in all_sources() {
        let asks = ["target_arch", "target_os", "cfg(windows", "cfg!(windows", "cfg(unix"]
            .iter()
            .any(|cfg| code.contains(cfg));
        assert!(!asks || path.starts_with("platform/"), "{path}");
    }
}

#[test]
fn only_the_keymap_and_input_name_keys() {
    let naming = all_sources().into_iter().filter(|source| source.code.contains("KeyCode"));
    let paths: BTreeSet<_> = naming.map(|source| source.path).collect();
    assert_eq!(paths, MAY_NAME_KEYS.map(String::from).into());
}
