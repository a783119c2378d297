mod album;
mod bests;
mod imports;
mod input;
mod photos;

use std::collections::HashSet;

use super::draw::FRAME;
use super::layout::Layout;
use super::picture::{Picture, built_in_names};
use super::{art, deal};
use crate::app::harness::Harness;
use crate::photo::shrink::Shrinker;
use crate::rules::grid::{Dir, Size};
use crate::rules::jigsaw::GAME;
use crate::rules::jigsaw::{Board, Effort, Missing, solver};
use crate::rules::puzzle::Step;
use crate::rules::sokoban;
use crate::rules::task::Verdict;
use crate::save::FileKind;
use crate::ui::input::{Input, Key, KeyCode, Phase};
use crate::ui::layout::{Rect, Screen, Vec2, vec2};
use crate::words::tr;

const TWO_TO_GO: &str = "jigsaw:1,2,3/4,5,6/0,7,8";
const MIXED: &str = "jigsaw:8,6,7/2,5,4/3,0,1";

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/photos/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn board(game: &mut Harness) -> String {
    game.input(Input::Key(Key { command: true, ..Key::plain(KeyCode::C) }));
    game.copied().unwrap().into()
}

/// A point of a 3×3 board, in tiles.
fn at(game: &Harness, x: f32, y: f32) -> Vec2 {
    let board = game.mark("board");
    board.point() + vec2(x, y) * board.w / 3.0
}

fn option(game: &Harness, name: &str) -> String {
    game.app.link().unwrap().option(name).unwrap().into()
}

fn win(game: &mut Harness) -> usize {
    let board = Board::parse(&board(game)).unwrap();
    let (Verdict::Optimal(line) | Verdict::Solved(line)) = solver(&board, Effort::Hint).finish() else {
        panic!()
    };
    game.arrows(&Dir::write_all(&line));
    game.settle();
    game.expect("Solved");
    line.len()
}

fn picture_quads(game: &Harness) -> usize {
    game.board_quads().iter().filter(|quad| quad.bitmap.is_some()).count()
}

fn other_quads(game: &Harness) -> usize {
    game.board_quads().len() - picture_quads(game)
}

#[test]
fn no_two_tiles_of_a_picture_look_alike_at_five_by_five() {
    /// Tiles are compared as blurred by distance: by the mean colours of this many patches a side.
    const PATCHES: usize = 6;
    const LEAST_DIFFERENCE: u32 = 12;
    assert!(built_in_names().count() >= 16);
    for name in built_in_names() {
        let bitmap = art::built_in(name).unwrap().bitmap;
        assert_eq!((bitmap.width, bitmap.height), (120, 120));
        let mut shrinker = Shrinker::new(120, 120, (5 * PATCHES).pow(2));
        for y in 0..120 {
            shrinker.add_row(bitmap.row(y).iter().map(|&[red, green, blue, _]| [red, green, blue]));
        }
        let blurred = shrinker.finish();
        let tile = |index: usize| {
            let rows = blurred.pixels.chunks(blurred.width).skip(index / 5 * PATCHES).take(PATCHES);
            rows.flat_map(move |row| &row[index % 5 * PATCHES..][..PATCHES]).flat_map(|pixel| &pixel[..3])
        };
        for (a, b) in (0..25).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let total: u32 = tile(a).zip(tile(b)).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
            let difference = total / (3 * PATCHES * PATCHES) as u32;
            assert!(
                difference >= LEAST_DIFFERENCE,
                "{name}: tiles {} and {} differ by {difference}",
                a + 1,
                b + 1
            );
        }
    }
}

#[test]
fn a_tile_clicks_when_it_comes_home_and_not_when_it_leaves() {
    let extra_quads_after = |arrow: &str| {
        let mut game = Harness::opening(TWO_TO_GO);
        game.settle();
        let at_rest = other_quads(&game);
        game.arrows(arrow);
        game.wait(0.2);
        other_quads(&game).saturating_sub(at_rest)
    };
    assert!(extra_quads_after("L") > extra_quads_after("D") + 2);
}

#[test]
fn the_board_fills_its_room_beside_the_buttons() {
    let screen = Screen::new(vec2(1170.0, 2532.0), 3.0);
    let art = art::built_in("crane");
    for room in [vec2(284.0, 490.0), vec2(344.0, 384.0), vec2(345.0, 276.0), vec2(205.0, 240.0)] {
        let area = Rect::new(0.0, 0.0, room.x, room.y);
        let board = Layout::with_panel(screen, art.as_ref(), Size::new(4, 4), area).board;
        assert!(board.w + 2.0 * FRAME >= 0.95 * room.min_element(), "{} in {room}", board.w);
    }
}

#[test]
fn a_slow_device_gets_its_hint_after_two_frames() {
    let mut game = Harness::new();
    let link = deal::link(Size::new(10, 10), Missing::Random, &Picture::Numbers, &mut game.app.cx.random);
    game.open(&link.to_string());
    game.press("Hint");
    (0..2).for_each(|_| game.frame(0.1, vec![]));
    game.frame(0.0, vec![]);
    game.expect("there may be a shorter way");
}

#[test]
fn the_preview_is_one_press_away_and_a_tap_on_it_moves_nothing() {
    let mut game = Harness::opening(TWO_TO_GO);
    let playing = picture_quads(&game);
    game.press("Preview");
    assert_eq!(picture_quads(&game), playing + 1);
    game.tap(at(&game, 2.5, 2.5));
    assert_eq!(picture_quads(&game), playing);
    game.key(KeyCode::V);
    game.arrows("L");
    game.expect("Moves 1");
    assert_eq!(picture_quads(&game), playing);
}

#[test]
fn numbers_start_on_above_five_by_five_and_are_otherwise_remembered() {
    let starts_numbered = |game: &mut Harness, id: &str| {
        game.open(id);
        let before = other_quads(game);
        game.key(KeyCode::N);
        other_quads(game) < before
    };
    let mut game = Harness::new();
    assert!(starts_numbered(&mut game, "jigsaw:1,2,3,4,5,6/7,8,9,10,0,11"));
    assert!(!starts_numbered(&mut game, MIXED));
    assert!(starts_numbered(&mut game, MIXED));
}

#[test]
fn every_screen_fits() {
    let mut game = Harness::new();
    for label in
        ["Jigsaw", "Pictures", tr!("jigsaw.custom"), tr!("jigsaw.choose-picture"), "Numbers only", "Start"]
    {
        game.press(label);
        game.audit();
    }
    for (size, picture) in [
        (Size::new(3, 3), "koi"),
        (Size::new(10, 2), "cat"),
        (Size::new(2, 10), "cat"),
        (Size::new(10, 10), "numbers"),
    ] {
        let (missing, picture) = (Missing::Random, Picture::named(&game.app.cx.save, picture));
        let link = deal::link(size, missing, &picture, &mut game.app.cx.random);
        game.open(&link.to_string());
        game.audit();
    }
    game.open(&format!("{MIXED};deal=last"));
    game.key(KeyCode::V);
    game.audit();
    game.press("More");
    game.audit();
    game.press("Close");
    win(&mut game);
    game.audit();
    game.press("Back");
    game.press("Jigsaw");
    game.audit();
    game.press("How to play");
    game.audit();
}
