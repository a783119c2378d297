//! Every file in `tests/saves` was written by the real game, and stays as it is for ever.

use crate::app::harness::{Harness, TODAY};
use crate::kit::{playthrough, settings};
use crate::platform::memory::Memory;
use crate::platform::{HostEvent, ImportedFile, Storage};
use crate::rules::day::Day;
use crate::rules::huarong;
use crate::rules::jigsaw;
use crate::rules::snake;
use crate::rules::sokoban;
use crate::save::Playthrough;
use crate::save::Source;
use crate::save::log::WINS;
use crate::save::tally::{Par, STARS};
use crate::save::{BestRun, FileKind, Save};

const SAVE_1: &str = include_str!("../../../tests/saves/version-1.txt");
const EXPORT_1: &str = include_str!("../../../tests/saves/version-1-export.txt");
const SAVE_2: &str = include_str!("../../../tests/saves/version-2/save.txt");
const VOLUME_2: &str =
    include_str!("../../../tests/saves/version-2/archive/1798226665745-ddd5e47e3713226d.txt");
const EXPORT_2: &str = include_str!("../../../tests/saves/version-2-export.txt");

fn resume(game: &mut Harness, title: &str) {
    let cx = &mut game.app.cx;
    let is_wanted = |each: &&Playthrough| playthrough::title(cx, each).starts_with(title);
    let wanted = cx.save.unfinished().into_iter().find(is_wanted).expect(title).clone();
    let opened = playthrough::open(cx, wanted);
    game.app.show(opened);
    game.settle();
}

fn assert_holds_version_1(game: &mut Harness) {
    let save = &game.app.cx.save;
    let best = |game, key| {
        save.bests(game, key).unwrap().best().map(|run| (run.score.cost, run.millis, run.solution.as_str()))
    };
    assert_eq!(best(sokoban::GAME, "sokoban:7#|#@-$-.#|7#"), Some((2, 713, "RLRRR")));
    assert_eq!(best(jigsaw::GAME, "jigsaw:1,2,3/4,5,6/0,7,8"), Some((2, 509, "LL")));
    assert_eq!(best(snake::GAME, "snake:6x6;speed=9"), Some((2, 259, "")));
    assert_eq!(best(huarong::GAME, "huarong:ACCBACCB.DE........."), None);
    assert_eq!(save.daily(TODAY, sokoban::GAME).unwrap().result.unwrap().cost, 34);
    assert_eq!((save.is_day_kept(TODAY), save.unfinished().len()), (true, 5));

    let games = [
        ("Blade", "Blade at the Ready. Moves 2. Steps 2"),
        ("Hard", "Hard 4×4. Moves 2"),
        ("Custom", "Paused"),
        ("Cave", "Cave · Hard. Moves 3"),
        ("2. West", "Moves 2. Pushes 0"),
    ];
    for (title, status) in games {
        resume(game, title);
        game.expect(status);
    }
    game.press("Redo");
    game.expect("Moves 3");
    (0..4).for_each(|_| game.press("Undo"));
    game.expect("Moves 2. Pushes 1");
}

#[test]
fn a_save_of_version_1_opens_whole() {
    let storage = Memory::default();
    storage.write("save.txt", SAVE_1.as_bytes()).unwrap();
    let mut game = Harness::on(storage.clone());
    assert_eq!(settings::volumes(&game.app.cx).music, 0.4);
    assert_holds_version_1(&mut game);
    assert!(storage.list("damaged").unwrap().is_empty());
}

#[test]
fn an_export_of_version_1_opens_whole_with_its_pack_and_photo() {
    let mut game = Harness::new();
    game.drop_file("export", EXPORT_1.as_bytes());
    game.expect("Progress imported: 5 bests · 5 games in progress · 1 daily result · 1 pack · 1 photo.");
    assert_eq!(settings::volumes(&game.app.cx).music, 0.5);
    assert_holds_version_1(&mut game);
    game.expect("2. West");
    assert_eq!(game.app.cx.save.files(FileKind::Packs), ["Two rooms"]);
    resume(&mut game, "Hard");
    assert_eq!(game.app.link().unwrap().option("picture"), Some("photo-b3ea89e3e0680d8d"));
    assert!(game.board_quads().iter().any(|quad| quad.bitmap.as_ref().is_some_and(|photo| photo.smooth)));
}

#[test]
fn two_exports_that_are_dropped_together_are_both_announced() {
    let mut game = Harness::new();
    let drops = [EXPORT_1, EXPORT_2].map(|text| HostEvent::File(ImportedFile::new("export", text)));
    game.app.frame(game.screen, 0.0, Vec::new(), drops.into());
    let news: Vec<_> =
        game.app.cx.ui.notices().filter(|news| news.starts_with("Progress imported")).collect();
    assert_eq!(news.len(), 2, "{news:?}");
}

/// What the files of version 2 hold, beyond all that those of version 1 do.
fn assert_holds_version_2(save: &Save) {
    let level = "sokoban:7#|#@-$-.#|7#";
    let brought = save.bests(sokoban::GAME, "sokoban:5#|#@$.#|5#").unwrap();
    assert_eq!(brought.best().unwrap().millis, BestRun::UNTIMED);
    assert_eq!(
        save.solutions(Source::Shortened, sokoban::GAME, level).unwrap().best().unwrap().solution,
        "RRR"
    );
    let daily = save.daily(Day(TODAY.0 - 1), snake::GAME).unwrap().result.unwrap();
    assert_eq!((daily.cost, daily.stars, daily.won_on), (7, Some(2), TODAY));
    assert_eq!(save.streak(TODAY), 2, "catching up has mended the day before");
    assert!(save.attempts(sokoban::GAME, WINS)[0].is_first_try);
    let solves = save.attempts(jigsaw::GAME, "3x3");
    assert_eq!((solves.len(), solves.last().unwrap().is_abandoned), (80, true));
    assert_eq!(save.tally(STARS, level), Some(3));
    assert_eq!(save.par(level), Some(Par { cost: 2, is_proven: true }));
    assert_eq!(save.seal("first-win"), Some(TODAY));
    assert_eq!(save.items("sokoban.levels")[0].body, "#####\n#@$.#\n#####");
}

#[test]
fn a_save_of_version_2_opens_whole() {
    let storage = Memory::default();
    storage.write("save.txt", SAVE_2.as_bytes()).unwrap();
    storage.write("archive/volume.txt", VOLUME_2.as_bytes()).unwrap();
    let mut game = Harness::on(storage.clone());
    assert_holds_version_2(&game.app.cx.save);
    assert_holds_version_1(&mut game);
    assert!(storage.list("damaged").unwrap().is_empty());
}

#[test]
fn an_export_of_version_2_opens_whole_from_the_command_line() {
    let mut game = Harness::new();
    game.app.start_with(&ImportedFile::new("export", EXPORT_2)).unwrap();
    game.expect("1 level of your own · 1 pack · 1 photo");
    game.audit();
    assert_holds_version_2(&game.app.cx.save);
    assert_holds_version_1(&mut game);
}

/// The files of version 3 hold one more win and one more game than those of version 2.
fn assert_holds_version_3(game: &mut Harness) {
    let save = &mut game.app.cx.save;
    assert_eq!(save.bests(sokoban::GAME, "sokoban:7#|#@$-.*#|7#").unwrap().best().unwrap().solution, "RR");
    assert!(save.has_ended(0x21e6_a7b7_cc88_4043));
    let latest = save.unfinished()[0].clone();
    assert_eq!([&latest.link.board, &latest.clock, &latest.turns], ["8#|#@-$-.*#|8#", "1010", "R | R"]);
    save.drop_playthrough(&latest);
    assert_holds_version_2(save);
    assert_holds_version_1(game);
}

#[test]
fn a_save_of_version_3_opens_whole() {
    let storage = Memory::default();
    let archive = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/version-3/archive");
    for file in std::fs::read_dir(archive).unwrap().map(Result::unwrap) {
        let name = format!("archive/{}", file.file_name().display());
        storage.write(&name, &std::fs::read(file.path()).unwrap()).unwrap();
    }
    assert_holds_version_3(&mut Harness::on(storage.clone()));
    assert!(storage.list("damaged").unwrap().is_empty());
}

#[test]
fn an_export_of_version_3_opens_whole_when_it_is_pasted_as_one_line() {
    let mut game = Harness::new();
    game.paste(&include_str!("../../../tests/saves/version-3-export.txt").replace('\n', " "));
    game.expect("6 games in progress · 2 daily results · 1 level of your own · 1 pack · 1 photo");
    assert_holds_version_3(&mut game);
}

#[test]
fn a_win_that_cannot_be_kept_says_so_on_its_card() {
    let mut game = Harness::opening("sokoban:5#|#@$.#|5#");
    game.storage.is_full.set(true);
    game.arrows("R");
    game.settle();
    game.expect("could not be saved");
    assert!(!game.status().contains("A new record"));
    game.audit();
}

#[test]
fn a_file_of_no_known_kind_is_named_as_that() {
    let mut game = Harness::new();
    game.drop_file("letter.txt", b"Dear Sir,\nThank you.\n");
    game.expect("letter.txt is not exported progress, a level file or a picture");
}
