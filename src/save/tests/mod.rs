mod archive;
mod bench;
mod crash;
mod devices;
mod import;
mod kinds;
mod old;

use super::log::{Attempt, WINS};
use super::shelf::Item;
use super::store::{ARCHIVE, OLD_FILE};
use super::tally::{Par, STARS};
use super::*;
use crate::platform::memory::Memory;
use crate::rules::day::Day;
use crate::rules::huarong;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw;
use crate::rules::origin::Origin;
use crate::rules::puzzle::Score;
use crate::rules::random::Random;
use crate::rules::snake;
use crate::rules::sokoban;
use crate::save::Source;

const LEVELS: &str = "levels";

fn run(cost: u32, steps: u32, millis: u64) -> Option<BestRun> {
    Some(BestRun {
        score: Score { cost, steps },
        millis,
        start: "start".into(),
        solution: "LURD".into(),
        recording: "0123".into(),
    })
}

fn play(save: &mut Save, turns: &str) -> Playthrough {
    let mut game = save.begin(Origin::Link, PuzzleId::new(jigsaw::GAME, "1,2/0,3"));
    game.turns = turns.into();
    save.keep_playthrough(&mut game);
    game
}

fn go_on(save: &mut Save, game: &mut Playthrough, turn: &str) {
    game.turns += &format!(" {turn}");
    save.keep_playthrough(game);
}

/// Lists the turns of each unfinished game, the latest first.
fn turns(save: &Save) -> Vec<&str> {
    save.playthroughs().iter().map(|game| game.turns.as_str()).collect()
}

fn titles(save: &Save) -> Vec<&str> {
    save.items(LEVELS).iter().map(|item| item.title.as_str()).collect()
}

fn archive(storage: &Memory) -> Vec<String> {
    storage.list(ARCHIVE).unwrap()
}

fn set_aside(storage: &Memory) -> Vec<Vec<u8>> {
    let names = storage.list("damaged").unwrap();
    names.iter().map(|name| storage.read(&format!("damaged/{name}")).unwrap().unwrap()).collect()
}

fn stored(bytes: &[u8]) -> Memory {
    let storage = Memory::default();
    storage.write("archive/1.txt", bytes).unwrap();
    storage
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
    let origin = Origin::Pack { name: "my_pack: 2".into(), level: 3 };
    let mut game = save.begin(origin, PuzzleId::new(sokoban::GAME, "#*#").with_words("title", "贪 吃"));
    (game.was_helped, game.has_ended_before) = (true, true);
    (game.clock, game.turns) = ("+0,718".into(), "R ! turns clock=1 ; helped  | U".into());
    save.keep_playthrough(&mut game);
    let (mut ended, dropped) = (play(&mut save, "R"), play(&mut save, ""));
    save.end_playthrough(&mut ended);
    save.drop_playthrough(&dropped);
    save.record(sokoban::GAME, "brought", run(3, 4, BestRun::UNTIMED));
    save.keep_solution(Source::Shortened, sokoban::GAME, "a", run(10, 200, BestRun::UNTIMED).unwrap());
    let win = Attempt { cost: 12, steps: 340, par: Some(11), stars: 2, ..Attempt::new(Day(8), "a") };
    save.log(sokoban::GAME, WINS, Attempt { millis: 9000, is_first_try: true, ..win.clone() });
    let given_up = Attempt {
        start: "start".into(),
        solution: "LU".into(),
        recording: "01".into(),
        is_abandoned: true,
        ..win
    };
    save.log(jigsaw::GAME, "4x4", Attempt { was_helped: true, ..given_up });
    save.improve(STARS, "a", 2);
    save.keep_par("a", Par { cost: 11, is_proven: true });
    save.add_item(LEVELS, "第一", "#@ $*.#\n");
    let removed = save.add_item(LEVELS, "", "#");
    save.remove_item(LEVELS, &removed);
    save.flush();
    save
}

#[test]
fn everything_reads_back_the_same() {
    let storage = Memory::default();
    let (save, again) = (full_save(&storage), open(&storage));
    assert_eq!(again.progress(), save.progress());
    assert_eq!((again.unfinished().len(), causes(&again)), (1, vec![]));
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
fn a_file_cut_short_at_any_length_is_set_aside_and_its_whole_records_recovered() {
    let whole = full_save(&Memory::default()).export().into_bytes();
    // Without its very last newline it is still whole.
    for length in 1..whole.len() - 1 {
        let cut = &whole[..length];
        let storage = stored(cut);
        assert_eq!(causes(&open(&storage)), ["save.damaged"], "at {length}");
        assert_eq!(set_aside(&storage), [cut]);

        let cut = String::from_utf8_lossy(cut);
        let recovered = open(&storage).export();
        let mut whole_lines = cut.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        assert!(whole_lines.all(|line| recovered.contains(line)), "at {length}");
        assert!(recovered.lines().all(|line| String::from_utf8_lossy(&whole).contains(line)), "at {length}");
    }
}

#[test]
fn a_garbled_byte_costs_at_most_two_records_and_never_panics() {
    let whole = full_save(&Memory::default()).export();
    let mut random = Random::new(5);
    for _ in 0..2000 {
        let mut bytes = whole.clone().into_bytes();
        bytes["fangge-save 3\n".len() + random.below(whole.len() - 14)] = random.below(256) as u8;
        let again = open(&stored(&bytes)).export();
        assert!(whole.lines().filter(|line| !again.lines().any(|kept| kept == *line)).count() <= 2);
    }
}

#[test]
fn an_export_survives_editors_mail_and_chat() {
    let mut save = full_save(&Memory::default());
    save.keep_file(FileKind::Packs, "my_pack 1.sok", &Vec::from_iter(0..=255));
    let export = save.export();
    assert!(!export.contains(['*', '_', '~', '`', '\\', '\t']));
    let from_notepad = format!("\u{feff}{}", export.replace('\n', "\r\n"));
    let utf16 = from_notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        from_notepad,
        export.replace('\n', "  \n\n\t"),
        export.replace('\n', " "),
        export.replace(' ', "\n"),
        export.replace(' ', "\u{a0}"),
        format!("```\n{export}```\nSent from my phone"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let mut other = open(&Memory::default());
        other.set("language", "zh");
        assert!(is_save(&bytes) && !other.import(&bytes).unwrap().is_damaged);
        assert_eq!(other.export(), export);
    }
}

#[test]
fn a_damaged_save_that_cannot_be_set_aside_stays_where_it_is() {
    let storage = Memory::default();
    storage.write(OLD_FILE, b"rubble").unwrap();
    storage.is_full.set(true);
    let mut save = open(&storage);
    storage.is_full.set(false);
    for key in 0..100 {
        save.record(jigsaw::GAME, &key.to_string(), run(1, 1, 1));
    }
    assert_eq!(storage.read(OLD_FILE).unwrap().unwrap(), b"rubble");
    assert_eq!(open(&storage).solved_count(), 100);
    assert_eq!(set_aside(&storage), [b"rubble"]);
}

#[test]
fn a_newer_save_is_left_untouched_with_one_message() {
    let newer = b"fangge-save 4\nfuture things ;\nend ;\n";
    let storage = stored(newer);
    let mut save = open(&storage);
    assert!(save.record(jigsaw::GAME, "a", run(1, 1, 1)) && !save.is_dirty());
    assert_eq!((causes(&save), storage.bytes_written.get()), (vec!["save.too-new"], newer.len()));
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
    assert!(!save.is_kept() && save.is_dirty());
    storage.is_full.set(false);
    save.flush();
    assert!(save.is_kept());
    assert_eq!(open(&storage).solved_count(), 3);
}

#[test]
fn two_windows_keep_each_others_bests_and_a_finished_game_stays_finished() {
    let storage = Memory::default();
    let (mut one, mut two) = (full_save(&storage), open(&storage));
    one.end_playthrough(&mut one.playthroughs()[0].clone());
    one.record(jigsaw::GAME, "a", run(5, 5, 5));
    two.record(jigsaw::GAME, "a", run(9, 9, 9));
    two.record(jigsaw::GAME, "b", run(7, 7, 7));
    let save = open(&storage);
    assert_eq!(
        ["a", "b"].map(|key| save.bests(jigsaw::GAME, key).unwrap().best().unwrap().score.cost),
        [5, 7]
    );
    assert!(save.playthroughs().is_empty());
}

#[test]
fn every_unfinished_game_is_kept_latest_first() {
    let mut save = open(&Memory::default());
    for number in 0..60 {
        save.now = 1000 - number;
        play(&mut save, &number.to_string());
    }
    let states: Vec<i32> = turns(&save).iter().map(|turns| turns.parse().unwrap()).collect();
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
