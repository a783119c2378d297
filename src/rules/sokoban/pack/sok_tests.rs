//! A pack goes out as it came in.

use super::*;
use crate::rules::puzzle::OwnMoves;
use crate::rules::random::Random;

const ROOM: &str = "######\n#@ $.#\n######\n";
const TITLES: [&str; 26] = [
    "Low gate",
    "Morning: the gate",
    "Solution Street",
    "Solution",
    "Solution: RR",
    "[B] Well",
    "[b]old[/b]",
    "List<i>",
    "a<br>5#|#@$.#|5#",
    "<SokobanLevels",
    "<?xml",
    "[code]",
    "```",
    "####",
    "5#|#@$.#|5#",
    "> quoted",
    "; 1",
    "2",
    "rrrrrrrrr",
    "Dull",
    "Title: x",
    "Author: Nobody",
    "Comment:",
    "Comment-End:",
    "横刀 立马",
    "'Hm' &nbsp;",
];
const NOTES: [&str; 16] = [
    "Author: Mei",
    "Copyright: Mei, 2024",
    "Date: 2024-05-06",
    "Drawn on a train",
    "; an old remark",
    ":: a comment",
    "  indented, with <b>markup</b>",
    "Weather: wet",
    "Solutions are welcome",
    "see <SokobanLevels>",
    "雨天两间房",
    "Comment: one line",
    "One\n\nand another paragraph",
    "Budget: 7",
    "=====\n########\n=====",
    "Comment:\n#####\n#@$.#\n#####\n\nTitle: False\n[code]\nComment-End:",
];
const GAMES: [&str; 6] = [
    "Solution\nrR",
    "Solution (moves 2, pushes 1) rR\nAuthor: Kit",
    "Snapshot 1\nrl\nr*l\nDate: today",
    "Solution: 2-0d2",
    "My try\nrlrlrlrl",
    "Saved game\n[rl]r",
];

fn export(pack: &Pack) -> String {
    pack.write_sok("Name", &|_| Default::default())
}

fn read(text: &str) -> Pack {
    Pack::read(text.as_bytes()).expect(text)
}

fn some(lines: &[&str], parting: &str, random: &mut Random) -> String {
    Vec::from_iter((0..random.below(4)).map(|_| random.pick(lines))).join(parting)
}

#[test]
fn any_pack_with_any_titles_and_notes_reads_back_from_its_export_unchanged() {
    let mut random = Random::new(1);
    for _ in 0..500 {
        let entry = |random: &mut Random| {
            let board = random.pick(&[ROOM, "#####\n#@$ #\n#####\n", "#####\n#@$x#\n#####\n"]);
            let mut entry = Pack::of_boards([(random.pick(&TITLES), board)]).entries.remove(0);
            entry.notes = some(&NOTES, "\n", random);
            entry.games = some(&GAMES, "\n\n", random);
            entry
        };
        let mut pack = Pack::default();
        pack.tags.offer("title", random.pick(&TITLES));
        pack.notes = some(&NOTES, "\n", &mut random);
        pack.entries = (0..=random.below(4)).map(|_| entry(&mut random)).collect();

        let text = export(&pack);
        let again = read(&text);
        let whole = |entry: &PackLevel| {
            [entry.tags.title().unwrap_or_default(), &entry.board, &entry.notes, &entry.games]
                .map(String::from)
        };
        assert_eq!(
            Vec::from_iter(again.entries.iter().map(whole)),
            Vec::from_iter(pack.entries.iter().map(whole)),
            "{text}"
        );
        assert_eq!(again.tags.title(), pack.tags.title(), "{text}");
        assert!(again.notes.ends_with(&pack.notes), "{text}");
        assert_eq!(export(&again), text);
    }
}

/// Here the lines fall anywhere, so a title may as well be read as a board or as moves.
#[test]
fn whatever_a_jumbled_file_is_read_as_comes_back_from_its_export() {
    let mut random = Random::new(2);
    let pieces = [&TITLES[..], &NOTES, &GAMES, &[""; 30], &[ROOM.trim_end(); 12]].concat();
    for _ in 0..2000 {
        let file = Vec::from_iter((0..12).map(|_| random.pick(&pieces))).join("\n");
        let Ok(pack) = Pack::read(file.as_bytes()) else { continue };
        let levels = |pack: &Pack| -> Vec<_> {
            let about = |(number, entry): (usize, &PackLevel)| {
                (entry.is_sound, entry.write(number), entry.name(number))
            };
            (1..).zip(&pack.entries).map(about).collect()
        };
        assert_eq!(levels(&read(&export(&pack))), levels(&pack), "{file}\n=>\n{}", export(&pack));
    }
}

#[test]
fn an_export_has_a_title_line_over_each_board_and_the_players_solutions_first() {
    let file = format!(
        "; Yard\nCopyright: Mei\n\nOne\n{ROOM}Date: May\nSnapshot\nr*l\nSolution: rlrR\nAuthor: Kit\n\n\
         No goal\n####\n#@$#\n####\n\n{ROOM}Solution\nrR\n"
    );
    let mine = |_: &str| OwnMoves {
        solutions: ["RR", "U", "RLRLRR"].map(String::from).into(),
        ..OwnMoves::default()
    };
    assert_eq!(
        read(&file).write_sok("yard.sok", &mine),
        format!(
            "Collection: Yard\n; Yard\nCopyright: Mei\n\nOne\n\n{ROOM}Title: One\nDate: May\n\nSolution\nrR\n\n\
             Solution/Moves\nrlrlrR\n\nSnapshot\nr*l\n\nSolution: rlrR\nAuthor: Kit\n\n\
             No goal\n\n####\n#@$#\n####\nTitle: No goal\n\n\
             3\n\n{ROOM}Title: 3\n\nSolution/Moves\nrlrlrR\n\nSolution\nrR\n"
        )
    );
}

#[test]
fn xml_keeps_its_notices_and_its_numbers_though_text_would_read_them_otherwise() {
    let xml = "<?xml version='1.0'?><SokobanLevels><Title>Set</Title><Description>Like so:\n#####\n#@$.#\n#####\
        </Description><Email>a@b.c</Email><LevelCollection Copyright='Me'><Level Id='None'/>\
        <Level Id='One' Copyright='You'><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>";
    let text = export(&read(xml));
    assert!(
        text.contains("Copyright: Me\nDescription: Like so:\n:: #####\n") && text.contains("Email: a@b.c"),
        "{text}"
    );
    let again = read(&text);
    assert_eq!(Vec::from_iter(again.entries.iter().map(|entry| entry.is_sound)), [false, true]);
    assert_eq!(again.entries[1].tags.author(), Some("You"));
}
