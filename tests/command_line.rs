//! What all commands of the real binary share: help, exit statuses, language and records.

use std::io::Read;
use std::process::{Command, Stdio};

const SAVES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves");

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fangge"));
    command.env_clear().env("HOME", env!("CARGO_TARGET_TMPDIR")).args(arguments);
    command
}

/// The exit status, standard output and standard error.
fn run(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn help_and_version_work_in_the_systems_language_unless_another_is_given() {
    assert_eq!(run(&mut command(&["--version"])).1, format!("fangge {}\n", env!("CARGO_PKG_VERSION")));
    assert!(run(&mut command(&["solve", "--help"])).1.contains("fangge solve huarong BOARD..."));
    assert!(run(command(&["--help"]).env("LANG", "zh_CN.UTF-8")).1.starts_with("方格"));
    assert!(run(command(&["--help", "--lang=en"]).env("LANG", "zh_CN.UTF-8")).1.starts_with("Fangge"));
}

#[test]
fn a_mistake_gets_its_status_and_one_line_that_names_it() {
    let mistakes: [(&[&str], _, _); 10] = [
        (&["fly"], 2, "\"fly\" is not expected"),
        (&["--fly"], 2, "\"--fly\" is not expected"),
        (&["solve"], 2, "sokoban|huarong|jigsaw is missing"),
        (&["solve", "snake"], 2, "not \"snake\""),
        (&["--lang", "fr"], 2, "--lang takes en|zh"),
        (&["records", "--data-dir"], 2, "--data-dir needs a value"),
        (&["play"], 2, "ID|FILE is missing"),
        (&["play", "huarong:ABC"], 2, "20"),
        (&["play", "no\x1b[2Jsuch.xsb"], 1, "no [2Jsuch.xsb: there is no such file"),
        (&["play", SAVES], 1, "it is a folder"),
    ];
    for (arguments, status, cause) in mistakes {
        let (code, output, complaint) = run(&mut command(arguments));
        assert_eq!((code, output.as_str(), complaint.lines().count()), (status, "", 1), "{arguments:?}");
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let mut endless = command(&["generate", "jigsaw", "--size", "9x9", "--count", "1000000"]);
    let mut child = endless.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn progress_and_packs_move_between_saves_by_export_and_import() {
    let folder = format!("{}/transfer", env!("CARGO_TARGET_TMPDIR"));
    std::fs::remove_dir_all(&folder).ok();
    std::fs::create_dir(&folder).unwrap();
    let at = |save: &str, arguments: &[&str]| {
        run(command(arguments).args(["--data-dir", save]).current_dir(&folder))
    };
    let write = |name: &str, text: &str| std::fs::write(format!("{folder}/{name}"), text).unwrap();

    assert!(at("one", &["import", &format!("{SAVES}/version-1-export.txt")]).1.contains("5 bests"));
    write("tiny.xsb", "#####\n#@$.#\n#####\n");
    assert_eq!(at("one", &["import", "tiny.xsb"]).1, "Kept as the pack tiny.xsb. Levels: 1.\n");
    write("export.txt", &at("one", &["export"]).1);
    assert!(at("two", &["import", "export.txt"]).1.contains("2 packs"));
    assert_eq!(at("two", &["records"]), at("one", &["records"]));
    assert!(at("two", &["import", "export.txt"]).1.starts_with("Nothing was added"));

    write("letter.txt", "Dear Sir");
    for (save, file, cause) in
        [("two", "letter.txt", "neither"), ("letter.txt", "export.txt", "cannot be saved")]
    {
        let (status, output, complaint) = at(save, &["import", file]);
        assert_eq!((status, output.as_str(), complaint.lines().count()), (1, "", 1));
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn records_prints_the_bests_and_writes_nothing() {
    let folder = format!("{}/records", env!("CARGO_TARGET_TMPDIR"));
    std::fs::remove_dir_all(&folder).ok();
    assert_eq!(run(&mut command(&["records", "--data-dir", &folder])).1, "game\tpuzzle\tbest\tseconds\n");
    std::fs::create_dir(&folder).expect("it has made no folder");
    let save = "fangge-save 1\nbest\tjigsaw\t3x3\t31\t31\t9250\t=\tL\nsolved\thuarong\thelped\nend\n";
    std::fs::write(format!("{folder}/save.txt"), save).unwrap();
    let table = run(&mut command(&["records", "--data-dir", &folder]));
    assert_eq!(table, (0, "game\tpuzzle\tbest\tseconds\njigsaw\t3x3\t31\t9.2\n".into(), String::new()));
}
