//! Input does what the player meant by it, and nothing else.

use super::CLASSIC;
use crate::app::harness::Harness;
use crate::platform::HostEvent;
use crate::ui::input::{Input, Key, KeyCode};
use crate::ui::layout::{Screen, vec2};
use crate::words::tr;

const CORRIDOR: &str = "sokoban:12#|#@$------.-#|12#";
const JIGSAW: &str = "jigsaw:1,2,3/4,0,6/5,8,7";
/// Between the halves of a double tap.
const QUICK: f32 = 0.15;

fn double_tap(game: &mut Harness, label: &str) {
    let at = game.find(label);
    game.tap(at);
    game.tap_after(QUICK, at);
}

fn copied_board(game: &mut Harness) -> String {
    game.input(Input::Key(Key { command: true, ..Key::plain(KeyCode::C) }));
    game.copied().unwrap().into()
}

fn settled(link: &str) -> Harness {
    let mut game = Harness::opening(link);
    game.settle();
    game
}

#[test]
fn a_double_tap_on_hint_does_not_go_on_to_show_but_a_later_tap_does() {
    let mut game = settled(CORRIDOR);
    double_tap(&mut game, "Hint");
    game.settle();
    game.expect("Moves 0");
    let show = game.find("Show");
    game.tap_after(0.4, show);
    game.settle();
    game.expect("Solved");
}

#[test]
fn a_double_tap_on_back_goes_back_once() {
    let mut game = Harness::new();
    game.press("Jigsaw");
    game.press("Pictures");
    game.press(tr!("jigsaw.custom"));
    double_tap(&mut game, "Back");
    assert_eq!(game.app.depth(), 2);
}

#[test]
fn a_double_tap_on_a_deal_moves_no_tile() {
    let mut game = Harness::new();
    game.press("Jigsaw");
    let at = game.find("4×4");
    game.tap(at);
    game.app.cx.ui.sounds.clear();
    game.tap_after(QUICK, at);
    game.expect("Moves 0");
    assert_eq!(game.app.cx.ui.sounds, [], "a tile has shaken");
}

#[test]
fn a_double_tap_on_more_leaves_it_open_and_chooses_nothing() {
    let mut game = settled(CORRIDOR);
    double_tap(&mut game, "More");
    assert!(game.labels().contains(&"Close") && game.app.cx.requests.is_empty());
}

#[test]
fn a_double_tap_on_retry_does_not_call_the_autopilot() {
    let mut game = Harness::opening("snake:6x6");
    let auto = game.find("Auto");
    game.arrows("UR");
    game.settle();
    let retry = game.app.cx.ui.widgets.all.iter().find(|widget| widget.label == "Retry").unwrap().rect;
    game.tap(auto.clamp(retry.point() + 1.0, retry.point() + retry.size() - 1.0));
    let waiting = game.status();
    game.tap_after(QUICK, auto);
    assert_eq!(game.status(), waiting);
}

#[test]
fn quick_taps_on_one_button_all_count() {
    let mut game = settled(CORRIDOR);
    game.arrows("RRRRR");
    let undo = game.find("Undo");
    (0..4).for_each(|_| game.tap_after(0.05, undo));
    game.expect("Moves 1.");

    let mut game = Harness::new();
    game.press("Jigsaw");
    game.press("Pictures");
    game.press(tr!("jigsaw.custom"));
    let plus = game.find(&format!("{} +", tr!("jigsaw.columns")));
    (0..3).for_each(|_| game.tap_after(0.05, plus));
    game.press("Start");
    game.expect("7×4");
}

#[test]
fn a_slanted_drag_moves_the_held_tile_and_no_other() {
    let mut game = settled(JIGSAW);
    let board = game.mark("board");
    let two = board.point() + board.size() * vec2(0.5, 0.17);
    game.drag(&[two, two + vec2(13.0, 8.0), two + vec2(13.0, 25.0), board.center()]);
    assert_eq!(copied_board(&mut game), "1 0 3/4 2 6/5 8 7");
}

#[test]
fn the_browsers_back_closes_a_dialog_first() {
    let mut game = settled(CORRIDOR);
    game.press("More");
    assert_eq!(game.app.steps_back(), 2);
    game.arrive(HostEvent::Back);
    assert_eq!((game.app.steps_back(), game.app.depth()), (1, 1));
    game.arrive(HostEvent::Back);
    assert_eq!(game.app.steps_back(), 0);
}

#[test]
fn space_presses_the_focused_button() {
    let mut game = settled(CORRIDOR);
    game.arrows("RRR");
    while game.app.cx.ui.widgets.focused().is_none_or(|widget| widget.label != "Undo") {
        game.key(KeyCode::Tab);
    }
    game.key(KeyCode::Space);
    game.expect("Moves 2");
}

#[test]
fn turning_the_phone_pauses_snake() {
    let mut game = Harness::opening("snake:20x20");
    game.arrows("UR");
    game.screen = Screen::new(vec2(390.0, 780.0) * 3.0, 3.0);
    game.wait(0.1);
    assert!(game.labels().contains(&"Pause"), "an address bar that slides in is no turn");
    game.screen = Screen::new(vec2(844.0, 390.0) * 3.0, 3.0);
    game.wait(0.1);
    assert!(game.labels().contains(&"Resume"));
}

#[test]
fn the_arrow_of_a_huarong_hint_moves_the_piece_that_it_is_on() {
    // Whichever piece was selected before, the keys do the same once the hint is up.
    let boards = [0, 1].map(|changes_of_piece| {
        let mut game = settled(CLASSIC);
        game.app.cx.save.set("huarong.pass-on", false);
        (0..changes_of_piece).for_each(|_| game.key(KeyCode::E));
        game.key(KeyCode::H);
        game.settle();
        ["L", "R", "D"].map(|arrow| {
            game.arrows(arrow);
            copied_board(&mut game)
        })
    });
    assert_eq!(boards[0], boards[1]);
}

#[test]
fn back_from_a_jigsaw_meets_the_set_up_page_once() {
    let mut game = Harness::new();
    for label in [
        "Jigsaw",
        "Pictures",
        tr!("jigsaw.custom"),
        "Start",
        "More",
        "Tools",
        tr!("jigsaw.custom"),
        "Start",
        "Back",
        "Back",
    ] {
        game.press(label);
    }
    assert_eq!(game.app.depth(), 2);
}

#[test]
fn pasted_moves_mean_the_same_in_mid_game_under_more_and_after_the_win() {
    let situations: [fn(&mut Harness); 5] = [
        |_| {},
        |game| game.arrows("R"),
        |game| game.arrows("RL"),
        |game| game.press("More"),
        |game| game.arrows("RRRRRRR"),
    ];
    for arrange in situations {
        let mut game = settled(CORRIDOR);
        arrange(&mut game);
        game.settle();
        game.paste("RRR");
        game.expect("Moves 3. Pushes 3");
        assert!(game.labels().contains(&"Undo") && !game.status().contains("Solved"));
    }
}

#[test]
fn ones_own_moves_are_not_played_twice_and_are_no_help() {
    let mut game = settled(CORRIDOR);
    game.arrows("RRRR");
    game.paste("RRRR");
    game.expect("on the board already");
    game.arrows("RRR");
    game.settle();
    game.expect("Perfect");
}

#[test]
fn moves_that_are_pasted_on_a_menu_are_called_moves() {
    let mut game = Harness::new();
    for moves in ["rrRR", "ulldRRurrddLLuulldRR"] {
        game.paste(moves);
        assert_eq!(Vec::from_iter(game.app.cx.ui.notices()), [tr!("fault.moves-without-level")]);
    }
}

#[test]
fn a_deal_that_equals_a_named_layout_has_a_saved_game_of_its_own() {
    let mut game = settled(CLASSIC);
    let dealt = format!("{CLASSIC};kind=random");
    game.arrows("R");
    for (link, moves) in [(&dealt[..], "Steps 0"), (CLASSIC, "Steps 1")] {
        game.open(link);
        game.settle();
        game.expect(moves);
    }
}

#[test]
fn a_notice_ends_with_its_scene_unless_it_came_as_the_next_was_opening() {
    let mut game = settled(CORRIDOR);
    copied_board(&mut game);
    game.arrive(crate::platform::HostEvent::Copied);
    game.wait(0.5);
    game.expect("Copied");
    game.press("Back");
    assert_eq!(game.app.cx.ui.notices().count(), 0);

    game.app.cx.ui.notify("Mind the step.");
    game.open(&format!("{CLASSIC};kind=random"));
    game.frame(0.5, vec![]);
    while game.app.link().is_none() {
        game.frame(0.0, vec![]);
    }
    game.expect("Mind the step.");
}
