//! The painter's studio round the board: its backdrops, the easel, and pictures on the wall.

use super::draw::FRAME;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::motion::Backdrop;
use crate::ui::theme::{Color, GAP, INK};

pub const BACKDROP: Backdrop = Backdrop("studio");
/// With the cat on the table, for a screen that has no buttons there.
pub const CAT_BACKDROP: Backdrop = Backdrop("studio.cat");
/// With the table higher up, clear of the menu's buttons.
pub const MENU_BACKDROP: Backdrop = Backdrop("studio.menu");
/// The same, with a scroll taken down to make room for the player's pictures.
pub const HUNG_MENU_BACKDROP: Backdrop = Backdrop("studio.menu.hung");
/// As the menu's, without the cat that the ledger would half hide.
pub const SOLVES_BACKDROP: Backdrop = Backdrop("studio.solves");
/// With nothing on the wall.
pub const ALBUM_BACKDROP: Backdrop = Backdrop("studio.album");
/// The scenery of a bare wall.
pub const WALL: &str = "studio.wall";
/// What a hung picture's mount adds to each side of it.
pub const MOUNT: f32 = 5.0;
/// A share of the screen's height that is on the table, in `BACKDROP`.
pub const TABLE: f32 = 0.83;
/// The least that the easel's feet are below the board's frame.
const EASEL_LEGS: f32 = 26.0;

const OAK: Color = Color::of('O');
const LIT_OAK: Color = Color::of('t');
const SHADED_OAK: Color = Color::of('o');
const EBONY: Color = Color::of('d');
const SILK: Color = Color::of('T');
const CORD: Color = Color::of('r');
pub const SHADOW: Color = INK.faded(0.3);
/// The thickness of the easel's wood.
pub const TIMBER: f32 = 8.0;
/// How far its mast stands above the frame.
const MAST: f32 = 16.0;

fn timber(canvas: &mut Canvas, rect: Rect) {
    let face = rect.inset(1.0);
    canvas.rounded(rect, EBONY);
    canvas.fill(face, SHADED_OAK);
    canvas.fill(Rect { w: face.w - 2.0, h: face.h - 2.0, ..face }, LIT_OAK);
    canvas.fill(Rect::new(face.x + 1.0, face.y + 1.0, face.w - 3.0, face.h - 3.0), OAK);
}

/// A square board for an easel that stands at the foot of `stage`, taking at most `share` of that each way.
pub fn place_on_easel(stage: Rect, share: Vec2) -> Rect {
    let side = (stage.size() * share).min_element().floor();
    let foot = stage.bottom() - EASEL_LEGS - FRAME;
    Rect::new(stage.center().x - side / 2.0, foot - side, side, side)
}

/// It goes behind the tray of `board`, and its legs reach at least as far down as `table`.
pub fn easel(canvas: &mut Canvas, board: Rect, table: f32) {
    let frame = board.inset(-FRAME);
    let floor = table.max(frame.bottom() + EASEL_LEGS);
    let upright = |x: f32, top: f32, foot: f32| Rect::new(x - TIMBER / 2.0, top, TIMBER, foot - top);
    let middle = frame.center().x;
    canvas.fill(frame.offset(vec2(4.0, 4.0)), SHADOW);
    let back_leg = upright(middle, frame.bottom(), floor - GAP);
    timber(canvas, back_leg);
    canvas.fill(back_leg.inset(1.0), SHADOW);
    timber(canvas, upright(middle, frame.y - MAST, frame.y + 2.0));
    timber(canvas, Rect::new(middle - 2.0 * TIMBER, frame.y - TIMBER + 1.0, 4.0 * TIMBER, TIMBER));
    for x in [middle - 0.36 * frame.w, middle + 0.36 * frame.w] {
        canvas.fill(Rect::new(x - TIMBER / 2.0, floor - 2.0, 2.0 * TIMBER, 4.0), SHADOW);
        timber(canvas, upright(x, frame.bottom(), floor));
    }
    timber(canvas, Rect::new(frame.x - 3.0, frame.bottom() - 1.0, frame.w + 6.0, TIMBER));
}

/// A mount, and the cord and nail that it hangs by.
pub fn hang(canvas: &mut Canvas, picture: Rect) {
    cord(canvas, vec2(picture.center().x.floor(), picture.y - MOUNT));
    mount(canvas, picture);
}

/// From a nail down to either side of `top`.
pub fn cord(canvas: &mut Canvas, top: Vec2) {
    for step in [1.0, 2.0, 3.0] {
        for side in [-1.0, 1.0] {
            canvas.fill(Rect::new(top.x - 1.0 + side * 2.0 * (4.0 - step), top.y - step, 2.0, 1.0), CORD);
        }
    }
    canvas.fill(Rect::new(top.x - 1.0, top.y - 5.0, 2.0, 2.0), EBONY);
}

/// The silk and wood behind a picture that hangs on the wall.
pub fn mount(canvas: &mut Canvas, picture: Rect) {
    let frame = picture.inset(-MOUNT);
    canvas.fill(frame.offset(vec2(2.0, 2.0)), SHADOW);
    canvas.fill(frame, EBONY);
    canvas.fill(frame.inset(2.0), SILK);
}
