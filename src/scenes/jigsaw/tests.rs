mod album;
mod photos;

use std::collections::HashSet;

use super::draw::FRAME;
use super::layout::Layout;
use super::picture::{Picture, built_in_names};
use super::{art, deal};
use crate::app::harness::Harness;
use crate::photo::Photo;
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
        let pixels = bitmap.rgba.as_chunks().0.to_vec();
        let blurred = Photo { width: 120, height: 120, pixels }.shrunk((5 * PATCHES).pow(2));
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
fn a_tap_slides_the_whole_run_as_one_turn_and_a_stuck_tile_counts_nothing() {
    let mut game = Harness::opening(TWO_TO_GO);
    game.tap(at(&game, 1.5, 1.5));
    game.expect("Moves 0");
    game.tap(at(&game, 0.5, 0.5));
    game.expect("Moves 2");
    assert_eq!(board(&mut game), "0 2 3/1 5 6/4 7 8");
    game.key(KeyCode::Z);
    game.tap(at(&game, 2.5, 2.5));
    game.expect("Solved");
}

#[test]
fn a_drag_slides_its_run_unless_it_is_taken_back_or_cancelled() {
    let mut game = Harness::opening(TWO_TO_GO);
    game.drag(&[at(&game, 0.5, 0.5), at(&game, 0.5, 1.2), at(&game, 0.5, 0.5)]);
    game.touch(0, Phase::Press, at(&game, 0.5, 0.5));
    game.touch(0, Phase::Move, at(&game, 0.5, 1.2));
    game.touch(0, Phase::Cancel, at(&game, 0.5, 1.2));
    game.expect("Moves 0");
    game.drag(&[at(&game, 0.5, 0.5), at(&game, 0.6, 0.9), at(&game, 0.9, 2.9)]);
    assert_eq!(board(&mut game), "0 2 3/1 5 6/4 7 8");
}

#[test]
fn a_swipe_anywhere_moves_one_tile_for_each_leg() {
    let mut game = Harness::opening(TWO_TO_GO);
    let path = [(2.5, 0.2), (2.5, 0.8), (2.5, 1.4), (1.9, 1.4), (1.2, 1.4)];
    game.drag(&path.map(|(x, y)| at(&game, x, y)));
    assert_eq!(board(&mut game), "1 2 3/5 0 6/4 7 8");
}

#[test]
fn a_key_during_a_drag_takes_the_run_from_the_finger() {
    let mut game = Harness::opening(TWO_TO_GO);
    game.touch(0, Phase::Press, at(&game, 0.5, 0.5));
    game.touch(0, Phase::Move, at(&game, 0.5, 1.2));
    game.arrows("L");
    game.touch(0, Phase::Release, at(&game, 0.5, 1.2));
    assert_eq!(board(&mut game), "1 2 3/4 5 6/7 0 8");
}

#[test]
fn a_setting_makes_the_arrows_move_the_gap() {
    let mut game = Harness::opening(TWO_TO_GO);
    game.app.cx.save.set(super::input::ARROWS_MOVE_GAP.name, true);
    game.arrows("RR");
    game.expect("Solved");
}

#[test]
fn presets_have_their_own_pictures_and_keep_bests_by_size() {
    let mut game = Harness::new();
    game.press("Jigsaw");
    let (mut pictures, mut missing) = (HashSet::new(), HashSet::new());
    for preset in ["Hell 5×5", "Hard 4×4", "Easy 3×3"].repeat(2) {
        game.press(preset);
        pictures.insert(option(&game, "picture"));
        missing.insert(Board::parse(&board(&mut game)).unwrap().missing());
        game.press("Back");
    }
    assert!(pictures.len() == 3 && missing.len() > 3, "{pictures:?} {missing:?}");

    game.app.cx.save.set(super::menu::LAST_TILE.name, true);
    game.press("Easy 3×3");
    assert_eq!(Board::parse(&board(&mut game)).unwrap().missing(), 9);
    game.settle();
    let moves = win(&mut game);
    game.expect(&format!("par {moves}"));
    assert_eq!(game.reloaded().app.cx.save.bests(GAME, "3x3").unwrap().runs[0].score.cost, moves as u32);
    game.press("Next");
    game.expect("Easy 3×3. Moves 0");
    assert_ne!(option(&game, "picture"), "panda");
}

#[test]
fn play_deals_the_first_preset_not_yet_won() {
    let mut game = Harness::new();
    game.press("Jigsaw");
    game.press("Play");
    game.expect("Easy 3×3. Moves 0");
    win(&mut game);
    game.press("Back");
    game.press("Play");
    game.expect("Hard 4×4. Moves 0");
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
fn a_link_cannot_plant_a_record_for_a_size() {
    let mut game = Harness::opening(&format!("{TWO_TO_GO};deal=last"));
    game.arrows("LL");
    assert!(game.app.cx.save.bests(GAME, "3x3").is_none());
    assert!(game.app.cx.save.bests(GAME, TWO_TO_GO).is_some());
}

#[test]
fn showing_ends_in_the_whole_picture_and_sets_no_record() {
    let mut game = Harness::opening(&format!("{MIXED};deal=last"));
    game.settle();
    game.press("Hint");
    game.expect("31 moves to go, the shortest way");
    game.arrows("DRD");
    game.press("Hint");
    game.settle();
    game.press("Show");
    game.settle();
    game.expect("With help");
    assert!(game.app.cx.save.bests(GAME, MIXED).unwrap().best().is_none());
    assert_eq!(picture_quads(&game), 9);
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
fn a_photo_is_played_kept_hidden_from_friends_and_removed() {
    let mut game = Harness::new();
    game.drop_file("假期.PNG", &fixture("turned-6.jpg"));
    game.settle();
    for label in ["Next", "Fully", "Start"] {
        game.press(label);
    }
    game.arrows("R");
    game.wait(1.0);
    let link = game.app.link().unwrap().to_string();
    let bitmap = game.board_quads().iter().find_map(|quad| quad.bitmap.clone()).unwrap();
    assert!(bitmap.width > bitmap.height && bitmap.get(5, 5).0[0] > 200);

    let mut friend = Harness::opening(&link);
    assert_eq!((option(&friend, "picture"), picture_quads(&friend)), (option(&game, "picture"), 0));
    win(&mut friend);

    let mut game = game.reloaded();
    game.open(&link);
    game.expect("Moves 1");
    assert!(picture_quads(&game) >= 8);
    game.drop_file("again.jpg", &fixture("turned-6.jpg"));
    game.settle();
    assert_eq!((game.app.cx.save.files(FileKind::Pictures).len(), game.app.depth()), (1, 1));
    for label in [
        "Next",
        "Start",
        "More",
        tr!("jigsaw.custom"),
        tr!("jigsaw.choose-picture"),
        "Remove a photo",
        "My photo",
    ] {
        game.press(label);
    }
    game.expect("An unfinished game uses it");
    game.audit();
    game.press(tr!("jigsaw.remove"));
    assert!(game.reloaded().app.cx.save.files(FileKind::Pictures).is_empty());
}

#[test]
fn files_dropped_together_are_all_kept() {
    let mut game = Harness::new();
    for name in ["grey.jpg", "absurd.png", "turned-6.jpg"] {
        game.drop_file(name, &fixture(name));
    }
    game.drop_file("last.xsb", b"#####\n#@$.#\n#####");
    game.settle();
    let kept = [FileKind::Pictures, FileKind::Packs].map(|shelf| game.app.cx.save.files(shelf).len());
    assert_eq!((kept, game.app.link().unwrap().game, game.app.depth()), ([2, 1], sokoban::GAME, 2));
}

#[test]
fn bad_files_and_boards_are_named_and_the_game_stays() {
    let mut game = Harness::opening(MIXED);
    game.arrows("D");
    let cut_short = fixture("progressive.jpg")[..400].to_vec();
    for (bytes, cause) in [
        (&cut_short[..], "damaged"),
        (&fixture("absurd.png"), "100000×100000"),
        (b"GIF89a\0\0", "is GIF"),
        (b"<html>", "not a PNG or JPEG"),
    ] {
        game.drop_file("holiday.jpg", bytes);
        game.settle();
        game.expect(cause);
        game.expect("Moves 1");
    }
    for (text, cause) in [("1 2 3/4 5 6/8 7 0", "No sliding"), ("1 2 3/4 x 6/7 0 8", "\"x\"")] {
        game.paste(text);
        game.expect(cause);
        game.expect("Moves 1");
    }
    game.paste("1 2\n0 3\n");
    assert_eq!(board(&mut game), "1 2/0 3");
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

#[test]
fn stars_allow_for_how_people_slide_tiles() {
    for (detours, verdict) in [(4, "For ★★: 8 moves or fewer."), (3, "For ★★★: 4 moves or fewer.")]
    {
        let mut game = Harness::opening(TWO_TO_GO);
        game.arrows(&("LR".repeat(detours) + "LL"));
        game.settle();
        game.expect(verdict);
    }
}

#[test]
fn the_best_of_a_size_joins_no_two_runs_into_one() {
    use crate::rules::puzzle::Score;
    let mut game = Harness::new();
    for (cost, millis) in [(25, 60_000), (40, 7000)] {
        let run = crate::save::BestRun { score: Score { cost, steps: cost }, millis, ..Default::default() };
        game.app.cx.save.record(GAME, "3x3", Some(run));
    }
    let words = super::menu::bests_in_words(&game.app.cx.save, Size::new(3, 3));
    assert!(words.contains("0:07") && !words.contains("25"), "{words}");
}
