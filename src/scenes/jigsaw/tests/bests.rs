//! What a win is filed under, and its stars.

use super::*;
use crate::scenes::jigsaw::menu;

#[test]
fn presets_have_their_own_pictures_and_keep_bests_by_size() {
    let mut game = Harness::new();
    game.press("Jigsaw");
    let (mut pictures, mut missing) = (HashSet::new(), HashSet::new());
    for preset in ["5×5", "4×4", "3×3"].repeat(2) {
        game.press(preset);
        pictures.insert(option(&game, "picture"));
        missing.insert(Board::parse(&board(&mut game)).unwrap().missing());
        game.press("Back");
    }
    assert!(pictures.len() == 3 && missing.len() > 3, "{pictures:?} {missing:?}");

    game.app.cx.save.set(menu::LAST_TILE.name, true);
    game.press("3×3");
    assert_eq!(Board::parse(&board(&mut game)).unwrap().missing(), 9);
    game.settle();
    let moves = win(&mut game);
    game.expect(&format!("par {moves}"));
    assert_eq!(game.reloaded().app.cx.save.bests(GAME, "3x3").unwrap().runs[0].score.cost, moves as u32);
    game.press("Next");
    game.expect("Easy 3×3. Moves 0");
    assert_ne!(option(&game, "picture"), "panda");
}

#[test]
fn play_opens_the_albums_next_picture_and_then_the_first_preset_not_yet_won() {
    let mut game = Harness::new();
    game.press_all(&["Jigsaw", "Play"]);
    game.expect("1. Panda's Lunch");
    win(&mut game);
    game.press_all(&["Back", "Play"]);
    game.expect("2. Cat at the Window");
    game.press("Back");
    for page in crate::rules::jigsaw::album::PAGES.iter() {
        game.app.cx.save.record(GAME, &page.id.to_string(), None);
    }
    game.press("Play");
    game.expect("Easy 3×3. Moves 0");
}

#[test]
fn a_link_cannot_plant_a_record_for_a_size() {
    let mut game = Harness::opening(&format!("{TWO_TO_GO};deal=last"));
    game.arrows("LL");
    assert!(game.app.cx.save.bests(GAME, "3x3").is_none());
    assert!(game.app.cx.save.bests(GAME, TWO_TO_GO).is_some());
}

#[test]
fn showing_ends_in_the_whole_picture_and_sets_no_record() {
    let mut game = Harness::opening(&format!("{MIXED};deal=last"));
    game.settle();
    game.press("Hint");
    game.expect("31 moves to go, the shortest way");
    game.arrows("DRD");
    game.press("Hint");
    game.settle();
    game.press("Show");
    game.settle();
    game.expect("With help");
    assert!(game.app.cx.save.bests(GAME, MIXED).unwrap().best().is_none());
    assert_eq!(picture_quads(&game), 9);
}

#[test]
fn stars_allow_for_how_people_slide_tiles() {
    for (detours, verdict) in [(4, "For ★★: 8 moves or fewer."), (3, "For ★★★: 4 moves or fewer.")]
    {
        let mut game = Harness::opening(TWO_TO_GO);
        game.arrows(&("LR".repeat(detours) + "LL"));
        game.settle();
        game.expect(verdict);
    }
}

#[test]
fn the_best_of_a_size_joins_no_two_runs_into_one() {
    use crate::rules::puzzle::Score;
    let mut game = Harness::new();
    for (cost, millis) in [(25, 60_000), (40, 7000)] {
        let run = crate::save::BestRun { score: Score { cost, steps: cost }, millis, ..Default::default() };
        game.app.cx.save.record(GAME, "3x3", Some(run));
    }
    let words = menu::bests_in_words(&game.app.cx.save, Size::new(3, 3));
    assert!(words.contains("0:07") && !words.contains("25"), "{words}");
}
