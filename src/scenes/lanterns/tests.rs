//! Lantern Night, played through the harness.

use super::draw::miniature::{ROOM, STEPS};
use crate::app::harness::Harness;
use crate::rules::game::Game;
use crate::rules::grid::{Cell, Dir};
use crate::rules::lanterns::GAME;
use crate::rules::lanterns::chapters::NIGHT;
use crate::rules::lanterns::position::Position;
use crate::rules::puzzle::{Notation, Puzzle, Step};
use crate::save::log::{Attempt, WINS};
use crate::ui::input::KeyCode;
use crate::ui::layout::{extent, point, vec2};
use crate::ui::sound::Sound;

fn playing(level: usize) -> Harness {
    Harness::opening(&NIGHT.levels[level].id.to_string())
}

fn win(game: &mut Harness, level: usize) {
    let start = &NIGHT.levels[level].start;
    let steps = start.steps_for_all(start.solver().finish().solution().unwrap());
    game.arrows(&Dir::write_all(&steps));
    game.settle();
    game.expect("Solved");
}

fn tap_cell(game: &mut Harness, level: usize, cell: Cell) {
    let board = game.mark("board");
    let share = (point(cell) + 0.5) / extent(NIGHT.levels[level].start.room.size);
    game.tap_after(1.0, board.point() + share * board.size());
}

fn show_second_chapter(game: &mut Harness) {
    game.open("");
    game.press("Lantern Night");
    game.press("Map");
    game.settle();
    game.key(KeyCode::PageDown);
    game.settle();
}

#[test]
fn the_first_room_is_open_at_once_and_leads_to_the_second() {
    let mut game = Harness::new();
    game.press("Lantern Night");
    game.audit();
    game.press("Play");
    game.audit();
    win(&mut game, 0);
    game.press("Next");
    game.expect("A place to stand");
}

#[test]
fn a_link_opens_every_room_and_its_par_earns_three_stars() {
    let mut game = Harness::new();
    for (index, level) in NIGHT.levels.iter().enumerate() {
        game.open(&format!("index.html#{}", level.id.fragment()));
        game.expect(level.block.words("Title", "en"));
        win(&mut game, index);
        assert_eq!(game.app.cx.save.attempts(GAME, WINS).last().unwrap().stars, 3);
    }
}

#[test]
fn a_chapter_opens_after_three_wins_in_each_game_that_it_mixes() {
    let mut game = Harness::new();
    for (keyword, name) in [("sokoban", "Sokoban"), ("huarong", "Huarong Dao")] {
        for wins in 0..3 {
            show_second_chapter(&mut game);
            game.expect(&format!("3 wins in {name}. So far: {wins}."));
            let win = Attempt { stars: 1, ..Attempt::new(game.app.cx.today, &wins.to_string()) };
            game.app.cx.save.log(Game::from_keyword(keyword).unwrap(), WINS, win);
        }
        game.audit();
    }
    show_second_chapter(&mut game);
    game.press("Play");
    game.expect("Moves 0");
}

#[test]
fn taps_and_swipes_walk_push_and_pole() {
    let mut game = playing(0);
    for (x, y) in [(1, 1), (2, 1), (3, 2), (5, 2), (4, 1)] {
        tap_cell(&mut game, 0, Cell::new(x, y));
    }
    game.expect("Moves 3");
    let middle = game.mark("board").center();
    for _ in 0..2 {
        game.drag(&[middle, middle + vec2(20.0, 0.0), middle + vec2(60.0, 0.0)]);
    }
    game.settle();
    game.expect("Solved");
}

#[test]
fn a_raft_knocks_when_it_arrives_and_a_moored_one_says_why_it_stays() {
    let mut game = Harness::opening("lanterns:AA@~~~$-,-aa~~~-.");
    game.arrows("R");
    game.expect("The raft is moored");

    game.open("lanterns:-@~~~~$-,aa~~~~-.");
    game.arrows("R");
    game.wait(0.2);
    let sounds =
        |game: &Harness| [Sound::Pole, Sound::Knock].map(|sound| game.app.cx.ui.sounds.contains(&sound));
    assert_eq!(sounds(&game), [true, false]);
    game.settle();
    assert_eq!(sounds(&game), [true, true]);
}

#[test]
fn a_newcomer_is_told_a_goal_that_the_room_has() {
    for (room, goal) in [
        ("@$-,--.", "Push each lantern"),
        ("@CC--,---xx/-CC--,---xx", "Push the sedan"),
        ("1@-o,----", "Eat every peach"),
    ] {
        Harness::opening(&format!("lanterns:{room}")).expect(goal);
    }
}

#[test]
fn the_first_raft_says_how_to_pole_it_until_it_has_moved() {
    let mut game = playing(0);
    let is_told = |game: &Harness| game.app.cx.ui.status.contains("To pole the raft");
    assert!(!is_told(&game));
    game.arrows("RR");
    game.settle();
    assert!(is_told(&game));
    game.audit();
    game.arrows("DRR");
    game.settle();
    assert!(!is_told(&game));
}

#[test]
fn a_hint_gives_the_idea_and_then_a_move_which_outlasts_the_walk_to_it() {
    let mut game = playing(0);
    game.arrows("RR");
    game.key(KeyCode::H);
    game.expect("step towards the water");
    game.key(KeyCode::H);
    game.settle();
    game.arrows("D");
    game.expect("3 moves to go");
    game.press("Show");
    game.wait(6.0);
    game.expect("Solved");
}

#[test]
fn a_hint_knows_a_lost_position() {
    let mut game = Harness::new();
    game.paste("@-$- -.--\n---- ----");
    game.arrows("RR");
    game.key(KeyCode::H);
    game.settle();
    game.press("Undo until it can be won");
    game.settle();
    game.expect("1 move to go");
}

#[test]
fn a_reload_keeps_the_room_and_a_bad_link_says_what_is_wrong() {
    let mut game = playing(0);
    game.arrows("RRDRR");
    game.wait(1.0);
    game.reload();
    game.expect("Moves 3");
    game.open("lanterns:@$,--");
    game.expect("a goal for each lantern");
}

#[test]
fn the_miniature_wins_on_its_last_step() {
    let start = Position::parse(ROOM).unwrap();
    let steps = start.read_moves(STEPS).unwrap();
    assert!(steps.len() == STEPS.len() && start.after(&steps).is_solved());
}
