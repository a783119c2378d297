//! Sokoban's commands, run as a script would run them.

use std::io::Write;
use std::process::{Command, Stdio};

const GOOD: &str = "#####\n#@$.#\n#####\n";
const STUCK: &str = "#####\n#$@.#\n#####\n";
const BAD: &str = "######\n#@$$.#\n######\n";

/// The exit status, standard output and standard error.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_fangge"))
        .args(["--lang", "en"].into_iter().chain(arguments.split(' ')))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A refusal may come before the input is read.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn column(table: &str, index: usize) -> Vec<&str> {
    table.lines().skip(1).map(|row| row.split('\t').nth(index).unwrap()).collect()
}

#[test]
fn a_file_is_rewritten_clean_and_its_bad_level_named() {
    let file = format!("; Set\r\n\r\n5#|#@$.#|5#\r\n; One\r\nSolution: r\r\n\r\n{BAD}; Two\x1b\n\n{STUCK}");
    let (status, clean, complaints) = run("levels -", &file);
    assert_eq!(clean, format!("Collection: Set\n\n{GOOD}Title: One\nSolution\nR\n\n{STUCK}Title: 3\n\n"));
    assert_eq!(complaints, "fangge: Level 2 (Two): There are more boxes (2) than goals (1).\n");
    assert_eq!((status, run("levels -", &clean).1), (0, clean));
}

#[test]
fn every_level_gets_its_row() {
    let file = [BAD, STUCK, GOOD, "####\n#@*#\n####\n"].join("\n");
    let (status, table, _) = run("solve sokoban - --optimal", &file);
    assert_eq!((status, column(&table, 1)), (0, vec!["invalid", "unsolvable", "optimal", "optimal"]));
    assert_eq!((column(&table, 2), column(&table, 4)), (vec!["", "", "1", "0"], vec!["", "", "R", ""]));
    assert_eq!(column(&run("solve sokoban - --level 3", &file).1, 0), ["3"]);
}

#[test]
fn generated_levels_read_back_and_solve_at_their_par() {
    for order in ["--size 12x9 --boxes 1 --difficulty 6.5", "--size 6x6 --boxes 3 --difficulty 2"] {
        let command = format!("generate sokoban {order} --seed 5 --count 3");
        let (status, levels, _) = run(&command, "");
        assert_eq!((status, &run(&command, "").1), (0, &levels));
        let pars = levels.lines().filter_map(|line| line.strip_prefix("Par: ")?.strip_suffix(" proven"));
        assert_eq!(column(&run("solve sokoban - --optimal", &levels).1, 2), pars.collect::<Vec<_>>());
        assert_eq!(run("levels -", &levels).1.matches("\nSolution\n").count(), 3);
    }
}

#[test]
fn a_refusal_is_one_line_that_names_its_cause() {
    for (arguments, input, expected, cause) in [
        ("levels -", "no level here", 1, "No Sokoban level"),
        ("levels -", "999999999#", 1, "larger than 255×255"),
        ("levels no-such-file.xsb", "", 1, "Cannot read no-such-file.xsb: there is no such file"),
        ("solve sokoban - --level 2", GOOD, 2, "no level 2"),
        ("generate sokoban --size 4x4 --boxes 20 --difficulty 5", "", 2, "at most 4"),
        ("generate sokoban --size 2x9 --boxes 1 --difficulty 5", "", 2, "from 3 to 100"),
        ("generate sokoban --size 9x9 --boxes 1 --difficulty NaN", "", 2, "--difficulty"),
    ] {
        let (status, output, complaint) = run(arguments, input);
        assert_eq!((status, output.as_str(), complaint.lines().count()), (expected, "", 1), "{arguments}");
        assert!(complaint.contains(cause), "{complaint}");
    }
}
