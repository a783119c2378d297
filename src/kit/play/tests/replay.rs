//! The replay as a tool.

use super::*;
use crate::save::BestRun;
use crate::save::log::WINS;

/// Won in 14 moves, with a step back at the start.
fn won_clumsily() -> Harness {
    let mut game = corridor();
    game.arrows("RL");
    game.wait(5.0);
    game.arrows(&"R".repeat(12));
    game.settle();
    game
}

fn replay_best(game: &mut Harness) {
    game.press("More");
    game.press("Tools");
    game.press("Replay my best");
}

#[test]
fn the_bar_is_dragged_and_the_steps_go_both_ways() {
    let mut game = won_clumsily();
    replay_best(&mut game);
    let middle = game.find("Place in the replay");
    game.drag(&[middle - vec2(30.0, 0.0), middle + vec2(10.0, -60.0), middle]);
    game.wait(1.0);
    game.expect("Moves 7. At 5");
    game.audit();
    game.press("Rewind");
    game.arrows("LLR");
    game.expect("Moves 5. At 3");
    game.key(KeyCode::End);
    assert!(!game.status().contains("Solved"));
    game.key(KeyCode::Z);
    game.expect("At 11");
    game.press("More");
    game.press("Tools");
    game.press("Copy moves");
    assert_eq!(game.copied(), Some("RLRRRRRRRRRRRR"));
    game.press("Back");
    game.expect("Solved");
}

#[test]
fn a_faster_replay_gets_further() {
    let moves_after_a_second = |faster: &str| {
        let mut game = won_clumsily();
        replay_best(&mut game);
        game.arrows(faster);
        game.wait(1.0);
        game.status().split("Moves ").nth(1).unwrap().split('.').next().unwrap().parse::<u32>().unwrap()
    };
    assert!((3..=5).contains(&moves_after_a_second("")));
    assert!((9..=11).contains(&moves_after_a_second("U")));
}

#[test]
fn playing_on_is_no_help_and_sets_no_time_even_after_a_reload() {
    let mut game = won_clumsily();
    game.key(KeyCode::Z);
    game.expect("Moves 13. At 11. Replaying this win");
    game.key(KeyCode::Home);
    game.arrows("R");
    game.press("Try it");
    game.wait(1.0);

    let mut game = corridor_on(game.storage.clone());
    game.expect("Moves 1. At 1");
    game.arrows(&"R".repeat(11));
    game.settle();
    let bests = game.app.cx.save.bests(jigsaw::GAME, RECORD).unwrap();
    assert_eq!(bests.best().map(|run| (run.score.cost, run.millis)), Some((12, BestRun::UNTIMED)));
    assert_eq!(bests.fastest().unwrap().score.cost, 14);
    assert_eq!(game.app.cx.save.attempts(jigsaw::GAME, WINS).len(), 1);
}

#[test]
fn playing_on_from_a_helped_win_is_still_help() {
    let mut game = corridor();
    for label in ["Hint", "Show"] {
        game.press(label);
        game.settle();
    }
    game.key(KeyCode::Z);
    game.key(KeyCode::Enter);
    game.arrows("R");
    game.settle();
    game.expect("With help");
    assert_eq!(best(&game), None);
}

#[test]
fn undo_brings_back_the_game_that_playing_on_replaced() {
    let mut game = won_clumsily();
    game.press("Again");
    game.arrows("RRRRR");
    replay_best(&mut game);
    game.arrows("R");
    game.press("Try it");
    game.expect("Moves 1. At 1");
    game.key(KeyCode::Z);
    game.key(KeyCode::Z);
    game.expect("Moves 5. At 5");
}

#[test]
fn where_the_solver_is_baffled_a_hint_falls_back_on_the_players_best() {
    let mut game = corridor();
    game.arrows(&"R".repeat(12));
    game.settle();
    game.press("Again");
    game.arrows(&"R".repeat(Walk::BAFFLING as usize));
    game.key(KeyCode::H);
    game.wait(0.2);
    game.expect("5 moves");
}
