use super::*;
use crate::platform::memory::Memory;
use crate::rules::huarong;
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
    let result = DailyResult { was_helped: true, cost: 31, millis: 77 };
    save.set_daily(Day(8), PuzzleId::new(jigsaw::GAME, "0,1/3,2"), Some(result));
    save.set_unfinished("snake:8x8", game("state"));
    save.set_unfinished("gone", game("state"));
    save.set_unfinished("gone", None);
    save.flush();
    save
}

#[test]
fn everything_reads_back_the_same() {
    let storage = Memory::default();
    let (save, again) = (full_save(&storage), open(&storage));
    assert_eq!(again.progress, save.progress);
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
    let whole = format::write(&full_save(&Memory::default()).progress, &[]).into_bytes();
    // Without its very last newline it is still whole.
    for length in 0..whole.len() - 1 {
        let (storage, cut) = (Memory::default(), &whole[..length]);
        storage.write(FILE, cut).unwrap();
        let save = open(&storage);
        assert_eq!(causes(&save), ["save.damaged"], "at {length}");
        assert_eq!(storage.read(&format!("damaged/{}", storage.list("damaged")[0])).unwrap().unwrap(), cut);

        let whole_lines =
            cut.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n")).skip(1);
        let expected =
            [&b"fangge-save 1\n"[..], &whole_lines.flatten().copied().collect::<Vec<_>>(), b"end\n"].concat();
        assert_eq!(storage.read(FILE).unwrap().unwrap(), expected, "at {length}");
    }
}

#[test]
fn a_garbled_byte_costs_at_most_two_lines_and_never_panics() {
    let whole = format::write(&full_save(&Memory::default()).progress, &[]);
    let mut random = Random::new(5);
    for _ in 0..2000 {
        let mut bytes = whole.clone().into_bytes();
        bytes["fangge-save 1\n".len() + random.below(whole.len() - 14)] = random.below(256) as u8;
        let again = format::write(&format::read(&bytes).unwrap().progress, &[]);
        assert!(whole.lines().filter(|line| !again.lines().any(|kept| kept == *line)).count() <= 2);
    }
}

#[test]
fn a_save_as_an_editor_on_windows_leaves_it_is_whole() {
    let progress = full_save(&Memory::default()).progress;
    let edited = format!("\u{feff}{}", format::write(&progress, &[]).replace('\n', "\r\n"));
    assert_eq!(format::read(edited.as_bytes()), Ok(format::Document { progress, ..Default::default() }));
}

#[test]
fn a_damaged_save_that_cannot_be_set_aside_is_not_overwritten() {
    let storage = Memory::default();
    storage.write(FILE, b"rubble").unwrap();
    storage.is_full.set(true);
    let mut save = open(&storage);
    storage.is_full.set(false);
    save.record(jigsaw::GAME, "a", run(1, 1, 1));
    assert_eq!(storage.read(&format!("damaged/{}", storage.list("damaged")[0])).unwrap().unwrap(), b"rubble");
}

#[test]
fn a_newer_save_is_left_untouched_with_one_message() {
    let (storage, newer) = (Memory::default(), b"fangge-save 2\nfuture\tthings\nend\n");
    storage.write(FILE, newer).unwrap();
    let mut save = open(&storage);
    assert!(save.record(jigsaw::GAME, "a", run(1, 1, 1)));
    assert_eq!((causes(&save), storage.read(FILE).unwrap().unwrap()), (vec!["save.too-new"], newer.to_vec()));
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
    storage.is_full.set(false);
    save.flush();
    assert_eq!(open(&storage).progress.bests.len(), 3);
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
fn the_last_fifty_unfinished_are_kept_latest_first() {
    let mut save = open(&Memory::default());
    (0..60).for_each(|number| save.set_unfinished(&number.to_string(), game(&number.to_string())));
    let states: Vec<_> =
        save.all_unfinished().iter().map(|game| game.state.parse::<i32>().unwrap()).collect();
    assert_eq!(states, (10..60).rev().collect::<Vec<_>>());
}

#[test]
fn an_import_merges_progress_and_files_and_a_second_changes_nothing() {
    let mut phone = full_save(&Memory::default());
    phone.keep_file(FileKind::Pictures, "猫.jpg", &[0, 255, 10]);
    let mut desktop = open(&Memory::default());
    desktop.record(sokoban::GAME, "a", run(11, 999, 99_999));
    desktop.keep_file(FileKind::Pictures, "猫.jpg", b"another");
    for _ in 0..2 {
        assert_eq!(desktop.import(phone.export().as_bytes()), Ok(true));
        assert_eq!(desktop.files(FileKind::Pictures), ["(2) 猫.jpg", "猫.jpg"]);
        assert_eq!(desktop.bests(sokoban::GAME, "a").unwrap().runs.len(), 3);
    }
    assert_eq!(desktop.file(FileKind::Pictures, "(2) 猫.jpg").unwrap(), [0, 255, 10]);
    assert_eq!(desktop.setting("language"), Some("zh"));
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
        save.set_daily(
            Day(day),
            PuzzleId::new(huarong::GAME, day),
            Some(DailyResult { was_helped: false, cost: 1, millis: 1 }),
        );
    }
    assert_eq!([9, 10, 11].map(|today| save.streak(Day(today))), [3, 3, 0]);
}

#[test]
fn an_absurd_time_in_a_save_does_not_crowd_out_what_is_played_later() {
    let storage = Memory::default();
    let text = format!("fangge-save 1\nunfinished\tz\t{}\t=\tOld\told\nend\n", u64::MAX);
    storage.write(FILE, text.as_bytes()).unwrap();
    let mut save = open(&storage);
    ["a", "b"].into_iter().for_each(|id| save.set_unfinished(id, game(id)));
    let states: Vec<_> = save.all_unfinished().iter().map(|game| game.state.as_str()).collect();
    assert_eq!(states, ["b", "a", "old"]);
}
