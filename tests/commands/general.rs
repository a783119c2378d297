//! What all commands share: help, exit statuses, language and records.

use std::fs;
use std::io::Read;

use super::*;

const SAVES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves");

#[test]
fn help_and_version_work_in_the_systems_language_unless_another_is_given() {
    assert_eq!(run_line("--version").output, format!("fangge {}\n", env!("CARGO_PKG_VERSION")));
    assert!(run_line("solve --help").output.contains("fangge solve huarong BOARD..."));
    let in_china = |line| finish(command(&words(line)).env("LANG", "zh_CN.UTF-8"), "").output;
    assert!(in_china("--help").starts_with("方格"));
    assert!(in_china("--help --lang=en").starts_with("Fangge"));
}

#[test]
fn a_mistake_gets_its_status_and_one_line_that_names_it() {
    let mistakes: [(&[&str], _, _); 10] = [
        (&["fly"], 2, "\"fly\" is not expected"),
        (&["--fly"], 2, "\"--fly\" is not expected"),
        (&["solve"], 2, "sokoban|huarong|jigsaw|lanterns is missing"),
        (&["solve", "snake"], 2, "not \"snake\""),
        (&["--lang", "fr"], 2, "--lang takes en|zh"),
        (&["records", "--data-dir"], 2, "--data-dir needs a value"),
        (&["play"], 2, "ID|FILE is missing"),
        (&["play", "huarong:ABC"], 2, "20"),
        (&["play", "no\x1b[2Jsuch.xsb"], 1, "no [2Jsuch.xsb: there is no such file"),
        (&["play", SAVES], 1, "it is a folder"),
    ];
    for (arguments, status, cause) in mistakes {
        run(arguments).assert_refused(status, cause);
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let mut endless = command(&["generate", "jigsaw", "--size", "9x9", "--count", "1000000"]);
    let mut child = endless.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[cfg(unix)]
fn an_export_that_lacks_something_fails_and_names_it() {
    let folder = empty_folder("lacking");
    fs::write(folder.join("archive"), "").unwrap();
    fs::create_dir_all(folder.join("packs/odd.sok")).unwrap();
    let Outcome { status, output, complaints } = run(&["export", "--data-dir", folder.to_str().unwrap()]);
    assert_eq!(status, 1);
    assert!(complaints.contains("archive") && complaints.contains("packs/odd.sok"), "{complaints}");
    assert!(output.starts_with("fangge-save 3"));
}

#[test]
fn progress_and_packs_move_between_saves_by_export_and_import() {
    let folder = empty_folder("transfer");
    let at = |save: &str, arguments: &[&str]| {
        finish(command(arguments).args(["--data-dir", save]).current_dir(&folder), "")
    };
    let write = |name: &str, text: &str| fs::write(folder.join(name), text).unwrap();

    assert!(at("one", &["import", &format!("{SAVES}/version-1-export.txt")]).output.contains("5 bests"));
    write("tiny.xsb", "#####\n#@$.#\n#####\n");
    assert_eq!(at("one", &["import", "tiny.xsb"]).output, "Kept as the pack tiny.xsb. Levels: 1.\n");
    write("export.txt", &at("one", &["export"]).output);
    assert!(at("two", &["import", "export.txt"]).output.contains("2 packs"));
    assert_eq!(at("two", &["records"]), at("one", &["records"]));
    assert!(at("two", &["import", "export.txt"]).output.starts_with("Nothing was added"));

    write("letter.txt", "Dear Sir");
    for (save, file, cause) in
        [("two", "letter.txt", "neither"), ("letter.txt", "export.txt", "cannot be saved")]
    {
        at(save, &["import", file]).assert_refused(1, cause);
    }
}

#[test]
fn records_prints_the_bests_and_writes_nothing() {
    let folder = empty_folder("records").join("data");
    let records = || run(&["records", "--data-dir", folder.to_str().unwrap()]);
    assert_eq!(records().output, "game\tpuzzle\tbest\tseconds\n");
    fs::create_dir(&folder).expect("it has made no folder");
    let save = "fangge-save 1\nbest\tjigsaw\t3x3\t31\t31\t9250\t=\tL\nsolved\thuarong\thelped\nend\n";
    fs::write(folder.join("save.txt"), save).unwrap();
    let output = "game\tpuzzle\tbest\tseconds\njigsaw\t3x3\t31\t9.2\n".into();
    assert_eq!(records(), Outcome { status: 0, output, complaints: String::new() });
}
