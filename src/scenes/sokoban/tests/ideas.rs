//! A level's idea, which is offered before any hint.

use super::super::collection::Collection;
use super::*;
use crate::kit::campaign::Campaign;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::campaign::chapters;

const FIRST_PUSH: &str = "sokoban:7#|#@-$-.#|7#";
const IDEA: &str = "Walk into a box";

fn stars_of_first_level(game: &Harness) -> u8 {
    Collection::built_in().stars(0, &game.app.cx.save)
}

#[test]
fn the_idea_costs_no_star_and_stays_on_show() {
    let mut game = Harness::opening(FIRST_PUSH);
    press_all(&mut game, &["Idea"]);
    game.expect(IDEA);
    game.arrows("RR");
    game.expect(IDEA);
    game.arrows("R");
    game.settle();
    assert_eq!(stars_of_first_level(&game), 3);
}

#[test]
fn asking_again_gives_a_move_which_counts_as_help() {
    let mut game = Harness::opening(FIRST_PUSH);
    press_all(&mut game, &["Idea", "Hint"]);
    game.expect("2 pushes to go");
    game.arrows("RRR");
    game.settle();
    assert_eq!(stars_of_first_level(&game), 2);
}

#[test]
fn a_double_tap_stops_at_the_idea() {
    let mut game = Harness::opening(FIRST_PUSH);
    game.settle();
    let hint = game.find("Idea");
    game.tap(hint);
    game.tap_after(0.1, hint);
    game.expect(IDEA);
}

#[test]
fn every_idea_fits_the_screen() {
    for entry in chapters().iter().flat_map(|chapter| &chapter.entries) {
        let mut game = Harness::opening(&entry.level().unwrap().id().to_string());
        game.press("Idea");
        game.expect(entry.tags.get("idea").unwrap());
        game.audit();
    }
}
