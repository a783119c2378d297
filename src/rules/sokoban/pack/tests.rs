use super::*;
use crate::rules::grid::Size;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;
use crate::rules::random::Random;

const FIRST: &str = "#####\n#@$.#\n#####\n";
const SECOND: &str = " #####\n## $.#\n#@   #\n######\n";

fn pack(template: &str) -> Pack {
    Pack::read(template.replace("{1}", FIRST).replace("{2}", SECOND).as_bytes()).unwrap()
}

fn boards(pack: &Pack) -> Vec<String> {
    let spell = |entry: &PackLevel| entry.level().map_or_else(|fault| fault.cause.into(), xsb::write);
    pack.entries.iter().map(spell).collect()
}

fn titles(pack: &Pack) -> Vec<&str> {
    let tags = std::iter::once(&pack.tags).chain(pack.entries.iter().map(|entry| &entry.tags));
    tags.map(|tags| tags.title().unwrap_or("?")).collect()
}

fn written(pack: &Pack) -> String {
    let levels = (1..).zip(&pack.entries).filter_map(|(number, entry)| entry.write(number));
    std::iter::once(pack.header()).chain(levels).map(|text| text + "\n").collect()
}

#[test]
fn titles_go_to_their_own_boards() {
    for (template, expected) in [
        ("One\n{1}\nTwo\n{2}", ["?", "One", "Two"]),
        ("One\n{1}Two\n{2}", ["?", "One", "Two"]),
        ("; Set\n\n; 1\n\n{1}\n; 2\n'Hm'\n\n{2}", ["Set", "1", "2 'Hm'"]),
        ("; Set\n\n; Some words.\n\n{1}; 1\n\n{2}; 2\n", ["Set", "1", "2"]),
        ("{1}\nOne\n\n{2}\nTwo\n", ["?", "One", "Two"]),
        ("Title: Set\n{1}Title: One\n{2}Title: Two", ["Set", "One", "Two"]),
        ("Title: Set\n\n{1}\nTitle: One\n\n{2}\nTitle: Two", ["Set", "One", "Two"]),
        ("Title: Set\n\nTitle: One\n{1}\nTitle: Two\nAuthor: Me\n{2}", ["Set", "One", "Two"]),
        ("Title: Set\n\n{1}\n{2}", ["Set", "?", "?"]),
        ("Level 1\n{1}Title: One\n\nLevel 2\n{2}Title: Two\n", ["Level 1", "One", "Two"]),
        ("One\n\n{1}\nnote\n\nSolution\nR\n\n#2 (3)\n\n{2}", ["?", "One", "#2 (3)"]),
        ("1.\n{1}Solution: R\nLevel 2: Up\n{2}", ["?", "1.", "Level 2: Up"]),
        ("{1}Comment:\nTitle: No\n{2}Comment-End:\n标题：一\n\n{2}Comment: x\nTitle: 二", ["?", "一", "二"]),
        ("One\n\n{1}a remark\n\nTwo\n\n{2}another\n", ["?", "One", "Two"]),
        ("[b]One[/b]\n[code]{1}[/code]\n[b]Two[/b]\n[code]{2}[/code]", ["?", "One", "Two"]),
        (";Set\n\n;Count 2\n;One\n{1};Two\n{2}", ["Set", "One", "Two"]),
        ("; Dawn: one\n{1}\n; Solution Street\n{2}", ["?", "Dawn: one", "Solution Street"]),
        ("[B] Well\n\n{1}\n<i>\u{2009}x\n\n{2}", ["?", "[B] Well", "<i> x"]),
        ("Date night: one\n{1}\n[b] x\n{2}", ["?", "Date night: one", "[b] x"]),
        ("{1}Dawn: one\n\n{2}Date: May\n", ["?", "Dawn: one", "?"]),
        ("One\n\n{1}\nremark\n\n{2}Title: Two\n", ["?", "One", "Two"]),
        ("{1}Title: One\n\nTwo\n\n{2}\nremark\n", ["?", "One", "Two"]),
        ("{1}Title: One\n{2}", ["?", "One", "?"]),
        ("```\n{1}Title: List<i>\n\n{2}Title: <SokobanLevels\n```", ["?", "List<i>", "<SokobanLevels"]),
        ("########\n# My pack #\n########\n\n{1}-----\n{2}", ["# My pack #", "?", "?"]),
    ] {
        let pack = pack(template);
        assert_eq!(boards(&pack), [FIRST, SECOND], "{template}");
        assert_eq!(titles(&pack), expected, "{template}");
    }
}

#[test]
fn every_spelling_gives_the_same_boards() {
    let plain = format!("{FIRST}\n{SECOND}");
    let each_line = |spell: fn(&str) -> String| plain.lines().map(spell).collect::<String>();
    for text in [
        plain.replace('\n', "\r\n"),
        plain.replace('\n', "\r"),
        plain.replace('\n', "\r\r\n"),
        plain.replace('\n', "\n\n"),
        plain.replace(' ', "-"),
        plain.replace(' ', "\u{a0}"),
        plain.replace('#', "＃").replace('@', "＠").replace(' ', "\u{3000}"),
        plain.replace('@', "p").replace('$', "b"),
        format!("\u{feff}{plain}\x1a"),
        format!("```\n{plain}```"),
        each_line(|line| format!("> > {line}\n")),
        format!("```text\n{plain}```"),
        format!("Try [CODE]{}[/CODE][code]{}[/code] thanks", FIRST.trim_end(), SECOND.trim_end()),
        format!("<pre>{}</pre>", plain.replace(' ', "&nbsp;").replace('\n', "<br />\n")),
        plain.replace('#', "H").replace('@', "a").replace(' ', "_"),
        each_line(|line| format!("[font=Courier New]{line}[/font]\n")),
        "`5#|#@$.#|5#`\n\n`-5#|##-$.#|#@3-#|6#`".into(),
        each_line(|line| format!(">{line}\n")),
        each_line(|line| format!("\t{line} \u{200b}\n")),
        "5#|#@$.#|5#\n\n-5#|##-$.#|\n#@3-#|2(3#) ; wrapped".into(),
    ] {
        assert_eq!(boards(&Pack::from_text(&text).unwrap()), [FIRST, SECOND], "{text:?}");
    }
}

fn utf16(text: &str, spell: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(spell).collect()
}

#[test]
fn a_title_of_move_letters_is_told_from_the_moves_above_it() {
    let room = "######\n#@ $.#\n######\n";
    for title in ["Dull", "Lull", "DULL", "dull", "Dud 2", "Dull Lull", "Ruddle Lull"] {
        for (moves, space) in
            [("Solution\nrR", ""), ("Solution\nr\nR", "\n"), ("Solution: rR", ""), ("Snapshot\nr", "")]
        {
            let text = format!("One\n{space}{room}{moves}\n{title}\n{space}{room}");
            let pack = pack(&text);
            assert_eq!(titles(&pack)[1..], ["One", title], "{text}");
            let first = &pack.entries[0];
            assert_eq!(first.solution().iter().count() + first.snapshots().len(), 1, "{text}");
        }
    }
    let wrapped = pack(&format!("{room}Solution\nr\nR\n{room}Snapshot\nr\nl\n{room}"));
    assert_eq!(wrapped.entries[0].solution().unwrap().steps.len(), 2);
    assert_eq!(wrapped.entries[1].snapshots()[0].steps.len(), 2);
}

#[test]
fn every_encoding_gives_the_same_title() {
    use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    for (title, legacy) in [
        ("François", WINDOWS_1252),
        ("Conceição", WINDOWS_1252),
        ("Größe “1”", WINDOWS_1252),
        ("推箱子", GBK),
        ("第一关", GBK),
        ("倉庫番", GBK),
        ("倉庫第一關，先推最遠的箱子", BIG5),
        ("はじめての倉庫", SHIFT_JIS),
        ("Первый склад", WINDOWS_1251),
    ] {
        let text = format!("{FIRST}Title: {title}\n");
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.clone().into_bytes(),
            marked.clone().into_bytes(),
            legacy.encode(&text).0.into_owned(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ] {
            assert_eq!(titles(&Pack::read(&bytes).unwrap()), ["?", title], "{bytes:x?}");
        }
    }
}

#[test]
fn boards_load_where_the_encoding_is_hard_to_tell() {
    let text = format!("{FIRST}Title: 杏\n\n{SECOND}Title: 第1关 Box\n");
    let plain = format!("{FIRST}\n{SECOND}");
    let full_width =
        "＃＃＃＃＃\n＃＠＄．＃\n＃＃＃＃＃\n\n".to_string() + &SECOND.replace(' ', "\u{3000}") + "第二关\n";
    for bytes in [
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
        [text.as_bytes(), b"Author: \xff"].concat(),
        encoding_rs::GBK.encode(&text).0.into_owned(),
        encoding_rs::GBK.encode(&full_width).0.into_owned(),
        encoding_rs::WINDOWS_1252.encode(&plain.replace(' ', "\u{a0}")).0.into_owned(),
    ] {
        assert_eq!(boards(&Pack::read(&bytes).unwrap()), [FIRST, SECOND], "{bytes:x?}");
    }
}

#[test]
fn a_wordless_gbk_board_loads_with_any_mix_of_full_width_symbols() {
    let symbols = [("#", "＃"), ("@", "＠"), ("$", "＄"), (".", "．"), (" ", "\u{3000}")];
    for mix in 0..1 << symbols.len() {
        let chosen = symbols.iter().enumerate().filter(|(bit, _)| mix >> bit & 1 == 1);
        let board = chosen.fold(SECOND.to_string(), |board, (_, (plain, wide))| board.replace(plain, wide));
        let pack = Pack::read(&encoding_rs::GBK.encode(&board).0).expect(&board);
        assert_eq!(boards(&pack), [SECOND], "{board}");
    }
}

#[test]
fn xml_is_read_with_its_titles_and_authors() {
    let xml = "<?xml version='1.0'?><!DOCTYPE SokobanLevels SYSTEM 'a.dtd'>\n<SokobanLevels><Title>A &amp; B</Title>\
        <LevelCollection Copyright='Me'><Level Id='One' Copyright='You'><L>#####</L><L>#@$.#</L><L>#####</L>\
        </Level>\n<Level Id='Two'/></LevelCollection></SokobanLevels>";
    let pack = pack(xml);
    assert_eq!(boards(&pack), [FIRST, "sokoban.no-player"]);
    assert_eq!(titles(&pack), ["A & B", "One", "Two"]);
    assert_eq!((pack.tags.author(), pack.entries[0].tags.author()), (Some("Me"), Some("You")));

    let fault = |text: &str| Pack::read(text.as_bytes()).unwrap_err();
    assert_eq!(fault(&xml.replace("'Two'", "Two")), Fault::new("sokoban.bad-xml").with("line", 3));
    assert_eq!(fault(&xml[..200]).cause, "sokoban.xml-cut-short");
    for opening in ["<a>", "<a b='/>'>", "<a><!--></a>-->"] {
        assert_eq!(
            fault(&format!("<SokobanLevels>{}", opening.repeat(50_000))).cause,
            "sokoban.xml-too-deep"
        );
    }
}

#[test]
fn a_bad_level_is_named_and_the_rest_still_load() {
    for (board, cause) in [
        ("#####\n# $.#\n#####", "sokoban.no-player"),
        ("######\n#@@$.#\n######", "sokoban.many-players"),
        ("######\n#@$$.#\n######", "sokoban.more-boxes"),
        ("######\n#@$..#\n######", "sokoban.more-goals"),
        ("###\n#@#\n###", "sokoban.no-boxes"),
        ("## ##\n#@$.#\n#####", "sokoban.open-wall"),
        (" # # # #\n# @ $ . #\n # # # #", "sokoban.hexoban"),
        ("#####\n#@$.\n#####", "sokoban.open-wall"),
        ("######\n#@$.x#\n######", "sokoban.bad-symbol"),
        ("999999999#", "sokoban.too-large"),
        ("256#|#@$.#|5#", "sokoban.too-large"),
    ] {
        let pack = pack(&format!("{{1}}\n{board}\nTitle: Bad\n\n{{2}}"));
        assert_eq!(boards(&pack), [FIRST, cause, SECOND]);
        assert_eq!(pack.faults().map(|(name, _)| name).collect::<Vec<_>>(), ["2 (Bad)"]);
    }
}

#[test]
fn decoration_is_kept_but_not_played() {
    let board = " * $\n-\n###### .\n#+$  #$\n#    ###\n######*#\n     ###\n";
    let pack = pack(board);
    assert_eq!(boards(&pack), [board]);
    assert_eq!(pack.entries[0].level().unwrap().boxes().len(), 1);
}

#[test]
fn the_best_stored_solution_that_works_is_chosen() {
    let pack =
        pack("{2}Solution: l\nSolution (moves 5)\n\nrl\nr u\nR\n\nBest solution: ruR\n\n{1}Solution\nL");
    assert_eq!(pack.entries[0].write(1).unwrap(), format!("{SECOND}Title: 1\nSolution\nruR\n"));
    assert!(pack.entries[1].solution().is_none());
}

#[test]
fn moves_are_found_beside_any_heading_and_the_notes_under_them_are_their_own() {
    for notes in [
        "Solution (moves 3, pushes 1) ruR",
        "Solution (moves 3, pushes 1: 2024-05-06 07:08:09ruR",
        "Solution 3/1: r\nuR",
        "Solution by Rudd\nruR",
        "Solution: r1u1r1",
        "Best solution: ruR (1 push)",
        "Solution\nruR\nName: Rae",
        "Solution\nruR\n\nAuthor: Kit",
    ] {
        assert_eq!(
            pack(&format!("{{2}}{notes}")).entries[0].write(1).unwrap(),
            format!("{SECOND}Title: 1\nSolution\nruR\n"),
            "{notes}"
        );
    }
}

#[test]
fn an_empty_row_does_not_end_a_board_but_a_rule_does() {
    let flagged = format!("  #\n-\n{FIRST}");
    for row in ["-", "--", "_____", "5-", "2-|", "|"] {
        assert_eq!(boards(&pack(&format!("__#\n{row}\n{{1}}\n{{2}}"))), [&flagged, SECOND], "{row}");
    }
    assert_eq!(boards(&pack("2-#||\n5#|#@$.#|5#")), [flagged]);
    assert_eq!(boards(&pack("{1}___\n#\n")), [format!("{FIRST}-\n#\n")]);
    assert_eq!(boards(&pack("-----\n{1}-----\n{2}-----")), [FIRST, SECOND]);
    assert_eq!(boards(&pack("#####\n# $.#\n#####\n----------\n{2}")), ["sokoban.no-player", SECOND]);
}

#[test]
fn a_blank_line_that_cuts_a_room_is_passed_over() {
    for blank in ["", " ", "      ", "\t", "\u{3000}"] {
        for row in 1..SECOND.lines().count() {
            let mut rows: Vec<_> = SECOND.lines().collect();
            rows.insert(row, blank);
            let cut = rows.join("\n");
            let read = pack(&format!("{{1}}{blank}\n{cut}\n{blank}\n{cut}\nTitle: Last"));
            assert_eq!(boards(&read), [FIRST, SECOND, SECOND], "{cut:?}");
            assert_eq!(titles(&read), ["?", "?", "?", "Last"]);
        }
    }
    assert_eq!(boards(&pack("#####\n#@$.#\n\n{2}")), ["sokoban.open-wall", SECOND]);
}

#[test]
fn a_row_of_spaces_is_an_empty_row_only_beside_an_ornament() {
    let smoke = " # #\n# #\n # #\n";
    assert_eq!(
        boards(&pack(&format!("{smoke}     \n{{1}}     \n{{2}}"))),
        [&format!("{smoke}-\n{FIRST}"), SECOND]
    );
    assert_eq!(boards(&pack("{1}     \n#\n     \n{2}")), [&format!("{FIRST}-\n#\n"), SECOND]);
    assert_eq!(boards(&pack("#####\n# $.#\n#####\n     \n{2}")), ["sokoban.no-player", SECOND]);
    for blank in ["", "  ", &" ".repeat(80)] {
        assert_eq!(boards(&pack(&format!("########\n{blank}\n{{1}}"))), [FIRST], "{blank:?}");
    }
}

#[test]
fn a_budget_in_a_file_limits_its_level_and_is_written_again() {
    let caves = pack("{1}Title: Cave\nBudget: 1\n\n{2}Title: Room\n\n{1}Title: Slip\nBudget: one\n");
    let budgets = |pack: &Pack| -> Vec<_> {
        pack.entries.iter().flat_map(PackLevel::level).map(Level::budget).collect()
    };
    assert_eq!(budgets(&caves), [Some(1), None]);
    assert_eq!(boards(&caves)[2], "sokoban.bad-budget");
    let exported = caves.write_sok("", &|_| Default::default());
    for text in [written(&caves), exported] {
        assert_eq!(budgets(&pack(&text)), [Some(1), None]);
    }
}

#[test]
fn a_solution_that_is_left_out_says_why() {
    let why = |notes: &str| {
        let fault = pack(&format!("{{2}}{notes}")).entries[0].solution_fault();
        fault.map(|fault| fault.reason.unwrap().cause)
    };
    assert_eq!(why("Solution: ru"), Some("sokoban.solution-falls-short"));
    assert_eq!(why("Solution: r-u-R"), Some("sokoban.not-a-step"));
    assert_eq!(why("Solution\nrlrxuR"), Some("sokoban.not-a-step"));
    assert_eq!(why("Solution: ENE"), Some("sokoban.not-a-step"));
    assert_eq!(why("Solution: l"), Some("sokoban.step-into-wall"));
    assert_eq!(why("Solution: 100000(rl)ruR"), Some("sokoban.too-many-steps"));
    assert_eq!(why(&("rl".repeat(100_000) + "ruR")), Some("sokoban.too-many-steps"));
    assert_eq!(why(&"Snapshot: 200000l\n".repeat(20)), Some("sokoban.too-many-solutions"));
    for notes in
        ["", "Snapshot: ru", "Solution: l\nSnapshot: r*uR", "Solutions are welcome", "Solution: none"]
    {
        assert_eq!(why(notes), None, "{notes}");
    }
}

#[test]
fn limits_hold_on_both_sides() {
    let cause = |text: String| Pack::read(text.as_bytes()).unwrap_err().cause;
    let largest = "255#|#@$.250-#|252(#253-#|)255#\n\n";
    assert_eq!(pack(largest).entries[0].level().unwrap().map().size(), Size::new(255, 255));
    assert_eq!(pack(&"{1}\n".repeat(MAX_LEVELS)).entries.len(), MAX_LEVELS);
    assert_eq!(cause("5#|#@$.#|5#\n\n".repeat(MAX_LEVELS + 1)), "sokoban.too-many-levels");
    assert_eq!(cause(" ".repeat(MAX_BYTES + 1)), "sokoban.file-too-big");
    assert_eq!(cause("255(255#|)\n\n".repeat(1000)), "sokoban.file-too-big");
    assert_eq!(cause("\n".repeat(5_000_000)), "sokoban.too-many-lines");
    assert_eq!(cause("no level here\n########\n".into()), "sokoban.no-level");
}

/// A walled room of any furniture, with decoration beside it.
fn random_board(random: &mut Random) -> String {
    let (width, height) = (random.below(6) + 3, random.below(4) + 1);
    let mut inside: Vec<char> =
        (0..width * height).map(|_| random.pick(&[' ', ' ', ' ', '#', '*'])).collect();
    inside[..3].copy_from_slice(&random.pick(&[['@', '$', '.'], ['+', '$', ' ']]));
    random.shuffle(&mut inside);
    let mut row =
        |cells: &[char]| format!("#{}#{}\n", String::from_iter(cells), random.pick(&["", "", " *", "$"]));
    let wall = "#".repeat(width + 2);
    format!("{wall}\n{}{wall}\n", inside.chunks(width).map(&mut row).collect::<String>())
}

#[test]
fn what_is_written_reads_back_the_same() {
    let (mut random, mut sound) = (Random::new(1), 0);
    let awkward =
        ["####", "Solution", "rrrrrrrrr", "Title: x", "; 1", "Comment-End:", "横刀 立马", "> 5#|#@$.#|5#"];
    for _ in 0..400 {
        let mut level = || {
            format!(
                "{}Title: {}\nAuthor: {}\n\n",
                random_board(&mut random),
                random.pick(&awkward),
                random.pick(&awkward)
            )
        };
        let mut original = pack(&format!("Title: Set\nAuthor: Me\n\n{}{}{{1}}Title: Last", level(), level()));
        original.entries.retain(|entry| entry.is_sound);
        let again = Pack::from_text(&written(&original)).unwrap();
        assert_eq!((boards(&again), titles(&again)), (boards(&original), titles(&original)));
        assert_eq!(written(&again), written(&original));
        for level in original.entries.iter().flat_map(PackLevel::level) {
            assert_eq!(
                Level::from_id(&PuzzleId::parse(&level.id().fragment().replacen("", "#", 1)).unwrap())
                    .as_ref(),
                Ok(level)
            );
            sound += 1;
        }
    }
    assert!(sound > 800, "{sound}");
}

#[test]
fn damaged_files_never_panic_and_what_survives_is_stable() {
    let text = format!(
        "; Set\n\n{FIRST}Title: 一\nComment:\nComment-End:\nSolution\n2(R)\n\n> 5#|#@$.#|5#\n\n{SECOND}"
    );
    let xml =
        "<SokobanLevels><Level Id='é'><L>#####</L><L>#@$.#</L><L>#####</L></Level><!--x--></SokobanLevels>";
    let (mut random, mut survivors) = (Random::new(2), 0);
    for round in 0..6000 {
        let mut bytes = if round % 3 == 0 { xml } else { &text }.as_bytes().to_vec();
        for _ in 0..=random.below(6) {
            let (at, any) = (random.below(bytes.len()), random.below(256) as u8);
            match random.below(3) {
                0 => bytes[at] = any,
                1 => bytes.insert(at, random.pick(b"#@$.*+|()9\n\r\t;:<>&'- ")),
                _ => drop(bytes.remove(at)),
            }
        }
        let Ok(pack) = Pack::read(&bytes) else { continue };
        for level in pack.entries.iter().flat_map(PackLevel::level) {
            assert_eq!(boards(&Pack::from_text(&xsb::write(level)).unwrap()), [xsb::write(level)]);
            survivors += 1;
        }
    }
    assert!(survivors > 5000, "{survivors}");
}

#[test]
fn a_file_is_refused_past_twenty_million_moves() {
    let read = |levels| Pack::from_text(&"######\n# @$.#\n######\nSolution: 99999(lr)rR\n\n".repeat(levels));
    assert_eq!(read(100).unwrap().entries.len(), 100);
    assert_eq!(read(101).unwrap_err().cause, "sokoban.too-many-moves-in-file");
}
