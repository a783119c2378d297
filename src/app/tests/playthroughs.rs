//! A game is one playthrough, whose origin says what it is called and what it counts for.

use super::{CLASSIC, ONE_PUSH};
use crate::app::harness::{Harness, TODAY};
use crate::kit::playthrough;
use crate::kit::records::{longest_row, solves};
use crate::platform::HostEvent;
use crate::rules::day::Day;
use crate::rules::grid::{Dir, Size};
use crate::rules::huarong::layouts::{self, LAYOUTS};
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::album::PAGES;
use crate::rules::kind::Kind;
use crate::rules::origin::Origin;
use crate::rules::puzzle::{Puzzle, Step};
use crate::rules::random::Random;
use crate::rules::snake::{Run, Setup};
use crate::rules::sokoban::Level;
use crate::rules::{huarong, jigsaw, snake, sokoban};
use crate::save::Bests;
use crate::save::log::{Attempt, FIRST_TRIES};
use crate::save::tally::Par;
use crate::ui::input::{Input, KeyCode};
use crate::words;

const CAVE: [&str; 4] = ["Sokoban", "Free play", "Cave challenge", "Start"];
const NUMBERS: [&str; 2] = ["Jigsaw", "Numbers"];
const THREE: Size = Size::new(3, 3);

fn at(path: &[&str]) -> Harness {
    let mut game = Harness::new();
    for (name, value) in
        [("sokoban.cave.width", 7), ("sokoban.cave.height", 7), ("huarong.length", 10), ("numbers.side", 3)]
    {
        game.app.cx.save.set(name, value);
    }
    game.press_all(path);
    game
}

fn reload(game: &mut Harness) {
    game.reload();
    game.load();
}

/// The one kind that has a record, and its best time.
fn kind_record(game: &Harness) -> Option<u64> {
    let mut kinds = game.app.cx.save.all_bests().filter(|((_, key), _)| Kind::parse(key).is_some());
    Some(kinds.next()?.1.fastest()?.millis)
}

fn solves(game: &Harness) -> Vec<String> {
    let all = solves::all(&game.app.cx.save, jigsaw::GAME, crate::rules::kind::Kind::Timed(THREE));
    all.iter().map(|solve| solves::time_of(solve).to_string()).collect()
}

fn has_seal(game: &Harness, name: &str) -> bool {
    game.app.cx.save.seal(name).is_some()
}

fn records_page(game: &mut Harness) -> String {
    game.open("");
    game.press_all(&["Daily", "Records"]);
    game.status()
}

/// Plays a Snake set-up on from a saved line.
fn snake_from(game: &mut Harness, link: &str, turns: String) {
    game.leave_midway(link, &turns);
    game.open(link);
}

#[test]
fn two_pictures_on_one_board_are_two_games() {
    let mut game = Harness::opening("jigsaw:1,2,3/4,0,6/5,8,7;picture=cat;deal=last;mix=light");
    game.load();
    game.arrows("L");
    let link = game.playthrough().link.clone();
    for picture in ["koi", "cat"] {
        let dealt = playthrough::open_deal(
            &mut game.app.cx,
            link.clone().without("picture").with("picture", picture),
        );
        game.app.show(dealt);
        game.load();
        game.expect("Moves 0");
    }
    game.open(&link.to_string());
    game.load();
    game.expect("Moves 1");
}

#[test]
fn a_test_of_the_classic_layout_is_not_the_classic() {
    let mut game = Harness::opening(CLASSIC);
    game.advance(4);
    let turns = game.playthrough().turns.clone();
    game.open("");
    let start = &LAYOUTS[layouts::CLASSIC].start;
    let test = game.app.cx.save.begin(Origin::DraftTest(String::new()), start.id());
    let opened = playthrough::open(&mut game.app.cx, test);
    game.app.show(opened);
    game.load();
    game.expect("Draft 1. Moves 0");
    game.advance(3);
    reload(&mut game);
    game.expect("Draft 1");
    game.win_in(1);
    game.settle();
    game.expect("A test sets no record.");
    assert_eq!(game.app.cx.save.solved_count(), 0);
    game.open(CLASSIC);
    game.expect("Blade at the Ready");
    assert_eq!(game.playthrough().turns, turns);
}

#[test]
fn a_daily_run_from_a_link_is_the_one_that_the_daily_page_opens() {
    let mut game = Harness::opening(&format!("snake:daily-{TODAY};beat=90"));
    game.arrows("UR");
    game.wait(0.3);
    game.input(Input::Away);
    let turns = game.playthrough().turns.clone();
    game.open("");
    game.press_all(&["Daily"]);
    game.expect("Snake: In progress");
    game.press_all(&["Snake"]);
    game.expect("Paused");
    assert_eq!(game.playthrough().turns, turns);
}

#[test]
fn a_deal_counts_for_its_kind_once_through_any_reload_and_never_from_a_link() {
    for path in [&CAVE[..], &["Huarong Dao", "Free play", "Start"], &["Jigsaw", "3×3"], &NUMBERS] {
        let mut game = at(path);
        let link = game.playthrough().link.to_string();
        reload(&mut game);
        game.advance(1);
        game.frame(2.0, vec![]);
        reload(&mut game);
        game.win_in(1);
        assert_eq!(kind_record(&game), Some(3000), "{path:?}");

        reload(&mut game);
        game.win_in(1);
        game.key(KeyCode::R);
        reload(&mut game);
        game.win_in(1);
        game.open(&link);
        game.load();
        game.win_in(1);
        assert_eq!(kind_record(&game), Some(3000), "{path:?}");
        assert!(game.app.cx.save.attempts(sokoban::GAME, FIRST_TRIES).len() <= 1);

        let mut friend = Harness::opening(&link);
        friend.load();
        friend.win_in(1);
        assert_eq!(kind_record(&friend), None, "{path:?}");
    }
}

#[test]
fn a_restart_buys_no_time_to_study_a_deal() {
    let mut game = at(&["Jigsaw", "3×3"]);
    game.advance(2);
    game.frame(2.0, vec![]);
    game.key(KeyCode::R);
    game.win_in(1);
    assert_eq!(kind_record(&game), Some(3000));
}

#[test]
fn a_lost_cave_ends_one_row_however_often_it_is_reopened() {
    let mut game = at(&CAVE);
    game.win_in(1);
    game.key(KeyCode::Enter);
    game.load();
    let start = Level::from_id(&game.playthrough().link).unwrap();
    let mut random = Random::new(1);
    let walks = (0..10_000).map(|_| Vec::from_iter((0..400).map(|_| random.pick(&Dir::ALL))));
    let mut losing = walks.filter(|walk| start.after(walk).is_lost());
    game.arrows(&Dir::write_all(&losing.next().unwrap()));
    assert!(game.labels().contains(&"Retry"));
    let lost = game.playthrough().clone();
    game.open("");
    game.press_all(&CAVE);
    game.win_in(1);
    for _ in 0..2 {
        let opened = playthrough::open(&mut game.app.cx, lost.clone());
        game.app.show(opened);
        game.load();
        reload(&mut game);
    }
    let log = game.app.cx.save.attempts(sokoban::GAME, FIRST_TRIES);
    assert_eq!(Vec::from_iter(log.iter().map(|attempt| attempt.is_first_try)), [true, false, true]);
}

#[test]
fn after_a_reload_back_leads_where_it_did() {
    for path in [
        &["Sokoban", "Campaign", "Play"][..],
        &["Sokoban", "Play"],
        &CAVE,
        &["Sokoban", "Workshop", "New level", "Test"],
        &["Huarong Dao", "Map", "Play"],
        &["Jigsaw", "Pictures", "Play"],
        &NUMBERS,
        &["Snake", "Play"],
        &["Daily", "Jigsaw"],
        &["Daily", "Calendar", &Day(TODAY.0 - 2).to_string(), "Jigsaw"],
    ] {
        let [plain, reloaded] = [false, true].map(|is_reloaded| {
            let mut game = at(path);
            if is_reloaded {
                reload(&mut game);
            }
            let mut pages = Vec::new();
            while game.app.depth() > 0 {
                game.arrive(HostEvent::Back);
                pages.push(game.status().split('.').next().unwrap().to_string());
            }
            pages
        });
        assert_eq!(reloaded, plain);
    }
}

#[test]
fn after_a_reload_back_leads_from_a_race_to_the_menu_and_not_the_album() {
    let mut game = at(&NUMBERS);
    game.win_in(7);
    game.press_all(&["More", "Tools", "Replay", "Race"]);
    reload(&mut game);
    game.press("Back");
    assert_eq!(game.app.depth(), 1);
}

#[test]
fn the_clock_of_numbers_runs_on_while_the_player_is_elsewhere() {
    let mut game = at(&NUMBERS);
    game.advance(1);
    game.frame(6.0, vec![]);
    game.press("Back");
    game.frame(17.0, vec![]);
    game.press("Numbers");
    game.win_in(7);
    assert_eq!(solves(&game), ["30.00"]);
}

#[test]
fn numbers_gives_up_no_solve_unasked() {
    let mut game = at(&NUMBERS);
    game.advance(3);
    game.paste(&game.playthrough().turns.clone());
    game.expect("on the board already");
    game.press_all(&["Size", "3×3"]);
    game.expect("Moves 3");
    game.win_in(1);
    assert_eq!(solves(&game), ["1.00"]);
}

#[test]
fn numbers_follows_another_window() {
    let mut first = at(&NUMBERS);
    first.advance(1);
    first.input(Input::Away);
    let mut second = first.reloaded();
    second.press_all(&["Continue"]);
    second.advance(2);
    second.input(Input::Away);
    first.input(Input::Return);
    first.expect("Moves 3");
}

#[test]
fn records_tells_of_the_album_of_numbers_and_of_a_custom_garden() {
    let mut game = at(&NUMBERS);
    game.win_in(4);
    game.open(&PAGES[0].id.to_string());
    game.load();
    game.win_in(1);
    snake_from(&mut game, "snake:8x8", "snake:8x8 3,3 LLL 0,0 - 0 1 alone".into());
    game.key(KeyCode::R);
    let page = records_page(&mut game);
    for line in ["Jigsaw. 1/16 won", "3×3: 4.00", "Custom 8×8: 20"] {
        assert!(page.contains(line), "no {line} in {page}");
    }
}

#[test]
fn the_best_row_of_caves_outlasts_the_log() {
    let mut game = at(&CAVE);
    let attempt = |is_first_try| Attempt { is_first_try, ..Attempt::new(TODAY, "cave") };
    (0..39).for_each(|_| game.app.cx.save.log(sokoban::GAME, FIRST_TRIES, attempt(true)));
    game.win_in(1);
    (0..1000).for_each(|count| game.app.cx.save.log(sokoban::GAME, FIRST_TRIES, attempt(count % 4 > 0)));
    assert_eq!(longest_row(&game.app.cx.save, sokoban::GAME), 40);
    assert!(records_page(&mut game).contains("first try: 40"));
}

#[test]
fn a_garden_with_rocks_can_be_full() {
    let setup = Setup::from_id(&PuzzleId::parse("snake:6x6;rocks=yes").unwrap()).unwrap();
    let mut run = Run::dealt(setup, 1);
    let mut autopilot = snake::Autopilot::new(run.state());
    let (line, last_step) = loop {
        let line = run.to_line().unwrap();
        let dir = autopilot.steer(run.state());
        run.step(dir);
        if run.is_over() {
            break (line, dir);
        }
    };
    let mut game = Harness::new();
    snake_from(&mut game, "snake:6x6;rocks=yes", line);
    assert!(!has_seal(&game, "snake.full"));
    game.arrows(&last_step.letter().to_string());
    game.wait(2.5);
    assert!(has_seal(&game, "snake.full"), "{}", game.status());
}

#[test]
fn three_stars_after_a_helped_win_are_a_comeback_and_the_other_way_round_are_not() {
    for is_helped_first in [true, false] {
        let mut game = Harness::opening(ONE_PUSH);
        for is_helped in [is_helped_first, !is_helped_first] {
            if is_helped {
                game.paste("RR")
            } else {
                game.arrows("RR")
            }
            game.key(KeyCode::R);
        }
        assert_eq!(has_seal(&game, "polished"), is_helped_first);
    }
}

#[test]
fn a_daily_garden_can_be_a_comeback() {
    let setup = Setup::daily(TODAY);
    let mut run = Run::dealt(setup, setup.mode.seed().unwrap());
    let mut game = Harness::new();
    for stars in [1, 3] {
        while run.stars() < Some(stars) {
            run.step(snake::forage(run.state())).unwrap();
        }
        assert!(!has_seal(&game, "polished"));
        snake_from(&mut game, &setup.id().to_string(), run.to_line().unwrap());
        game.key(KeyCode::R);
    }
    assert!(has_seal(&game, "polished"));
}

#[test]
fn the_jigsaws_seals_are_earned_in_numbers_and_the_daily_but_not_on_a_board_that_is_nearly_whole() {
    let mut game = at(&NUMBERS);
    game.win_in(1);
    game.settle();
    assert!(has_seal(&game, "jigsaw.fewest"));

    let mut game = at(&["Daily", "Jigsaw"]);
    game.advance(usize::MAX);
    assert!(has_seal(&game, "jigsaw.swift"));

    let mut game = Harness::opening("jigsaw:1,2,3/4,5,6/7,0,8");
    game.load();
    game.arrows("L");
    game.expect("Solved");
    assert!(!has_seal(&game, "jigsaw.fewest"));
}

#[test]
fn a_snake_run_of_no_points_is_no_record() {
    let mut game = Harness::opening(ONE_PUSH);
    game.arrows("RR");
    for link in ["jigsaw:1,2,3/4,5,6/7,0,8", "huarong:.............CC..CC."] {
        let id = PuzzleId::parse(link).unwrap();
        game.app.cx.save.record(id.game, link, Some(Default::default()));
    }
    for (body, has_all) in [("L", false), ("LL", true)] {
        snake_from(&mut game, "snake:8x8", format!("snake:8x8 3,3 {body} 0,0 - 0 1 alone"));
        game.key(KeyCode::R);
        assert_eq!(has_seal(&game, "all-games"), has_all);
    }
}

#[test]
fn a_level_of_ones_own_keeps_its_name_everywhere() {
    let mut game = Harness::new();
    game.app.cx.save.add_item("sokoban.levels", "Solved yard", "######\n#@$ .#\n######");
    game.press_all(&["Sokoban", "Workshop", "My levels", "Solved yard", "Play"]);
    game.arrows("R");
    let link = game.playthrough().link.to_string();
    reload(&mut game);
    game.expect("Solved yard. Moves 1");
    assert!(!game.app.cx.ui.has_won);
    game.open("");
    game.press("Continue");
    game.expect("Solved yard. Moves 1");
    Harness::opening(&link).expect("Solved yard. Moves 0");
}

#[test]
fn continue_speaks_the_language_of_the_moment() {
    let mut game = Harness::opening(CLASSIC);
    game.advance(1);
    game.open("");
    words::set_language("zh");
    game.wait(0.1);
    game.press_all(&[words::tr!("settings"), words::tr!("open"), words::tr!("unfinished")]);
    assert!(game.labels().contains(&"横刀立马"), "{:?}", game.labels());
}

#[test]
fn a_hint_alone_is_remembered_as_help_but_is_no_game_to_continue() {
    let mut game = Harness::opening(ONE_PUSH);
    game.key(KeyCode::H);
    game.settle();
    game.press("Back");
    assert!(!game.labels().contains(&"Continue"));
    game.open(ONE_PUSH);
    assert!(game.playthrough().was_helped);
}

#[test]
fn an_unfinished_solve_of_numbers_is_shown_without_a_picture() {
    let pictures = |path: &[&str]| {
        let mut game = at(path);
        game.advance(1);
        game.open("");
        game.press_all(&["Settings", "Open", "Unfinished puzzles"]);
        game.app.cx.ui.canvas.quads.iter().filter(|quad| quad.bitmap.is_some()).count()
    };
    assert!(pictures(&["Jigsaw", "3×3"]) > pictures(&NUMBERS));
}

#[test]
fn a_win_is_rated_against_a_par_that_came_down_while_the_level_was_open() {
    let long = "sokoban:9#|#7-#|#@$3-.-#|#7-#|9#";
    let mut game = Harness::opening(long);
    game.app.cx.save.keep_par(long, Par { cost: 1, is_proven: true });
    game.arrows("RRRR");
    game.settle();
    game.expect("4 pushes · par 1");
}

#[test]
fn huarong_dao_pastes_the_moves_that_it_copies() {
    let mut game = Harness::opening(CLASSIC);
    game.advance(5);
    game.press_all(&["More", "Tools", "Copy moves"]);
    let mut friend = Harness::opening(CLASSIC);
    friend.paste(game.copied().unwrap());
    friend.expect("Steps 5");
    for (moves, cause) in
        [("G:D Z:L", "Move 2 names Z"), ("g：d，c:u", "Move 2 cannot be played: C is blocked")]
    {
        let mut game = Harness::opening(CLASSIC);
        game.paste(moves);
        game.expect(cause);
    }
    assert_eq!(game.app.cx.save.bests(huarong::GAME, CLASSIC).and_then(Bests::best), None);
}

#[test]
fn the_browsers_back_is_the_screens_own() {
    let situations: [fn() -> Harness; 3] = [
        || {
            let mut game = Harness::opening(ONE_PUSH);
            game.arrows("RR");
            game.key(KeyCode::Z);
            game
        },
        || at(&["Jigsaw", "Numbers", "Size"]),
        || {
            let mut game = Harness::new();
            for level in (0..layouts::LESSONS).rev() {
                game.open(&LAYOUTS[level].start.id().to_string());
                game.advance(usize::MAX);
            }
            game
        },
    ];
    for (arrange, steps_closed) in situations.into_iter().zip([1, 1, 0]) {
        let [mut by_screen, mut by_browser] = [arrange(), arrange()];
        let steps = by_browser.app.steps_back();
        by_screen.press("Back");
        by_browser.arrive(HostEvent::Back);
        assert_eq!(by_browser.status(), by_screen.status());
        assert_eq!(by_browser.app.steps_back(), steps - steps_closed);
        assert!(by_browser.app.depth() > 0);
    }
}
