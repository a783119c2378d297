//! Layouts by name: in the library, in the editor, and by their generals under Free play.

use super::*;
use crate::rules::huarong::generator::Shuffle;
use crate::rules::job::Job;
use crate::rules::task::Task;

fn tab_to_and_enter(game: &mut Harness, label: &str, shift: bool) {
    for _ in 0..40 {
        game.input(Input::Key(Key { shift, ..Key::plain(KeyCode::Tab) }));
        if game.app.cx.ui.widgets.focused().is_some_and(|widget| widget.label == label) {
            return game.key(KeyCode::Enter);
        }
    }
    panic!("Tab does not reach {label}: {}", game.status());
}

#[test]
fn a_layout_is_found_by_name_and_its_solution_studied_by_touch() {
    let mut game = Harness::new();
    game.press_all(&["Huarong Dao", "Workshop"]);
    game.audit();
    game.press("All layouts");
    assert!(game.labels()[2] == campaign::place(crate::rules::huarong::layouts::CLASSIC).title());
    game.audit();
    game.press("Find");
    game.paste("水泄不通");
    game.press("Done");
    game.press_all(&["Watertight", "Hint"]);
    game.expect("79 moves to go");
    game.press_all(&["Show", "More", "Tools", "Move list", "Copy"]);
    assert!(game.copied().is_some_and(|list| list.contains(" 79. Cao Cao ")));
}

#[test]
fn a_layout_is_found_by_name_and_its_solution_studied_by_keys() {
    let mut game = Harness::new();
    for label in ["Huarong Dao", "Workshop", "All layouts"] {
        tab_to_and_enter(&mut game, label, false);
    }
    tab_to_and_enter(&mut game, "Find", true);
    "WATERt".chars().for_each(|letter| game.input(Input::Typed(letter)));
    game.key(KeyCode::Enter);
    game.key(KeyCode::Enter);
    game.key(KeyCode::H);
    game.settle();
    game.expect("79 moves to go");
    tab_to_and_enter(&mut game, "Show", false);
    game.key(KeyCode::End);
    game.settle();
    game.expect("Moves 79");
}

#[test]
fn every_card_of_the_library_fits() {
    let mut game = Harness::new();
    game.press_all(&["Huarong Dao", "Workshop", "All layouts"]);
    for number in (6..=48).step_by(6) {
        game.press("Find");
        game.paste(&number.to_string());
        game.key(KeyCode::Enter);
        assert!(game.labels().contains(&campaign::place(LESSONS + number - 1).title().as_str()));
        game.audit();
    }
}

#[test]
fn the_editor_knows_a_named_layout_and_its_mirror_image() {
    let mut game = opening("ACCBACCDEEFFGGHHI..J");
    game.press_all(&["More", "Tools", "Edit this"]);
    game.expect("Watertight · ");
    game.press_all(&["More", "Tools", "Mirror"]);
    game.expect("Watertight, mirrored · ");
    game.audit();
}

#[test]
fn a_deal_has_the_generals_across_that_were_asked_for_and_the_nearest_length() {
    for (lying, moves) in [(1, 12), (3, 12), (5, 12), (5, 138)] {
        let mut deck = Shuffle { moves, lying: Some(lying), random: Random::new(1) }.start().finish();
        let start = deck.deal();
        assert_eq!(start.pieces().iter().filter(|piece| piece.shape == Shape::Lying).count(), lying.into());
        let Verdict::Optimal(solution) = start.solver().finish() else { panic!("no way out") };
        assert_eq!(solution.len() as u32, deck.moves);
        assert_eq!(deck.moves == moves, moves == 12);
    }
}
