//! How each kind of record merges.

use super::*;
use crate::save::Source;
use crate::save::log::MOST_ATTEMPTS;
use crate::save::tally::SCORE;

/// What is stored after two windows have each made their changes without seeing the other's.
fn merged(storage: &Memory, one: impl FnOnce(&mut Save), two: impl FnOnce(&mut Save)) -> Save {
    let mut windows = [open(storage), open(storage)];
    one(&mut windows[0]);
    two(&mut windows[1]);
    windows.iter_mut().for_each(Save::flush);
    open(storage)
}

#[test]
fn a_log_is_the_union_of_its_copies_and_keeps_the_latest() {
    let log_from = |first: u32| {
        move |save: &mut Save| {
            for cost in first..first + 600 {
                save.log(
                    jigsaw::GAME,
                    WINS,
                    Attempt { cost, recording: "01".into(), ..Attempt::new(Day(1), "4x4") },
                );
            }
        }
    };
    let save = merged(&Memory::default(), log_from(0), log_from(1000));
    let wins = save.attempts(jigsaw::GAME, WINS);
    assert_eq!(wins.len(), MOST_ATTEMPTS);
    assert!(wins.is_sorted_by_key(|win| win.stamp));
    let (old, latest) = wins.split_at(MOST_ATTEMPTS - crate::save::log::MOST_RECORDINGS);
    assert!(old.iter().all(|win| win.recording.is_empty()) && latest.iter().all(|win| win.recording == "01"));
    let has = |cost| wins.iter().any(|win| win.cost == cost);
    assert_eq!([0, 599, 1599].map(has), [false, true, true]);
    assert_eq!(save.attempts(sokoban::GAME, WINS), []);
}

#[test]
fn stars_scores_pars_and_seals_only_get_better() {
    let earn = |stars, cost, is_proven, day| {
        move |save: &mut Save| {
            assert!(save.improve(STARS, "a", stars) && !save.improve(STARS, "a", stars - 1));
            save.improve(SCORE, "a", 10 * stars);
            save.keep_par("a", Par { cost, is_proven });
            assert!(save.earn_seal("seal", Day(day)) && !save.earn_seal("seal", Day(day + 1)));
        }
    };
    let mut save = merged(&Memory::default(), earn(3, 9, true, 5), earn(2, 12, false, 7));
    assert_eq!([save.tally(STARS, "a"), save.tally(SCORE, "a")], [Some(3), Some(30)]);
    assert_eq!(save.seal("seal"), Some(Day(5)));
    assert_eq!(save.par("a"), Some(Par { cost: 9, is_proven: true }));
    save.keep_par("a", Par { cost: 8, is_proven: false });
    assert_eq!(save.par("a"), Some(Par { cost: 8, is_proven: false }));
}

#[test]
fn a_solution_without_a_time_is_never_the_fastest_and_a_shortened_one_is_no_best() {
    let mut save = open(&Memory::default());
    save.record(sokoban::GAME, "a", run(10, 50, BestRun::UNTIMED));
    assert_eq!(save.bests(sokoban::GAME, "a").unwrap().fastest(), None);
    save.record(sokoban::GAME, "a", run(20, 90, 700));
    save.keep_solution(Source::Shortened, sokoban::GAME, "a", run(8, 40, BestRun::UNTIMED).unwrap());
    let bests = save.bests(sokoban::GAME, "a").unwrap();
    let shortened = save.solutions(Source::Shortened, sokoban::GAME, "a").unwrap();
    assert_eq!(
        [bests.best(), bests.fastest(), shortened.best()].map(|run| run.unwrap().score.cost),
        [10, 20, 8]
    );
}

#[test]
fn a_daily_keeps_its_best_result_its_most_stars_and_its_first_date() {
    for (game, best) in [(jigsaw::GAME, 20), (snake::GAME, 30)] {
        let win =
            |result| move |save: &mut Save| save.set_daily(Day(5), PuzzleId::new(game, "a"), Some(result));
        let starred = DailyResult { stars: Some(3), ..won(Day(9), 20) };
        let save = merged(&Memory::default(), win(won(Day(5), 30)), win(starred));
        let expected = DailyResult { stars: Some(3), ..won(Day(5), best) };
        assert_eq!(save.daily(Day(5), game).unwrap().result, Some(expected));
    }
}

#[test]
fn catching_up_mends_one_missed_day_a_week() {
    // Day 4 is a Monday.
    let mut save = open(&Memory::default());
    let win = |save: &mut Save, day, won_on| {
        save.set_daily(Day(day), PuzzleId::new(snake::GAME, day), Some(won(Day(won_on), 1)));
    };
    [4, 6, 8, 9, 10, 12].into_iter().for_each(|day| win(&mut save, day, day));
    assert!(save.can_mend(Day(7), Day(12)) && !save.can_mend(Day(3), Day(12)));
    win(&mut save, 7, 12);
    assert!(!save.can_mend(Day(5), Day(12)));
    win(&mut save, 11, 12);
    win(&mut save, 5, 12);
    win(&mut save, 3, 12);
    assert_eq!((save.streak(Day(12)), save.is_day_kept(Day(3))), (7, false));
}

#[test]
fn a_shelf_is_reordered_renamed_and_thinned_from_two_windows() {
    let storage = Memory::default();
    let mut save = open(&storage);
    let [a, b, c, d] = ["a", "b", "c", "d"].map(|name| save.add_item(LEVELS, name, name));
    save.add_item("drafts", "draft", "");
    save.move_item(LEVELS, &d, 0);
    save.flush();
    let rename = |save: &mut Save| save.set_item(LEVELS, &a, "first", "a");
    let save = merged(&storage, |save| save.remove_item(LEVELS, &b), rename);
    assert_eq!(titles(&save), ["d", "first", "c"]);
    assert_eq!(save.item(LEVELS, &c).unwrap().body, "c");
}

#[test]
fn an_item_edited_in_two_windows_is_listed_twice_and_parts_at_the_next_edit() {
    let storage = Memory::default();
    let mut save = open(&storage);
    let id = &save.add_item(LEVELS, "", "#");
    save.flush();
    let rename = |title| move |save: &mut Save| save.set_item(LEVELS, id, title, "#");
    let mut save = merged(&storage, rename("east"), rename("west"));
    let first = save.item(LEVELS, id).unwrap().clone();
    let second = save.items(LEVELS).into_iter().find(|item| item.id != *id).unwrap().clone();
    assert_ne!(first.title, second.title);
    save.set_item(LEVELS, &second.id, "south", "#");
    assert_eq!(save.item(LEVELS, id), Some(&first));
    save.remove_item(LEVELS, id);
    assert_eq!((titles(&save), &save.items(LEVELS)[0].id), (vec!["south"], &second.id));
}

#[test]
fn a_move_in_one_window_and_an_edit_in_another_make_no_second_copy() {
    let storage = Memory::default();
    let mut save = open(&storage);
    let [_, b] = ["a", "b"].map(|name| save.add_item(LEVELS, name, name));
    save.flush();
    let save =
        merged(&storage, |save| save.move_item(LEVELS, &b, 0), |save| save.set_item(LEVELS, &b, "c", "b"));
    assert_eq!(titles(&save), ["c", "a"]);
}

#[test]
fn the_last_setting_wins_though_the_clock_goes_back() {
    let storage = Memory::default();
    for (now, value) in [(9000, "z"), (1, "a")] {
        let mut save = open(&storage);
        save.now = now;
        save.set("name", value);
        save.flush();
    }
    assert_eq!(open(&storage).setting("name"), Some("a"));
}
