//! Keys, fingers and the mouse on the board.

use super::*;
use crate::ui::input::{Input, Key, KeyCode, Phase, Pointer};
use crate::ui::layout::vec2;

const HALL: &str = "sokoban:9#|#7-#|#@3-$2-#|#7-#|#5-.-#|9#";
const FIELD: &str = "sokoban:90#|#@$.85-#|#88-#|#88-#|90#";

fn upright(link: &str) -> Harness {
    let mut game = Harness::opening(link);
    press_all(&mut game, &["More", "Tools", "Turn back"]);
    game
}

fn mouse(game: &mut Harness, points: &[Vec2]) {
    game.touch(Pointer::MOUSE, Phase::Press, points[0]);
    points[1..].iter().for_each(|&at| game.touch(Pointer::MOUSE, Phase::Move, at));
    game.touch(Pointer::MOUSE, Phase::Release, points[points.len() - 1]);
}

#[test]
fn keys_walk_and_push_and_a_blocked_step_counts_nothing() {
    let mut game = Harness::opening(HALL);
    game.audit();
    game.arrows("LRRRRUR");
    game.expect("Moves 6. Pushes 1");
    game.arrows("DD");
    game.settle();
    game.expect("Solved");
    game.audit();
}

#[test]
fn a_tap_walks_there_and_a_box_is_sent_as_one_turn() {
    let mut game = Harness::opening(HALL);
    tap(&mut game, 2, 4);
    game.expect("Moves 3. Pushes 0");
    tap(&mut game, 5, 2);
    game.expect("send the box");
    game.audit();
    tap(&mut game, 2, 3);
    game.expect("Pushes 4");
    game.key(KeyCode::Z);
    game.expect("Moves 3. Pushes 0");
}

#[test]
fn a_tap_on_a_wall_or_off_the_board_does_nothing() {
    let mut game = Harness::opening(HALL);
    for (x, y) in [(0, 0), (4, -2), (5, 2), (4, 8), (5, 2), (5, 2)] {
        tap(&mut game, x, y);
    }
    game.expect("Moves 0");
    assert!(!game.status().contains("send the box"));
}

#[test]
fn the_mouse_drags_a_box_but_a_finger_steps() {
    let mut game = Harness::opening(HALL);
    let path = [middle_of(&game, 5, 2), middle_of(&game, 6, 4)];
    game.drag(&path);
    game.expect("Moves 1. Pushes 0");
    mouse(&mut game, &path);
    game.expect("Pushes 3");
    game.settle();
    game.expect("Solved");
}

#[test]
fn a_long_flick_is_one_step_and_a_held_finger_walks_up_to_the_box() {
    let mut game = Harness::opening(HALL);
    let path: Vec<_> = (1..7).map(|x| middle_of(&game, x, 3)).collect();
    game.drag(&path);
    game.expect("Moves 1.");
    game.touch(0, Phase::Press, path[0]);
    game.touch(0, Phase::Move, path[1]);
    game.wait(2.0);
    game.expect("Moves 3. Pushes 0");
    game.touch(0, Phase::Release, path[1]);
    game.touch(0, Phase::Press, path[0]);
    game.touch(0, Phase::Move, path[1]);
    game.wait(2.0);
    game.expect("Moves 5. Pushes 2");
}

#[test]
fn a_pinch_zooms_and_never_moves() {
    let mut game = upright(FIELD);
    let (before, at) = (side(&game), game.screen.rect.center());
    game.touch(0, Phase::Press, at);
    game.touch(0, Phase::Move, at + vec2(20.0, 0.0));
    game.touch(1, Phase::Press, at - vec2(20.0, 0.0));
    game.touch(0, Phase::Move, at + vec2(60.0, 0.0));
    game.touch(1, Phase::Release, at - vec2(20.0, 0.0));
    game.touch(0, Phase::Move, at + vec2(60.0, 40.0));
    game.wait(1.0);
    game.touch(0, Phase::Release, at + vec2(60.0, 40.0));
    game.expect("Moves 0");
    assert_eq!(side(&game), 2.0 * before);
}

#[test]
fn the_view_zooms_pans_and_follows_the_keeper() {
    let mut game = upright(FIELD);
    let (close, screen) = (side(&game), game.screen.rect);
    game.arrows(&format!("D{}", "R".repeat(60)));
    game.settle();
    assert!(screen.contains(middle_of(&game, 61, 2)) && !screen.contains(middle_of(&game, 1, 2)));
    (0..5).for_each(|_| game.input(Input::Key(Key { shift: true, ..Key::plain(KeyCode::Left) })));
    mouse(&mut game, &[screen.center(), screen.center() + vec2(50.0, 0.0)]);
    game.settle();
    game.expect("Moves 61");
    assert!(!screen.contains(middle_of(&game, 61, 2)));
    game.arrows("R");
    game.settle();
    assert!(screen.contains(middle_of(&game, 62, 2)));

    game.key(KeyCode::Equal);
    assert!(side(&game) > close);
    game.input(Input::Wheel(-40.0));
    assert!(game.mark("board").w <= screen.w);
    press_all(&mut game, &["More", "Tools", "Zoom in"]);
    assert_eq!(side(&game), close);
}

#[test]
fn a_stuck_box_is_marked_unless_that_is_switched_off() {
    let mut game = Harness::opening(HALL);
    game.arrows("RRRRR");
    game.expect("is stuck");
    game.key(KeyCode::Z);
    assert!(!game.status().contains("is stuck"));
    game.key(KeyCode::Y);
    press_all(&mut game, &["More", "Settings", "Mark stuck boxes", "Back"]);
    assert!(game.status().contains("Pushes 2") && !game.status().contains("is stuck"));
}

#[test]
fn moves_and_boards_are_copied_and_pasted() {
    let mut game = Harness::opening(HALL);
    game.paste("rrrR");
    press_all(&mut game, &["More", "Tools", "Copy moves"]);
    assert_eq!(game.copied(), Some("rrrR"));
    game.paste("uuu");
    game.expect("Move 2 (u) walks into a wall");
    game.expect("Moves 4");
    press_all(&mut game, &["More", "Tools", "Copy board"]);
    let board = game.copied().unwrap().to_string();
    game.paste("rrrRurDD");
    game.settle();
    game.expect("With help");
    game.paste(&board);
    assert_eq!(level(&game).player(), Cell::new(5, 2));
}

#[test]
fn a_hint_shows_the_way_to_the_end() {
    let mut game = Harness::opening(HALL);
    press_all(&mut game, &["Hint", "Show"]);
    game.expect("Solved");
}
