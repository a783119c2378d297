//! The daily, its calendar and the Records page, played without a window.

mod month;

use crate::app::harness::{Harness, TODAY};
use crate::kit::daily::{self, Status};
use crate::kit::{Request, game};
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::rules::grid::Dir;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{self, Jigsaw};
use crate::rules::puzzle::{Puzzle, Step};
use crate::rules::snake::{self, Run, Setup};
use crate::rules::task::Verdict;
use crate::rules::{huarong, sokoban};

const MONDAY: Day = Day(TODAY.0 - 4);

fn on_day(day: Day) -> Harness {
    let mut game = Harness::new();
    game.app.cx.today = day;
    game
}

fn press_all(game: &mut Harness, labels: &[&str]) {
    for label in labels {
        game.press(label);
        game.settle();
    }
}

fn made(day: Day, each: Game) -> PuzzleId {
    daily::generator(&Harness::new().app.cx, day, each).unwrap().finish()
}

/// For the jigsaw on show, as arrow keys.
fn solution(game: &Harness) -> String {
    let start = Jigsaw::from_id(game.app.link().unwrap()).unwrap();
    let Some(Verdict::Optimal(moves) | Verdict::Solved(moves)) = start.solver().best_so_far() else {
        panic!()
    };
    Dir::write_all(&moves)
}

/// The gap of a shuffle starts at the bottom right, so each detour is two moves that come to nothing.
fn solve_jigsaw(game: &mut Harness, detours: usize) {
    game.arrows(&("RL".repeat(detours) + &solution(game)));
    game.wait(1.0);
    game.expect("Solved");
}

fn par_on_show(game: &Harness) -> u32 {
    let status = game.status();
    status.split("Par ").nth(1).and_then(|rest| rest.split('.').next()?.parse().ok()).expect(&status)
}

#[test]
fn the_puzzles_of_these_dates_never_change() {
    let pinned = include_str!("../../../../../tests/fixtures/dailies.txt");
    let mut lines = String::new();
    for date in ["2026-12-21", "2026-12-25", "2027-03-07", "2028-02-29"] {
        for each in Harness::new().app.cx.daily_games() {
            lines += &format!("{date} {}\n", made(Day::parse(date).unwrap(), each));
        }
    }
    assert_eq!(lines, pinned, "\n{lines}");
}

#[test]
fn the_week_grows_harder() {
    let week = || (0..7).map(|weekday| Day(MONDAY.0 + weekday));
    let tiles: Vec<_> = week().map(|day| made(day, jigsaw::GAME).board.split([',', '/']).count()).collect();
    assert_eq!(tiles, [9, 9, 12, 16, 16, 20, 25]);
    for each in [sokoban::GAME, huarong::GAME] {
        let par = |day| {
            let mut game = on_day(day);
            press_all(&mut game, &["Daily", game::name(each)]);
            par_on_show(&game)
        };
        let pars: Vec<_> = week().step_by(3).map(par).collect();
        assert!(pars.is_sorted_by(|earlier, later| earlier < later), "{pars:?}");
    }
}

#[test]
fn a_friends_link_counts_and_gives_nothing_away() {
    for each in [sokoban::GAME, huarong::GAME, jigsaw::GAME] {
        let mut game = on_day(MONDAY);
        press_all(&mut game, &["Daily", game::name(each)]);
        let link = game.app.link().unwrap().clone();
        assert_eq!(link.option("solution"), None);

        let mut friend = on_day(MONDAY);
        friend.app.cx.random.bits();
        friend.open(&format!("https://a.example/#{}", link.fragment()));
        friend.settle();
        friend.expect("Daily · December 21");
        assert_eq!(friend.app.link(), Some(&link));
        press_all(&mut friend, &["Hint", "Show", "Share"]);
        assert_eq!(friend.app.cx.save.streak(MONDAY), 1);
        let report = friend.copied().unwrap();
        assert!(
            report.contains(&format!("★☆☆ {} · ", game::name(each))) && report.ends_with("with help"),
            "{report}"
        );
    }
}

#[test]
fn the_days_garden_counts_from_a_friends_link() {
    let link = made(MONDAY, snake::GAME).to_string();
    let setup = Setup::daily(MONDAY);
    let mut run = Run::dealt(setup, setup.mode.seed().unwrap());
    while run.stars() == Some(0) {
        run.step(snake::forage(run.state())).unwrap();
    }
    let mut game = on_day(MONDAY);
    game.leave_midway(&link, &run.to_line().unwrap());
    game.open(&link);
    game.press("Resume");
    game.wait(20.0);
    game.open("");
    press_all(&mut game, &["Daily", "Share"]);
    game.expect("First day of a streak");
    assert!(game.copied().unwrap().contains("★☆☆ Snake · "));
}

#[test]
fn a_date_written_into_another_puzzles_link_or_from_the_future_counts_for_nothing() {
    let later = Day(MONDAY.0 + 2);
    for link in [
        format!("jigsaw:1,2,3/4,5,6/7,0,8;daily={MONDAY}"),
        format!("{};daily={later}", made(later, jigsaw::GAME)),
    ] {
        let mut game = on_day(MONDAY);
        game.open(&link);
        game.settle();
        solve_jigsaw(&mut game, 0);
        assert_eq!(game.app.cx.save.longest_streak(), 0);
    }
}

#[test]
fn a_friends_link_from_one_day_ahead_counts() {
    let mut game = on_day(MONDAY);
    press_all(&mut game, &["Daily", "Jigsaw"]);
    solve_jigsaw(&mut game, 0);
    game.open(&format!("{};daily={}", made(MONDAY.next(), jigsaw::GAME), MONDAY.next()));
    game.settle();
    solve_jigsaw(&mut game, 0);
    game.settle();
    game.expect("2 days in a row");
    assert_eq!(game.app.cx.save.streak(MONDAY), 2);
}

#[test]
fn a_puzzle_begun_before_midnight_counts_after_a_reload_and_uses_up_no_mend() {
    let mut game = on_day(MONDAY);
    press_all(&mut game, &["Daily", "Jigsaw"]);
    game.arrows("RL");
    game.wait(1.0);
    let mut game = game.reloaded();
    game.app.cx.today = MONDAY.next();
    game.open("");
    press_all(&mut game, &["Daily", "Calendar", "2026-12-21", "Jigsaw"]);
    solve_jigsaw(&mut game, 0);
    let save = &game.app.cx.save;
    assert!(save.is_day_kept(MONDAY) && save.can_mend(MONDAY.next(), TODAY));
}

#[test]
fn each_game_is_featured_in_turn_with_a_short_puzzle() {
    let new_year = Day::parse("2027-01-01").unwrap();
    let mut featured = Vec::new();
    for day in (0..8).map(|later| Day(new_year.0 + later)) {
        let mut game = on_day(day);
        let each = daily::games(&game.app.cx, day)[0];
        featured.push(each);
        if each == jigsaw::GAME {
            assert!(made(day, each).board.split([',', '/']).count() == 9);
        } else if each != snake::GAME {
            press_all(&mut game, &["Daily", game::name(each)]);
            assert!(par_on_show(&game) <= 20, "{}", game.status());
        }
    }
    assert_eq!(featured, [sokoban::GAME, huarong::GAME, jigsaw::GAME, snake::GAME].repeat(2));
}

#[test]
fn from_2027_sokoban_is_short_as_an_extra_too() {
    for date in ["2027-01-03", "2027-01-07"] {
        let day = Day::parse(date).unwrap();
        let mut game = on_day(day);
        assert_ne!(daily::games(&game.app.cx, day)[0], sokoban::GAME);
        press_all(&mut game, &["Daily", "Sokoban"]);
        assert!(par_on_show(&game) <= 20, "{}", game.status());
    }
}

#[test]
fn a_pasted_board_counts_once_it_is_known_for_the_days() {
    let mut game = on_day(MONDAY);
    game.paste(&made(MONDAY, jigsaw::GAME).board);
    solve_jigsaw(&mut game, 0);
    game.open("");
    press_all(&mut game, &["Daily"]);
    game.expect("First day of a streak");
}

#[test]
fn pasted_boards_count_for_their_days_however_late_the_page_is_opened() {
    let mut game = Harness::new();
    let days = [MONDAY, MONDAY.next()];
    for day in days {
        game.app.cx.today = day;
        game.paste(&made(day, jigsaw::GAME).board);
        solve_jigsaw(&mut game, 0);
        game.open("");
    }
    game.app.cx.today = Day(MONDAY.0 + 30);
    assert!(!game.app.cx.save.is_day_kept(MONDAY));
    press_all(&mut game, &["Daily"]);
    assert_eq!(days.map(|day| game.app.cx.save.is_day_kept(day)), [true, true]);
}

#[test]
fn a_day_in_an_old_save_keeps_its_puzzle_but_not_its_solution() {
    let mut game = Harness::new();
    game.drop_file("old.txt", include_bytes!("../../../../../tests/saves/version-1.txt"));
    let kept = game.app.cx.save.daily(TODAY, sokoban::GAME).unwrap().link.clone();
    press_all(&mut game, &["Daily", "Sokoban"]);
    let link = game.app.link().unwrap();
    assert_eq!((&link.board, link.option("solution")), (&kept.board, None));
}

#[test]
fn a_half_played_one_looks_so_and_every_page_fits() {
    let mut game = on_day(MONDAY);
    press_all(&mut game, &["Daily", "Jigsaw", "Back"]);
    game.expect("Jigsaw: Not won yet");
    game.audit();
    press_all(&mut game, &["Jigsaw"]);
    game.arrows("R");
    press_all(&mut game, &["Back"]);
    game.expect("Jigsaw: In progress");
    press_all(&mut game, &["Jigsaw", "Restart"]);
    solve_jigsaw(&mut game, 100);
    game.settle();
    game.audit();
    for labels in [
        &["Back"][..],
        &["Calendar"],
        &["Earlier month"],
        &["2026-11-30"],
        &["Back", "Back", "Records"],
        &["A week"],
    ] {
        press_all(&mut game, labels);
        game.audit();
    }
    game.expect("Not earned yet");
}

#[test]
fn the_calendar_opens_past_days_only_and_an_old_one_keeps_no_streak() {
    let mut game = Harness::new();
    press_all(&mut game, &["Daily", "Calendar"]);
    assert!(game.labels().contains(&"2026-12-25"));
    assert!(!game.labels().contains(&"2026-12-26") && !game.labels().contains(&"Later month"));
    press_all(&mut game, &["2026-12-14", "Jigsaw"]);
    assert_eq!(game.app.link().unwrap().board, made(Day(MONDAY.0 - 7), jigsaw::GAME).board);
    solve_jigsaw(&mut game, 0);
    game.settle();
    press_all(&mut game, &["Share"]);
    assert!(game.copied().unwrap().ends_with("(played later)"));
    press_all(&mut game, &["Back", "Back"]);
    game.expect("December 2026. Kept: 0. Played later: 1.");
}

#[test]
fn a_result_goes_to_the_share_sheet_with_stars_and_par() {
    let day = Day(MONDAY.0 + 7);
    let mut game = on_day(day);
    game.app.cx.has_share_sheet = true;
    press_all(&mut game, &["Daily", "Jigsaw"]);
    let moves = solution(&game).len();
    solve_jigsaw(&mut game, 0);
    game.settle();
    game.press("Share");
    let par = Status::of(&game.app.cx.save, day, jigsaw::GAME).result().unwrap().par.unwrap();
    let report = format!(
        "Fangge daily #4 · Monday 2026-12-28\n⬛⬛⬛⬛⬛⬛🏮\n🧩🟩🟩🟩🟩🟩🟩\n★★★ Jigsaw · {moves} moves · par {par} · 0:00"
    );
    assert_eq!(game.app.cx.requests, [Request::Share(report)]);
}

#[test]
fn a_win_poses_for_its_picture_without_buttons() {
    let mut game = Harness::opening("jigsaw:1,2,3/4,5,6/7,0,8");
    game.app.cx.can_share_pictures = true;
    press_all(&mut game, &["More"]);
    assert!(!game.labels().contains(&"Share as a picture"));
    press_all(&mut game, &["Close"]);
    game.arrows("L");
    game.settle();
    press_all(&mut game, &["More", "Share as a picture"]);
    assert_eq!(game.app.cx.requests, [Request::SharePicture("jigsaw:1,2,3/4,5,6/7,0,8".into())]);
    assert!(game.labels().is_empty());
    game.expect("Solved! 1 move");
    game.audit();
}

#[test]
fn a_jigsaw_that_beats_the_best_known_is_celebrated() {
    // Shuffled by a walk, whose way back is shorter than any that a brief search finds.
    let mut board =
        jigsaw::Board::parse(&(1..=100).map(|tile| (tile % 100).to_string()).collect::<Vec<_>>().join(" "))
            .unwrap();
    let walk = format!("{0}DRUL{1}{0}{2}", "RD".repeat(8), "LU".repeat(8), "UULLDDRULULLUU");
    let mut way_back = Vec::new();
    for dir in Dir::read_all(&walk).unwrap() {
        way_back.extend(board.slide(dir).map(|_| dir.opposite()));
    }
    way_back.reverse();
    let mut game = Harness::opening(&Jigsaw::new(board).id().to_string());
    game.arrows(&Dir::write_all(&way_back));
    game.settle();
    game.expect("You beat the best known by");
    game.expect("Pioneer");
    game.audit();
}

#[test]
fn every_seal_has_its_words_and_none_is_given_for_nothing() {
    let mut game = Harness::new();
    press_all(&mut game, &["Daily", "Records"]);
    let seals: Vec<_> = crate::kit::records::all_seals(&game.app.cx).collect();
    assert!(seals.len() >= 20);
    game.expect(&format!("Seals 0/{}", seals.len()));
    for seal in seals {
        assert!(seal.character().chars().count() == 1 && !seal.condition().is_empty(), "{}", seal.title());
    }
}
