//! Numbers, played through the harness.

mod runs;

use super::*;
use crate::app::harness::{FRAME, Harness};
use crate::kit::records::solves;
use crate::rules::grid::{Cell, Dir};
use crate::rules::jigsaw::{Board, Effort, GAME, solver};
use crate::rules::puzzle::Step;
use crate::rules::task::Verdict;
use crate::scenes::jigsaw::tiles::lattice;
use crate::ui::input::{Input, Key, KeyCode, Phase, Pointer, TimedInput};
use crate::ui::layout::{Vec2, vec2};

const FOUR: Size = Size::new(4, 4);
const MIXED: &str = "jigsaw:2,1,4,3/5,6,7,8/9,10,11,12/13,14,15,0;timed=yes";

fn enter(mut game: Harness) -> Harness {
    let opened = open_last(&mut game.app.cx);
    game.app.show(opened);
    game.frame(0.0, vec![]);
    game
}

fn dealt() -> Harness {
    enter(Harness::new())
}

fn board(game: &mut Harness) -> Board {
    game.input(Input::Key(Key { command: true, ..Key::plain(KeyCode::C) }));
    Board::parse(game.copied().unwrap()).unwrap()
}

fn solution(game: &mut Harness) -> Vec<Dir> {
    match solver(&board(game), Effort::Hint).best_so_far() {
        Some(Verdict::Solved(moves) | Verdict::Optimal(moves)) => moves,
        _ => panic!("no solution"),
    }
}

/// In tiles from the board's corner.
fn spot(game: &Harness, x: f32, y: f32) -> Vec2 {
    let lattice = lattice(game.mark("board"), FOUR);
    lattice.origin + vec2(x, y) * lattice.side
}

fn middle(game: &Harness, cell: Cell) -> Vec2 {
    spot(game, cell.x as f32 + 0.5, cell.y as f32 + 0.5)
}

fn moves(game: &mut Harness) -> String {
    game.press("More");
    game.press("Tools");
    game.press("Copy moves");
    game.press("One by one: RRD");
    game.copied().unwrap().into()
}

fn keys(moves: &[Dir]) -> Vec<Input> {
    let code = |dir: Dir| [KeyCode::Left, KeyCode::Up, KeyCode::Right, KeyCode::Down][dir as usize];
    moves.iter().map(|&dir| Input::Key(Key::plain(code(dir)))).collect()
}

/// Spread evenly over `seconds`, but all handed over in one late frame.
fn send_late(game: &mut Harness, inputs: Vec<Input>, seconds: f64) {
    let start = game.app.cx.ui.frame_stopwatch;
    let step = seconds / (inputs.len() - 1) as f64;
    let timed = |(index, input)| TimedInput { input, time: start + step * index as f64 };
    game.timed_frame(seconds as f32 + 0.5, inputs.into_iter().enumerate().map(timed).collect());
}

fn solve_by_keys(game: &mut Harness, seconds: f64) {
    let inputs = keys(&solution(game));
    send_late(game, inputs, seconds);
}

fn solve_by_tracing(game: &mut Harness, seconds: f64) {
    let mut gap = board(game).gap();
    game.touch(0, Phase::Press, middle(game, gap));
    let mut inputs = Vec::new();
    for dir in solution(game) {
        gap = gap.step(dir.opposite());
        inputs.push(Input::Pointer(Pointer { id: 0, phase: Phase::Move, at: middle(game, gap) }));
    }
    send_late(game, inputs, seconds);
    game.touch(0, Phase::Release, middle(game, gap));
}

#[test]
fn twelve_solves_by_tracing_and_by_keys_give_a_cubers_averages() {
    let mut game = dealt();
    let times = [12.345, 9.999, 15.0, 11.11, 20.5, 13.27, 8.76, 14.02, 10.4, 16.66, 12.0, 9.31];
    for (index, seconds) in times.into_iter().enumerate() {
        game.key(KeyCode::Space);
        if index % 2 == 0 {
            solve_by_tracing(&mut game, seconds)
        } else {
            solve_by_keys(&mut game, seconds)
        }
        game.expect("Solved");
    }
    // (14.02 + 10.40 + 12.00) / 3, and all but 8.76 and 20.50 come to 124.10.
    game.expect("Best 8.76. Ao5 12.14. Ao12 12.41.");
    game.expect("Time 9.31.");
    game.audit();
    enter(game.reloaded()).expect("Best 8.76. Ao5 12.14. Ao12 12.41.");

    for expected in ["Ao5 13.02. Ao12 13.23.", "Ao5 DNF. Ao12 DNF."] {
        game.key(KeyCode::Space);
        game.arrows("R");
        game.key(KeyCode::Space);
        game.expect(expected);
    }
    game.press("Solves");
    assert_eq!(game.labels()[2], "#14  Gave up");
    game.audit();
}

#[test]
fn a_newcomer_sees_no_figure_without_a_value_and_an_empty_ledger_leads_back_to_the_board() {
    let mut game = dealt();
    assert!(!game.status().contains("Best") && !game.status().contains("Ao"), "{}", game.status());
    game.audit();
    game.press("Solves");
    game.audit();
    game.press("Play");
    solve_by_keys(&mut game, 20.0);
    game.settle();
    game.expect("Best 20.00.");
    assert!(!game.status().contains("Ao"), "{}", game.status());
    game.audit();
}

#[test]
fn a_scramble_that_is_skipped_is_no_solve_and_the_size_is_remembered() {
    let mut game = dealt();
    let first = board(&mut game);
    game.key(KeyCode::Space);
    assert_ne!(board(&mut game), first);
    assert!(solves::all(&game.app.cx.save, GAME, square(4)).is_empty());
    game.press("Size");
    game.audit();
    game.press("10×10");
    game.key(KeyCode::Equal);
    game.audit();
    game.input(Input::Away);
    let last = board(&mut enter(game.reloaded()));
    assert_eq!((last.size(), last.missing(), last.gap()), (Size::new(10, 10), 100, Cell::new(9, 9)));
}

#[test]
fn a_repeated_scramble_and_a_link_set_no_record() {
    let mut game = dealt();
    let link = game.app.link().unwrap().to_string();
    solve_by_keys(&mut game, 30.0);
    game.key(KeyCode::R);
    solve_by_keys(&mut game, 1.8);
    game.settle();
    game.expect("Practice");
    for link in [&link, MIXED] {
        game.open(link);
        solve_by_keys(&mut game, 1.8);
        game.expect("Solved");
    }
    game.expect("Best 30.00.");
    assert_eq!(solves::all(&game.app.cx.save, GAME, square(4)).len(), 1);
}

#[test]
fn a_solve_left_midway_goes_on_with_its_time_and_still_counts() {
    let mut game = dealt();
    game.arrows("RD");
    game.frame(5.0, vec![]);
    game.frame(0.5, vec![]);
    game.input(Input::Away);
    let mut game = enter(game.reloaded());
    game.expect("Moves 2.");
    solve_by_keys(&mut game, 2.0);
    game.expect("Best 7.50.");
    assert!(game.app.cx.save.unfinished().is_empty());
}

#[test]
fn a_trace_takes_every_tile_that_it_passes_and_keeps_to_the_board() {
    let mut game = Harness::opening(MIXED);
    game.drag(&[
        spot(&game, 3.5, 3.5),
        spot(&game, -0.4, 3.6),
        spot(&game, -0.2, 1.5),
        spot(&game, 2.6, 0.3),
    ]);
    assert_eq!(moves(&mut game), "RRRDDLDL");
}

#[test]
fn a_tremor_moves_nothing_and_a_dragged_tile_stays_where_it_went() {
    let mut game = Harness::opening(MIXED);
    game.drag(&[spot(&game, 3.05, 3.5), spot(&game, 2.95, 3.5), spot(&game, 3.05, 3.5)]);
    game.expect("Moves 0.");
    game.drag(&[spot(&game, 2.5, 3.5), spot(&game, 3.0, 3.5), spot(&game, 3.6, 3.4)]);
    assert_eq!(moves(&mut game), "R");
}

#[test]
fn hover_is_an_option_and_picks_the_gap_up_first() {
    let mut game = Harness::opening(MIXED);
    let wander = |game: &mut Harness| {
        for (x, y) in [(3.5, 0.5), (3.5, 3.5), (1.5, 3.5), (1.5, 6.0), (3.5, 3.5)] {
            game.touch(Pointer::MOUSE, Phase::Move, spot(game, x, y));
        }
    };
    wander(&mut game);
    game.expect("Moves 0.");
    game.app.cx.save.set(HOVER.name, true);
    wander(&mut game);
    assert_eq!(moves(&mut game), "RR");
}

#[test]
fn twenty_taps_a_second_lose_nothing_even_in_one_place() {
    let mut game = dealt();
    let new = game.find("New");
    game.tap(new);
    for tap in 0..20 {
        game.tap_after(3.0 * FRAME, spot(&game, if tap % 2 == 0 { 2.95 } else { 3.05 }, 3.5));
    }
    game.expect("Moves 20.");
}

#[test]
fn moves_paste_and_copy_with_counts() {
    let mut game = Harness::opening("jigsaw:1,2,3,4/5,6,7,8/9,10,11,0/13,14,15,12;timed=yes");
    game.paste("R4");
    game.expect("Move 4");
    game.paste("r2d");
    assert_eq!(moves(&mut game), "RRD");
    game.press("More");
    game.audit();
    game.press("Tools");
    game.audit();
    game.press("Copy moves");
    game.audit();
    game.press("With counts: R2D");
    assert_eq!(game.copied(), Some("R2D"));
    game.paste("UL2U");
    game.expect("Solved");
    game.settle();
    game.expect("Par 1");
    assert!(game.app.cx.save.bests(GAME, "numbers 4x4").is_none());
}

#[test]
fn a_listed_solve_gets_its_par_and_replays() {
    let mut game = dealt();
    game.key(KeyCode::Minus);
    let line = solution(&mut game);
    send_late(&mut game, [keys(&line), vec![Input::Key(Key::plain(KeyCode::Space))]].concat(), 5.0);
    game.press("Solves");
    game.settle();
    let attempt = solves::all(&game.app.cx.save, GAME, square(3))[0].clone();
    assert_eq!(attempt.solution, Dir::write_all(&line));
    assert!(
        game.app.cx.save.par(&attempt.start).is_some_and(|par| par.is_proven && par.cost <= attempt.cost)
    );
    let row = game.labels()[1].to_string();
    game.press(&row);
    game.press("More");
    game.press("Study");
    game.settle();
    game.expect(&format!("Moves {}. In place 8/8", line.len()));
    game.key(KeyCode::Escape);
    game.key(KeyCode::Escape);
    game.expect("3×3 solves");
    assert_eq!(solves::all(&game.app.cx.save, GAME, square(3)).len(), 1);
}

#[test]
fn asking_for_hints_keeps_the_position_and_gives_up_the_solve() {
    let mut game = dealt();
    game.arrows("RD");
    let before = board(&mut game);
    game.key(KeyCode::H);
    assert!(game.labels().contains(&"Hint"));
    assert_eq!(board(&mut game), before);
    assert!(solves::all(&game.app.cx.save, GAME, square(4))[0].is_abandoned);
}
