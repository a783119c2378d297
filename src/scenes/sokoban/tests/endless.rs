//! Caves and rooms.

use super::*;
use crate::rules::random::Random;
use crate::rules::sokoban::GAME;
use crate::ui::input::KeyCode;

const CAVE: &str = "sokoban:8#|#6-#|#@-$-.-#|#6-#|8#;budget=2";

#[test]
fn in_a_cave_the_box_moves_only_from_the_next_square() {
    let mut game = Harness::opening(CAVE);
    game.expect("Pushes 0/2. Left 2. You 1,2  Box 3,2  Goal 5,2");
    game.audit();
    tap(&mut game, 3, 2);
    game.expect("walk up to the box");
    tap(&mut game, 2, 2);
    tap(&mut game, 3, 2);
    game.expect("Pushes 1/2. Left 1. You 3,2  Box 4,2");
}

#[test]
fn a_cave_shows_its_coordinates_only_when_asked_and_remembers() {
    let mut game = Harness::opening(CAVE);
    let quads = |game: &Harness| game.app.cx.ui.canvas.quads.len();
    let plain = quads(&game);
    press_all(&mut game, &["More", "Tools", "Coordinates"]);
    assert!(quads(&game) > plain);
    game.audit();
    game.open("sokoban:7#|#@$-.-#|#5-#|7#;budget=2");
    press_all(&mut game, &["More", "Tools", "No coordinates"]);
}

#[test]
fn a_copied_cave_keeps_the_pushes_that_are_left() {
    let mut game = Harness::opening(CAVE);
    game.arrows("RR");
    press_all(&mut game, &["More", "Tools", "Copy board"]);
    let mut friend = Harness::new();
    friend.paste(game.copied().unwrap());
    friend.expect("Pushes 0/1. Left 1. You 3,2  Box 4,2");
}

#[test]
fn editing_a_cave_says_that_its_budget_is_left_behind() {
    for (link, is_told) in [(CAVE, true), (CAVE.trim_end_matches(";budget=2"), false)] {
        let mut game = Harness::opening(link);
        press_all(&mut game, &["More", "Tools"]);
        game.press("Edit this");
        game.expect("Draft 1");
        assert_eq!(game.status().contains("loses its limit"), is_told);
    }
}

#[test]
fn spending_the_budget_loses_and_undo_takes_it_back() {
    let mut game = Harness::opening(CAVE);
    game.arrows("RRURD");
    game.expect("The pushes have run out");
    game.audit();
    press_all(&mut game, &["Undo"]);
    game.arrows("LDR");
    game.settle();
    game.expect("Solved! 2 pushes · par 2");
}

#[test]
fn the_shortest_path_counts_as_help() {
    let mut game = Harness::opening(CAVE);
    press_all(&mut game, &["More", "Tools", "Show shortest path"]);
    game.audit();
    game.press("Back");
    game.arrows("URRRDL");
    game.expect("Off the path");
    game.key(KeyCode::R);
    game.arrows("RRR");
    game.settle();
    game.expect("With help");
    press_all(&mut game, &["Again", "More", "Tools"]);
    assert!(game.labels().contains(&"Show shortest path"));
}

#[test]
fn a_cave_that_has_only_been_looked_at_comes_back_unless_it_was_left() {
    let mut game = Harness::new();
    press_all(&mut game, &["Sokoban", "Free play", "Cave challenge", "Start"]);
    game.input(crate::ui::input::Input::Away);
    let mut again = game.reloaded();
    again.press("Continue");
    assert_eq!(again.app.link(), game.app.link());
    again.press("Back");
    assert!(!again.labels().contains(&"Continue"));
}

#[test]
fn a_made_cave_comes_back_after_a_reload_and_leads_to_another() {
    let mut game = Harness::new();
    press_all(&mut game, &["Sokoban", "Free play", "Cave challenge"]);
    game.audit();
    press_all(&mut game, &["Hard", "Adjust", "Width +", "Difficulty -", "Start"]);
    game.audit();
    let first = level(&game);
    game.wait(1.0);

    let mut game = game.reloaded();
    game.app.cx.random = Random::new(2);
    press_all(&mut game, &["Sokoban", "Continue"]);
    game.expect("Cave 21×20. ");
    press_all(&mut game, &["Hint", "Show", "Next"]);
    game.expect("Cave 21×20. ");
    assert_ne!(level(&game), first);
    assert!(game.app.cx.save.bests(GAME, "cave 21x20,1,6.9").is_some());
}

#[test]
fn a_room_that_cannot_fit_is_refused_and_a_link_keeps_par_unless_edited() {
    let mut game = Harness::new();
    for (name, value) in [("width", 4), ("height", 5), ("boxes", 6), ("difficulty", 20)] {
        game.app.cx.save.set(&format!("sokoban.room.{name}"), value);
    }
    press_all(&mut game, &["Sokoban", "Free play", "Random rooms"]);
    game.expect("6 boxes do not fit");
    game.audit();
    press_all(&mut game, &["Boxes -", "Boxes -", "Boxes -", "Start"]);
    let link = game.app.link().unwrap().clone();

    let mut friend = Harness::opening(&format!("https://a.example/#{}", link.fragment()));
    friend.expect("Room 4×5. Moves 0. Pushes 0. Par");
    friend.arrows(link.option("solution").unwrap());
    assert!(friend.app.cx.save.bests(GAME, &format!("sokoban:{}", link.board)).unwrap().best().is_some());
    Harness::opening(&link.to_string().replace(",2.0", ",9.0")).expect("Sokoban. Moves 0. Pushes 0.");
}

#[test]
fn the_daily_room_has_a_proven_par() {
    let mut game = Harness::new();
    press_all(&mut game, &["Daily", "Sokoban"]);
    game.expect("Daily · December 25. Moves 0. Pushes 0. Par");
    game.audit();
}

#[test]
fn each_preset_is_dealt_under_its_name_and_the_sliders_stay_folded() {
    for (kind, title) in [("Cave challenge", "Cave"), ("Random rooms", "Room")] {
        let mut game = Harness::new();
        press_all(&mut game, &["Sokoban", "Free play", kind]);
        for preset in ["Medium", "Easy"] {
            press_all(&mut game, &[preset]);
            assert!(!game.labels().contains(&"Difficulty +"));
            press_all(&mut game, &["Start"]);
            game.expect(&format!("{title} · {preset}. Moves 0"));
            press_all(&mut game, &["Back"]);
        }
        game.audit();
    }
}
