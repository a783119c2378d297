//! Packs that are read behind the loading page.

use super::*;
use crate::app::harness::FRAME;
use crate::kit::Request;
use crate::platform::ImportedFile;
use crate::platform::Silence;
use crate::platform::inline_worker::set_silence;
use crate::save::FileKind;
use crate::words::tr;

const READING: &str = "Reading the levels";

fn pack() -> String {
    (1..=600).map(|number| format!("########\n#@ $  .#\n########\nTitle: Shed {number}\n\n")).collect()
}

/// What each loading page says, until there is none.
fn loading_messages(game: &mut Harness) -> Vec<String> {
    let mut messages = Vec::new();
    while game.labels() == ["Cancel"] {
        messages.push(game.app.cx.ui.status.clone());
        game.wait(FRAME);
    }
    messages.dedup();
    messages
}

#[test]
fn a_large_pack_is_read_behind_the_loading_page_unless_it_was_the_last_to_be_read() {
    let mut game = Harness::new();
    game.drop_file("sheds.sok", pack().as_bytes());
    game.expect(READING);
    game.settle();
    game.expect("Shed 1");
    assert_eq!(game.app.cx.save.file(FileKind::Packs, "sheds.sok"), Some(pack().into_bytes()));

    let link = game.app.link().unwrap().clone().without("level").with("level", 600).to_string();
    game.open(&link);
    game.expect("600. Shed 600");

    game.drop_file("barns.sok", pack().replace("Shed", "Barn").as_bytes());
    game.settle();
    let mut game = game.reloaded();
    press_all(&mut game, &["Sokoban", "Workshop", "Packs"]);
    game.press("sheds.sok");
    game.expect(READING);
    game.settle();
    assert!(game.labels().contains(&"2. Shed 2"));
}

#[test]
fn only_a_small_plain_file_opens_without_the_worker() {
    set_silence(Some(Silence::Unreachable));
    let mut game = Harness::new();
    game.drop_file("plain.sok", "#####\n#@$.#\n#####\nTitle: Café\n".as_bytes());
    game.expect("1. Café");
    let latin = b"#####\n#@$.#\n#####\nTitle: Fran\xe7ois\n";
    game.drop_file("latin.sok", latin);
    game.settle();
    game.expect(tr!("job.unreachable"));
    game.expect("1. Café");
    set_silence(None);
    game.drop_file("latin.sok", latin);
    game.settle();
    game.expect("1. François");
}

#[test]
fn cancelling_or_failing_keeps_nothing_and_leaves_the_puzzle_that_was_open() {
    let mut game = Harness::opening("sokoban:7#|#@-$-.#|7#");
    game.arrows("R");
    game.paste(&pack());
    game.press("Cancel");
    game.expect("Moves 1");
    game.drop_file("diary.txt", "Nothing happened today.\n".repeat(4000).as_bytes());
    game.expect(READING);
    game.settle();
    game.expect("diary.txt");
    game.expect("Moves 1");
    assert!(game.app.cx.save.files(FileKind::Packs).is_empty());
}

#[test]
fn a_large_file_on_the_command_line_is_refused_before_any_window_opens() {
    let diary = ImportedFile::new("diary.txt", "Nothing happened today.\n".repeat(4000));
    assert_eq!(Harness::new().app.start_with(&diary), Err(diary.unknown()));
}

#[test]
fn many_solutions_are_all_taken_in_and_all_written_out() {
    let level = |number: usize| {
        let wall = "#".repeat(5 + number);
        format!("{wall}\n#@$.{}#\n{wall}\nTitle: {number}\nSolution\nR\n\n", " ".repeat(number))
    };
    let levels: String = (1..=230).map(level).collect();
    let levels = levels + "######\n#@ $.#\n######\nTitle: Unsolved\n\n";
    let mut game = Harness::new();
    game.drop_file("solved.sok", levels.as_bytes());
    assert_eq!(loading_messages(&mut game), ["Reading the levels…", "Checking the solutions…"]);
    game.press("Yes, they are mine");
    assert_eq!(loading_messages(&mut game), ["Saving the solutions…", "Finding your next level…"]);
    game.expect("231. Unsolved");
    assert_eq!(game.app.cx.save.solved_count(), 230);

    let mut game = game.reloaded();
    press_all(&mut game, &["Sokoban", "Workshop", "Packs", "solved.sok", "More", "Export"]);
    let Some(Request::ExportFile { text, .. }) = game.app.cx.requests.last() else { panic!("no export") };
    assert_eq!((text.matches("\nTitle: ").count(), text.matches("\nSolution\nR\n").count()), (231, 230));
}

#[test]
fn a_file_with_too_few_words_to_tell_its_encoding_says_so() {
    for (encoding, title, is_told) in [
        (encoding_rs::GBK, "仓库".to_string(), true),
        (encoding_rs::GBK, "先把最远的箱子推到目标上。".repeat(4), false),
        (encoding_rs::UTF_8, "仓库".to_string(), false),
    ] {
        let mut game = Harness::new();
        game.drop_file("a.xsb", &encoding.encode(&format!("#####\n#@$.#\n#####\nTitle: {title}\n")).0);
        game.wait(1.0);
        game.expect("Pushes 0");
        assert_eq!(game.status().contains("too few words"), is_told, "{title}");
    }
}
