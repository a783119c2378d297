//! The jigsaw's commands, through the real binary.

use std::process::{Command, Output};

fn fangge(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_fangge")).args(arguments).args(["--lang", "en"]).output().unwrap()
}

fn lines(bytes: &[u8]) -> Vec<&str> {
    std::str::from_utf8(bytes).unwrap().lines().collect()
}

#[test]
fn solve_gives_each_board_its_row() {
    let boards = ["1 2 3/4 5 6/0 7 8", "1 0/3 4", "2 1/3 0", "1 2/2 0", "8 6 7/2 5 4/3 0 1"];
    let output = fangge(&[&["solve", "jigsaw", "--optimal"], &boards[..]].concat());
    let rows: Vec<Vec<_>> = lines(&output.stdout)[1..].iter().map(|row| row.split('\t').collect()).collect();
    let verdicts: Vec<_> = rows.iter().map(|row| (row[1], row[2])).collect();
    assert_eq!(
        verdicts,
        [("optimal", "2"), ("optimal", "0"), ("unsolvable", ""), ("invalid", ""), ("optimal", "31")]
    );
    assert_eq!(rows[0][4], "LL");
    assert_eq!(lines(&output.stderr), ["fangge: puzzle 4: 2 is on the board twice."]);
    assert!(output.status.success());
}

#[test]
fn a_seed_deals_the_same_boards_and_they_can_be_solved_in_no_time() {
    let order =
        ["generate", "jigsaw", "--size", "10x7", "--missing", "random", "--seed", "7", "--count", "3"];
    let dealt = fangge(&order).stdout;
    assert_eq!(dealt, fangge(&order).stdout);
    let solved = fangge(&[&["solve", "jigsaw", "--time-limit", "0.001"], &lines(&dealt)[..]].concat()).stdout;
    assert_eq!(lines(&solved).iter().filter(|row| row.contains("\tsolved\t")).count(), 3);
}

#[test]
fn an_order_that_cannot_be_made_is_a_wrong_argument() {
    for (order, cause) in
        [(["--size", "1x5", "--seed", "1"], "1x5"), (["--size", "4x4", "--missing", "first"], "first")]
    {
        let output = fangge(&[&["generate", "jigsaw"], &order[..]].concat());
        assert_eq!(output.status.code(), Some(2));
        assert!(matches!(lines(&output.stderr)[..], [line] if line.contains(cause)));
    }
}
