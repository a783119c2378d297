//! The map and the endings, played through the retreat.

use super::drag_to_the_end;
use crate::app::harness::Harness;
use crate::rules::huarong::GAME;
use crate::rules::huarong::layouts::LAYOUTS;
use crate::rules::puzzle::Puzzle;
use crate::scenes::huarong::campaign::place;
use crate::scenes::huarong::stages::STAGES;
use crate::ui::input::KeyCode;
use crate::ui::layout::vec2;

/// In letters. Shorter ones need not each be audited.
const LONG_TITLE: usize = 22;

fn having_won(levels: impl IntoIterator<Item = usize>) -> Harness {
    let mut game = Harness::new();
    for level in levels {
        game.app.cx.save.record(GAME, &LAYOUTS[level].start.id().to_string(), None);
    }
    game
}

fn open_map(game: &mut Harness) {
    game.press("Huarong Dao");
    game.press("Map");
    game.settle();
}

fn win(game: &mut Harness, level: usize) {
    game.open(&LAYOUTS[level].start.id().to_string());
    game.settle();
    drag_to_the_end(game);
}

fn win_and_go_on(game: &mut Harness, level: usize) {
    win(game, level);
    game.press("Next");
    game.settle();
}

#[test]
fn the_map_opens_where_the_player_has_got_to_and_nothing_is_locked() {
    let mut game = having_won(0..20);
    open_map(&mut game);
    game.expect(&format!("Wulin Woods. {}", place(20).title()));
    game.press(&place(25).title());
    game.settle();
    game.expect(&format!("Wulin Woods. {}", place(25).title()));
    game.press(&place(25).title());
    game.expect("Moves 0");
    game.key(KeyCode::Escape);
    game.expect(&format!("Wulin Woods. {}", place(25).title()));
}

#[test]
fn a_drag_across_a_stop_scrolls_and_chooses_nothing() {
    let mut game = having_won([]);
    open_map(&mut game);
    let stop = |game: &Harness| {
        game.app.cx.ui.widgets.all.iter().find(|widget| widget.label == "Break Out").unwrap().rect.center()
    };
    let before = stop(&game);
    game.drag(&[before, before - vec2(10.0, 30.0), before - vec2(20.0, 100.0)]);
    assert!(stop(&game).y < before.y - 90.0);
    game.expect("Make Way");
}

#[test]
fn the_keys_reach_every_stop_and_the_map_fits_every_screen() {
    let mut game = having_won([]);
    open_map(&mut game);
    for stage in &STAGES {
        for level in stage.levels.clone() {
            game.expect(&place(level).title());
            if place(level).title().len() > LONG_TITLE {
                game.audit();
            }
            game.key(KeyCode::Right);
        }
        game.key(KeyCode::Enter);
        game.expect(&format!("Ending: {}", stage.words("title")));
        game.audit();
        game.key(KeyCode::Right);
    }
    game.key(KeyCode::Enter);
    game.expect("The finale");
}

#[test]
fn an_ending_comes_with_whichever_win_completes_its_chapter_and_only_then() {
    let mut game = having_won([1, 2, 3, 4, 5, 6]);
    win_and_go_on(&mut game, 7);
    game.expect("Par 21.");
    win_and_go_on(&mut game, 0);
    game.expect("End of the chapter");
    game.press("Onward");
    game.expect("Red Cliffs. Leading from the Front");
    game.press("Play");
    game.expect("Par 21.");
    win_and_go_on(&mut game, 0);
    game.expect("Round the Corner");
}

#[test]
fn an_ending_comes_once_however_the_win_is_left() {
    for key in [KeyCode::Escape, KeyCode::PageDown] {
        let mut game = having_won(1..STAGES[0].levels.end);
        win(&mut game, 0);
        game.key(key);
        game.expect("End of the chapter");
        game.key(KeyCode::Escape);
        assert!(game.labels().contains(&"Settings"));
        win(&mut game, 0);
        game.key(key);
        assert!(!game.status().contains("End of the chapter"));
    }
}

#[test]
fn back_brings_the_finale_after_the_last_win_and_nothing_before_it() {
    let mut game = having_won(1..LAYOUTS.len());
    open_map(&mut game);
    game.press("Play");
    game.press("Back");
    game.expect("Make Way. ★ 0");
    game.press("Play");
    game.settle();
    drag_to_the_end(&mut game);
    game.press("Back");
    game.expect("End of the chapter");
    game.key(KeyCode::Escape);
    game.expect("Out of Huarong. The end");
    game.press("Close");
    game.expect("Make Way. ★ 3");
}

#[test]
fn the_last_level_alone_earns_no_finale() {
    let mut game = having_won([0]);
    win_and_go_on(&mut game, LAYOUTS.len() - 1);
    game.expect("Round the Corner");
}

#[test]
fn the_finale_follows_the_last_win_and_every_ending_can_be_seen_again() {
    let mut game = having_won(1..LAYOUTS.len());
    win_and_go_on(&mut game, 0);
    game.press("Onward");
    game.expect("Out of Huarong. The end");
    game.audit();
    game.press("Close");

    let mut game = having_won(0..LAYOUTS.len());
    open_map(&mut game);
    for stage in &STAGES {
        game.arrows(&"R".repeat(stage.levels.len()));
        game.key(KeyCode::Enter);
        game.expect(stage.words("ending"));
        game.audit();
        game.key(KeyCode::Enter);
        game.key(KeyCode::Right);
    }
    game.press("View");
    game.expect("Out of Huarong. The end");
}
