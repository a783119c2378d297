//! Runs that are replayed and raced.

use super::*;
use crate::app::harness::FRAME;
use crate::kit::records::splits;
use crate::rules::ghost::{Ghost, Landmark, with_ghost};
use crate::rules::grid::Dir;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Step;
use crate::rules::recording::Recording;
use crate::rules::snake::recorded::{ghost_of, moment_of_step, start_of};
use crate::rules::snake::{Autopilot, Run};

const SEEDED: &str = "snake:8x8;speed=9;seed=7";

fn dealt(link: &str) -> Run {
    start_of(&PuzzleId::parse(link).unwrap()).unwrap().0
}

/// Plays the autopilot's steps by the arrow keys, while `twin` keeps up.
fn eat(game: &mut Harness, twin: &mut Run, autopilot: &mut Autopilot, meals: u32) {
    while twin.meals() < meals {
        let (dir, before) = (autopilot.steer(twin.state()), head(game));
        game.arrows(&Dir::write_all(&[dir]));
        twin.step(dir);
        for _ in 0..200 {
            if head(game) != before {
                break;
            }
            game.frame(twin.step_ms() as f32 / 1300.0, vec![]);
        }
        assert_eq!(head(game), (twin.state().head().x, twin.state().head().y));
    }
}

#[test]
fn a_run_that_was_reloaded_has_its_splits_and_is_raced_on_another_save() {
    let mut game = Harness::opening(SEEDED);
    let mut twin = dealt(SEEDED);
    let mut autopilot = Autopilot::new(twin.state());
    eat(&mut game, &mut twin, &mut autopilot, 3);
    game.input(Input::Away);
    game.reload();
    eat(&mut game, &mut twin, &mut autopilot, 25);
    game.wait(3.0);
    game.press_all(&["More", "Tools"]);
    game.audit();
    game.press("Replay latest");
    game.wait(1.0);
    game.audit();
    game.press("Splits");
    game.expect("25 peaches: ");
    game.press_all(&["Close", "More", "Copy result"]);
    let link = game.copied().unwrap().lines().last().unwrap().to_string();
    let ghost = ghost_of(&PuzzleId::parse(&link).unwrap()).unwrap().unwrap();
    assert!(ghost.end.0.is_over() && ghost.end.0.meals() >= 25);
    let best = splits::best(
        &game.app.cx.save,
        &twin.setup().id().to_string(),
        Landmark { name: "peaches", number: 25 },
    );
    assert_eq!(best, Some(ghost.splits[0].millis));

    // Making the same moves, a friend stays head to head with it.
    let mut friend = Harness::opening(&link);
    friend.expect(&format!("To beat {}", ghost.end.0.score()));
    let mut twin = dealt(SEEDED);
    let mut autopilot = Autopilot::new(twin.state());
    eat(&mut friend, &mut twin, &mut autopilot, 2);
    friend.frame(FRAME / 4.0, vec![]);
    assert_eq!(cell(&friend, "ghost"), head(&friend));

    for length in link.find(";ghost").unwrap() + ";ghost".len()..link.len() {
        let opened = PuzzleId::parse(&link[..length]).and_then(|cut| ghost_of(&cut));
        assert!(!matches!(opened, Ok(Some(_))), "{}", &link[..length]);
    }
    let mut friend = Harness::new();
    friend.open(&link[..link.len() - 1]);
    friend.expect("cut short");

    game.key(KeyCode::Escape);
    game.press_all(&["More", "Tools", "Race your best"]);
    assert_eq!(game.app.link().unwrap().to_string(), link);
}

#[test]
fn a_snake_that_sets_off_backwards_is_replayed() {
    let mut game = Harness::opening(SEEDED);
    game.arrows(&Dir::write_all(&[dealt(SEEDED).state().heading().opposite()]));
    game.wait(3.0);
    let end = head(&game);
    game.press_all(&["More", "Tools", "Replay latest"]);
    game.input(Input::Key(Key { command: true, shift: true, ..Key::plain(KeyCode::C) }));
    let ghost = ghost_of(&PuzzleId::parse(game.copied().unwrap()).unwrap()).unwrap().unwrap();
    assert!(ghost.end.0.is_over());
    assert_eq!(ghost.end.0.state().head(), Cell::new(end.0, end.1));
}

#[test]
fn a_newcomer_and_the_autopilot_have_nothing_to_replay() {
    let mut game = Harness::opening(SEEDED);
    game.key(KeyCode::H);
    game.wait(1.0);
    game.press_all(&["More", "Tools"]);
    assert!(game.labels().iter().all(|label| !label.starts_with("R")), "{:?}", game.labels());
}

#[test]
fn a_hundred_peaches_fit_a_short_link() {
    let link = PuzzleId::parse("snake:endless;seed=7").unwrap();
    let mut run = start_of(&link).unwrap().0;
    let mut recording = Recording::default();
    let mut autopilot = Autopilot::new(run.state());
    while run.meals() < 100 {
        let dir = autopilot.steer(run.state());
        recording.push(dir, moment_of_step(&run, &recording, 0));
        run.step(dir).unwrap();
    }
    let length = with_ghost(link.clone(), &recording).fragment().len();
    assert!(length < 2000, "{length}");
    let ghost = Ghost::new(start_of(&link).unwrap(), recording).unwrap();
    assert_eq!(Vec::from_iter(ghost.splits.iter().map(|split| split.landmark.number)), [25, 50, 100]);
}

#[test]
fn a_bad_ghost_is_refused_with_its_cause() {
    let ahead = dealt(SEEDED).state().heading();
    for (link, recording, cause) in [
        (SEEDED, Recording::even(&[ahead, ahead.opposite()], 9000), "Move 2 of this run breaks the rules"),
        (SEEDED, Recording::even(&[ahead; 12], 9000), "breaks the rules"),
        (SEEDED, Recording::even(&[ahead; 2], 5), "Move 2 of this run is faster than"),
        ("snake:8x8", Recording::even(&[ahead], 0), "which garden"),
    ] {
        let mut game = Harness::new();
        game.open(&format!("{link};ghost={recording}"));
        game.expect(cause);
    }
}

#[test]
fn a_score_is_no_win_but_a_filled_garden_is() {
    const SMALL: &str = "snake:6x6;speed=9;seed=7";
    let wins = |game: &Harness| crate::scenes::snake::MODULE.wins(&game.app.cx.save);
    for (meals, expected) in [(1, 0), (36 - dealt(SMALL).length() as u32, 1)] {
        let mut game = Harness::opening(SMALL);
        let mut twin = dealt(SMALL);
        let mut autopilot = Autopilot::new(twin.state());
        eat(&mut game, &mut twin, &mut autopilot, meals);
        game.wait(3.0);
        assert_eq!(crate::kit::records::own_wins(&game.app.cx.save, GAME).count(), 1);
        assert_eq!(wins(&game), expected);
    }
}

#[test]
fn the_best_to_race_is_the_best_score_and_not_the_longest_snake() {
    use crate::kit::records::{GameResult, Outcome, end_game};
    let mut game = Harness::opening(SEEDED);
    let (puzzle, ahead) = (dealt(SEEDED).setup().id(), dealt(SEEDED).state().heading());
    for (length, points, steps) in [(5, 9000, 1), (6, 8000, 2)] {
        let cx = &mut game.app.cx;
        let mut playthrough = cx.save.begin(crate::rules::origin::Origin::Link, puzzle.clone());
        let score = crate::rules::puzzle::Score { cost: length, steps: 9 };
        let result = GameResult {
            points: Some(points),
            millis: 900,
            start: SEEDED.into(),
            recording: Recording::even(&vec![ahead; steps], 900).to_string(),
            ..GameResult::new(Outcome::Died, &puzzle.to_string(), score)
        };
        end_game(cx, &mut playthrough, result);
    }
    game.press_all(&["More", "Tools", "Race your best"]);
    assert_eq!(game.app.link().unwrap().option("ghost-steps"), Some("1"));
}
