//! What the status line says.

use crate::app::harness::Harness;

#[test]
fn a_question_on_its_own_is_all_of_the_status_however_long_it_stands() {
    let mut game = Harness::new();
    game.drop_file("one.sok", b"#####\n#@$.#\n#####\nSolution\nR\n");
    game.settle();
    game.wait(1.0);
    assert_eq!(game.status(), crate::words::tr!("solutions.whose", count = 1));
}
