//! The album, its lessons, and hints that go row by row.

use super::*;
use crate::app::harness::TODAY;
use crate::rules::jigsaw::album::PAGES;
use crate::rules::jigsaw::method;
use crate::rules::random::Random;
use crate::scenes::jigsaw::album::campaign;

fn open_album() -> Harness {
    let mut game = Harness::new();
    game.press("Jigsaw");
    game.press("Pictures");
    game
}

fn row_by_row(board: &Board) -> Vec<Dir> {
    let Verdict::Solved(moves) = method::row_by_row(board).finish() else { panic!("no way from {board}") };
    moves
}

#[test]
fn the_album_has_every_picture_and_grows_gently() {
    let pictures: HashSet<_> = PAGES.iter().map(|page| page.picture).collect();
    assert_eq!(pictures, built_in_names().collect());
    let lengths: Vec<_> = PAGES.iter().map(|page| row_by_row(&page.board).len()).collect();
    assert!(lengths[0] <= 3 && PAGES[PAGES.len() - 1].board.size() == Size::new(5, 5));
    for (pages, lengths) in PAGES.windows(2).zip(lengths.windows(2)) {
        let [before, after] = [0, 1].map(|at| pages[at].board.size().area());
        assert!(
            before < after || (before == after && lengths[0] < lengths[1]),
            "{}: {lengths:?}",
            pages[1].picture
        );
    }
}

#[test]
fn a_finished_picture_hangs_in_the_studio_and_the_next_is_offered() {
    let mut game = open_album();
    game.audit();
    game.press("Play");
    game.expect("1. Panda's Lunch");
    win(&mut game);
    game.press("Next");
    game.expect("2. Cat at the Window");
    game.press("Back");
    game.expect("Pictures 1/16");
    game.press("Back");
    let mut newcomer = Harness::new();
    newcomer.press("Jigsaw");
    assert_eq!(picture_quads(&game), picture_quads(&newcomer) + 1);
    assert_eq!(campaign::finished(&game.reloaded().app.cx.save).len(), 1);
}

#[test]
fn the_last_picture_leads_back_to_a_full_wall() {
    let mut game = open_album();
    for page in &PAGES[1..] {
        game.app.cx.save.record(GAME, &page.id.to_string(), None);
    }
    game.press("Play");
    win(&mut game);
    game.press("Back");
    game.expect("Pictures 16/16");
    assert_eq!(game.app.depth(), 2);
    game.audit();
}

#[test]
fn a_lesson_follows_the_player_through_a_row_and_is_not_help() {
    let page = PAGES.iter().find(|page| page.picture == "ducks").unwrap();
    let mut game = Harness::opening(&page.id.clone().with("picture", page.picture).to_string());
    let mut lessons =
        vec!["First bring 1", "First park 2", "bring 3 up behind", "slide in 2 and 3", "in a ring"];
    for dir in row_by_row(&page.board) {
        if lessons.first().is_some_and(|lesson| game.status().contains(lesson)) {
            lessons.remove(0);
            game.audit();
        }
        game.arrows(&Dir::write_all(&[dir]));
    }
    assert_eq!(lessons, [""; 0]);
    game.settle();
    assert!(game.status().contains("Solved") && !game.status().contains("With help"));
}

#[test]
fn the_first_lesson_points_out_one_move_and_earns_no_seal_for_skill() {
    let page = &PAGES[1];
    let mut game = Harness::opening(&page.id.clone().with("picture", page.picture).to_string());
    game.wait(0.1);
    game.expect("Slide 7 into the gap, to make way for 2.");
    game.audit();
    game.arrows("L");
    game.expect("Get the gap to the dashed square.");
    game.arrows("DDLUU");
    game.settle();
    game.expect("Solved");
    assert_eq!(game.app.cx.save.seal("jigsaw.fewest"), None);
}

#[test]
fn a_tile_that_is_shut_in_has_its_own_lesson() {
    let mut game = open_album();
    game.press("5. Soup Dumplings");
    game.expect("3 is shut in");
    game.audit();
}

#[test]
fn hints_go_row_by_row_on_request_and_the_choice_is_kept() {
    let mut game = Harness::opening(MIXED);
    game.settle();
    game.press("Hint");
    game.expect("the shortest way");
    for label in ["More", "Tools", "Hint: row by row", "Hint"] {
        game.press(label);
        game.settle();
    }
    game.expect("First bring 1");
    game.press("Show");
    game.wait(8.0);
    assert!(board(&mut game).starts_with("1 "), "{}", board(&mut game));
    game.wait(30.0);
    game.expect("With help");

    let mut game = game.reloaded();
    game.open(TWO_TO_GO);
    game.press("Hint");
    game.settle();
    game.expect("Now bring 7 home");
}

#[test]
fn the_daily_keeps_to_the_first_seven_pictures() {
    let picture =
        |seed| deal::daily(TODAY.weekday(), Random::new(seed)).option("picture").unwrap().to_string();
    let pictures: HashSet<_> = (0..200).map(picture).collect();
    assert_eq!(
        pictures,
        ["cat", "crane", "junk", "koi", "lanterns", "panda", "wall"].map(String::from).into()
    );
}
