//! Reading versions 1 and 2.

use super::*;
use crate::save::tally::{COMEBACK, FEAT, LONGEST_ROW};

const EXPORT: &str = include_str!("../../../tests/saves/version-2-export.txt");

fn version_2(records: &[&str]) -> String {
    format!("fangge-save 2\n{}\nend\n", records.join("\n").replace('→', "\t"))
}

fn converted(records: &[&str]) -> Save {
    let storage = Memory::default();
    storage.write(OLD_FILE, version_2(records).as_bytes()).unwrap();
    let save = open(&storage);
    assert_eq!((causes(&save), open(&storage).progress()), (vec![], save.progress()));
    save
}

fn game_of(link: &str, title: &str, state: &str) -> Playthrough {
    let daily = "daily→2026-12-25→jigsaw:3,1/0,2";
    converted(&[daily, &format!("unfinished→key→500→{link}→{title}→{state}")]).playthroughs()[0].clone()
}

#[test]
fn each_games_state_is_taken_apart() {
    let parts = |link, state| {
        let Playthrough { was_helped, clock, turns, .. } = game_of(link, "", state);
        format!("{was_helped}/{clock}/{turns}")
    };
    assert_eq!(parts("sokoban:#", "alone 0,718 R R ! D | U"), "false/0,718/R R ! D | U");
    assert_eq!(parts("sokoban:#", "helped 0 "), "true/0/");
    assert_eq!(parts("snake:8x8", "snake:8x8 body=L help=helped"), "true//snake:8x8 body=L help=helped");
    assert_eq!(parts("snake:8x8", "snake:8x8 3,3 L alone"), "false//snake:8x8 3,3 L alone");
    assert_eq!(parts("jigsaw:1,2/0,3;timed=yes", "helped 900 LUR"), "false/900@500/L U R");
}

#[test]
fn an_origin_is_worked_out_from_the_link_and_the_dailies() {
    let daily = Origin::Daily(Day::parse("2026-12-25").unwrap());
    for (link, state, origin) in [
        ("jigsaw:3,1/0,2;deal=last", "alone", daily.clone()),
        ("jigsaw:1,2/0,3;daily=2026-12-25", "alone", daily),
        ("jigsaw:1,2/0,3;daily=2026-12-24", "alone", Origin::Link),
        ("jigsaw:1,2/0,3;deal=last", "alone", Origin::Dealt),
        ("jigsaw:1,2/0,3;timed=yes", "alone", Origin::Dealt),
        ("jigsaw:1,2/0,3;deal=last;timed=yes", "helped", Origin::Link),
        ("huarong:ACCBACCBDEEFDGHFI..J", "alone", Origin::Campaign),
        ("huarong:ACCBACCBDEEFDGHFI..J;kind=random", "alone", Origin::Dealt),
    ] {
        assert_eq!(game_of(link, "", &format!("{state} 0 ")).origin, origin, "{link}");
    }
    let in_pack = game_of("sokoban:#;pack=a;level=2", "2. West; east", "alone 0 R");
    assert_eq!(in_pack.origin, Origin::Pack { name: "a".into(), level: 1 });
    assert_eq!(in_pack.link.option("title"), Some("West； east"));
}

#[test]
fn the_later_stamp_wins_across_files_and_one_that_stays_behind_brings_nothing_back() {
    let storage = Memory::default();
    let volume = version_2(&[
        "unfinished→jigsaw:a→1→=→A→alone 1 R",
        "unfinished→jigsaw:b→1→=→B→alone 1 U",
        "item→levels→1→1→1→Old→#",
        "item→levels→2→1→2→Gone→##",
    ]);
    let recent = version_2(&[
        "finished→jigsaw:a→2",
        "unfinished→jigsaw:b→2→=→B→alone 2 D",
        "item→levels→1→2→1→New→# ",
        "removed→levels→2→2",
    ]);
    storage.write(OLD_FILE, recent.as_bytes()).unwrap();
    for _ in 0..2 {
        storage.write("archive/1.txt", volume.as_bytes()).unwrap();
        let save = open(&storage);
        assert_eq!((turns(&save), titles(&save)), (vec!["D"], vec!["New"]));
        assert_eq!(save.items(LEVELS)[0].body, "# ");
        assert_eq!((storage.read(OLD_FILE).unwrap(), archive(&storage).len()), (None, 1));
    }
}

#[test]
fn the_longest_row_and_a_comeback_are_taken_from_the_logs() {
    let tallies = |log: &str, attempts: &[(&str, u8, &str)]| {
        let line = |((key, stars, flags), stamp): (&(&str, u8, &str), u32)| {
            format!("attempt→sokoban→{log}→{stamp}→2026-12-25→{key}→1→1→1→-→{stars}→→→{flags}")
        };
        let save = converted(&[&attempts.iter().zip(1..).map(line).collect::<Vec<_>>().join("\n")]);
        (save.tally(LONGEST_ROW, "sokoban"), save.tally(FEAT, COMEBACK))
    };
    let (won, lost) = (("a", 3, "alone,first-try"), ("a", 0, "alone,abandoned"));
    assert_eq!(tallies("first-tries", &[won, lost, won, won, lost, won]), (Some(2), None));
    assert_eq!(tallies(WINS, &[("a", 1, "helped"), won]), (None, Some(1)));
    assert_eq!(tallies(WINS, &[won, ("a", 1, "alone"), ("b", 3, "alone")]), (None, None));
    assert_eq!(tallies(WINS, &[("3x3", 1, "alone"), ("3x3", 3, "alone")]), (None, None));
}

#[test]
fn an_export_is_whole_with_its_lines_padded_or_trimmed_and_is_refused_without_its_tabs() {
    let imported = |text: &str| {
        let mut save = open(&Memory::default());
        save.import(text.as_bytes()).map(|imported| (imported, save.export()))
    };
    let whole = imported(EXPORT).unwrap();
    assert!(!whole.0.is_damaged && EXPORT.contains("\t\n"));
    for changed in [EXPORT.replace('\n', "  \r\n"), EXPORT.replace("\t\n", "\n")] {
        assert_eq!(imported(&changed).unwrap(), whole);
    }
    assert_eq!(imported(&EXPORT.replace('\t', "    ")).unwrap_err().cause, "save.import-lost-tabs");
    assert_eq!(imported("fangge-save 2\nbest\tjig").unwrap_err().cause, "save.import-unreadable");
    assert_eq!(imported("fangge-save 2\nend\n").unwrap().0, Imported::default());
}

#[test]
fn an_absurd_time_does_not_crowd_out_what_is_played_later() {
    let mut save = converted(&[&format!("unfinished→jigsaw:z→{}→=→Old→alone 1 U", u64::MAX)]);
    for turns in ["L", "R"] {
        play(&mut save, turns);
    }
    assert_eq!(turns(&save), ["R", "L", "U"]);
}
