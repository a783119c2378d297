mod archive;
mod bench;
mod crash;
mod import;
mod kinds;

use super::log::{Attempt, WINS};
use super::store::{ARCHIVE, RECENT};
use super::tally::{Par, STARS};
use super::*;
use crate::platform::memory::Memory;
use crate::rules::day::Day;
use crate::rules::huarong;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw;
use crate::rules::puzzle::Score;
use crate::rules::random::Random;
use crate::rules::snake;
use crate::rules::sokoban;

fn run(cost: u32, steps: u32, millis: u64) -> Option<BestRun> {
    Some(BestRun { score: Score { cost, steps }, millis, start: "start".into(), solution: "LURD".into() })
}

fn game(state: &str) -> Option<Unfinished> {
    Some(Unfinished {
        link: "snake:8x8;wrap=1".into(), title: "贪\t吃\\n蛇\n".into(), state: state.into()
    })
}

fn won(won_on: Day, cost: u32) -> DailyResult {
    DailyResult { was_helped: false, cost, millis: 77, stars: Some(1), par: None, won_on }
}

fn open(storage: &Memory) -> Save {
    Save::open(Box::new(storage.clone()))
}

fn causes(save: &Save) -> Vec<&str> {
    save.notices.iter().map(|fault| fault.cause).collect()
}

/// With every kind of record in it.
fn full_save(storage: &Memory) -> Save {
    let mut save = open(storage);
    save.set("language", "zh");
    save.record(sokoban::GAME, "a", run(12, 340, 9000));
    save.record(sokoban::GAME, "a", run(14, 300, 9500));
    save.record(huarong::GAME, "helped", None);
    save.record(snake::GAME, "snake:8x8", run(64, 900, 1234));
    save.set_daily(Day(9), PuzzleId::new(jigsaw::GAME, "1,0/3,2"), None);
    let result = DailyResult { was_helped: true, par: Some(30), ..won(Day(8), 31) };
    save.set_daily(Day(8), PuzzleId::new(jigsaw::GAME, "0,1/3,2"), Some(result));
    save.set_unfinished("snake:8x8", game("state"));
    save.set_unfinished("gone", game("state"));
    save.set_unfinished("gone", None);
    save.set_unfinished("seen", game("state"));
    save.drop_unfinished("seen");
    save.record(sokoban::GAME, "brought", run(3, 4, BestRun::UNTIMED));
    save.keep_shortened(sokoban::GAME, "a", run(10, 200, BestRun::UNTIMED).unwrap());
    let win = Attempt { cost: 12, steps: 340, par: Some(11), stars: 2, ..Attempt::new(Day(8), "a") };
    save.log(sokoban::GAME, WINS, Attempt { millis: 9000, is_first_try: true, ..win.clone() });
    let given_up = Attempt { start: "start".into(), solution: "LU".into(), is_abandoned: true, ..win };
    save.log(jigsaw::GAME, "4x4", Attempt { was_helped: true, ..given_up });
    save.improve(STARS, "a", 2);
    save.keep_par("a", Par { cost: 11, is_proven: true });
    save.add_item("levels", "第一", "#@$.#\n");
    let removed = save.add_item("levels", "", "#");
    save.remove_item("levels", &removed);
    save.flush();
    save
}

#[test]
fn everything_reads_back_the_same() {
    let storage = Memory::default();
    let (save, again) = (full_save(&storage), open(&storage));
    assert_eq!(again.progress(), save.progress());
    assert_eq!((again.unfinished("snake:8x8"), causes(&again)), (game("state").as_ref(), vec![]));
}

#[test]
fn the_best_by_each_measure_is_kept_and_no_other() {
    let mut save = open(&Memory::default());
    let runs =
        [run(10, 50, 900), run(12, 40, 900), run(20, 90, 100), run(11, 60, 950), run(10, 50, 900), None];
    assert_eq!(runs.map(|run| save.record(sokoban::GAME, "a", run)), [true, true, true, false, false, false]);
    let bests = save.bests(sokoban::GAME, "a").unwrap();
    assert_eq!(
        [bests.best(), bests.fewest_steps(), bests.fastest()].map(|run| run.unwrap().score.cost),
        [10, 12, 20]
    );
    assert_eq!([5, 9, 7].map(|length| save.record(snake::GAME, "b", run(length, 1, 1))), [true, true, false]);
}

#[test]
fn a_save_cut_short_at_any_length_is_set_aside_and_its_whole_lines_recovered() {
    let whole = format::write(full_save(&Memory::default()).progress()).into_bytes();
    // Without its very last newline it is still whole.
    for length in 0..whole.len() - 1 {
        let (storage, cut) = (Memory::default(), &whole[..length]);
        storage.write(RECENT, cut).unwrap();
        let save = open(&storage);
        assert_eq!(causes(&save), ["save.damaged"], "at {length}");
        assert_eq!(storage.read(&format!("damaged/{}", storage.list("damaged")[0])).unwrap().unwrap(), cut);

        let whole_lines =
            cut.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n")).skip(1);
        let expected =
            [&b"fangge-save 2\n"[..], &whole_lines.flatten().copied().collect::<Vec<_>>(), b"end\n"].concat();
        assert_eq!(storage.read(RECENT).unwrap().unwrap(), expected, "at {length}");
    }
}

#[test]
fn a_garbled_byte_costs_at_most_two_lines_and_never_panics() {
    let whole = format::write(full_save(&Memory::default()).progress());
    let mut random = Random::new(5);
    for _ in 0..2000 {
        let mut bytes = whole.clone().into_bytes();
        bytes["fangge-save 1\n".len() + random.below(whole.len() - 14)] = random.below(256) as u8;
        let again = format::write(&Progress::of(format::read(&bytes).unwrap().records));
        assert!(whole.lines().filter(|line| !again.lines().any(|kept| kept == *line)).count() <= 2);
    }
}

#[test]
fn a_save_as_an_editor_on_windows_leaves_it_is_whole() {
    let progress = full_save(&Memory::default()).progress().clone();
    let edited = format!("\u{feff}{}", format::write(&progress).replace('\n', "\r\n"));
    let utf16 = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [edited.into_bytes(), utf16] {
        assert!(is_save(&bytes));
        let whole = format::Document { records: progress.records(), ..Default::default() };
        assert_eq!(format::read(&bytes), Ok(whole));
    }
}

#[test]
fn a_damaged_save_that_cannot_be_set_aside_is_not_overwritten() {
    let storage = Memory::default();
    storage.write(RECENT, b"rubble").unwrap();
    storage.is_full.set(true);
    let mut save = open(&storage);
    storage.is_full.set(false);
    save.record(jigsaw::GAME, "a", run(1, 1, 1));
    assert_eq!(storage.read(&format!("damaged/{}", storage.list("damaged")[0])).unwrap().unwrap(), b"rubble");
}

#[test]
fn a_newer_save_is_left_untouched_with_one_message() {
    let (storage, newer) = (Memory::default(), b"fangge-save 3\nfuture\tthings\nend\n");
    storage.write(RECENT, newer).unwrap();
    let mut save = open(&storage);
    assert!(save.record(jigsaw::GAME, "a", run(1, 1, 1)));
    assert_eq!(
        (causes(&save), storage.read(RECENT).unwrap().unwrap()),
        (vec!["save.too-new"], newer.to_vec())
    );
    assert_eq!(save.import(newer).unwrap_err().cause, "save.import-too-new");
}

#[test]
fn a_full_disk_gives_one_notice_and_catches_up_when_there_is_room() {
    let storage = Memory::default();
    let mut save = open(&storage);
    storage.is_full.set(true);
    for key in ["a", "b", "c"] {
        save.record(jigsaw::GAME, key, run(1, 1, 1));
    }
    assert_eq!(causes(&save), ["save.cannot-write"]);
    assert!(!save.is_kept());
    storage.is_full.set(false);
    save.flush();
    assert!(save.is_kept());
    assert_eq!(open(&storage).solved_count(), 3);
}

#[test]
fn two_windows_keep_each_others_bests_and_a_finished_game_stays_finished() {
    let storage = Memory::default();
    let (mut one, mut two) = (full_save(&storage), open(&storage));
    one.set_unfinished("snake:8x8", None);
    one.record(jigsaw::GAME, "a", run(5, 5, 5));
    two.record(jigsaw::GAME, "a", run(9, 9, 9));
    two.record(jigsaw::GAME, "b", run(7, 7, 7));
    let save = open(&storage);
    assert_eq!(
        ["a", "b"].map(|key| save.bests(jigsaw::GAME, key).unwrap().best().unwrap().score.cost),
        [5, 7]
    );
    assert_eq!(save.unfinished("snake:8x8"), None);
}

#[test]
fn every_unfinished_game_is_kept_latest_first() {
    let mut save = open(&Memory::default());
    (0..60).for_each(|number| save.set_unfinished(&number.to_string(), game(&number.to_string())));
    let states: Vec<_> =
        save.all_unfinished().iter().map(|game| game.state.parse::<i32>().unwrap()).collect();
    assert_eq!(states, (0..60).rev().collect::<Vec<_>>());
}

#[test]
fn a_file_name_cannot_leave_its_shelf() {
    let mut save = open(&Memory::default());
    let names = ["../../save.txt", "C:\\a;b%", "", "nul.txt", "..", &"长".repeat(300)]
        .map(|name| save.keep_file(FileKind::Packs, name, name.as_bytes()));
    assert_eq!(names[..5], ["_.._save.txt", "C__a_b_", "_", "_nul.txt", "(2)"]);
    assert!(names.iter().all(|name| save.file(FileKind::Packs, name).is_some() && name.len() < 255));
}

#[test]
fn a_file_that_cannot_be_kept_lasts_for_the_sitting() {
    let storage = Memory::default();
    storage.is_full.set(true);
    let mut save = open(&storage);
    let name = save.keep_file(FileKind::Packs, "a.sok", b"#");
    assert_eq!(
        (save.file(FileKind::Packs, &name), causes(&save)),
        (Some(b"#".to_vec()), vec!["save.cannot-keep"])
    );
}

#[test]
fn a_streak_survives_until_a_whole_day_is_missed() {
    let mut save = open(&Memory::default());
    for day in [5, 7, 8, 9] {
        save.set_daily(Day(day), PuzzleId::new(huarong::GAME, day), Some(won(Day(day), 1)));
    }
    assert_eq!([9, 10, 11].map(|today| save.streak(Day(today))), [3, 3, 0]);
}

#[test]
fn an_absurd_time_in_a_save_does_not_crowd_out_what_is_played_later() {
    let storage = Memory::default();
    let text = format!("fangge-save 1\nunfinished\tz\t{}\t=\tOld\told\nend\n", u64::MAX);
    storage.write(RECENT, text.as_bytes()).unwrap();
    let mut save = open(&storage);
    ["a", "b"].into_iter().for_each(|id| save.set_unfinished(id, game(id)));
    let states: Vec<_> = save.all_unfinished().iter().map(|game| game.state.as_str()).collect();
    assert_eq!(states, ["b", "a", "old"]);
}
