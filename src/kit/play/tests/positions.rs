//! Kept positions, the bar during play, and solutions of each kind.

use super::*;
use crate::save::{Kept, Source};

fn tool(game: &mut Harness, label: &str) {
    game.press_all(&["More", "Tools", label]);
}

fn kept(game: &Harness) -> Vec<(Kept, String)> {
    let positions = game.app.cx.save.positions(&Walk::new(END).id());
    positions.iter().map(|each| (each.kept.unwrap(), each.turns.replace(' ', ""))).collect()
}

fn go_back_to(game: &mut Harness, card: &str) {
    tool(game, "Positions");
    game.press_all(&[card, "Play from here"]);
}

#[test]
fn a_kept_position_outlasts_the_win_and_is_not_offered_by_continue() {
    let mut game = corridor();
    game.arrows("RRR");
    (0..2).for_each(|_| game.key(KeyCode::B));
    game.arrows(&"R".repeat(9));
    game.settle();
    let mut game = corridor_on(game.storage.clone());
    game.expect("Moves 0");
    assert_eq!(kept(&game), [(Kept::Chosen, "RRR".into())]);
    assert!(game.app.cx.save.unfinished().is_empty());

    tool(&mut game, "Positions");
    game.audit();
    game.press("Moves 3\nAt 3");
    game.audit();
    game.press_all(&["Remove", "Cancel"]);
    assert_eq!(kept(&game).len(), 1);
    game.press_all(&["Moves 3\nAt 3", "Remove", "Remove"]);
    game.expect("Moves 0");
    assert_eq!(kept(&game), []);
}

#[test]
fn the_other_puzzles_keep_positions_too() {
    for (board, arrows) in [
        ("huarong:ACCBACCBDEEFDGHFI..J", "D"),
        ("jigsaw:8,6,7/2,5,4/3,0,1", "DRD"),
        ("@-$- -.--\n---- ----", "R"),
    ] {
        let mut game = Harness::new();
        game.paste(board);
        game.load();
        game.arrows(arrows);
        let turns = game.playthrough().turns.clone();
        game.key(KeyCode::B);
        game.key(KeyCode::R);
        tool(&mut game, "Positions");
        game.audit();
        (0..2).for_each(|_| game.key(KeyCode::Enter));
        assert!(!turns.is_empty() && game.playthrough().turns == turns, "{board}");
    }
}

#[test]
fn only_a_long_line_is_kept_without_asking_and_a_longer_one_takes_its_place() {
    let long = "RL".repeat(10);
    let mut game = corridor();
    game.arrows("RRR");
    game.key(KeyCode::R);
    game.arrows(&long);
    game.key(KeyCode::Home);
    assert_eq!(kept(&game), [], "Redo still has the line");
    game.arrows("D");
    assert_eq!(kept(&game), [(Kept::Abandoned, long.clone())]);
    game.key(KeyCode::R);
    game.arrows(&format!("{long}RR"));
    game.key(KeyCode::R);
    assert_eq!(kept(&game), [(Kept::Abandoned, format!("{long}RR"))]);
}

#[test]
fn the_oldest_abandoned_lines_go_but_no_chosen_position_does() {
    let mut game = corridor();
    game.arrows("R");
    game.key(KeyCode::B);
    for count in 10..25 {
        game.key(KeyCode::R);
        game.arrows(&format!("{}D", "RL".repeat(count)));
    }
    let kept = kept(&game);
    assert_eq!((kept.len(), kept[0].0, kept[1].1.len()), (13, Kept::Chosen, 47));
}

#[test]
fn going_back_is_no_help_but_washes_off_neither_help_nor_time() {
    for is_hinted in [false, true] {
        let mut game = corridor();
        game.arrows("RR");
        game.key(KeyCode::B);
        game.arrows("L");
        game.wait(4.0);
        if is_hinted {
            game.key(KeyCode::H);
            game.settle();
        }
        go_back_to(&mut game, "Moves 2\nAt 2");
        assert_eq!(game.app.cx.save.unfinished().len(), 1);
        game.arrows(&"R".repeat(10));
        let best = best(&game);
        assert_eq!(best.map(|(cost, seconds)| (cost, seconds >= 4)), (!is_hinted).then_some((12, true)));
    }
}

#[test]
fn going_back_never_makes_a_second_go_at_a_deal_a_first() {
    let mut game = Harness::new();
    let link = crate::rules::id::PuzzleId::parse("sokoban:7#|#@$--.#|7#").unwrap();
    let opened = crate::kit::playthrough::open_deal(&mut game.app.cx, link);
    game.app.show(opened);
    game.wait(0.5);
    game.arrows("R");
    game.key(KeyCode::B);
    let first = game.playthrough().id;
    go_back_to(&mut game, "Moves 1\nPushes 1");
    assert!(game.playthrough().is_fresh_deal() && game.app.cx.save.has_ended(first));
    game.arrows("RR");
    game.settle();
    go_back_to(&mut game, "Moves 1\nPushes 1");
    game.expect("Moves 1");
    assert!(!game.playthrough().is_fresh_deal());
}

#[test]
fn the_bar_stays_within_the_attempt() {
    let mut game = corridor();
    game.arrows("RRRRRRR");
    game.key(KeyCode::R);
    game.arrows("RRRR");
    tool(&mut game, "Show move bar");
    game.audit();
    game.press("Place in the game");
    game.expect("Moves 2");
    game.key(KeyCode::Home);
    game.key(KeyCode::U);
    game.expect("Moves 0");
    game.key(KeyCode::End);
    game.expect("Moves 4");
}

#[test]
fn show_can_be_studied_and_wins_only_if_it_is_played_to_its_end() {
    let mut game = corridor();
    game.arrows("RRL");
    game.key(KeyCode::H);
    game.settle();
    game.press("Show");
    game.expect("Moves 3");
    game.key(KeyCode::End);
    game.settle();
    game.expect("At 12. Showing");
    game.arrows("LL");
    game.press("Try it");
    game.key(KeyCode::Z);
    game.expect("Moves 11. At 9");
    game.arrows("RRR");
    let helped = game.app.cx.save.solutions(Source::Helped, jigsaw::GAME, RECORD).unwrap();
    assert_eq!(helped.best().unwrap().score.cost, 14);
    assert_eq!(best(&game), None);
}

#[test]
fn watching_a_helped_win_in_the_midst_of_a_game_is_help() {
    let mut game = corridor();
    game.paste(&"R".repeat(12));
    game.settle();
    let mut game = corridor_on(game.storage.clone());
    tool(&mut game, "Replay helped win");
    tool(&mut game, "Copy moves");
    assert_eq!(game.copied(), Some("RRRRRRRRRRRR"));
    game.key(KeyCode::Escape);
    game.arrows(&"R".repeat(12));
    assert_eq!(best(&game), None);
}
