//! Pictures and boards that come from outside.

use super::*;

#[test]
fn a_photo_is_played_kept_hidden_from_friends_and_removed() {
    let mut game = Harness::new();
    game.drop_file("假期.PNG", &fixture("turned-6.jpg"));
    game.settle();
    for label in ["Next", "Fully", "Start"] {
        game.press(label);
    }
    game.arrows("R");
    game.wait(1.0);
    let link = game.app.link().unwrap().to_string();
    let bitmap = game.board_quads().iter().find_map(|quad| quad.bitmap.clone()).unwrap();
    assert!(bitmap.width > bitmap.height && bitmap.get(5, 5).0[0] > 200);

    let mut friend = Harness::opening(&link);
    assert_eq!((option(&friend, "picture"), picture_quads(&friend)), (option(&game, "picture"), 0));
    win(&mut friend);

    let mut game = game.reloaded();
    game.open(&link);
    game.expect("Moves 1");
    assert!(picture_quads(&game) >= 8);
    game.drop_file("again.jpg", &fixture("turned-6.jpg"));
    game.settle();
    assert_eq!((game.app.cx.save.files(FileKind::Pictures).len(), game.app.depth()), (1, 1));
    for label in [
        "Next",
        "Start",
        "More",
        "Tools",
        tr!("jigsaw.custom"),
        tr!("jigsaw.choose-picture"),
        "Remove a photo",
        "My photo",
    ] {
        game.press(label);
    }
    game.expect("An unfinished game uses it");
    game.audit();
    game.press(tr!("jigsaw.remove"));
    assert!(game.reloaded().app.cx.save.files(FileKind::Pictures).is_empty());
}

#[test]
fn files_dropped_together_are_all_kept() {
    let mut game = Harness::new();
    for name in ["grey.jpg", "absurd.png", "turned-6.jpg"] {
        game.drop_file(name, &fixture(name));
    }
    game.drop_file("last.xsb", b"#####\n#@$.#\n#####");
    game.settle();
    let kept = [FileKind::Pictures, FileKind::Packs].map(|shelf| game.app.cx.save.files(shelf).len());
    assert_eq!((kept, game.app.link().unwrap().game, game.app.depth()), ([2, 1], sokoban::GAME, 2));
}

#[test]
fn bad_files_and_boards_are_named_and_the_game_stays() {
    let mut game = Harness::opening(MIXED);
    game.arrows("D");
    let cut_short = fixture("progressive.jpg")[..400].to_vec();
    for (bytes, cause) in [
        (&cut_short[..], "damaged"),
        (&fixture("absurd.png"), "100000×100000"),
        (b"GIF89a\0\0", "is GIF"),
        (b"<html>", "not a PNG or JPEG"),
    ] {
        game.drop_file("holiday.jpg", bytes);
        game.settle();
        game.expect(cause);
        game.expect("Moves 1");
    }
    for (text, cause) in [("1 2 3/4 5 6/8 7 0", "No sliding"), ("1 2 3/4 x 6/7 0 8", "\"x\"")] {
        game.paste(text);
        game.expect(cause);
        game.expect("Moves 1");
    }
    game.paste("1 2\n0 3\n");
    assert_eq!(board(&mut game), "1 2/0 3");
}

#[test]
fn a_photo_that_is_added_from_custom_keeps_the_size() {
    let mut game = Harness::new();
    game.press_all(&["Jigsaw", "Pictures", "Custom", "Columns +", "Choose a picture", "Add a photo"]);
    game.drop_file("holiday.jpg", &fixture("turned-6.jpg"));
    game.settle();
    game.press("Start");
    game.settle();
    game.expect("Jigsaw 5×4");
    assert!(option(&game, "picture").starts_with("photo-"));
}
