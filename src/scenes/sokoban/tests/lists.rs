//! The campaign and the player's packs.

use super::super::collection::Collection;
use super::super::view::TURN_WIDE;
use super::*;
use crate::kit::campaign::{Campaign, CampaignLevel};
use crate::rules::grid::Dir;
use crate::rules::puzzle::{Puzzle, Step};
use crate::rules::sokoban::GAME;
use crate::rules::sokoban::campaign::chapters;
use crate::save::FileKind;
use crate::ui::input::KeyCode;

const PACK: &str = "Title: Trio\nAuthor: Ada\n\n\
    #####\n#@$.#\n#####\nTitle: One\n\n#####\n# $.#\n#####\nTitle: Two\n\n######\n#@$ .#\n######\nTitle: End\n";

fn place(level: usize) -> CampaignLevel {
    CampaignLevel::new(Collection::built_in(), level)
}

fn link_to(level: usize) -> String {
    Collection::built_in().entry(level).level().unwrap().id().to_string()
}

fn solve(game: &mut Harness, level: usize) {
    // The stored solution is for the board as it stands upright.
    game.app.cx.save.set(TURN_WIDE.name, false);
    game.frame(0.0, vec![]);
    game.arrows(&Dir::write_all(&Collection::built_in().entry(level).solution().unwrap().steps));
}

#[test]
fn the_first_chapter_leads_level_by_level_to_its_ending() {
    let mut game = Harness::new();
    for label in ["Sokoban", "Campaign", "1. First push"] {
        game.press(label);
        game.audit();
    }
    let levels = place(0).chapter().levels;
    for level in levels.clone() {
        game.expect(&place(level).title());
        solve(&mut game, level);
        game.settle();
        game.press("Next");
    }
    game.expect(chapters()[0].tags.get("ending").unwrap());
    game.audit();
    let progress = place(0).campaign.progress(levels, &game.reloaded().app.cx.save);
    assert_eq!((progress.won(), progress.stars()), (10, 30));
    game.key(KeyCode::Escape);
    game.audit();
    game.key(KeyCode::Home);
    press_all(&mut game, &["2. Round the corner", "Play"]);
    press_all(&mut game, &["More", "Tools"]);
    game.audit();
    game.press("Level info");
    game.audit();
}

#[test]
fn every_chapter_and_ending_fits_the_screen() {
    for (chapter, pack) in Collection::built_in().chapters().iter().zip(chapters()) {
        let last = place(chapter.levels.end - 1);
        let mut game = Harness::opening(&link_to(last.level));
        for level in chapter.levels.start..last.level {
            game.app.cx.save.record(GAME, &link_to(level), None);
        }
        press_all(&mut game, &["More", "All levels"]);
        game.audit();
        game.press(&last.title());
        solve(&mut game, last.level);
        game.key(KeyCode::Enter);
        game.expect(pack.tags.get("ending").unwrap());
        game.audit();
        game.key(KeyCode::Enter);
        game.expect(&last.next().unwrap_or(place(0)).title());
    }
}

#[test]
fn a_link_finds_its_level_and_the_page_keys_go_through_the_whole_campaign() {
    let places: Vec<_> = place(0).campaign.levels().map(place).collect();
    assert_eq!(places.len(), chapters().iter().map(|pack| pack.entries.len()).sum());
    let mut game = Harness::opening(&link_to(0));
    game.key(KeyCode::PageUp);
    for place in &places {
        game.expect(&place.title());
        game.key(KeyCode::PageDown);
    }
    for place in places.iter().rev() {
        game.expect(&place.title());
        game.key(KeyCode::PageUp);
    }
}

#[test]
fn back_leads_to_the_level_last_played_in_its_own_chapter() {
    let mut game = Harness::new();
    press_all(&mut game, &["Sokoban", "Campaign", "1. First push"]);
    (0..12).for_each(|_| game.key(KeyCode::PageDown));
    game.key(KeyCode::Escape);
    game.expect(chapters()[1].tags.title().unwrap());
    game.key(KeyCode::Enter);
    game.expect(&place(12).title());
}

#[test]
fn a_kept_pack_that_can_no_longer_be_read_says_why_and_can_be_removed() {
    let mut game = Harness::new();
    game.app.cx.save.keep_file(FileKind::Packs, "spoilt.sok", b"nothing here");
    press_all(&mut game, &["Sokoban", "Workshop", "Packs", "spoilt.sok"]);
    game.expect("No Sokoban level");
    game.audit();
    press_all(&mut game, &["Cancel", "spoilt.sok", "Remove"]);
    assert!(!game.labels().contains(&"Packs"));
}

#[test]
fn a_pack_is_kept_with_its_bests_and_its_bad_level_is_named() {
    let mut game = Harness::new();
    press_all(&mut game, &["Sokoban", "Workshop"]);
    game.audit();
    game.drop_file("trio.sok", PACK.as_bytes());
    game.expect("1. One");
    game.expect("Level 2 (Two): There is no player");
    game.arrows("R");
    game.settle();
    game.press("Next");
    game.expect("3. End");
    game.arrows("R");
    game.key(KeyCode::Escape);
    assert!(game.labels().contains(&"Packs"));
    game.settle();
    game.wait(1.0);

    let mut game = game.reloaded();
    press_all(&mut game, &["Sokoban", "Continue"]);
    game.expect("3. End. Moves 1");
    press_all(&mut game, &["More", "All levels", "2. Two"]);
    game.expect("trio.sok Level 2 (Two): There is no player");
    game.audit();
    game.press("More");
    game.audit();
    game.press("Remove");
    game.audit();
    game.press("Remove");
    press_all(&mut game, &["Workshop"]);
    assert!(!game.labels().contains(&"Packs"));
    press_all(&mut game, &["Back", "Continue"]);
    game.expect("End. Moves 1");
}

#[test]
fn an_edited_file_replaces_its_pack_or_is_kept_beside_it_as_the_player_chooses() {
    let packs = |game: &Harness| game.app.cx.save.files(FileKind::Packs);
    let edited = |title| PACK.replace("One", title).into_bytes();
    let mut game = Harness::new();
    game.drop_file("trio.sok", PACK.as_bytes());
    game.drop_file("trio.sok", &edited("Uno"));
    game.expect("already have a pack called trio.sok");
    game.audit();
    game.press("Cancel");
    game.expect("1. One");

    game.drop_file("trio.sok", &edited("Uno"));
    game.press("Replace");
    game.expect("1. Uno");
    assert_eq!((packs(&game), game.app.depth()), (vec!["trio.sok".into()], 1));
    assert_eq!(game.app.cx.save.file(FileKind::Packs, "trio.sok"), Some(edited("Uno")));

    game.drop_file("trio.sok", &edited("Eins"));
    game.press("Keep both");
    for title in ["Uno", "Eins"] {
        game.drop_file("trio.sok", &edited(title));
        game.expect(&format!("1. {title}"));
    }
    assert_eq!(packs(&game), ["(2) trio.sok", "trio.sok"]);
}

#[test]
fn a_stored_solution_that_fails_is_mentioned() {
    for title in ["", "Title: One\n"] {
        let mut game = Harness::new();
        game.paste(&format!("######\n#@$ .#\n######\n{title}Solution: R"));
        game.settle();
        game.expect("The moves end before the level is won");
    }
}

#[test]
fn boards_are_pasted_as_people_type_them() {
    let classic = "huarong:ACCBACCBDEEFDGHFI..J";
    for (text, id) in [
        ("123456708", "jigsaw:1,2,3/4,5,6/7,0,8"),
        ("[[1,2,3],[4,5,6],[7,0,8]]", "jigsaw:1,2,3/4,5,6/7,0,8"),
        ("1 2 3; 4 5 6; 7 _ 8", "jigsaw:1,2,3/4,5,6/7,0,8"),
        ("ACCB/ACCB/DEEF/DGHF/I..J", classic),
        ("A C C B\nA C C B\nD E E F\nD G H F\nI _ _ J\n", classic),
        ("[soko=0,0]\nHHHHHH\nHa_$.H\nHHHHHH\n[/soko]", "sokoban:6#|#@-$.#|6#"),
    ] {
        let mut game = Harness::new();
        game.paste(text);
        let link = game.app.link().map(ToString::to_string).unwrap_or_default();
        assert_eq!(link.split(';').next(), Some(id), "{text}");
    }
}

#[test]
fn what_cannot_be_played_is_refused_and_not_kept() {
    let mut game = Harness::new();
    game.drop_file("notes.txt", b"nothing here");
    game.expect("notes.txt is not exported progress, a level file or a picture");
    game.paste("#####\n#@$$.#\n######");
    game.expect("Level 1:");
    game.open("sokoban:5#|#@$.#|5#;budget=many");
    game.expect("not a number of pushes");
    assert_eq!((game.app.depth(), game.app.cx.save.files(FileKind::Packs)), (0, vec![]));
}

#[test]
fn a_link_to_a_pack_that_has_changed_still_opens_its_own_board() {
    let mut game = Harness::new();
    game.drop_file("trio.sok", PACK.as_bytes());
    for number in ["0", "2", "3", "99", "x"] {
        game.open(&format!("sokoban:5#|#@$.#|5#;pack=trio.sok;level={number}"));
        game.expect("Sokoban. Moves 0");
    }
}

#[test]
fn play_opens_the_first_level_not_yet_won() {
    let mut game = Harness::new();
    press_all(&mut game, &["Sokoban", "Play"]);
    game.expect(&place(0).title());
    solve(&mut game, 0);
    game.settle();
    press_all(&mut game, &["Back", "Play"]);
    game.expect(&place(1).title());
}
