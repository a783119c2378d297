//! The screens that belong to no one game.

mod intent;
mod jobs;
mod player;
mod playthroughs;
mod random;
mod reloads;
mod saves;
mod seals;
mod status;

use super::harness::{FRAME, Harness};
use crate::kit::{game, settings};
use crate::platform::{FileFilter, HostEvent};
use crate::rules::game::Game;
use crate::rules::huarong;
use crate::rules::jigsaw;
use crate::rules::sokoban;
use crate::ui::input::{Input, KeyCode, Phase};
use crate::ui::layout::{Screen, vec2};
use crate::words;

const ONE_PUSH: &str = "sokoban:6#|#@$-.#|6#";
const CLASSIC: &str = "huarong:ACCBACCBDEEFDGHFI..J";

#[test]
fn the_shared_screens_fit_everywhere() {
    let mut game = Harness::opening(ONE_PUSH);
    game.arrows("R");
    game.press("Back");
    game.audit();
    for path in [&["Settings", "About"][..], &["Daily"], &["Settings", "Open", "Unfinished puzzles"]] {
        for label in path {
            game.press(label);
            game.audit();
        }
        game.open("");
    }
    for each in Game::ALL {
        game.press(game::name(each));
        game.press("How to play");
        game.audit();
        game.open("");
    }
}

#[test]
fn settings_work_by_keyboard_alone_and_are_kept() {
    let mut game = Harness::new();
    let reach = |game: &mut Harness, label: &str| {
        let found = (0..30).any(|_| {
            game.key(KeyCode::Tab);
            game.app.cx.ui.widgets.focused().is_some_and(|widget| widget.label == label)
        });
        assert!(found, "Tab never reaches {label}");
    };
    reach(&mut game, "Settings");
    game.key(KeyCode::Enter);
    reach(&mut game, "Music");
    game.arrows("LL");
    reach(&mut game, "简体中文");
    game.key(KeyCode::Enter);
    game.expect("设置");
    game.wait(0.6);
    let again = game.reloaded();
    assert_eq!(
        (settings::volumes(&again.app.cx).music, again.app.cx.save.setting("language")),
        (0.3, Some("zh"))
    );
}

#[test]
fn the_first_tab_finds_the_first_thing_on_offer() {
    let mut game = Harness::new();
    let first = |game: &mut Harness| {
        game.key(KeyCode::Tab);
        game.app.cx.ui.widgets.focused().unwrap().label.clone()
    };
    assert_eq!(first(&mut game), "Sokoban");
    game.press("Settings");
    assert_eq!(first(&mut game), "English");
    game.press("Open");
    assert_eq!(first(&mut game), "Paste");
}

#[test]
fn all_is_silent_when_muted_or_hidden() {
    let mut game = Harness::new();
    let loudness =
        |game: &Harness| settings::volumes(&game.app.cx).music + settings::volumes(&game.app.cx).effects;
    assert!(loudness(&game) > 0.0);
    game.input(Input::Away);
    assert_eq!(loudness(&game), 0.0);
    game.key(KeyCode::M);
    assert_eq!(loudness(&game), 0.0);
}

#[test]
fn scrolling_over_a_slider_does_not_move_it() {
    let mut game = Harness::new();
    game.screen = Screen::new(vec2(1136.0, 640.0), 2.0);
    game.wait(0.1);
    game.press("Settings");
    let slider = |game: &Harness| {
        game.app.cx.ui.widgets.all.iter().find(|widget| widget.label == "Effects").unwrap().rect
    };
    let (before, at) = (slider(&game), slider(&game).center());
    game.drag(&[at, at - vec2(2.0, 3.0), at - vec2(3.0, 40.0)]);
    assert_eq!((slider(&game).y, settings::volumes(&game.app.cx).effects), (before.y - 40.0, 0.8));
    let at = slider(&game).center();
    game.drag(&[at, at + vec2(20.0, 0.0), at + vec2(500.0, 30.0)]);
    assert_eq!(settings::volumes(&game.app.cx).effects, 1.0);
}

#[test]
fn two_thumbs_on_two_buttons_both_count() {
    let mut game = Harness::opening("sokoban:9#|#@4-$.#|9#");
    game.arrows("RRR");
    game.key(KeyCode::Z);
    let thumbs = [(1, "Undo"), (2, "Redo")].map(|(id, label)| {
        (id, game.app.cx.ui.widgets.all.iter().find(|widget| widget.label == label).unwrap().rect.center())
    });
    thumbs.iter().for_each(|&(id, at)| game.touch(id, Phase::Press, at));
    for ((id, at), status) in thumbs.into_iter().zip(["Moves 1", "Moves 2"]) {
        game.touch(id, Phase::Release, at);
        game.expect(status);
    }
}

#[test]
fn a_page_that_is_turned_at_its_end_does_not_sleep_over_a_gap() {
    let mut game = Harness::new();
    game.press("Sokoban");
    game.press("How to play");
    game.key(KeyCode::End);
    game.settle();
    game.screen = Screen::new(vec2(2532.0, 1170.0), 3.0);
    game.settle();
    let picture =
        |game: &Harness| game.app.cx.ui.canvas.quads.iter().map(|quad| quad.rect).collect::<Vec<_>>();
    let asleep = picture(&game);
    game.wait(FRAME);
    assert!(picture(&game) == asleep);
}

#[test]
fn the_menu_comes_to_rest() {
    let mut game = Harness::new();
    game.wait(1.0);
    assert!(game.app.cx.ui.motion.max_sleep() <= 0.1);
    game.wait(19.5);
    assert_eq!(game.app.cx.ui.motion.max_sleep(), 1.0);
}

#[test]
fn the_menu_still_comes_to_rest_after_a_month_in_a_tab() {
    let mut game = Harness::new();
    game.frame(30.0 * 24.0 * 3600.0, vec![]);
    game.key(KeyCode::M);
    game.wait(20.5);
    assert_eq!(game.app.cx.ui.motion.max_sleep(), 1.0);
    assert_eq!(game.app.cx.ui.notices().count(), 0);
}

#[test]
fn a_link_pasted_anywhere_opens_and_costs_the_game_in_progress_nothing() {
    let mut game = Harness::opening(ONE_PUSH);
    game.arrows("R");
    game.press("More");
    game.press("Settings");
    game.paste(&format!("Try this!\nhttps://a.example/#{CLASSIC} :)"));
    assert_eq!((game.app.link().unwrap().game, game.app.depth()), (huarong::GAME, 1));
    game.paste(ONE_PUSH);
    game.arrows("R");
    game.expect("Solved");
}

#[test]
fn a_link_is_found_in_any_message_and_a_level_is_not_taken_for_one() {
    let link = "https://a.example/#snake:8x8;speed=5";
    for message in ["Try {} tonight", "Sokoban: no, {}", "试试{}，很好玩", "Look ({})."] {
        let mut game = Harness::new();
        game.paste(&message.replace("{}", link));
        let opened = game.app.link().map(ToString::to_string);
        assert_eq!(opened.as_deref(), Some("snake:8x8;speed=5"), "{message}");
    }
    for (text, expected) in [
        ("https://a.example/#jigsaw:1 2/0 3", jigsaw::GAME),
        ("; Snake:II\n#####\n#@$.#\n#####", sokoban::GAME),
    ] {
        let mut game = Harness::new();
        game.paste(text);
        assert_eq!(game.app.link().map(|link| link.game), Some(expected), "{text}");
    }
    let mut game = Harness::new();
    game.paste("Try\nhttps://a.example/#snake:3x3");
    game.expect("needs sides from");
}

#[test]
fn a_file_with_a_link_or_a_board_opens_however_notepad_saved_it() {
    for text in ["snake:8x8", "1 2 3\r\n4 5 6\r\n7 0 8\r\n", "ACCB\r\nACCB\r\nDEEF\r\nDGHF\r\nI..J"] {
        let link_of = |bytes: &[u8]| {
            let mut game = Harness::new();
            game.drop_file("puzzle.txt", bytes);
            game.app.link().expect(text).to_string()
        };
        let marked = format!("\u{feff}{text}");
        let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(link_of(marked.as_bytes()), link_of(text.as_bytes()));
        assert_eq!(link_of(&utf16), link_of(text.as_bytes()));
    }
}

#[test]
fn a_malformed_link_gives_a_message_and_the_menu_but_a_bad_paste_keeps_the_game() {
    let mut game = Harness::opening(CLASSIC);
    for (text, message) in
        [("", "no text on the clipboard"), ("https://a.example/", "is not a Fangge puzzle or link")]
    {
        game.paste(text);
        game.expect(message);
        assert_eq!(game.app.depth(), 1);
    }
    game.open("chess:Solved\x1b[2J");
    game.expect("Choose a game");
    game.expect("\"chess:Solved [2J\" is not a Fangge puzzle");
}

#[test]
fn what_was_still_loading_gives_way_to_what_is_opened_next() {
    for next in [CLASSIC, "huarong:.CC..CC............A"] {
        let mut game = Harness::new();
        game.paste("huarong:.CC..CC.............");
        game.paste(next);
        game.settle();
        game.key(KeyCode::Escape);
        game.expect("Choose a game");
    }
}

#[test]
fn the_browsers_back_goes_back_one_screen() {
    let mut game = Harness::new();
    game.press("Settings");
    game.press("About");
    for status in ["Settings", "Choose a game", "Choose a game"] {
        game.arrive(HostEvent::Back);
        game.expect(status);
    }
}

#[test]
fn an_untouched_deal_is_forgotten_by_the_browsers_back_but_outlives_a_link() {
    for (event, kept) in [(HostEvent::Back, 0), (HostEvent::Link(ONE_PUSH.into()), 1)] {
        let mut game = Harness::new();
        for label in ["Sokoban", "Free play", "Cave challenge", "Start"] {
            game.press(label);
        }
        game.settle();
        game.arrive(event);
        assert_eq!(game.app.cx.save.unfinished().len(), kept);
    }
}

#[test]
fn a_dropped_export_is_merged() {
    let mut phone = Harness::opening(ONE_PUSH);
    phone.arrows("R");
    phone.press("Back");
    let mut desktop = Harness::new();
    desktop.drop_file("fangge.txt", phone.app.cx.save.export().as_bytes());
    desktop.expect("Progress imported");
    desktop.press("Continue");
    desktop.arrows("R");
    desktop.expect("Solved");
}

#[test]
fn an_import_leaves_the_language_alone() {
    let mut game = Harness::new();
    game.paste("fangge-save 1\nsetting\tlanguage\t1\tzh\nend");
    game.expect("Nothing was added");
    assert_eq!((words::language(), game.app.cx.save.setting("language")), ("en", None));
}

#[test]
fn the_folder_list_opens_a_file() {
    let mut game = Harness::new();
    game.app.cx.save.set("last-folder", concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    game.app.browse(FileFilter::Anything);
    game.wait(0.1);
    for label in ["Up", "tests", "saves", "version-1.txt"] {
        game.press(label);
    }
    game.expect("Progress imported");
}

#[test]
fn the_tune_follows_the_game_through_its_menu_and_pages() {
    let mut game = Harness::opening(CLASSIC);
    assert_eq!(game.app.stack.tune(), "huarong");
    for each in Game::ALL {
        game.open("");
        game.press("Settings");
        assert_eq!(game.app.stack.tune(), "title");
        game.press("Back");
        for label in [game::name(each), "How to play"] {
            game.press(label);
            assert_eq!(game.app.stack.tune(), each.keyword);
        }
    }
}
