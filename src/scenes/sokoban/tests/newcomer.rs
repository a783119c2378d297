//! What the campaign does differently: one counter, the ghost hand, straight sending, and the price of hints.

use super::*;
use crate::kit::settings::{self, ALL_COUNTERS, VIBRATION};
use crate::rules::sokoban::GAME;
use crate::save::tally::STARS;
use crate::ui::input::KeyCode;
use crate::ui::layout::Rect;
use crate::ui::text::Style;

/// One box, which must turn a corner.
const CORNER: &str = "sokoban:6#|#@3-#|#-$2-#|#2-.-#|6#";
const CORRIDOR: &str = "sokoban:9#|#@$4-.#|9#";

fn first_level() -> Harness {
    let mut game = Harness::new();
    press_all(&mut game, &["Sokoban", "Play"]);
    game
}

fn price(game: &Harness, label: &str) -> String {
    game.app.cx.ui.widgets.all.iter().find(|widget| widget.label == label).unwrap().value.clone()
}

#[test]
fn a_campaign_shows_one_counter_and_speaks_them_all() {
    let mut game = first_level();
    game.expect("Moves 0. Pushes 0. Par 2");
    let with_one = game.app.cx.ui.canvas.quads.len();
    game.app.cx.save.set(ALL_COUNTERS.name, true);
    game.settle();
    assert!(game.app.cx.ui.canvas.quads.len() > with_one + "MovesParTime".len());
}

#[test]
fn the_counter_shows_the_star_that_a_hint_has_cost() {
    let lost_stars = |game: &mut Harness| {
        let canvas = &mut game.app.cx.ui.canvas;
        canvas.label("☆", Rect::new(0.0, 0.0, 50.0, 50.0), Style::LEFT);
        let star = canvas.quads.pop().unwrap().source;
        canvas.quads.iter().filter(|quad| quad.source == star).count()
    };
    let mut game = first_level();
    press_all(&mut game, &["Idea"]);
    assert_eq!(lost_stars(&mut game), 0);
    press_all(&mut game, &["Hint"]);
    assert_eq!(lost_stars(&mut game), 1);
}

#[test]
fn a_win_ends_the_advice_that_came_before_it() {
    let mut game = Harness::opening(CORRIDOR);
    game.arrows("RRRR");
    game.app.cx.ui.notify("Advice");
    game.wait(0.5);
    game.arrows("R");
    assert!(game.app.cx.ui.notices().all(|notice| notice != "Advice"));
}

#[test]
fn the_hand_shows_until_the_first_move() {
    let mut game = first_level();
    assert!(game.mark("hand").size().max_element() > side(&game));
    tap(&mut game, 2, 1);
    game.arrows("RD");
    game.tap(Vec2::splat(100.0));
    assert!(game.app.cx.ui.marks.iter().all(|mark| mark.name != "hand"));
}

#[test]
fn only_outside_the_campaign_is_a_box_sent_round_a_corner() {
    let mut game = Harness::opening(CORNER);
    tap(&mut game, 2, 2);
    tap(&mut game, 3, 3);
    game.expect("Pushes 2");

    let mut game = first_level();
    game.key(KeyCode::PageDown);
    game.settle();
    let level = level(&game);
    let (load, goal) = (level.boxes()[0], level.map().goals().next().unwrap());
    let straight = level.straight_destinations(load)[0];
    for (to, outcome) in [(goal, "Pushes 0"), (straight, "Pushes 1")] {
        tap(&mut game, load.x, load.y);
        tap(&mut game, to.x, to.y);
        game.expect(outcome);
    }
    game.expect("in a straight line");
}

#[test]
fn three_hints_cost_one_star_through_a_reload_and_the_button_says_so_first() {
    for (hints, stars) in [(0, 3), (1, 2), (3, 2), (4, 1)] {
        let mut game = Harness::opening(CORRIDOR);
        game.settle();
        for wanted in &["-★", "free", "free", "-★"][..hints] {
            assert_eq!(price(&game, "Hint"), *wanted);
            press_all(&mut game, &["Hint"]);
            game.arrows("R");
            game.reload();
            game.settle();
        }
        game.arrows("RRRRR");
        game.settle();
        let save = &game.app.cx.save;
        assert_eq!(save.tally(STARS, CORRIDOR), Some(stars), "{hints}");
        assert_eq!(save.bests(GAME, CORRIDOR).unwrap().best().is_some(), hints == 0);
    }
}

#[test]
fn show_leaves_one_star_and_takes_none_that_were_earned() {
    let mut game = Harness::opening(CORRIDOR);
    press_all(&mut game, &["Hint"]);
    assert_eq!(price(&game, "Show"), "-★");
    press_all(&mut game, &["Show"]);
    assert_eq!(game.app.cx.save.tally(STARS, CORRIDOR), Some(1));
    game.press("Again");
    game.arrows("RRRRR");
    game.settle();
    press_all(&mut game, &["Again", "Hint", "Show"]);
    assert_eq!(game.app.cx.save.tally(STARS, CORRIDOR), Some(3));
}

#[test]
fn a_phone_vibrates_for_a_win_but_not_for_a_push_unless_that_is_off() {
    let mut game = Harness::opening(CORRIDOR);
    game.arrows("RRRR");
    game.settle();
    assert_eq!(settings::vibration_millis(&game.app.cx), None);
    game.arrows("R");
    game.settle();
    assert!(settings::vibration_millis(&game.app.cx).is_some());
    game.app.cx.save.set(VIBRATION.name, false);
    assert_eq!(settings::vibration_millis(&game.app.cx), None);
}
