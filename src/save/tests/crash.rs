//! Real processes saving to a real disk: killed, and two at once.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use super::*;

const SAVED: &str = "saved ";

/// The other tests start this one as a process. It records wins, and reports each once it is on disk.
#[test]
#[ignore = "a child process of the other tests"]
fn saver() {
    let given = |name| env::var(name).unwrap();
    let mut save = Save::open(platform::storage(Some(given("FOLDER").into())));
    for number in 0..given("WINS").parse().unwrap() {
        let key = format!("{}-{number}", given("NAME"));
        save.record(jigsaw::GAME, &key, Some(BestRun { solution: "LURD".repeat(50), ..BestRun::default() }));
        assert_eq!(save.notices, []);
        println!("\n{SAVED}{key}");
    }
}

fn start_saver(folder: &Path, name: usize, wins: usize) -> (Child, impl Iterator<Item = String>) {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["save::tests::crash::saver", "--exact", "--ignored", "--nocapture"]).stdout(Stdio::piped());
    let mut child = command
        .env("FOLDER", folder)
        .env("NAME", name.to_string())
        .env("WINS", wins.to_string())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    (child, lines.filter_map(|line| Some(line.strip_prefix(SAVED)?.to_string())))
}

fn scratch(name: &str) -> PathBuf {
    env::temp_dir().join(format!("fangge-{name}-{}", std::process::id()))
}

fn assert_holds(folder: &Path, keys: &[String]) {
    let save = Save::peek(platform::storage(Some(folder.into()))).unwrap();
    assert_eq!(save.notices, []);
    assert_eq!(keys.iter().find(|key| save.bests(jigsaw::GAME, key).is_none()), None);
}

#[test]
fn two_hundred_kills_in_the_middle_of_saving_lose_no_best() {
    let (folder, mut random, mut keys) = (scratch("kills"), Random::new(7), Vec::new());
    for round in 0..200 {
        let (mut child, mut saved) = start_saver(&folder, round, 1_000_000);
        keys.push(saved.next().expect("it saves"));
        thread::sleep(Duration::from_micros(random.below(3000) as u64));
        child.kill().unwrap();
        keys.extend(saved);
        assert!(!child.wait().unwrap().success());
        assert_holds(&folder, &keys);
    }
    fs::remove_dir_all(folder).unwrap();
}

#[test]
#[cfg(unix)]
fn a_folder_that_cannot_be_listed_is_named_by_every_export() {
    let folder = scratch("unlisted");
    fs::create_dir_all(&folder).unwrap();
    for name in [ARCHIVE, "packs"] {
        fs::write(folder.join(name), "").unwrap();
    }
    let mut save = Save::peek(platform::storage(Some(folder.clone()))).unwrap();
    for _ in 0..2 {
        save.export();
        assert_eq!(causes(&save), ["save.cannot-read-part", "save.left-out"]);
        save.notices.clear();
    }
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn two_processes_saving_at_once_lose_nothing() {
    let (folder, mut keys) = (scratch("pair"), Vec::new());
    for (mut child, saved) in [0, 1].map(|name| start_saver(&folder, name, 100)) {
        keys.extend(saved);
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(keys.len(), 200);
    assert_holds(&folder, &keys);
    fs::remove_dir_all(folder).unwrap();
}
