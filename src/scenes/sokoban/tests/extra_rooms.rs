//! The levels that are no longer in the campaign.

use super::super::collection::Collection;
use super::*;
use crate::kit::campaign::Campaign;
use crate::rules::sokoban::GAME;
use crate::words::tr;

const WOODPILE: &str = "sokoban:4-3#|--3#.#|-##3-#|##4-#|#@$$.##|#3-##|5#";

#[test]
fn a_link_opens_one_with_its_title_and_par_and_its_game_is_kept() {
    let mut game = Harness::opening(WOODPILE);
    game.expect("2. Woodpile");
    game.expect("Par 9");
    game.arrows("D");
    game.wait(1.0);

    let mut game = game.reloaded();
    press_all(&mut game, &["Sokoban"]);
    game.press(tr!("sokoban.campaign"));
    game.audit();
    press_all(&mut game, &["Extra rooms", "Go in"]);
    game.audit();
    game.press("2. Woodpile");
    game.expect("Moves 1");
}

#[test]
fn its_stars_are_those_filed_under_its_id() {
    let mut game = Harness::new();
    game.app.cx.save.record(GAME, WOODPILE, None);
    assert_eq!(Collection::extra_rooms().stars(1, &game.app.cx.save), 1);
}

#[test]
fn every_one_is_on_some_side_path() {
    let rooms = Collection::extra_rooms();
    assert_eq!(rooms.chapters().len(), Collection::built_in().chapters().len());
    assert_eq!(rooms.chapters().last().unwrap().levels.end, rooms.packs()[0].entries.len());
}
