//! Solves as timed runs: their review, their ghosts, and sets of them.

use super::*;
use crate::kit::records::splits;
use crate::rules::averages::SolveTime;
use crate::rules::ghost::Landmark;
use crate::rules::recording::Recording;
use crate::save::BestRun;
use crate::save::log::Attempt;
use crate::save::tally::{Keep, Tally};

/// Two moves solve it, and the first of them finishes the top row.
const NEARLY: &str = "jigsaw:1,2,0/4,5,3/7,8,6;timed=yes";

#[derive(Clone, Copy)]
enum Hands {
    Touch,
    Keys,
}

impl Hands {
    /// With the keys, it tabs to the button.
    fn press(self, game: &mut Harness, label: &str) {
        if let Hands::Touch = self {
            return game.press(label);
        }
        for _ in 0..40 {
            game.key(KeyCode::Tab);
            if game.app.cx.ui.widgets.focused().is_some_and(|widget| widget.label == label) {
                return game.key(KeyCode::Enter);
            }
        }
        panic!("Tab does not reach {label} in {:?}", game.labels());
    }

    fn solve(self, game: &mut Harness, seconds: f64) {
        match self {
            Hands::Touch => solve_by_tracing(game, seconds),
            Hands::Keys => solve_by_keys(game, seconds),
        }
    }
}

fn tool(game: &mut Harness, label: &str) {
    game.press_all(&["More", "Tools", label]);
}

fn entry(game: &Harness, start: &str) -> String {
    game.labels().into_iter().find(|label| label.starts_with(start)).unwrap().into()
}

fn after_solves(times: &[f64]) -> Harness {
    let mut game = dealt();
    game.key(KeyCode::Minus);
    for &seconds in times {
        solve_by_keys(&mut game, seconds);
        game.key(KeyCode::Space);
    }
    game
}

fn review_twelve_and_race_one_elsewhere(hands: Hands) {
    let mut game = dealt();
    for seconds in 20..32 {
        hands.solve(&mut game, seconds.into());
        hands.press(&mut game, "New");
    }
    game.expect("Last five: 27.00 28.00 29.00 30.00 31.00");
    game.audit();
    hands.press(&mut game, "Solves");
    let row = entry(&game, "#12  31.00");
    hands.press(&mut game, &row);
    game.audit();
    hands.press(&mut game, "Splits");
    for words in ["Row 1: ", "Column 1: ", "Row 2: ", "Column 2: ", "(best "] {
        game.expect(words);
    }
    game.audit();
    hands.press(&mut game, "Close");
    hands.press(&mut game, "More");
    game.audit();
    hands.press(&mut game, "Copy result");
    let result = game.copied().unwrap().to_string();
    assert!(result.starts_with("Numbers 4×4 · 31.00 · "), "{result}");
    let link = result.lines().last().unwrap();
    assert!(link.len() < 2000, "{link}");

    let mut friend = Harness::opening(link);
    friend.expect("Ghost 31.00");
    friend.audit();
    hands.solve(&mut friend, 25.5);
    friend.settle();
    friend.expect("You beat the ghost by 5.50.");
    friend.audit();
    assert!(solves::all(&friend.app.cx.save, GAME, square(4)).is_empty());
    assert_eq!(splits::best(&friend.app.cx.save, "numbers 4x4", Landmark { name: "row", number: 1 }), None);
}

#[test]
fn twelve_solves_are_reviewed_and_one_is_raced_on_another_save_by_touch() {
    review_twelve_and_race_one_elsewhere(Hands::Touch);
}

#[test]
fn twelve_solves_are_reviewed_and_one_is_raced_on_another_save_by_keys() {
    review_twelve_and_race_one_elsewhere(Hands::Keys);
}

#[test]
fn a_pause_survives_a_reload_and_is_in_the_replay_and_the_splits() {
    let mut game = Harness::opening(NEARLY);
    game.arrows("R");
    game.frame(1.0, vec![]);
    game.arrows("L");
    game.frame(0.5, vec![]);
    game.arrows("U");
    game.input(Input::Away);
    game.reload();
    game.frame(6.0, vec![]);
    game.arrows("U");
    game.settle();
    tool(&mut game, "Replay");
    game.wait(1.0);
    game.expect("Moves 1.");
    game.wait(5.0);
    game.expect("Moves 3. Row 1: 1.50");
    game.settle();
    game.expect("Moves 4.");
    game.key(KeyCode::Left);
    game.expect("Moves 3.");
}

#[test]
fn a_bad_ghost_is_refused_with_its_cause() {
    let word = |moves| Recording::even(&Dir::read_all(moves).unwrap(), 900).to_string();
    for (ghost, cause) in [
        (word("UL"), "Move 2 of this run breaks the rules"),
        (word("UUD"), "Move 3 of this run breaks the rules"),
        (word("U"), "does not solve the board"),
        ("14".into(), "damaged or cut short"),
    ] {
        let mut game = Harness::new();
        game.open(&format!("{NEARLY};ghost={ghost}"));
        game.expect(cause);
        assert!(game.app.link().is_none());
    }
}

#[test]
fn ones_own_best_is_raced_on_its_scramble() {
    let mut game = after_solves(&[9.0, 7.0, 8.0]);
    let best = solves::all(&game.app.cx.save, GAME, square(3))[1].start.clone();
    tool(&mut game, "Race your best");
    assert!(game.app.link().unwrap().to_string().starts_with(&best));
    solve_by_keys(&mut game, 7.25);
    game.settle();
    game.expect("The ghost won by 0.25.");
}

#[test]
fn a_removed_solve_and_a_new_set_survive_an_import_either_way() {
    let mut game = after_solves(&[10.0, 11.0, 12.0, 13.0, 14.0, 1.0]);
    game.input(Input::Away);
    let before = game.app.cx.save.export();
    game.input(Input::Return);
    game.press("Solves");
    let row = entry(&game, "#6");
    game.press(&row);
    game.press("More");
    game.press("Remove");
    game.audit();
    game.press("Remove");
    game.key(KeyCode::Escape);
    game.expect("Best 10.00. Ao5 12.00.");
    game.press("Solves");
    game.press("Begin a new set");
    game.audit();
    game.key(KeyCode::Escape);
    solve_by_keys(&mut game, 9.0);
    game.settle();
    game.expect("Your best time!");

    let after = game.app.cx.save.export();
    for order in [[&before, &after], [&after, &before]] {
        let save = &mut Harness::new().app.cx.save;
        order.into_iter().for_each(|text| _ = save.import(text.as_bytes()).unwrap());
        let times = |solves: Vec<&Attempt>| Vec::from_iter(solves.iter().map(|solve| solve.millis / 1000));
        assert_eq!(times(solves::all(save, GAME, square(3))), [10, 11, 12, 13, 14, 9]);
        assert_eq!(times(solves::current_set(save, GAME, square(3))), [9]);
        assert_eq!(solves::best(save, GAME, square(3)).unwrap().to_string(), "9.00");
    }
}

#[test]
fn a_relay_runs_down_to_three_on_one_clock_and_has_records_of_its_own() {
    let mut game = dealt();
    tool(&mut game, "Other shapes");
    game.audit();
    game.press("Relay down to 3×3");
    game.press("Start");
    solve_by_keys(&mut game, 10.0);
    game.input(Input::Away);
    let mut game = enter(game.reloaded());
    assert_eq!(board(&mut game).size(), Size::new(3, 3));
    let left = position_of(game.playthrough()).unwrap();
    assert_eq!(left.0, board(&mut game));
    solve_by_keys(&mut game, 4.0);
    game.settle();
    game.expect("Best 14.50.");
    game.audit();
    tool(&mut game, "Copy result");
    let result = game.copied().unwrap().to_string();
    assert!(result.contains("\n4×4: 10.00 · 3×3: 14.50\n"), "{result}");
    Harness::opening(result.lines().last().unwrap()).expect("Numbers 4×4 relay. Ghost 14.50");
    assert_eq!(solves::best(&game.app.cx.save, GAME, square(4)), None);
}

#[test]
fn a_rectangle_is_dealt_again_and_ijkl_slides() {
    let mut game = Harness::opening("jigsaw:1,2,3,4/5,0,6,7;timed=yes");
    [KeyCode::K, KeyCode::I, KeyCode::L, KeyCode::J].into_iter().for_each(|key| game.key(key));
    assert_eq!(moves(&mut game), "DURL");
    game.key(KeyCode::Space);
    solve_by_keys(&mut game, 3.0);
    game.audit();
    assert!(game.app.cx.save.bests(GAME, "numbers 4x2").is_some());
    assert_eq!(caption(&game.app.cx.save), "4×2 · 3.00");
}

#[test]
fn hover_can_have_a_smaller_board() {
    let mut game = dealt();
    let full = game.mark("board");
    game.app.cx.save.set(HOVER.name, true);
    tool(&mut game, "Smaller board");
    game.frame(0.0, vec![]);
    assert!(game.mark("board").w < 0.6 * full.w);
}

fn remove(game: &mut Harness, number: &str) {
    game.press("Solves");
    let row = entry(game, number);
    game.press_all(&[&row, "More", "Remove", "Remove"]);
    game.key(KeyCode::Escape);
}

/// Returns the best time, the best Ao5 and the best time to the first row, in hundredths.
fn bests(save: &Save) -> [Option<u32>; 3] {
    [
        solves::best(save, GAME, square(3)).and_then(SolveTime::hundredths),
        solves::AVERAGES[0].best(save, square(3)).and_then(SolveTime::hundredths),
        splits::best(save, "numbers 3x3", Landmark { name: "row", number: 1 }).map(|millis| millis / 10),
    ]
}

/// Returns the least time to the first row among the solves that are listed.
fn first_row(save: &Save) -> Option<u32> {
    let runs = solves::all(save, GAME, square(3)).into_iter().map(BestRun::of);
    let splits = runs.flat_map(|run| review::read(save, &run).unwrap().0.splits);
    splits.filter(|split| split.landmark.name == "row").map(|split| split.millis / 10).min()
}

#[test]
fn a_removed_solve_takes_its_bests_with_it() {
    // The last five give 13, but only once the fifth is gone.
    let mut game = after_solves(&[20.0, 20.0, 14.0, 13.0, 0.1, 12.0, 11.0, 30.0]);
    let before = bests(&game.app.cx.save);
    assert_eq!(before[..2], [Some(10), Some(1200)]);
    remove(&mut game, "#5");
    let after = [Some(1100), Some(1300), first_row(&game.app.cx.save)];
    assert!(after[2] > before[2]);
    assert_eq!(crate::kit::records::own_wins(&game.app.cx.save, GAME).count(), 7);
    assert_eq!(bests(&game.app.cx.save), after);
    game.input(Input::Away);
    assert_eq!(bests(&game.reloaded().app.cx.save), after);
}

#[test]
fn a_removal_takes_the_bests_that_the_solve_has_set_on_another_device() {
    let mut game = after_solves(&[20.0, 14.0, 13.0, 0.1]);
    let mut other = Harness::new();
    other.app.cx.save.import(game.app.cx.save.export().as_bytes()).unwrap();
    other.app.cx.random = crate::rules::random::Random::new(77);
    other.app.cx.save.set(SIDE.name, 3);
    let mut other = enter(other);
    for seconds in [12.0, 11.0] {
        solve_by_keys(&mut other, seconds);
        other.key(KeyCode::Space);
    }
    assert_eq!(bests(&other.app.cx.save)[1], Some(1200));
    remove(&mut game, "#4");

    let exports = [game.app.cx.save.export(), other.app.cx.save.export()];
    for mut device in [game, other] {
        exports.iter().for_each(|text| _ = device.app.cx.save.import(text.as_bytes()).unwrap());
        device.press("Solves");
        assert_eq!(bests(&device.app.cx.save)[..2], [Some(1100), Some(1300)]);
        let row = entry(&device, "#5");
        device.press(&row);
        assert_eq!(bests(&device.app.cx.save)[2], first_row(&device.app.cx.save));
    }
}

#[test]
fn bests_that_have_left_the_log_come_back_when_a_better_solve_is_removed() {
    let mut game = after_solves(&[5.0, 6.0, 7.0, 8.0, 9.0]);
    let old = bests(&game.app.cx.save);
    let slow = Attempt { millis: 60_000, ..Attempt::new(game.app.cx.today, "numbers 3x3") };
    (0..1000).for_each(|_| game.app.cx.save.log(GAME, "3x3", slow.clone()));
    solve_by_keys(&mut game, 0.1);
    game.key(KeyCode::Space);
    assert_eq!(bests(&game.app.cx.save)[0], Some(10));
    remove(&mut game, "#1000");
    assert_eq!(bests(&game.app.cx.save), old);
}

#[test]
fn bests_that_name_no_solve_stay() {
    let mut game = dealt();
    for (name, key, value) in [("average-5", "numbers 3x3", 900), ("split", "numbers 3x3 row-1", 1)] {
        game.app.cx.save.improve(Tally { name, keep: Keep::Least }, key, value);
    }
    game.key(KeyCode::Minus);
    solve_by_keys(&mut game, 10.0);
    remove(&mut game, "#1");
    assert_eq!(bests(&game.app.cx.save), [None, Some(900), Some(0)]);
}

#[test]
fn a_link_of_any_size_opens_and_is_refused_when_cut_short() {
    let mut random = crate::rules::random::Random::new(1);
    for side in 3..=10 {
        let start = Scramble::deal(square(side), &mut random);
        let verdict = crate::rules::jigsaw::method::row_by_row(start.board()).finish();
        let mut recording = Recording::default();
        for &dir in verdict.solution().unwrap() {
            recording.push(dir, u64::from(recording.millis()) + 100 + random.below(400) as u64);
        }
        let link = with_ghost(link(&start), &recording).fragment();
        assert_eq!(link.len() > 2000, side >= 7, "{side}: {}", link.len());
        let mut game = Harness::new();
        game.paste(&format!("https://a.example/#{}", &link[..link.len() * 9 / 10]));
        game.expect("cut short");
        game.paste(&format!("https://a.example/#{link}"));
        game.expect(&format!("Ghost {}", SolveTime::from_millis(recording.millis().into())));
    }
}
