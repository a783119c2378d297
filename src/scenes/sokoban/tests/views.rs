//! How boards are fitted to the screen: their size, turning, and the overview.

use super::*;
use crate::ui::layout::vec2;

const WIDE: &str = "sokoban:18#|#@$-.12-#|#16-#|#16-#|18#";

fn cave(side: usize) -> String {
    let rows = format!("#{side}-#|").repeat(side - 1);
    format!("sokoban:{0}#|#@$-.{1}-#|{rows}{0}#;budget=2", side + 2, side - 4)
}

#[test]
fn a_wide_level_is_turned_on_a_phone_and_its_moves_stay_true() {
    let mut game = Harness::opening(WIDE);
    let board = game.mark("board");
    assert!(board.h > board.w);
    game.arrows("D");
    game.expect("Pushes 1");
    game.drag(&[board.center(), board.center() - vec2(30.0, 0.0)]);
    // The bottom left of the floor is now at the top left.
    game.tap(board.point() + Vec2::splat(1.5 * board.w / 5.0));
    game.expect("Moves 4");
    press_all(&mut game, &["More", "Tools", "Copy moves"]);
    assert!(matches!(game.copied(), Some("Rddl" | "Rdld")), "{:?}", game.copied());

    press_all(&mut game, &["More", "Tools", "Turn back"]);
    assert!(game.mark("board").w > game.mark("board").h);
    game.arrows("UURR");
    game.settle();
    game.expect("Solved");
}

#[test]
fn a_default_cave_starts_close_up_and_its_overview_shows_it_all() {
    let mut game = Harness::opening(&cave(20));
    let close = side(&game);
    assert!(close >= 0.7 * game.screen.finger);
    game.audit();
    game.tap(game.mark("overview").center());
    assert!(game.mark("board").w <= game.screen.rect.w);
    game.expect("Moves 0");
    press_all(&mut game, &["More", "Tools", "Zoom in"]);
    assert_eq!(side(&game), close);
}

#[test]
fn a_cave_that_is_half_rock_starts_with_its_floor_in_sight() {
    let [floor, rock] = ["#20-#|".repeat(15), "22#|".repeat(14)];
    let game = Harness::opening(&format!("sokoban:22#|{floor}#@$-.16-#|{rock}22#;budget=2"));
    let board = game.mark("board");
    let foot_of_floor = board.y + board.h * 17.0 / 32.0;
    assert!(foot_of_floor > 0.7 * game.screen.rect.h, "{foot_of_floor}");
}

#[test]
fn a_board_of_any_size_fills_the_width_of_a_phone() {
    for side in 5..=12 {
        let game = Harness::opening(&cave(side));
        let filled = game.mark("board").w / game.app.cx.ui.safe_area().w;
        assert!((0.95..1.01).contains(&filled), "{side}: {filled}");
    }
}
