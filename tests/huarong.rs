//! Huarong Dao's commands, run as a script would run them.

use std::collections::HashSet;
use std::process::{Command, Output};

const CLASSIC: &str = "ACCBACCBDEEFDGHFI..J";

fn fangge(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fangge"));
    command.args(arguments.split(' ')).args(["--lang", "en"]).output().unwrap()
}

fn lines(bytes: &[u8]) -> Vec<String> {
    String::from_utf8_lossy(bytes).lines().map(String::from).collect()
}

/// Each row's status, cost and solution.
fn solved(arguments: &str) -> Vec<[String; 3]> {
    let output = fangge(&format!("solve huarong {arguments}"));
    assert!(output.status.success());
    let columns = |row: &String| [1, 2, 4].map(|column| row.split('\t').nth(column).unwrap().into());
    lines(&output.stdout)[1..].iter().map(columns).collect()
}

#[test]
fn the_classic_is_solved_in_moves_or_in_steps() {
    let [status, cost, solution] = &solved(CLASSIC)[0];
    assert_eq!((status.as_str(), cost.as_str(), solution.split(' ').count()), ("optimal", "81", 81));
    assert_eq!(solved(&format!("{CLASSIC} --steps"))[0][1], "116");
}

#[test]
fn every_kind_of_board_gets_its_row_in_its_own_letters() {
    let rows = solved("xx..xx.............. ABDFABDFEEGHICCJ.CC. ACCBACCBDEFGDEHGI..J ACCB");
    let expected =
        [["optimal", "1", "x:RDDD"], ["optimal", "0", ""], ["unsolvable", "", ""], ["invalid", "", ""]];
    assert_eq!(rows, expected);
    assert!(lines(&fangge("solve huarong ACCB").stderr)[0].contains("20 cells, not 4"));
}

#[test]
fn generated_layouts_differ_and_have_the_length_ordered() {
    let boards = lines(&fangge("generate huarong --moves 60 --seed 1 --count 5").stdout);
    assert_eq!(boards.iter().collect::<HashSet<_>>().len(), 5);
    assert!(solved(&boards.join(" ")).iter().all(|row| row[1] == "60"));
}

#[test]
fn a_length_that_cannot_be_made_is_a_wrong_argument() {
    for moves in ["0", "139", "many"] {
        let output = fangge(&format!("generate huarong --moves {moves}"));
        assert_eq!(output.status.code(), Some(2));
        assert_eq!(lines(&output.stderr), [format!("fangge: --moves takes 1–138, not \"{moves}\"")]);
    }
}
