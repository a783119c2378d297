//! It must never feel unfair.

use super::*;

#[test]
fn the_snake_waits_for_the_first_input() {
    let mut game = Harness::opening(STEADY);
    let start = head(&game);
    hold(&mut game, KeyCode::Up);
    hold(&mut game, KeyCode::Left);
    game.wait(5.0);
    assert_eq!(head(&game), start);
    assert!(game.app.cx.ui.motion.max_sleep() > 0.0, "and the screen is still");
    let is_upright = cell(&game, "neck").0 == start.0;
    game.arrows(if is_upright { "R" } else { "D" });
    assert_eq!(head(&game), if is_upright { (start.0 + 1, start.1) } else { (start.0, start.1 + 1) });
}

#[test]
fn a_first_key_straight_back_turns_the_snake_about() {
    let mut game = Harness::opening("snake:garden-first-peach");
    assert_eq!([head(&game), cell(&game, "neck")], [(5, 11), (5, 12)]);
    game.arrows("D");
    assert_eq!([head(&game), cell(&game, "neck")], [(5, 13), (5, 12)]);
}

#[test]
fn two_quick_turns_inside_one_step_both_happen_in_order() {
    let mut game = in_the_open(STEADY);
    game.arrows("UL");
    assert_eq!(next_steps(&mut game), [(8, 7), (7, 7), (6, 7)]);
}

#[test]
fn no_two_keys_reverse_the_snake_into_itself() {
    for id in [STEADY, CLASSIC] {
        for keys in "LURD".chars().flat_map(|first| "LURD".chars().map(move |then| format!("{first}{then}")))
        {
            let mut game = running(id, "8,8 LL 0,0 -");
            game.arrows(&keys);
            let [_, before, after] = next_steps(&mut game);
            assert_ne!(before, after, "{keys} in {id}: {}", game.status());
        }
    }
}

#[test]
fn mashing_keys_leaves_no_long_queue() {
    let mut game = in_the_open(STEADY);
    game.arrows("URDRURDRURDR");
    assert_eq!(next_steps(&mut game), [(8, 7), (9, 7), (10, 7), (11, 7)]);
}

#[test]
fn moving_into_the_cell_that_the_tail_is_leaving_is_legal() {
    let mut game = running(STEADY, "8,8 LUR 0,0 -");
    game.arrows("UL");
    assert_eq!(next_steps(&mut game), [(8, 7), (7, 7), (6, 7)]);
}

#[test]
fn food_falls_evenly_on_free_cells_and_never_on_the_snake() {
    let (id, mut falls) = ("snake:6x6", std::collections::BTreeMap::new());
    let mut game = Harness::new();
    for chance in 0..300 {
        let state = format!("{id} 3,5 RRULLLLLURRRRRULLLLLURRRRRULLLLL 2,5 - 0 {chance} alone");
        game.open("");
        game.leave_midway(id, &state);
        game.open(id);
        game.key(KeyCode::Space);
        (0..4).for_each(|_| game.frame(COUNT_IN / 4.0 + 0.01, vec![]));
        game.frame(STEP + 0.01, vec![]);
        *falls.entry(cell(&game, "food")).or_insert(0) += 1;
    }
    assert_eq!(falls.keys().collect::<Vec<_>>(), [&(0, 5), &(1, 5)]);
    assert!(falls.values().all(|count| (120..180).contains(count)), "{falls:?}");
}

#[test]
fn filling_the_board_is_a_win() {
    let mut game = running("snake:6x6", "1,0 RRRRDLLLLLDRRRRRDLLLLLDRRRRRDLLLLL 0,0 -");
    game.settle();
    game.expect("Solved! The garden is full.");
    assert_eq!(best(&game, "snake:6x6"), Some(36));
    game.audit();
}

#[test]
fn speed_does_not_depend_on_the_frame_rate() {
    for frames_a_second in [3, 10, 30, 144, 240] {
        let mut game = running("snake:64x8;speed=7", "1,1 L 0,0 -");
        (0..3 * frames_a_second).for_each(|_| game.frame(1.0 / frames_a_second as f32, vec![]));
        assert_eq!(head(&game), (1 + 3100 / 95, 1), "{frames_a_second}");
    }
}

#[test]
fn losing_focus_or_a_long_stall_pauses_and_it_resumes_with_a_count_in() {
    let interruptions: [fn(&mut Harness); 2] =
        [|game| game.frame(0.0, vec![Input::Away, Input::Return]), |game| game.frame(2.0, vec![])];
    for interrupt in interruptions {
        let mut game = in_the_open(STEADY);
        interrupt(&mut game);
        game.wait(3.0);
        game.expect("Paused");
        game.press("Resume");
        game.wait(COUNT_IN - 0.1);
        game.expect("Get ready");
        assert_eq!(next_steps(&mut game), [(8, 8), (9, 8), (10, 8)]);
    }
}

#[test]
fn the_last_direction_given_during_the_count_in_is_the_first_step() {
    let mut game = left_midway(STEADY, "8,8 LL 0,0 -");
    game.arrows("UD");
    game.wait(COUNT_IN + 0.1);
    assert_eq!(next_steps(&mut game), [(8, 9), (8, 10)]);
}

#[test]
fn a_run_left_midway_comes_back_paused() {
    let mut game = in_the_open(STEADY);
    let [.., before_last, last] = next_steps::<9>(&mut game);
    let mut killed = game.reloaded();
    killed.press("Continue");
    assert!((before_last.0 - 2..=last.0).contains(&head(&killed).0), "at most a second is lost");
    killed.expect("Paused");

    game.key(KeyCode::Escape);
    game.wait(1.0);
    let mut game = game.reloaded();
    game.press("Continue");
    game.wait(3.0);
    game.expect("Score 30. Peaches 3. Length 5. Paused");
    assert_eq!(head(&game), last);
}

#[test]
fn death_shows_what_was_hit_then_the_score_and_a_one_press_retry() {
    for (id, position, cause) in [
        (STEADY, "19,8 LLLL 0,0 -", "You hit the hedge."),
        ("snake:20x20;rocks=yes", "7,8 LLLL 0,0 8,8", "You hit a rock."),
        (STEADY, "7,8 LURRDD 0,0 -", "You bit yourself."),
    ] {
        let mut game = running(id, position);
        game.wait(0.5);
        game.expect(cause);
        assert_eq!(game.labels(), ["Back"]);
        game.settle();
        game.expect("Game over");
        game.expect("0 points");
        game.press("Retry");
        game.expect("Score 0.");
    }
}

#[test]
fn a_late_turn_cannot_retry() {
    let mut game = running(STEADY, "19,8 LLLL 0,0 -");
    game.wait(0.5);
    let where_retry_will_be = game.screen.rect.size() * vec2(0.5, 0.0) + vec2(0.0, game.screen.rect.h - 20.0);
    for _ in 0..10 {
        game.arrows("UD");
        game.key(KeyCode::Space);
        game.tap(where_retry_will_be);
        game.wait(0.3);
    }
    game.settle();
    game.arrows("LURD");
    game.drag(&[game.mark("board").center(), where_retry_will_be]);
    game.expect("Game over");
    game.tap(where_retry_will_be);
    game.expect("Score 0.");
}

#[test]
fn a_turn_a_moment_too_late_still_saves_the_snake() {
    let mut game = running(STEADY, "19,8 LL 0,0 -");
    game.wait(STEP - 0.1 + 0.04);
    game.arrows("U");
    game.wait(0.1);
    assert_eq!(head(&game), (19, 7));
}

#[test]
fn a_thumb_that_lifts_after_more_has_opened_does_not_set_the_snake_going() {
    let mut game = in_the_open(STEADY);
    let at = game.mark("board").center();
    game.touch(1, Phase::Press, at);
    game.press("More");
    game.touch(1, Phase::Release, at);
    game.wait(COUNT_IN + 2.0 * STEP);
    assert_eq!(head(&game), (8, 8));
}
