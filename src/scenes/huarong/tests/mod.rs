mod editor;
mod hands;
mod library;
mod map;

use super::*;
use crate::app::harness::Harness;
use crate::rules::grid::Cell;
use crate::rules::huarong::GAME;
use crate::rules::huarong::layouts::LAYOUTS;
use crate::rules::huarong::layouts::LESSONS;
use crate::rules::huarong::piece::{Piece, Shape};
use crate::ui::canvas::Canvas;
use crate::ui::input::{Input, Key, KeyCode, Phase};
use crate::ui::layout::{Screen, Vec2, point, toward, vec2};
use crate::ui::theme::INK;

const CLASSIC: &str = "ACCBACCBDEEFDGHFI..J";

fn opening(board: &str) -> Harness {
    let mut game = Harness::opening(&format!("huarong:{board}"));
    game.settle();
    game
}

/// From cells to the screen.
fn at(game: &Harness, x: f32, y: f32) -> Vec2 {
    let board = game.mark("board");
    board.point() + vec2(x, y) * board.w / 4.0
}

fn drag(game: &mut Harness, cells: &[(f32, f32)]) {
    game.drag(&cells.iter().map(|&(x, y)| at(game, x, y)).collect::<Vec<_>>());
}

fn board(game: &mut Harness) -> String {
    game.input(Input::Key(Key { command: true, ..Key::plain(KeyCode::C) }));
    game.copied().unwrap().into()
}

/// The last two rows, with a mark for each cell that is taken.
fn foot(game: &mut Harness) -> String {
    board(game)[12..].replace(char::is_alphabetic, "x")
}

fn drag_to_the_end(game: &mut Harness) {
    let mut position = LetteredBoard::parse(&board(game)).unwrap().position;
    let Verdict::Optimal(moves) = position.solver().finish() else { panic!("it is solvable") };
    for chosen in moves {
        let mut path = vec![point(chosen.from) + 0.5];
        for step in position.steps_for(&chosen) {
            position.apply(step);
            path.push(path[path.len() - 1] + toward(step.dir));
        }
        drag(game, &path.into_iter().map(Into::into).collect::<Vec<_>>());
    }
    game.settle();
}

#[test]
fn a_solution_is_read_as_a_move_list() {
    let mut game = opening(CLASSIC);
    game.key(KeyCode::H);
    game.settle();
    game.press_all(&["Show", "More", "Tools", "Move list"]);
    game.audit();
    game.press("Copy");
    assert!(game.copied().is_some_and(|list| list.contains(" 81. Cao Cao ") && !list.contains("82.")));
}

#[test]
fn a_win_has_a_mark_on_the_move_that_was_wasted() {
    let mut game = opening("A..B.CC..CC.........");
    game.paste("A:D C:DD");
    game.settle();
    game.key(KeyCode::Z);
    game.settle();
    game.expect("no nearer the goal (1)");
    game.key(KeyCode::Q);
    game.expect("Moves 0");
}

#[test]
fn show_me_wins_from_any_position_and_sets_no_record() {
    let mut game = opening(CLASSIC);
    game.key(KeyCode::H);
    game.settle();
    game.expect("81 moves to go");
    game.audit();
    game.arrows("DRL");
    game.key(KeyCode::H);
    game.settle();
    game.press("Show");
    game.settle();
    game.expect("With help");
    assert_eq!(game.app.cx.save.bests(GAME, &format!("huarong:{CLASSIC}")).unwrap().best(), None);
}

#[test]
fn the_board_keeps_its_size_under_the_card_on_the_smallest_screen() {
    let mut game = opening(&LAYOUTS[0].start.id().board);
    game.screen = Screen::new(vec2(640.0, 1136.0), 2.0);
    game.settle();
    let size = game.mark("board").size();
    drag_to_the_end(&mut game);
    game.expect("Solved!");
    assert_eq!(game.mark("board").size(), size);
}

#[test]
fn a_reload_brings_back_the_pieces_and_the_open_move() {
    let mut game = opening(CLASSIC);
    game.arrows("D");
    game.wait(1.0);
    let mut game = game.reloaded();
    game.open(&format!("huarong:{CLASSIC}"));
    drag(&mut game, &[(1.5, 4.5), (2.5, 4.5)]);
    game.expect("Moves 1. Steps 2.");
}

#[test]
fn the_lessons_lead_from_the_menu_into_the_traditional_layouts() {
    let mut game = Harness::new();
    game.press("Huarong Dao");
    game.audit();
    game.press("Play");
    for (caption, onward) in [("This is Cao Cao", "Next"), ("fleet burns", "Next"), ("Guan Yu", "Play")] {
        game.expect(caption);
        game.audit();
        game.press(onward);
    }
    game.press_all(&["Back", "Play"]);
    for level in 0..LESSONS {
        game.expect(&campaign::place(level).title());
        game.audit();
        drag_to_the_end(&mut game);
        game.press("Next");
    }
    game.expect("Lessons in Camp. End of the chapter");
    game.audit();
    game.press("Onward");
    game.press("Play");
    game.expect("Par 21.");
}

#[test]
fn the_classic_is_under_free_play_and_the_stages_cover_every_layout() {
    let mut game = Harness::new();
    game.press("Huarong Dao");
    game.press_all(&["Free play", "Classic"]);
    game.expect("Guan Yu: ");
    assert_eq!(board(&mut game), CLASSIC);
    assert!(stages::STAGES.iter().flat_map(|stage| stage.levels.clone()).eq(0..LAYOUTS.len()));
}

#[test]
fn play_offers_the_first_layout_not_yet_won() {
    let mut game = Harness::new();
    for level in [0, 5] {
        game.app.cx.save.record(GAME, &LAYOUTS[level].start.id().to_string(), None);
    }
    game.press("Huarong Dao");
    game.press("Play");
    game.expect("Round the Corner");
}

#[test]
fn every_title_tip_and_the_story_fit_every_screen() {
    for layout in LAYOUTS.iter() {
        let mut game = opening(&layout.start.id().board);
        game.audit();
    }
    let mut game = opening(CLASSIC);
    game.press_all(&["More", "Tools", "Story"]);
    game.audit();
}

#[test]
fn a_dealt_layout_has_the_length_chosen_and_shares_its_record() {
    let mut game = Harness::new();
    game.app.cx.save.set("huarong.length", 12);
    game.press("Huarong Dao");
    game.press("Free play");
    game.settle();
    game.audit();
    game.press("Start");
    game.settle();
    let link = game.app.link().unwrap().to_string();
    drag_to_the_end(&mut game);
    assert_eq!(game.app.cx.save.bests(GAME, "random-12").unwrap().best().unwrap().score.cost, 12);
    game.press("Next");
    game.settle();
    assert_ne!(game.app.link().unwrap().to_string(), link);
    game.expect("Par 12.");
    game.open(&link);
    game.settle();
    game.expect("Random layout. Moves 0. Steps 0. Par 12.");
}

#[test]
fn a_pasted_board_is_opened_or_refused_with_the_reason() {
    for (text, expected) in [
        ("accb\naccb\ndeef\ndghf\ni..j\n", "Blade at the Ready"),
        ("CC..CC..............", "Custom layout. Moves 0. Steps 0. Par 1."),
        ("ACCBACCBDEFGDEHGI..J", "no solution"),
        ("ACCBACCBDEEFDGHFI..", "20 cells, not 19"),
        ("ACCBACCBDEEFDDHFI..J", "Piece D"),
        ("huarong:ACCBAKKBDEEFDGHFI..J", "no Cao Cao"),
        ("ACCBACCBDEEFDEEFI..J", "only one Cao Cao"),
        ("See you at nine o clock.", "no puzzle"),
    ] {
        let mut game = Harness::new();
        game.paste(text);
        game.wait(0.5);
        game.expect(expected);
    }
}

#[test]
fn the_page_keys_change_layout_and_back_leads_to_the_one_last_played() {
    let mut game = Harness::new();
    for label in ["Huarong Dao", "Map", "Make Way"] {
        game.press(label);
    }
    game.key(KeyCode::PageUp);
    game.expect("Make Way");
    (0..42).for_each(|_| game.key(KeyCode::PageDown));
    game.key(KeyCode::PageUp);
    game.expect("Blade at the Ready");
    game.key(KeyCode::Escape);
    game.expect("Huarong Road. Blade at the Ready");
    game.key(KeyCode::Enter);
    game.expect("Blade at the Ready");
}

#[test]
fn any_pieces_are_drawn_even_with_no_cao_cao() {
    let screen = Screen::new(vec2(780.0, 1688.0), 2.0);
    let layout = draw::BoardLayout::filling(screen.fit(draw::SIZE, screen.rect));
    let blank_canvas = || {
        let mut canvas = Canvas::default();
        canvas.clear(screen);
        canvas
    };
    let cast = [
        Piece { shape: Shape::Lying, at: Cell::new(0, 0) },
        Piece { shape: Shape::Upright, at: Cell::new(3, 2) },
    ];
    let mut thumbnail_quads = 0;
    for count in 0..=cast.len() {
        let pieces = &cast[..count];
        let mut board = blank_canvas();
        layout.draw(&mut board, pieces, &draw::places(pieces, pieces, 1.0), 0.0);
        for (index, piece) in cast.iter().enumerate() {
            let mut patch = blank_canvas();
            patch.fill(layout.rect(point(piece.at), piece.shape), INK);
            let is_drawn = board.quads.iter().any(|quad| quad.rect == patch.quads[0].rect);
            assert_eq!(is_drawn, index < count);
        }
        let mut thumbnail = blank_canvas();
        draw::draw_thumbnail(&mut thumbnail, screen.rect, pieces);
        assert!(thumbnail.quads.len() > thumbnail_quads);
        thumbnail_quads = thumbnail.quads.len();
    }
}

#[test]
fn the_classic_allows_a_quarter_over_par_for_three_stars_and_double_for_two() {
    for (detours, verdict) in [(6, "For ★★★: 101 moves or fewer."), (21, "For ★★: 162 moves or fewer.")]
    {
        let mut game = opening(CLASSIC);
        for (from, to) in [(0.5, 1.5), (3.5, 2.5), (1.5, 0.5), (2.5, 3.5)].repeat(detours) {
            drag(&mut game, &[(from, 4.5), (to, 4.5)]);
        }
        drag_to_the_end(&mut game);
        game.expect(verdict);
    }
}

#[test]
fn a_copied_move_list_is_played_when_pasted_or_refused_with_the_move_at_fault() {
    let mut game = opening(CLASSIC);
    game.paste("G:D H:D E:D");
    game.settle();
    game.press_all(&["More", "Tools", "Move list", "Copy"]);
    let list = game.copied().unwrap().to_string();
    for (text, expected) in [
        (list.as_str(), "Moves 3"),
        ("1. 左兵下\n2. 兵下\n3. 关羽下\n", "Moves 3"),
        ("1. 左兵下 2. 曹操下", "Move 2 of this list does not fit"),
        ("1. 左兵下 2. 兵", "Move 2 of this list does not fit"),
        ("1. Buy milk", "no puzzle"),
    ] {
        let mut friend = opening(CLASSIC);
        friend.paste(text);
        friend.settle();
        friend.expect(expected);
    }
    let mut on_the_title = Harness::new();
    on_the_title.paste(&list);
    on_the_title.expect("These are moves.");
}
