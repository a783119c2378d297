//! Files and boards as people really have them, through the real binary.

use std::process::{Command, Output};

fn run(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fangge"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/levels"));
    command.args(["--lang", "en"]).args(arguments).output().unwrap()
}

/// What a command prints that has no complaint.
fn printed(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn titles(file: &str) -> Vec<String> {
    printed(&["levels", file]).lines().filter_map(|line| Some(line.strip_prefix("Title: ")?.into())).collect()
}

fn column(table: &str, index: usize) -> Vec<&str> {
    table.lines().skip(1).map(|row| row.split('\t').nth(index).unwrap()).collect()
}

#[test]
fn each_level_has_its_place_and_its_title() {
    for (file, expected) in [
        ("empty-row.sok", &["Smoke", "Second"][..]),
        ("empty-row-rle.sok", &["Flag", "Next"]),
        ("title-then-remark.sok", &["Cellar", "Attic", "Loft"]),
        ("enc-big5.xsb", &["倉庫第一關，先推最遠的箱子"]),
        ("enc-cp1251.xsb", &["Первый склад"]),
        ("enc-sjis.xsb", &["はじめての倉庫"]),
    ] {
        assert_eq!(titles(file), expected, "{file}");
    }
}

#[test]
fn forum_posts_give_the_level_alone() {
    for file in ["forum-letters.txt", "forum-applet.txt", "forum-code-tag.txt"] {
        assert_eq!(printed(&["levels", file]), "######\n#@ $.#\n######\nTitle: 1\n\n", "{file}");
    }
}

#[test]
fn solutions_are_found_among_snapshots_and_cursors() {
    for (file, moves) in [("solution-after-16-snapshots.sok", "R"), ("solution-cursor.sok", "rRR")] {
        assert!(printed(&["levels", file]).ends_with(&format!("Solution\n{moves}\n\n")), "{file}");
    }
}

#[test]
fn a_zip_is_to_be_unpacked() {
    let output = run(&["levels", "levels.zip"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("zip archive. Unpack it"));
}

#[test]
fn a_jigsaw_is_read_however_it_is_typed() {
    for board in [
        "123456708",
        "1234567x8",
        "123 456 708",
        "123/456/7_8",
        "123\r\n456\r\n708\r\n",
        "1,2,3,4,5,6,7,0,8",
        "(1, 2, 3, 4, 5, 6, 7, 0, 8)",
        "[[1,2,3],[4,5,6],[7,0,8]]",
        "[1 2 3; 4 5 6; 7 0 8]",
        "1 2 3/4 5 6/7 _ 8",
        "1 2 3 | 4 5 6 | 7 . 8",
        "| 1 | 2 | 3 |\n|---|---|---|\n| 4 | 5 | 6 |\n| 7 | * | 8 |",
        "１，２，３；４，５，６；７，０，８",
        "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15",
        "01 02/00 03",
    ] {
        assert_eq!(column(&printed(&["solve", "jigsaw", board]), 4), ["L"], "{board}");
    }
    let ambiguous = run(&["solve", "jigsaw", "1 2 3 4 0 5"]);
    assert!(String::from_utf8_lossy(&ambiguous.stderr).contains("6 tiles do not make a square"));
}

#[test]
fn a_huarong_board_is_read_however_it_is_typed() {
    for board in [
        "ABDE/FGHI/JKLM/CC.N/CC.O",
        "ABDE|FGHI|JKLM|CC_N|CC_O",
        "ABDE,FGHI,JKLM,CC0N,CC0O",
        "ABDE\nFGHI\nJKLM\nCC N\nCC O",
        "[\"ABDE\", \"FGHI\", \"JKLM\", \"CC-N\", \"CC-O\"]",
        "ＡＢＤＥ／ＦＧＨＩ／ＪＫＬＭ／ＣＣ。Ｎ／ＣＣ。Ｏ",
        "0BDEFGHIJKLMCC.NCC.O",
    ] {
        assert_eq!(column(&printed(&["solve", "huarong", board]), 4), ["C:R"], "{board}");
    }
}
