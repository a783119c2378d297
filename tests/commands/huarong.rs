//! Huarong Dao's commands.

use std::collections::HashSet;

use super::*;

const CLASSIC: &str = "ACCBACCBDEEFDGHFI..J";

/// Each row's status, cost and solution.
fn solved(arguments: &str) -> Vec<[String; 3]> {
    let table = run_line(&format!("solve huarong {arguments}"));
    assert_eq!(table.status, 0);
    let columns = |row: &str| [1, 2, 4].map(|column| row.split('\t').nth(column).unwrap().into());
    table.output.lines().skip(1).map(columns).collect()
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
    assert!(run_line("solve huarong ACCB").complaints.contains("20 cells, not 4"));
}

#[test]
fn generated_layouts_differ_and_have_the_length_ordered() {
    let boards = run_line("generate huarong --moves 60 --seed 1 --count 5").output;
    assert_eq!(boards.lines().collect::<HashSet<_>>().len(), 5);
    assert!(solved(&boards).iter().all(|row| row[1] == "60"));
}

#[test]
fn a_length_that_cannot_be_made_is_a_wrong_argument() {
    for moves in ["0", "139", "many"] {
        let cause = format!("fangge: --moves takes 1–138, not \"{moves}\"\n");
        run_line(&format!("generate huarong --moves {moves}")).assert_refused(2, &cause);
    }
}
