//! The jigsaw's commands.

use super::*;

#[test]
fn solve_gives_each_board_its_row() {
    let boards = ["1 2 3/4 5 6/0 7 8", "1 0/3 4", "2 1/3 0", "1 2/2 0", "8 6 7/2 5 4/3 0 1"];
    let table = run(&[&["solve", "jigsaw", "--optimal"], &boards[..]].concat());
    assert_eq!(table.column(1), ["optimal", "optimal", "unsolvable", "invalid", "optimal"]);
    assert_eq!(table.column(2), ["2", "0", "", "", "31"]);
    assert_eq!(table.column(4)[0], "LL");
    assert_eq!(table.complaints, "fangge: puzzle 4: 2 is on the board twice.\n");
    assert_eq!(table.status, 0);
}

#[test]
fn a_seed_deals_the_same_boards_and_they_can_be_solved_in_no_time() {
    let order = "generate jigsaw --size 10x7 --missing random --seed 7 --count 3";
    let dealt = run_line(order).output;
    assert_eq!(dealt, run_line(order).output);
    let solve = [words("solve jigsaw --time-limit 0.001"), dealt.lines().collect()].concat();
    assert_eq!(run(&solve).column(1), ["solved"; 3]);
}

#[test]
fn an_order_that_cannot_be_made_is_a_wrong_argument() {
    run_line("generate jigsaw --size 1x5 --seed 1").assert_refused(2, "1x5");
    run_line("generate jigsaw --size 4x4 --missing first").assert_refused(2, "first");
}
