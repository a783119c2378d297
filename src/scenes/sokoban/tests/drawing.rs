//! Boards that could never be played are drawn all the same.

use crate::rules::grid::{Cell, Size};
use crate::rules::sokoban::{Square, xsb};
use crate::scenes::sokoban::draw::{Setting, StillBoard, Terrain, figures, sprite};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Lattice, Screen, Vec2, vec2};

const LATTICE: Lattice = Lattice { origin: vec2(32.0, 32.0), side: 16.0 };

fn blank_canvas() -> Canvas {
    let mut canvas = Canvas::default();
    canvas.clear(Screen::new(vec2(780.0, 1688.0), 2.0));
    canvas
}

fn has_sprite(canvas: &Canvas, name: &str, cell: Cell) -> bool {
    let mut alone = blank_canvas();
    alone.sprite(sprite(name), LATTICE.rect(cell));
    let expected = &alone.quads[0];
    canvas.quads.iter().any(|quad| quad.rect == expected.rect && quad.source == expected.source)
}

#[test]
fn an_unclosed_board_with_a_box_too_many_is_drawn_with_or_without_a_keeper() {
    let squares = [Square::Wall, Square::Goal, Square::Floor, Square::EMPTY, Square::Floor, Square::Floor];
    for (setting, plain_box) in [(Setting::COURTYARD, "courtyard.box"), (Setting::CAVE, "cave.box")] {
        for keeper in [None, Some(Cell::new(2, 1))] {
            let terrain = Terrain { size: Size::new(3, 2), squares: &squares, setting };
            let mut canvas = blank_canvas();
            StillBoard { terrain, boxes: &[Cell::new(1, 0), Cell::new(0, 1)], keeper }
                .draw(&mut canvas, LATTICE);
            assert!(has_sprite(&canvas, "goal", Cell::new(1, 0)));
            assert!(has_sprite(&canvas, "box.gilding", Cell::new(1, 0)));
            assert!(has_sprite(&canvas, plain_box, Cell::new(0, 1)));
            assert_eq!(has_sprite(&canvas, "keeper.down.stand", Cell::new(2, 1)), keeper.is_some());
        }
    }
}

#[test]
fn a_board_of_no_squares_has_an_empty_thumbnail() {
    let terrain = Terrain { size: Size::new(0, 0), squares: &[], setting: Setting::COURTYARD };
    let mut canvas = blank_canvas();
    let area = canvas.screen.rect;
    let lattice = StillBoard { terrain, boxes: &[], keeper: None }.draw_thumbnail(&mut canvas, area);
    assert!(canvas.quads.is_empty());
    assert!(area.contains(lattice.origin + Vec2::ONE));
}

#[test]
fn a_still_board_looks_like_the_level_at_the_start_of_play() {
    let level = xsb::read("7#|#@$-*.#|7#").unwrap();
    let mut still = blank_canvas();
    StillBoard::in_setting(&level, Setting::COURTYARD).draw(&mut still, LATTICE);
    let mut in_play = blank_canvas();
    Terrain::of(&level, Setting::COURTYARD).draw(&mut in_play, LATTICE);
    figures::Figures::new(LATTICE.into(), Setting::COURTYARD).draw(&mut in_play, &figures::at_rest(&level));
    let picture =
        |canvas: &Canvas| canvas.quads.iter().map(|quad| (quad.rect, quad.source)).collect::<Vec<_>>();
    assert_eq!(picture(&still), picture(&in_play));
}
