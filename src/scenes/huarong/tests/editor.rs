//! The editor, by touch and by keys.

use crate::app::harness::Harness;
use crate::kit::Request;
use crate::ui::input::{Input, Key, KeyCode};
use crate::ui::layout::{Vec2, vec2};
use crate::words;

fn press_all(game: &mut Harness, labels: &[&str]) {
    for label in labels {
        game.press(label);
        game.settle();
    }
}

fn blank() -> Harness {
    let mut game = Harness::new();
    press_all(&mut game, &["Huarong Dao", "Workshop"]);
    game.audit();
    press_all(&mut game, &["New level"]);
    game
}

/// From the board's top left, in cells.
fn at(game: &Harness, x: f32, y: f32) -> Vec2 {
    let board = game.mark("board");
    board.point() + vec2(x, y) * board.w / 4.0
}

fn bring(game: &mut Harness, piece: &str, x: f32, y: f32) {
    let slot = game.find(piece);
    game.drag(&[slot, at(game, x, y)]);
    game.settle();
}

fn draft(game: &Harness) -> &str {
    &game.app.cx.save.items("huarong.drafts")[0].body
}

#[test]
fn a_layout_set_out_by_touch_is_shared_by_link_and_won_at_the_other_end() {
    let mut game = blank();
    game.audit();
    bring(&mut game, "Cao Cao", 2.1, 1.2);
    bring(&mut game, "Guard", 1.5, 3.5);
    bring(&mut game, "Upright", 3.5, 1.0);
    assert_eq!(draft(&game), ".CCA.CCA.....B......");
    game.expect("Solvable: par is 2 moves.");
    game.audit();
    press_all(&mut game, &["More", "Tools", "Copy puzzle ID"]);

    let mut friend = Harness::opening(game.copied().unwrap());
    friend.settle();
    friend.drag(&[at(&friend, 1.5, 3.5), at(&friend, 0.5, 3.5)]);
    friend.settle();
    friend.drag(&[1.0, 2.0, 3.0, 4.0].map(|y| at(&friend, 2.0, y)));
    friend.settle();
    friend.expect("Solved! 2 moves");
}

#[test]
fn pieces_are_turned_refused_where_they_do_not_fit_and_dragged_off() {
    let mut game = blank();
    bring(&mut game, "Upright", 0.5, 1.0);
    game.expect("Drag Cao Cao onto the board");
    game.tap(at(&game, 0.5, 1.5));
    assert_eq!(draft(&game), "....AA..............");
    bring(&mut game, "Cao Cao", 2.0, 1.0);
    assert_eq!(draft(&game), "....AA..............");
    bring(&mut game, "Cao Cao", 2.0, 4.0);
    game.expect("at the gate already");
    game.drag(&[at(&game, 0.5, 1.5), at(&game, 0.5, -1.0)]);
    assert_eq!(draft(&game), ".............CC..CC.");
    press_all(&mut game, &["Undo"]);
    assert_eq!(draft(&game), "....AA.......CC..CC.");
}

#[test]
fn a_layout_is_set_out_by_keys_alone() {
    let mut game = blank();
    game.key(KeyCode::Space);
    game.input(Input::Key(Key { shift: true, ..Key::plain(KeyCode::Right) }));
    game.arrows("DD");
    [KeyCode::E, KeyCode::Space, KeyCode::R].into_iter().for_each(|code| game.key(code));
    assert_eq!(draft(&game), ".CC..CC..AA.........");
}

#[test]
fn an_unsolvable_layout_is_told_and_harder_makes_a_solvable_one_of_its_pieces() {
    let mut game = Harness::opening("huarong:.CC..CC.............");
    game.settle();
    press_all(&mut game, &["More", "Tools", "Edit this"]);
    for y in [2.5, 3.5, 4.5] {
        bring(&mut game, "Across", 1.0, y);
        bring(&mut game, "Across", 3.0, y);
    }
    bring(&mut game, "Upright", 0.5, 1.0);
    game.expect("Unsolvable");
    press_all(&mut game, &["Harder"]);
    game.expect("Pieces 8");
    game.expect("Solvable: par is");
    press_all(&mut game, &["Keep", "Level 1", "Play"]);
    game.expect("Level 1. Moves 0");
}

const LAYOUTS: [(&str, &str); 3] =
    [("", ".CC..CC............."), ("Two guards", ".CC..CC..AB........."), ("", "CC..CC..A...........")];

fn my_levels(game: &Harness) -> Vec<(&str, &str)> {
    game.app.cx.save.items("huarong.levels").into_iter().map(|item| (&*item.title, &*item.body)).collect()
}

fn exported(layouts: &[(&str, &str)]) -> String {
    let mut game = Harness::new();
    for (name, board) in layouts {
        game.app.cx.save.add_item("huarong.levels", name, board);
    }
    press_all(&mut game, &["Huarong Dao", "Workshop", "My levels", "Export"]);
    let Some(Request::ExportFile { text, .. }) = game.app.cx.requests.pop() else { panic!("no export") };
    text
}

#[test]
fn exported_layouts_come_back_with_their_names_and_only_once() {
    let text = exported(&LAYOUTS);
    let from_notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let in_chinese =
        text.replace("Level 1", &words::fill(words::text_in("zh", "editor.level"), &[("number", &1)]));
    for file in [&text, &from_notepad, &in_chinese] {
        let mut game = Harness::new();
        game.drop_file("my-layouts.txt", file.as_bytes());
        game.expect("New in My levels: 3 of 3.");
        assert_eq!(my_levels(&game), LAYOUTS);
        game.paste(&text);
        game.expect("New in My levels: 0 of 3.");
        assert_eq!(my_levels(&game), LAYOUTS);
    }
    let mut game = Harness::new();
    game.drop_file("my-layouts.txt", exported(&LAYOUTS[1..2]).as_bytes());
    press_all(&mut game, &["Two guards", "Play"]);
    game.expect("Two guards. Moves 0");
}

#[test]
fn a_faulty_layout_in_a_list_is_named_and_the_rest_come_in() {
    let mut game = Harness::new();
    game.drop_file("my-layouts.txt", exported(&LAYOUTS).replace("AB.", "AB").as_bytes());
    game.expect("Layout 2: A Huarong Dao board has 20 cells, not 19.");
    assert_eq!(my_levels(&game), [LAYOUTS[0], LAYOUTS[2]]);
}
