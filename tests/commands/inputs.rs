//! Files and boards as people really have them.

use super::*;

fn levels(file: &str) -> Outcome {
    run(&["levels", &format!("{}/tests/fixtures/levels/{file}", env!("CARGO_MANIFEST_DIR"))])
}

/// A file that gets no complaint, in clean form.
fn cleaned(file: &str) -> String {
    let Outcome { output, complaints, .. } = levels(file);
    assert_eq!(complaints, "", "{file}");
    output
}

fn titles(output: &str) -> Vec<String> {
    output.lines().filter_map(|line| Some(line.strip_prefix("Title: ")?.into())).collect()
}

#[test]
fn each_level_has_its_place_and_its_title() {
    for (file, expected) in [
        ("empty-row.sok", &["Smoke", "Second"][..]),
        ("empty-row-rle.sok", &["Flag", "Next"]),
        ("title-then-remark.sok", &["Cellar", "Attic", "Loft"]),
    ] {
        assert_eq!(titles(&cleaned(file)), expected, "{file}");
    }
}

#[test]
fn a_short_title_in_a_legacy_encoding_is_read_with_a_word_of_doubt() {
    for (file, title) in [
        ("enc-big5.xsb", "倉庫第一關，先推最遠的箱子"),
        ("enc-cp1251.xsb", "Первый склад"),
        ("enc-sjis.xsb", "はじめての倉庫"),
    ] {
        let Outcome { status, output, complaints } = levels(file);
        assert_eq!((status, titles(&output)), (0, vec![title.into()]), "{file}");
        assert_eq!(complaints.lines().count(), 1, "{file}: {complaints}");
        assert!(complaints.contains("too few words to tell its encoding"), "{file}: {complaints}");
    }
}

#[test]
fn forum_posts_give_the_level_alone() {
    for file in ["forum-letters.txt", "forum-applet.txt", "forum-code-tag.txt"] {
        assert_eq!(cleaned(file), "######\n#@ $.#\n######\nTitle: 1\n\n", "{file}");
    }
}

#[test]
fn solutions_are_found_among_snapshots_and_cursors() {
    for (file, moves) in [("solution-after-16-snapshots.sok", "R"), ("solution-cursor.sok", "rRR")] {
        assert!(cleaned(file).ends_with(&format!("Solution\n{moves}\n\n")), "{file}");
    }
}

#[test]
fn a_zip_is_to_be_unpacked() {
    levels("levels.zip").assert_refused(1, "zip archive. Unpack it");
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
        assert_eq!(run(&["solve", "jigsaw", board]).column(4), ["L"], "{board}");
    }
    let ambiguous = run(&["solve", "jigsaw", "1 2 3 4 0 5"]);
    assert!(ambiguous.complaints.contains("6 tiles do not make a square"));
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
        assert_eq!(run(&["solve", "huarong", board]).column(4), ["C:R"], "{board}");
    }
}
