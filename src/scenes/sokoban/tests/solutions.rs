//! Solutions in and out, and shortening them.

use super::*;
use crate::kit::Request;
use crate::rules::sokoban::GAME;
use crate::save::BestRun;
use crate::save::Source;
use crate::ui::input::KeyCode;

const HALL: &str = "sokoban:9#|#7-#|#@$4-.#|#7-#|9#";
const DETOUR: &str = "RRURRDLULLDRRRR";
const PACK: &str = "Author: Ada\n\n#####\n#@$.#\n#####\nTitle: One\nSolution\nR\n\n\
    ######\n#@$ .#\n######\nTitle: Two\n\n######\n#@ $.#\n######\nTitle: Three\nSolution\nrlrR\nSolution\nrR\n\n\
    #######\n#@$  .#\n#######\nTitle: Four\n";
const THREE: &str = "sokoban:6#|#@-$.#|6#";

fn asked() -> Harness {
    let mut game = Harness::new();
    game.drop_file("years.sok", PACK.as_bytes());
    game.settle();
    game.expect("solutions to 2 of its levels");
    game
}

#[test]
fn a_players_own_solutions_become_bests_and_come_out_again() {
    let mut game = asked();
    game.audit();
    press_all(&mut game, &["Yes, they are mine"]);
    game.expect("2. Two");
    let reloaded = game.reloaded();
    let best = reloaded.app.cx.save.bests(GAME, THREE).unwrap().best().unwrap();
    assert_eq!((best.score.steps, best.millis), (2, BestRun::UNTIMED));

    press_all(&mut game, &["More", "All levels", "Next unsolved"]);
    game.expect("Next unsolved: 4. Four");
    game.audit();
    press_all(&mut game, &["More", "Export"]);
    let Some(Request::ExportFile { name, text }) = game.app.cx.requests.last() else { panic!("no export") };
    assert!(name.starts_with("years-") && name.ends_with(".sok"));
    assert!(text.contains("Title: Three\n\nSolution\nrlrR\n\nSolution\nrR\n"), "{text}");
}

#[test]
fn other_peoples_give_the_par_and_the_question_is_asked_once() {
    let mut game = asked();
    press_all(&mut game, &["No"]);
    assert_eq!(game.app.cx.save.solved_count(), 0);
    assert_eq!(game.app.cx.save.par(THREE).map(|par| par.cost), Some(1));
    game.drop_file("years.sok", PACK.as_bytes());
    game.settle();
    assert!(!game.status().contains("has solutions"));

    press_all(&mut game, &["More", "All levels", "More", "Its solutions", "Yes, they are mine"]);
    assert_eq!(game.app.cx.save.solved_count(), 2);
}

fn export(game: &mut Harness) -> String {
    press_all(game, &["More", "All levels", "More", "Export"]);
    let Some(Request::ExportFile { text, .. }) = game.app.cx.requests.last() else { panic!("no export") };
    text.clone()
}

#[test]
fn another_persons_solution_can_be_replayed_and_copied() {
    let mut game = asked();
    press_all(&mut game, &["No", "More", "Tools", "Replay imported", "More", "Tools", "Copy moves"]);
    assert_eq!(game.copied(), Some("R"));
    assert!(game.playthrough().was_helped);
}

#[test]
fn snapshots_come_in_as_positions_and_go_out_once_with_the_shortened_solution() {
    let file = "#########\n#       #\n#@$    .#\n#       #\n#########\nTitle: Hall\n\nSnapshot\nRR*ur\n\nSnapshot\nlll\n";
    for (answer, is_help) in [("No", true), ("Yes, they are mine", false)] {
        let mut game = Harness::new();
        game.app.cx.save.set(super::super::view::TURN_WIDE.name, false);
        game.drop_file("hall.sok", file.as_bytes());
        game.settle();
        game.expect("unfinished games of 1");
        game.audit();
        press_all(
            &mut game,
            &[answer, "More", "Tools", "Positions", "Moves 2\nPushes 2", "Play from here", "Redo"],
        );
        assert_eq!(game.playthrough().was_helped, is_help);
        game.key(KeyCode::B);
        game.arrows(&DETOUR[3..]);
        game.settle();
        press_all(&mut game, &["More", "Tools", "Shorten", "Back"]);

        let text = export(&mut game);
        assert_eq!(
            ["\nRR*ur\n", "Snapshot\nRRu\n"].map(|moves| text.matches(moves).count()),
            [1, 1],
            "{text}"
        );
        assert!(text.contains("Solution/Shortened\nRRRRR\n"), "{text}");
        let again = crate::rules::sokoban::pack::Pack::read(text.as_bytes()).unwrap();
        assert_eq!(again.entries[0].solution().unwrap().steps.len(), 5);
    }
}

#[test]
fn a_win_has_marks_on_the_pushes_that_led_away() {
    let mut game = Harness::opening(HALL);
    game.app.cx.save.set(super::super::view::TURN_WIDE.name, false);
    game.frame(0.0, vec![]);
    game.arrows(DETOUR);
    game.settle();
    game.key(KeyCode::Z);
    game.settle();
    game.expect("no nearer the goal (1)");
    game.audit();
    game.key(KeyCode::Q);
    game.expect("Moves 6. Pushes 2");
}

#[test]
fn leaving_the_question_answers_nothing_and_says_where_to_answer() {
    let mut game = asked();
    press_all(&mut game, &["Later"]);
    game.expect("To answer");
    assert!(game.app.cx.save.par(THREE).is_none());
    press_all(&mut game, &["More", "All levels", "More", "Its solutions", "Yes, they are mine"]);
    assert_eq!(game.app.cx.save.solved_count(), 2);
}

#[test]
fn a_solution_is_pasted_with_its_heading() {
    let mut game = Harness::opening(THREE);
    game.paste("Solution (moves 2, pushes 1)\r\nrR\r\n");
    game.settle();
    assert!(game.labels().contains(&"Play again") || game.status().contains("Solved"), "{}", game.status());
}

#[test]
fn a_titled_board_replaces_the_drawing_and_makes_no_pack() {
    let mut game = Harness::opening(HALL);
    press_all(&mut game, &["More", "Tools", "Edit this"]);
    game.paste("Low gate\n\n######\n#@ $.#\n######\nAuthor: Mei\n");
    game.settle();
    assert!(game.app.cx.save.files(crate::save::FileKind::Packs).is_empty());
    press_all(&mut game, &["More", "Tools", "Copy board"]);
    assert_eq!(game.copied().map(str::trim_end), Some("######\n#@ $.#\n######"));
}

#[test]
fn a_shortened_solution_shows_its_saving_and_is_no_record() {
    let mut game = Harness::opening(HALL);
    game.app.cx.save.set(super::super::view::TURN_WIDE.name, false);
    game.frame(0.0, vec![]);
    game.arrows(DETOUR);
    game.settle();
    press_all(&mut game, &["More", "Tools", "Shorten"]);
    game.expect("Yours: 7 pushes, 15 moves. Shortened: 5 pushes, 5 moves");
    game.expect("No solution has fewer pushes");
    game.audit();
    press_all(&mut game, &["Fewer moves"]);
    game.press("Saves 10 moves at move 3");
    game.expect("Moves 2");
    press_all(&mut game, &["More", "Tools", "Copy moves"]);
    assert_eq!(game.copied(), Some("RRRRR"));
    press_all(&mut game, &["Stop"]);
    game.expect("No solution has fewer moves");

    game.wait(1.0);
    let save = &game.reloaded().app.cx.save;
    let cost = |bests: Option<&crate::save::Bests>| bests.unwrap().best().unwrap().score.cost;
    assert_eq!([cost(save.bests(GAME, HALL)), cost(save.solutions(Source::Shortened, GAME, HALL))], [7, 5]);
}
