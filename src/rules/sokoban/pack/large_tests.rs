//! Packs of hundreds of levels.

use super::*;

const LEVELS: usize = 400;

fn board(number: usize) -> String {
    let wall = "#".repeat(5 + number % 20);
    format!("{wall}\n#@$.{}#\n{wall}\n", " ".repeat(number % 20))
}

fn as_text() -> String {
    (1..=LEVELS).map(|number| format!("{}Title: 仓库里的货物和箱子 {number}\n\n", board(number))).collect()
}

/// A level takes five lines, and the first starts on line 4.
fn as_xml() -> String {
    let level = |number| {
        let rows: String = board(number).lines().map(|row| format!("<L>{row}</L>\n")).collect();
        format!("<Level Id='仓库里的货物和箱子 {number}' x:note='a > b'>\n{rows}</Level>\n")
    };
    let levels: String = (1..=LEVELS).map(level).collect();
    format!(
        "<SokobanLevels\n xmlns:x='urn:x'>\n<LevelCollection>\n{levels}</LevelCollection></SokobanLevels>"
    )
}

#[test]
fn every_level_is_read_in_any_format_and_encoding() {
    let text = as_text();
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk = encoding_rs::GBK.encode(&text).0.into_owned();
    for bytes in [utf16, gbk, text.into_bytes(), as_xml().into_bytes()] {
        let entries = Pack::read(&bytes).unwrap().entries;
        assert_eq!(entries.len(), LEVELS);
        for (number, entry) in (1..).zip(&entries) {
            assert_eq!(entry.level(), xsb::read(&board(number)).as_ref());
            assert_eq!(entry.tags.title().unwrap(), format!("仓库里的货物和箱子 {number}"));
        }
    }
}

#[test]
fn a_slip_far_into_the_xml_is_named_by_its_line_in_the_file() {
    let spoilt = as_xml().replace("'仓库里的货物和箱子 300'", "仓库");
    assert_eq!(
        Pack::read(spoilt.as_bytes()).unwrap_err(),
        Fault::new("sokoban.bad-xml").with("line", 4 + 5 * 299)
    );
    let cut = as_xml().replace("</LevelCollection></SokobanLevels>", "");
    assert_eq!(Pack::read(cut.as_bytes()).unwrap_err(), Fault::new("sokoban.xml-cut-short"));
    assert_eq!(Pack::read(cut.trim_end().as_bytes()).unwrap_err(), Fault::new("sokoban.xml-cut-short"));
}
