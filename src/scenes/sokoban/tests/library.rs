//! Packs as cards, finding a level, and what a collector turns on under Tools.

use super::super::collection::Collection;
use super::*;
use crate::kit::Request;
use crate::kit::campaign::Campaign;
use crate::rules::sokoban::pack::Pack;
use crate::save::FileKind;
use crate::scenes::sokoban::preview;
use crate::ui::input::KeyCode;

fn corridors() -> String {
    let level = |length: usize| {
        let wall = "#".repeat(length + 4);
        let notes = "Comment:\n* Mind the wall\nComment-End:";
        format!("{wall}\n#@${}.#\n{wall}\nTitle: Hall {length}\n{notes}\n\n", " ".repeat(length - 1))
    };
    String::from("Title: Halls\nAuthor: Ada\n\n") + &(1..=20).map(level).collect::<String>()
}

fn type_in(game: &mut Harness, button: &str, words: &str) {
    game.press(button);
    game.paste(words);
    game.key(KeyCode::Enter);
}

#[test]
fn a_pack_is_known_by_its_title_and_a_level_is_found_by_its_number() {
    let mut game = Harness::new();
    game.app.cx.save.keep_file(FileKind::Packs, "h.sok", corridors().as_bytes());
    press_all(&mut game, &["Sokoban", "Workshop"]);
    game.audit();
    press_all(&mut game, &["Packs"]);
    game.audit();
    press_all(&mut game, &["Halls · Ada"]);
    game.audit();
    for missing in ["21", "99999999999999999999999"] {
        type_in(&mut game, "Find", missing);
        game.expect(&format!("Nothing here is called \"{missing}\""));
    }
    type_in(&mut game, "Find", "１７");
    game.key(KeyCode::Enter);
    game.expect("17. Hall 17. Moves 0");
}

#[test]
fn a_level_keeps_its_comments_and_a_pack_one_skin() {
    let pack = Pack::from_text(&corridors()).unwrap();
    assert_eq!(pack.entries[3].comments(), ["* Mind the wall"]);
    let collection = Collection::saved(pack.into(), "h.sok".into());
    let skin = |level| collection.setting_of(level, collection.entry(level).level().unwrap());
    assert!((1..20).all(|level| skin(level) == skin(0)));
}

#[test]
fn an_unfinished_level_of_a_pack_is_previewed_in_the_packs_skin() {
    let mut game = Harness::new();
    let collection = Collection::saved(Pack::from_text(&corridors()).unwrap().into(), "h.sok".into());
    for level in 0..20 {
        let playthrough = collection.begin(&mut game.app.cx.save, level).unwrap();
        let start = collection.entry(level).level().unwrap();
        assert_eq!(preview::setting_of(&playthrough, start), Some(collection.setting_of(level, start)));
    }
}

#[test]
fn tools_count_the_boxes_at_home_and_change_the_board() {
    let mut game = Harness::new();
    game.drop_file("two.sok", b"######\n#@$ .#\n#  * #\n######\nTitle: Two\n");
    press_all(&mut game, &["More", "Tools", "Boxes home"]);
    game.expect("Home 1/2");
    for tool in ["Plain skin", "Coordinates"] {
        let before = game.board_quads().len();
        press_all(&mut game, &["More", "Tools", tool]);
        assert_ne!(game.board_quads().len(), before, "{tool}");
    }
    game.audit();
}

#[test]
fn my_levels_are_exported_under_a_title_and_an_author() {
    let mut game = Harness::new();
    game.app.cx.save.add_item("sokoban.levels", "", "#####\n#@$.#\n#####");
    press_all(&mut game, &["Sokoban", "Workshop", "My levels"]);
    type_in(&mut game, "Title", "../Rainy days");
    type_in(&mut game, "Author", "小明");
    game.audit();
    game.press("Export");
    let Some(Request::ExportFile { name, text }) = game.app.cx.requests.last() else { panic!("no export") };
    let tags = Pack::from_text(text).unwrap().tags;
    assert_eq!((tags.title(), tags.author()), (Some("../Rainy days"), Some("小明")));
    assert!(name.starts_with("My levels"));
}
