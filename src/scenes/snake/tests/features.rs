//! Modes, the ways to steer, the autopilot, bests and layouts.

use super::*;
use crate::rules::day::Day;
use crate::rules::grid::Size;
use crate::rules::random::Random;
use crate::rules::snake::{GARDENS_A_SEASON, JOURNEY};
use crate::save::tally::STARS;
use crate::scenes::snake::draw::{GardenLayout, Season};
use crate::ui::layout::{Rect, Screen};

#[test]
fn play_opens_the_journey_until_spring_is_done_and_then_endless() {
    let mut game = Harness::new();
    game.press("Snake");
    assert_eq!(game.labels(), ["Back", "Endless", "Custom", "Coats", "Play", "How to play"]);
    for level in &JOURNEY[..GARDENS_A_SEASON] {
        game.press("Play");
        assert_eq!(game.app.link(), Some(&level.setup.id()));
        game.press("Back");
        game.app.cx.save.improve(STARS, &level.setup.id().to_string(), 1);
        game.wait(0.1);
    }
    assert_eq!(game.labels(), ["Back", "Journey", "Custom", "Coats", "Play", "How to play"]);
    game.audit();
    game.key(KeyCode::Enter);
    assert_eq!(game.app.link().unwrap().to_string(), "snake:endless");
}

#[test]
fn custom_has_presets_and_remembers_its_set_up_even_from_an_old_save() {
    let mut game = Harness::new();
    game.app.cx.save.set("snake.half-width", 7);
    game.press_all(&[
        "Snake",
        "Custom",
        "Width +",
        "Height -",
        "Speed +",
        "Peaches +",
        "Back",
        "Custom",
        "Start",
    ]);
    assert_eq!(game.app.link().unwrap().to_string(), "snake:15x19;speed=5;rocks=yes;peaches=3");
    for (preset, id, has_autopilot) in [
        ("Arcade", "snake:16x16;speed=rising", true),
        ("Little ones", "snake:9x11;speed=1;peaches=3;peaceful=yes", false),
        ("Classic", CLASSIC, true),
        ("Steady", "snake:17x15;speed=5", false),
    ] {
        game.press_all(&["Back", preset]);
        assert_eq!(game.app.link().unwrap().to_string(), id);
        assert_eq!(game.labels().contains(&"Auto"), has_autopilot, "{id}");
    }
}

#[test]
fn a_peaceful_snake_waits_at_the_hedge_for_a_turn() {
    let mut game = running("snake:9x11;peaceful=yes", "7,5 L 0,0 -");
    assert_eq!(next_steps(&mut game), [(8, 5); 4]);
    game.arrows("U");
    assert_eq!(next_steps(&mut game), [(8, 4), (8, 3)]);
}

#[test]
fn the_autopilot_declines_a_snake_that_it_cannot_save_and_costs_no_record() {
    let mut game = left_midway("snake:8x8", "0,0 RDLDDD 5,5 -");
    game.press("Auto");
    game.expect("no sure way out");
    game.expect("Score 50. Peaches 5.");
}

#[test]
fn a_wrong_id_or_a_damaged_run_gives_a_message() {
    Harness::opening("snake:5x7").expect("needs sides from 6 to 64");
    let game = left_midway(STEADY, "8,8 LR 0,0 -");
    game.expect("Score 0.");
    game.expect("damaged");
}

#[test]
fn in_classic_alone_a_press_steps_at_once_and_holding_hurries() {
    for (id, expected) in [(CLASSIC, (9, 5)), (STEADY, (8, 8))] {
        let mut game = in_the_open(id);
        game.arrows("RU");
        (0..2).for_each(|_| hold(&mut game, KeyCode::Up));
        assert_eq!(head(&game), expected);
    }
}

#[test]
fn one_stroke_makes_several_turns_before_the_finger_lifts() {
    let mut game = in_the_open(STEADY);
    let start = vec2(100.0, game.mark("board").bottom() + 60.0);
    game.touch(0, Phase::Press, start);
    game.touch(0, Phase::Move, start + vec2(2.0, -20.0));
    game.touch(0, Phase::Move, start + vec2(-20.0, -22.0));
    assert_eq!(next_steps(&mut game), [(8, 7), (7, 7)]);
    game.touch(0, Phase::Move, start + vec2(-20.0, -45.0));
    assert_eq!(next_steps(&mut game), [(7, 6)]);
}

#[test]
fn a_click_turns_toward_itself_but_a_tap_does_not() {
    let mut game = in_the_open(STEADY);
    let below_and_behind = game.mark("head").center() + vec2(-60.0, 20.0);
    game.tap(below_and_behind);
    assert_eq!(next_steps(&mut game), [(9, 8)]);
    (0..2).for_each(|_| click(&mut game, below_and_behind));
    assert_eq!(next_steps(&mut game), [(9, 9), (8, 9)]);
}

#[test]
fn the_pad_turns_on_the_press_and_under_a_sliding_thumb() {
    let mut game = in_the_open(STEADY);
    game.press("Pad");
    game.touch(0, Phase::Press, on_pad(&game, 0.5, 0.2));
    assert_eq!(next_steps(&mut game), [(8, 7)]);
    game.touch(0, Phase::Move, on_pad(&game, 0.1, 0.5));
    assert_eq!(next_steps(&mut game), [(7, 7)]);
}

#[test]
fn r_restarts_only_when_paused_or_dead_and_the_score_reached_counts() {
    let mut game = in_the_open(STEADY);
    game.key(KeyCode::R);
    game.expect("Score 30.");
    game.key(KeyCode::Space);
    game.key(KeyCode::R);
    game.expect("Score 0. Best 30. Length 2.");
    assert!(game.reloaded().app.cx.save.unfinished().is_empty());
}

#[test]
fn each_set_up_keeps_its_own_best_and_only_beating_one_is_a_record() {
    let mut game = running(STEADY, "18,8 LL 19,8 -");
    game.settle();
    game.expect("Game over 20 points");
    assert_eq!([STEADY, "snake:20x20;speed=3"].map(|id| best(&game, id)), [Some(4), None]);
    game.open("");
    game.leave_midway(STEADY, &format!("{STEADY} 18,8 LLL 19,8 - 0 1 alone"));
    game.open(STEADY);
    game.press("Resume");
    game.settle();
    game.expect("A new record: 30 points!");
}

#[test]
fn the_autopilot_fills_the_garden_at_speed_and_sets_no_record() {
    let mut game = Harness::opening("snake:12x12;rocks=yes");
    game.press("Auto");
    (0..4).for_each(|_| game.press("Faster"));
    game.expect("5000 steps a second");
    game.settle();
    game.expect("Solved! Autopilot: no record.");
    assert_eq!(best(&game, "snake:12x12;rocks=yes"), None);
}

#[test]
fn any_turn_takes_control_back_and_the_help_is_not_forgotten() {
    let mut game = in_the_open(STEADY);
    game.key(KeyCode::H);
    game.arrows("D");
    game.wait(0.1);
    assert_eq!(next_steps(&mut game), [(8, 9), (8, 10), (8, 11)]);
    let mut game = game.reloaded();
    game.press("Continue");
    game.press("Resume");
    game.settle();
    game.expect("no record");
    assert_eq!(best(&game, STEADY), None);
}

#[test]
fn taking_over_from_a_fast_autopilot_counts_in_and_aims_the_snake_safely() {
    let mut game = running(STEADY, "19,8 LL 0,0 -");
    [KeyCode::H, KeyCode::Equal, KeyCode::Down].into_iter().for_each(|code| game.key(code));
    game.wait(1.0);
    game.expect("Get ready");
    assert_eq!(head(&game), (19, 8));
    game.wait(COUNT_IN - 1.0 + 0.1);
    assert_eq!(next_steps(&mut game), [(19, 9)]);
}

#[test]
fn every_screen_fits_every_size_in_both_languages() {
    let mut game = Harness::new();
    for label in ["Snake", "Custom", "Start", "Pad", "Auto", "Pause", "Auto", "Pad", "More", "How to play"] {
        game.press(label);
        game.audit();
    }
    for id in ["snake:64x64", "snake:64x6;rocks=yes", "snake:6x64;edges=wrap"] {
        Harness::opening(id).audit();
    }
    let mut game = running(STEADY, "19,8 LLLL 0,0 -");
    game.settle();
    game.audit();
    game.open("");
    game.press("Snake");
    game.audit();
}

#[test]
fn a_garden_opens_in_the_season_of_the_date_and_each_new_run_is_a_season_later() {
    let seasons = ["2027-02-28", "2027-03-01", "2027-08-31", "2027-09-01", "2027-12-01"]
        .map(|date| Season::on(Day::parse(date).unwrap()));
    assert_eq!(seasons, [Season::Winter, Season::Spring, Season::Summer, Season::Autumn, Season::Winter]);

    let mut game = in_the_open(STEADY);
    let mut season = Season::on(game.app.cx.today);
    for _ in Season::ALL {
        assert!(game.board_quads().iter().any(|quad| quad.tint == season.colors().grass), "{season:?}");
        game.settle();
        game.press("Retry");
        game.arrows("UL");
        season = season.next();
    }
}

#[test]
fn a_garden_fills_its_room() {
    for screen in [Screen::new(vec2(1280.0, 800.0), 1.0), Screen::new(vec2(1170.0, 2532.0), 3.0)] {
        for (side, width) in (6..=64).step_by(2).zip((200..).step_by(5)) {
            let room = Rect::new(0.0, 0.0, width as f32, 380.0);
            let GardenLayout { outer, lawn, .. } = GardenLayout::fit(screen, Size::new(side, side), room);
            assert!((outer.w - room.w).abs() < 0.01 && lawn.w > 0.8 * room.w, "{side} cells in {width}");
        }
    }
}

#[test]
fn random_play_on_odd_boards_never_panics() {
    use KeyCode::*;
    let mut random = Random::new(1);
    for id in ["snake:6x6;speed=9;edges=wrap", "snake:8x6;speed=9;edges=wrap;rocks=yes", CLASSIC] {
        let (mut game, mut frames_grown) = (Harness::opening(id), 0);
        for _ in 0..600 {
            game.key(
                random.pick(&[Left, Up, Right, Down, Left, Up, Right, Down, H, H, Equal, Minus, Space, R]),
            );
            game.frame(random.below(45) as f32 / 100.0, vec![]);
            frames_grown += usize::from(!game.status().contains("Score 0."));
        }
        assert!(frames_grown > 0, "{id} was never really played");
    }
}

#[test]
fn a_window_that_is_come_back_to_shows_the_run_as_another_has_left_it() {
    let mut one = in_the_open(STEADY);
    one.input(Input::Away);
    let mut two = one.reloaded();
    two.open(STEADY);
    two.key(KeyCode::Space);
    two.wait(COUNT_IN + 0.1 + 3.0 * STEP);
    two.input(Input::Away);
    one.input(Input::Return);
    assert_eq!((head(&one), head(&two)), ((11, 8), (11, 8)));
}
