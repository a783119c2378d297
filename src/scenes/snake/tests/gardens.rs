//! The journey, the daily garden, links to runs, coats, the turned garden and the camera.

use super::*;
use crate::app::harness::TODAY;
use crate::rules::grid::Dir;
use crate::rules::snake::thumb::Thumb;
use crate::rules::snake::{JOURNEY, Run, Setup};
use crate::save::log::WINS;
use crate::save::tally::STARS;
use crate::scenes::snake::draw::COATS;
use crate::ui::layout::{Screen, toward};

const SHORT_FRAME: f32 = 0.005;

fn swipe(game: &mut Harness, dir: Dir) {
    let from = game.screen.rect.center();
    game.drag(&[from, from + toward(dir) * 30.0]);
}

/// Plays the garden on show by swipes alone, until `is_enough`. The thumb sees a copy of the run, which follows the screen.
fn play_by_thumb(game: &mut Harness, mut run: Run, mut thumb: Thumb, is_enough: fn(&Run) -> bool) -> Run {
    let follow = |game: &Harness, run: &mut Run| {
        let (x, y) = head(game);
        let leads_there = |&dir: &Dir| run.state().garden.beyond(run.state().head(), dir) == Cell::new(x, y);
        Dir::ALL.into_iter().find(leads_there).and_then(|dir| run.step(dir)).is_some()
    };
    let first = thumb.choose(&run);
    swipe(game, first);
    follow(game, &mut run);
    let mut since_step = 0.0;
    while !run.is_over() && !is_enough(&run) {
        let beat = run.step_ms() as f32 / 1000.0;
        let dir = thumb.choose(&run);
        let steps = run.steps;
        if dir != run.state().heading() {
            let wait = (thumb.swipe_ms(&run) as f32 / 1000.0 - since_step).max(0.0);
            game.frame(wait, vec![]);
            since_step += wait;
            follow(game, &mut run);
            swipe(game, dir);
        }
        if run.steps > steps {
            since_step -= beat;
            continue;
        }
        // Short frames find the very moment of the step, which the grace for a late turn may hold back.
        let mut frames = [(beat - since_step - SHORT_FRAME).max(0.0)].into_iter().chain([SHORT_FRAME; 20]);
        let has_moved = frames.any(|seconds| {
            game.frame(seconds, vec![]);
            follow(game, &mut run)
        });
        since_step = 0.0;
        if !has_moved {
            break;
        }
    }
    run
}

/// Returns the tries that it took. The stars are those of the first win.
fn win_by_thumb(game: &mut Harness, level: usize) -> u64 {
    let level = &JOURNEY[level];
    for tries in 1..=5 {
        let run = play_by_thumb(game, Run::dealt(level.setup, level.seed), Thumb::wobbly(tries), |_| false);
        (0..4).for_each(|_| game.frame(0.3, vec![]));
        if run.is_won() {
            game.expect("Solved!");
            return tries;
        }
        game.settle();
        game.press("Retry");
    }
    panic!("{} is too hard for the model thumb", level.keyword);
}

#[test]
fn the_first_garden_is_won_from_the_menu_and_leads_to_the_second() {
    let mut game = Harness::new();
    for label in ["Snake", "Play"] {
        game.press(label);
    }
    game.expect("First peach. Peaches 0/6.");
    assert!(!game.labels().contains(&"Auto"));
    win_by_thumb(&mut game, 0);
    game.audit();
    assert_eq!(game.reloaded().app.cx.save.tally(STARS, "snake:garden-first-peach"), Some(3));
    assert_eq!(game.app.cx.save.attempts(GAME, WINS)[0].stars, 3);
    assert_eq!(game.labels()[1..3], ["Again", "Next"]);
    game.press("Next");
    game.expect("The rockery. Peaches 0/6.");
}

#[test]
fn the_model_thumb_swipes_its_way_through_the_whole_journey() {
    let mut game = Harness::opening("snake:garden-first-peach");
    for (index, level) in JOURNEY.iter().enumerate() {
        let tries = win_by_thumb(&mut game, index);
        let stars = game.app.cx.save.tally(STARS, &level.setup.id().to_string());
        assert!(stars > Some(0), "{} has no star after {tries} tries", level.keyword);
        game.press("Next");
        if game.labels().contains(&"Onward") {
            game.press("Onward");
            if index + 1 < JOURNEY.len() {
                game.press("Play");
            }
        }
    }
    game.expect("Spring again");
}

#[test]
fn every_briefing_and_the_coats_fit_every_screen() {
    for garden in ["rockery", "windfall", "lily-pond", "golden-hour", "moon-gate", "keepers-key", "harvest"] {
        let mut game = Harness::new();
        crate::kit::shell::finish_coaching(&mut game.app.cx, GAME);
        game.open(&format!("snake:garden-{garden}"));
        game.audit();
    }
    Harness::opening("snake:daily-2026-09-27;beat=1234").audit();
    for path in [&["Snake", "Coats"][..], &["Snake", "Play", "More", "All levels"]] {
        let mut game = Harness::new();
        path.iter().for_each(|label| game.press(label));
        game.audit();
    }
}

#[test]
fn a_newcomer_is_told_of_the_twist_that_a_late_garden_turns_on() {
    let gardens =
        [("three-courts", "brings a key"), ("frozen-lake", "Push the crate"), ("lotus-isles", "moon gate")];
    for (garden, words) in gardens {
        Harness::opening(&format!("snake:garden-{garden}")).expect(words);
    }
}

#[test]
fn the_daily_says_what_wins_until_the_first_move() {
    let mut game = Harness::opening("snake:daily-2026-12-31");
    game.expect("Daily · December 31");
    game.expect("Score 120 to win");
    game.audit();
    game.arrows("UL");
    assert!(!game.status().contains("to win"));
}

#[test]
fn the_daily_says_what_wins_even_where_the_pad_leaves_no_room_for_advice() {
    let mut game = Harness::opening("snake:daily-2026-12-28");
    game.screen = Screen::new(vec2(1136.0, 640.0), 2.0);
    game.wait(0.1);
    game.expect("Peaches everywhere");
    game.press("Pad");
    game.expect("Score 100 to win");
    assert!(!game.status().contains("Peaches everywhere"));
}

#[test]
fn a_daily_run_with_a_star_is_the_days_result() {
    let setup = Setup::daily(TODAY);
    let mut game = Harness::opening(&setup.id().to_string());
    let start = Run::dealt(setup, setup.mode.seed().unwrap());
    let run = play_by_thumb(&mut game, start, Thumb::steady(), |run| run.stars() == Some(1));
    game.settle();
    game.expect("Solved! First day of a streak");
    game.audit();
    let result = game.reloaded().app.cx.save.daily(TODAY, GAME).unwrap().result.unwrap();
    assert!(result.cost >= run.score() && result.stars == Some(1), "{result:?}");
}

#[test]
fn a_shared_link_gives_a_friend_the_same_garden_and_the_score_to_beat() {
    let places = |game: &Harness| ["head", "neck", "food"].map(|mark| cell(game, mark));
    let mut game = Harness::opening("snake:12x12;rocks=yes");
    let start = places(&game);
    game.press("More");
    game.press("Tools");
    game.press("Copy puzzle ID");
    let link = game.copied().unwrap().to_string();
    let seed = link.split_once(";seed=").unwrap().1.parse().unwrap();
    let setup = Setup { size: crate::rules::grid::Size::new(12, 12), has_rocks: true, ..Setup::PLAIN };
    play_by_thumb(&mut game, Run::dealt(setup, seed), Thumb::steady(), |run| run.meals() == 2);
    game.settle();
    game.press("Share");
    assert_eq!(game.copied().unwrap(), format!("{link};beat=20"));

    let mut friend = Harness::new();
    friend.app.cx.random.bits();
    friend.open(game.copied().unwrap());
    assert_eq!(places(&friend), start);
    friend.expect("Score 0. To beat 20.");
    friend.arrows("UL");
    friend.settle();
    friend.press("Retry");
    assert_eq!(places(&friend), start);
    Harness::opening("snake:endless;seed=x").expect("\"seed\" takes");
}

#[test]
fn a_length_from_the_first_release_shows_as_its_score_and_a_helped_run_says_that_it_does_not_count() {
    let mut game = Harness::new();
    let score = crate::rules::puzzle::Score { cost: 24, steps: 0 };
    let best = crate::save::BestRun { score, ..Default::default() };
    game.app.cx.save.record(GAME, "snake:16x16;speed=rising", Some(best));
    game.open("snake:16x16;speed=rising");
    game.expect("Score 0. Best 347.");
    game.press("Auto");
    game.press("Auto");
    game.expect("Score 0. Auto no record.");
}

#[test]
fn on_a_wide_screen_the_tall_garden_lies_on_its_side_and_arrows_go_as_they_point() {
    let mut game = Harness::opening("snake:garden-first-peach");
    assert!(game.mark("board").h > game.mark("board").w);
    game.screen = Screen::new(vec2(1280.0, 800.0), 1.0);
    game.wait(0.1);
    assert!(game.mark("board").w > game.mark("board").h);
    for dir in [Dir::Up, Dir::Right, Dir::Down, Dir::Left] {
        let before = game.mark("head");
        game.arrows(&dir.letter().to_string());
        game.wait(if dir == Dir::Up { 0.1 } else { STEP });
        assert!(
            (game.mark("head").point() - before.point()).abs_diff_eq(toward(dir) * before.w, 0.01),
            "{dir:?}"
        );
    }
}

#[test]
fn on_a_phone_a_camera_keeps_the_classic_snake_large_and_in_sight() {
    for position in ["1,1 L 45,45 -", "22,22 L 0,0 -", "45,45 L 0,0 -"] {
        let game = left_midway(CLASSIC, position);
        let head = game.mark("head");
        assert!(head.w > 0.4 * game.screen.finger && game.screen.rect.contains(head.center()), "{position}");
    }
}

#[test]
fn on_a_desktop_the_camera_follows_in_classic_but_not_in_a_garden_that_reads_whole() {
    for (id, is_followed) in [(CLASSIC, true), ("snake:30x30", false)] {
        let mut game = Harness::opening(id);
        game.screen = crate::ui::layout::Screen::new(vec2(1280.0, 800.0), 1.0);
        game.wait(0.1);
        assert!(game.mark("head").w > 11.0, "{id}");
        assert_eq!(game.mark("board").h > game.screen.rect.h, is_followed, "{id}");
    }
}

#[test]
fn stars_unlock_a_coat_that_the_snake_then_wears() {
    let mut game = Harness::new();
    game.press("Snake");
    game.press("Coats");
    assert!(!game.labels().contains(&"Koi"));
    JOURNEY[..3]
        .iter()
        .for_each(|level| _ = game.app.cx.save.improve(STARS, &level.setup.id().to_string(), 3));
    game.wait(0.1);
    game.press("Koi");
    game.open("snake:endless");
    assert!(game.board_quads().iter().any(|quad| quad.tint == COATS[1].shade));
}
