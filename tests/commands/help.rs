//! `--help` against what the commands really take.

use std::collections::BTreeSet;
use std::fs;

use super::run_line;

const FOR_EVERY_COMMAND: [&str; 6] = ["--data-dir", "--lang", "-h", "--help", "-V", "--version"];
/// No command takes it, so each stops before doing anything.
const NO_FLAG: &str = "--no-such-flag";

/// The strings in `src/cli` that could be a command, a game or a flag.
fn words_in_the_source() -> BTreeSet<String> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/cli")).unwrap();
    let source: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let is_word = |text: &&str| text.len() > 1 && text.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
    source.split('"').filter(is_word).map(String::from).collect()
}

/// Each with its game, if it takes one.
fn commands(words: &BTreeSet<String>) -> Vec<String> {
    let mut commands = Vec::new();
    for word in words.iter().filter(|word| !word.starts_with('-')) {
        let complaint = run_line(&format!("{word} {NO_FLAG}")).complaints;
        match complaint.trim_start_matches("fangge: ").split_once(" is missing") {
            Some((games, _)) => commands.extend(games.split('|').map(|game| format!("{word} {game}"))),
            None if complaint.contains(NO_FLAG) => commands.push(word.clone()),
            None => {}
        }
    }
    commands
}

fn takes(command: &str, flag: &str) -> bool {
    let required = match command {
        "generate sokoban" => "--size 6x6 --boxes 2 --difficulty 1",
        "generate huarong" => "--moves 1",
        "generate jigsaw" | "autoplay snake" => "--size 6x6",
        _ => "",
    };
    let line = format!("{command} {required} {flag} {NO_FLAG}");
    !run_line(&line).complaints.contains(&format!("\"{flag}\" is not expected"))
}

fn flags_in(text: &str) -> BTreeSet<&str> {
    text.split([' ', '\n', ',', '[', ']']).filter(|word| word.starts_with('-')).collect()
}

#[test]
fn help_lists_each_command_with_just_the_flags_that_it_takes_in_both_languages() {
    let helps = ["en", "zh"].map(|language| run_line(&format!("--help --lang {language}")).output);
    for help in &helps {
        assert!(flags_in(help).is_superset(&FOR_EVERY_COMMAND.into()), "{help}");
    }
    let words = words_in_the_source();
    let commands = commands(&words);
    assert!(commands.len() >= 13, "the scan finds too few: {commands:?}");
    let is_own_flag = |word: &&str| word.starts_with('-') && !FOR_EVERY_COMMAND.contains(word);
    for command in commands {
        let flags = words.iter().map(String::as_str).filter(is_own_flag);
        let taken: BTreeSet<_> = flags.filter(|flag| takes(&command, flag)).collect();
        for help in &helps {
            let usage = help.lines().find(|line| line.starts_with(&format!("  fangge {command}")));
            assert_eq!(flags_in(usage.expect(&command)), taken, "{command}");
        }
    }
}
