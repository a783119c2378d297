//! The editor and My levels.

use super::press_all;
use crate::app::harness::Harness;
use crate::kit::Request;
use crate::rules::sokoban::pack::Pack;
use crate::ui::input::{Input, Key, KeyCode, Phase};
use crate::ui::layout::{Vec2, vec2};

const CORRIDOR: &str = "#######\n#@ $ .#\n#######";

fn blank() -> Harness {
    let mut game = Harness::new();
    press_all(&mut game, &["Sokoban", "Workshop", "New level", "More", "Tools", "Clear all"]);
    game
}

fn editing(board: &str) -> Harness {
    let mut game = Harness::opening(&format!("sokoban:{board}"));
    press_all(&mut game, &["More", "Tools", "Edit this"]);
    game
}

fn on_paper(game: &Harness, x: i32, y: i32) -> Vec2 {
    let cell = game.mark("cell");
    cell.center() + vec2(x as f32, y as f32) * cell.w
}

fn stroke(game: &mut Harness, brush: &str, cells: &[(i32, i32)]) {
    game.press(brush);
    let points: Vec<_> = cells.iter().map(|&(x, y)| on_paper(game, x, y)).collect();
    game.drag(&points);
    game.settle();
}

fn draw_corridor(game: &mut Harness) {
    stroke(game, "Wall", &[(-3, -1), (3, -1), (3, 1), (-3, 1), (-3, 0)]);
    stroke(game, "Keeper", &[(-2, 0)]);
    stroke(game, "Box", &[(0, 0)]);
    stroke(game, "Goal", &[(2, 0)]);
}

fn board(game: &mut Harness) -> String {
    press_all(game, &["More", "Tools", "Copy board"]);
    game.copied().unwrap().into()
}

fn bodies(game: &Harness, shelf: &str) -> Vec<String> {
    game.app.cx.save.items(shelf).iter().map(|item| item.body.clone()).collect()
}

#[test]
fn a_new_level_is_a_sound_room_that_is_no_draft_until_it_is_changed() {
    let mut game = Harness::new();
    press_all(&mut game, &["Sokoban", "Workshop", "New level"]);
    game.expect("Solvable: par is 2 pushes.");
    assert!(bodies(&game, "sokoban.drafts").is_empty());
    press_all(&mut game, &["More", "Tools", "Clear all"]);
    game.expect("Draw a wall all round a room.");
    assert!(bodies(&game, "sokoban.drafts").is_empty());
    press_all(&mut game, &["Undo"]);
    game.expect("Solvable: par is 2 pushes.");
}

#[test]
fn a_level_drawn_by_touch_is_shared_by_link_and_won_at_the_other_end() {
    let mut game = blank();
    game.audit();
    draw_corridor(&mut game);
    game.expect("Solvable: par is 2 pushes.");
    game.audit();
    game.press("More");
    game.audit();
    game.press("Tools");
    game.audit();
    game.press("Copy puzzle ID");

    let mut friend = Harness::opening(game.copied().unwrap());
    friend.arrows("RRR");
    friend.settle();
    friend.expect("Solved! 2 pushes");
}

#[test]
fn the_watcher_follows_every_stroke_and_undo_takes_back_a_whole_one() {
    let mut game = editing("7#|#@$2-.#|#5-#|7#");
    game.expect("par is 3 pushes");
    stroke(&mut game, "Wall", &[(2, 0), (3, 0)]);
    game.expect("The wall has a gap.");
    game.press("Test");
    assert!(game.labels().contains(&"Wall"));
    press_all(&mut game, &["Undo"]);
    game.expect("par is 3 pushes");
    press_all(&mut game, &["More", "Redo"]);
    game.expect("The wall has a gap.");

    let mut game = editing("8#|#@$-$2.#|8#");
    game.expect("Unsolvable");
    game.press("Keep");
    assert!(bodies(&game, "sokoban.levels").is_empty());
}

#[test]
fn a_pinch_zooms_and_paints_nothing() {
    let mut game = blank();
    let side = game.mark("cell").w;
    game.touch(0, Phase::Press, on_paper(&game, 0, 0));
    game.touch(1, Phase::Press, on_paper(&game, 2, 0));
    game.touch(1, Phase::Move, on_paper(&game, 4, 0));
    game.touch(1, Phase::Release, on_paper(&game, 2, 0));
    game.touch(0, Phase::Release, on_paper(&game, 0, 0));
    assert!(game.mark("cell").w > 1.5 * side);
    assert_eq!(board(&mut game), "");
}

#[test]
fn the_paper_makes_room_for_fifty_by_fifty() {
    let mut game = blank();
    for _ in 0..4 {
        press_all(&mut game, &["More", "Tools", "Zoom out"]);
    }
    stroke(&mut game, "Wall", &[(-20, -20), (20, 20)]);
    press_all(&mut game, &["Undo", "More", "Tools", "Zoom out"]);
    stroke(&mut game, "Wall", &[(-25, -25), (24, -25), (24, 24), (-25, 24), (-25, -24)]);
    press_all(&mut game, &["More", "Tools", "Whole board"]);
    stroke(&mut game, "Keeper", &[(0, 0)]);
    stroke(&mut game, "Box", &[(1, 0)]);
    stroke(&mut game, "Goal", &[(20, 0)]);
    game.expect("par is 19 pushes");
    assert_eq!(board(&mut game).lines().map(str::len).collect::<Vec<_>>(), [50; 50]);

    stroke(&mut game, "Wall", &[(25, 0)]);
    assert!(game.mark("paper").contains(on_paper(&game, 26, 0)));
}

#[test]
fn a_framed_part_is_shifted_and_the_whole_is_turned_and_mirrored() {
    let mut game = editing("5#|#@$.#|5#");
    stroke(&mut game, "Move", &[(3, 0)]);
    stroke(&mut game, "Move", &[(4, 2)]);
    game.audit();
    stroke(&mut game, "Move", &[(3, 1), (4, 2), (4, 1)]);
    assert_eq!(board(&mut game), "### ##\n#@$ .#\n### ##");
    press_all(&mut game, &["Undo", "More", "Tools", "Mirror", "More", "Tools", "Turn"]);
    assert_eq!(board(&mut game), "###\n#.#\n#$#\n#@#\n###");
}

#[test]
fn a_level_is_drawn_and_tested_by_keys_alone() {
    let mut game = blank();
    for (code, count) in [(KeyCode::Right, 6), (KeyCode::Down, 2), (KeyCode::Left, 6), (KeyCode::Up, 1)] {
        (0..count).for_each(|_| game.input(Input::Key(Key { shift: true, ..Key::plain(code) })));
    }
    for walk in ["RRR", "RR", "LLLL"] {
        game.arrows(walk);
        game.key(KeyCode::E);
        game.key(KeyCode::Space);
    }
    assert_eq!(bodies(&game, "sokoban.drafts"), [CORRIDOR]);
    game.key(KeyCode::P);
    game.arrows("RR");
    game.expect("Pushes 1");
    game.key(KeyCode::Escape);
    game.expect("Draft 1");
    assert!(game.app.cx.save.unfinished().is_empty());
}

#[test]
fn harder_moves_only_the_boxes_and_the_keeper() {
    let mut game = editing("8#|#2-@$.-#|8#");
    press_all(&mut game, &["Harder"]);
    game.expect("par is 3 pushes");
    assert_eq!(board(&mut game), "########\n#@$  . #\n########");
    press_all(&mut game, &["Harder"]);
    game.expect("No start is harder");
}

#[test]
fn a_draft_outlives_a_crash_and_two_windows_both_keep_theirs() {
    let mut game = blank();
    draw_corridor(&mut game);
    game.wait(1.0);
    let mut other = game.reloaded();
    press_all(&mut other, &["Sokoban", "Workshop"]);
    other.audit();
    press_all(&mut other, &["Drafts", "Draft 1", "Edit"]);
    assert_eq!(board(&mut other), CORRIDOR);

    stroke(&mut other, "Erase", &[(3, 1)]);
    other.wait(1.0);
    game.input(Input::Return);
    stroke(&mut game, "Erase", &[(2, 0)]);
    assert_eq!(bodies(&game, "sokoban.drafts"), ["#######\n#@   .#\n#######", "#######\n#@ $  #\n#######"]);
}

#[test]
fn kept_levels_are_named_reordered_edited_exported_and_removed() {
    let mut game = editing("5#|#@$.#|5#");
    press_all(&mut game, &["Keep", "New level", "More", "Tools", "Clear all"]);
    draw_corridor(&mut game);
    press_all(&mut game, &["Keep"]);
    game.audit();
    press_all(&mut game, &["Level 2"]);
    game.audit();
    press_all(&mut game, &["Name"]);
    "Mazex".chars().for_each(|letter| game.input(Input::Typed(letter)));
    game.key(KeyCode::Backspace);
    game.paste(" 长廊\n");
    game.audit();
    game.key(KeyCode::Enter);
    press_all(&mut game, &["Maze 长廊", "Reorder"]);
    game.audit();
    press_all(&mut game, &["Level 1", "Maze 长廊", "Edit", "More", "Tools", "Mirror", "Keep"]);
    assert_eq!(bodies(&game, "sokoban.levels"), ["#######\n#. $ @#\n#######", "#####\n#@$.#\n#####"]);
    assert!(bodies(&game, "sokoban.drafts").is_empty());

    game.press("Export");
    let Some(Request::ExportFile { text, .. }) = game.app.cx.requests.last() else { panic!("no export") };
    let pack = Pack::from_text(text).unwrap();
    assert_eq!((pack.entries.len(), pack.entries[0].tags.title()), (2, Some("Maze 长廊")));

    press_all(&mut game, &["Maze 长廊", "Remove", "Remove", "Level 1", "Play"]);
    game.arrows("R");
    game.settle();
    game.expect("Solved! 1 push");
}

#[test]
fn a_faulty_board_is_pasted_in_and_mended() {
    let mut game = blank();
    game.paste("## ##\r\n#@$.#\r\n#####\r\n");
    game.settle();
    game.expect("The wall has a gap.");
    stroke(&mut game, "Wall", &[(2, 0)]);
    game.expect("par is 1 push");
}

#[test]
fn a_new_board_is_not_known_until_the_solver_has_had_time() {
    let mut game = blank();
    game.paste("5#|#@$.#|5#");
    // The solver gets no time while the window is away.
    game.frame(0.0, vec![Input::Paste(CORRIDOR.into()), Input::Away]);
    game.expect("Not known yet");
    game.input(Input::Return);
    game.settle();
    game.expect("par is 2 pushes");
}
