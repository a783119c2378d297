//! The painter's studio, where the picture on the easel slides together and apart again.

use std::rc::Rc;

use super::album::campaign::Album;
use crate::kit::place::{Addition, BuildingCanvas, Site, Spot, TownPlace};
use crate::rules::grid::Dir;
use crate::rules::jigsaw::Board;
use crate::rules::puzzle::Step;
use crate::ui::atlas::Sprite;
use crate::ui::layout::{Rect, Vec2, point, vec2};
use crate::ui::motion::ease;

pub const PLACE: TownPlace = TownPlace {
    site: Site::Quay,
    building: "jigsaw.place",
    draw_life,
    campaign: || Rc::new(Album),
    keepsake: &Addition::new("pinwheel", Spot::Place(8.0, 98.0)),
    additions: &[
        Addition::new("panda", Spot::Place(46.0, 13.0)),
        Addition::new("kites", Spot::Sky([0.1, 0.3], 38.0, 0.45)),
        Addition::new("cranes", Spot::Sky([0.88, 0.76], 24.0, 0.25)),
        Addition::new("dragon-kite", Spot::Sky([0.15, 0.13], 17.0, 0.0)),
    ],
    has_festival: false,
};

const START: &str = "1 2 3/4 5 6/7 0 8";
/// Into the corner and round the edge of the picture, then all the way back.
const MOVES: &str = "LDDRLUUR";
/// How many of them make the picture whole.
const MOVES_TO_WHOLE: usize = 1;
const PICTURE_CORNER: Vec2 = vec2(23.0, 35.0);
const PAINTER_CORNER: Vec2 = vec2(74.0, 73.0);
const TILE: f32 = 16.0;
const MOVE_SECONDS: f32 = 0.8;
const ADMIRING_SECONDS: f32 = 2.4;

fn draw_life(canvas: &mut BuildingCanvas, seconds: f32) {
    let stroke = (seconds / MOVE_SECONDS * 2.0) as usize % 2;
    canvas.put(Sprite::named(&format!("jigsaw.place.painter.{stroke}")), PAINTER_CORNER);

    let picture = Sprite::named("jigsaw.place.picture");
    let moves = Dir::read_all(MOVES).expect("LURD");
    let time = seconds % (moves.len() as f32 * MOVE_SECONDS + ADMIRING_SECONDS);
    let since_whole = time - MOVES_TO_WHOLE as f32 * MOVE_SECONDS;
    if (0.0..ADMIRING_SECONDS).contains(&since_whole) {
        return canvas.put(picture, PICTURE_CORNER);
    }
    let done = if since_whole < 0.0 { time } else { time - ADMIRING_SECONDS } / MOVE_SECONDS;
    let mut board = Board::parse(START).expect("a well-formed board");
    for &dir in moves.iter().take(done as usize) {
        board.slide(dir);
    }
    let moving = board.mover(moves[done as usize % moves.len()]);
    for (number, cell) in board.placed() {
        let to = if Some(cell) == moving { board.gap() } else { cell };
        let at = point(cell).lerp(point(to), ease(done.fract() * 2.0 - 1.0));
        let home = point(board.home_of(number)) * TILE;
        let tile = picture.part(Rect::new(home.x, home.y, TILE - 1.0, TILE - 1.0));
        canvas.put(tile, PICTURE_CORNER + at * TILE);
    }
}
