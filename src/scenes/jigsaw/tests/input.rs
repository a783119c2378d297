//! Taps, drags, swipes and keys.

use super::*;
use crate::scenes::jigsaw::input::ARROWS_MOVE_GAP;

#[test]
fn a_tap_slides_the_whole_run_as_one_turn_and_a_stuck_tile_counts_nothing() {
    let mut game = Harness::opening(TWO_TO_GO);
    game.tap(at(&game, 1.5, 1.5));
    game.expect("Moves 0");
    game.tap(at(&game, 0.5, 0.5));
    game.expect("Moves 2");
    assert_eq!(board(&mut game), "0 2 3/1 5 6/4 7 8");
    game.key(KeyCode::Z);
    game.tap(at(&game, 2.5, 2.5));
    game.expect("Solved");
}

#[test]
fn a_drag_slides_its_run_unless_it_is_taken_back_or_cancelled() {
    let mut game = Harness::opening(TWO_TO_GO);
    game.drag(&[at(&game, 0.5, 0.5), at(&game, 0.5, 1.2), at(&game, 0.5, 0.5)]);
    game.touch(0, Phase::Press, at(&game, 0.5, 0.5));
    game.touch(0, Phase::Move, at(&game, 0.5, 1.2));
    game.touch(0, Phase::Cancel, at(&game, 0.5, 1.2));
    game.expect("Moves 0");
    game.drag(&[at(&game, 0.5, 0.5), at(&game, 0.6, 0.9), at(&game, 0.9, 2.9)]);
    assert_eq!(board(&mut game), "0 2 3/1 5 6/4 7 8");
}

#[test]
fn a_drag_from_a_tile_that_cannot_move_moves_no_other() {
    let mut game = Harness::opening(TWO_TO_GO);
    game.drag(&[(2.5, 0.2), (2.5, 0.8), (2.5, 1.4)].map(|(x, y)| at(&game, x, y)));
    game.expect("Moves 0");
}

#[test]
fn a_swipe_from_the_gap_moves_one_tile_for_each_leg() {
    let mut game = Harness::opening(TWO_TO_GO);
    let path = [(0.9, 2.1), (0.9, 2.7), (0.9, 3.3), (0.3, 3.3), (-0.4, 3.3)];
    game.drag(&path.map(|(x, y)| at(&game, x, y)));
    assert_eq!(board(&mut game), "1 2 3/5 0 6/4 7 8");
}

#[test]
fn a_key_during_a_drag_takes_the_run_from_the_finger() {
    let mut game = Harness::opening(TWO_TO_GO);
    game.touch(0, Phase::Press, at(&game, 0.5, 0.5));
    game.touch(0, Phase::Move, at(&game, 0.5, 1.2));
    game.arrows("L");
    game.touch(0, Phase::Release, at(&game, 0.5, 1.2));
    assert_eq!(board(&mut game), "1 2 3/4 5 6/7 0 8");
}

#[test]
fn a_setting_makes_the_arrows_move_the_gap() {
    let mut game = Harness::opening(TWO_TO_GO);
    game.app.cx.save.set(ARROWS_MOVE_GAP.name, true);
    game.arrows("RR");
    game.expect("Solved");
}
