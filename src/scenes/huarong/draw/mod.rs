//! Draws the board, its cast, and Cao Cao's ride out. Any list of pieces can be drawn, playable or not.
//!
//! Lengths are in pixels of the art unless a comment says otherwise.

mod faces;
pub mod miniature;
mod thumbnail;

use std::ops::Range;

pub use faces::{Mood, draw_faces};
pub use thumbnail::draw_thumbnail;

use crate::rules::grid::Dir;
use crate::rules::huarong::cast::{Role, roles};
use crate::rules::huarong::piece::{BOARD, EXIT, Piece, Shape};
use crate::rules::huarong::position::Step;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{self, Lattice, Rect, Vec2, point, rect_at, toward, vec2};
use crate::ui::motion::ease;
use crate::ui::text::Style;
use crate::ui::theme::{Color, GOLD, WHITE};
use crate::words::text;

const CELL: f32 = 34.0;
const RAIL: f32 = 10.0;
const FLOOR: Vec2 = vec2(BOARD.width as f32 * CELL, BOARD.height as f32 * CELL);
pub const SIZE: Vec2 = vec2(FLOOR.x + 2.0 * RAIL, FLOOR.y + 2.0 * RAIL);
/// On a whole board of less height, faces turn to noise.
pub const LOWEST_WITH_FACES: f32 = 80.0;

/// Where the screen is fine enough, names are drawn a little smaller than the art, to stand clear of its edges.
const NAME_ZOOM: f32 = 0.85;
/// Device pixels to a pixel of the font. On a smaller board names would spill from their plates.
const SMALLEST_LETTER: f32 = 0.85;
/// From one line of a name to the next.
const NAME_PITCH: f32 = 11.0;
/// The band on an upright piece that its name is written on.
const UPRIGHT_PLATE: Rect = Rect { x: 2.0, y: 52.0, w: 30.0, h: 13.0 };

/// The parts of the ride, in seconds from the win.
const DOORS_OPEN: Range<f32> = 0.0..0.3;
const PIECE_LEAVES: Range<f32> = 0.2..0.65;
const GALLOP: Range<f32> = 0.5..RIDE_SECONDS;
pub const RIDE_SECONDS: f32 = 1.6;
const STRIDES: f32 = 10.0;

const EBONY: Color = Color::of('d');

/// In cells.
pub fn extent(shape: Shape) -> Vec2 {
    layout::extent(shape.size())
}

/// Each piece's top left, in cells, on the way between two positions.
pub fn places(from: &[Piece], to: &[Piece], progress: f32) -> Vec<Vec2> {
    from.iter().zip(to).map(|(from, to)| point(from.at).lerp(point(to.at), progress)).collect()
}

/// The board's place on the screen.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct BoardLayout {
    pub lattice: Lattice,
    /// Dots to a pixel of the art.
    zoom: f32,
}

impl BoardLayout {
    /// `rect` has the proportions of `SIZE`.
    pub fn filling(rect: Rect) -> Self {
        let zoom = rect.w / SIZE.x;
        Self { lattice: Lattice { origin: rect.point() + RAIL * zoom, side: CELL * zoom }, zoom }
    }

    pub fn cells(self) -> Rect {
        self.area(Vec2::ZERO, FLOOR)
    }

    pub fn in_cells(self, at: Vec2) -> Vec2 {
        (at - self.lattice.origin) / self.lattice.side
    }

    /// Returns the rectangle of a piece whose top left is at `place`, in cells.
    pub fn rect(self, place: Vec2, shape: Shape) -> Rect {
        self.area(place * CELL, extent(shape) * CELL)
    }

    /// `at` is measured from the floor's top left.
    fn on_screen(self, at: Vec2) -> Vec2 {
        self.lattice.origin + at * self.zoom
    }

    fn area(self, corner: Vec2, size: Vec2) -> Rect {
        let corner = self.on_screen(corner);
        let size = size * self.zoom;
        rect_at(corner, size)
    }

    /// `places` has the top left of each piece, in cells. `won_for` is the seconds since the win, and 0 before it.
    pub fn draw(self, canvas: &mut Canvas, pieces: &[Piece], places: &[Vec2], won_for: f32) {
        let part = |Range { start, end }: Range<f32>| ((won_for - start) / (end - start)).clamp(0.0, 1.0);
        self.draw_floor(canvas);
        self.draw_frame(canvas, ease(part(DOORS_OPEN)));
        let leaving = vec2(0.0, part(PIECE_LEAVES).powi(2) * (2.0 + RAIL / CELL));
        canvas.clipped(self.area(Vec2::splat(-RAIL), SIZE), |canvas| {
            for ((piece, role), &place) in pieces.iter().zip(roles(pieces)).zip(places) {
                let place = if role == Role::CaoCao { place + leaving } else { place };
                self.draw_piece(canvas, role, piece.shape, place);
            }
        });
        for side in [-1.0, 1.0] {
            let at = vec2(FLOOR.x / 2.0 + side * (CELL + RAIL / 2.0), FLOOR.y + RAIL / 2.0 + 0.5);
            canvas.sprite_at("huarong.post", self.on_screen(at), self.zoom);
        }
        self.draw_rider(canvas, part(GALLOP));
    }

    fn draw_floor(self, canvas: &mut Canvas) {
        let floor = Sprite::named("huarong.floor");
        BOARD.cells().for_each(|cell| canvas.sprite(floor, self.lattice.rect(cell)));
        let threshold = vec2(FLOOR.x / 2.0, FLOOR.y - CELL / 2.0);
        canvas.sprite_at("huarong.inlay", self.on_screen(threshold), self.zoom);
    }

    /// The doors slide behind the rails as `opening` goes from 0 to 1.
    fn draw_frame(self, canvas: &mut Canvas, opening: f32) {
        let rail = Sprite::named("huarong.rail");
        let door = Sprite::named("huarong.door");
        let across = |column: f32, y| self.area(vec2(column * CELL, y), vec2(CELL, RAIL));
        let gate = EXIT.x as f32;
        canvas.fill(across(gate, FLOOR.y).combine_with(across(gate + 1.0, FLOOR.y)), EBONY);
        canvas.sprite(door, across(gate - opening, FLOOR.y));
        canvas.sprite(door.mirrored(), across(gate + 1.0 + opening, FLOOR.y));
        for column in 0..BOARD.width {
            canvas.sprite(rail, across(column as f32, -RAIL));
            if !(EXIT.x..EXIT.x + 2).contains(&column) {
                canvas.sprite(rail, across(column as f32, FLOOR.y));
            }
        }
        for x in [-RAIL, FLOOR.x] {
            for row in 0..BOARD.height {
                canvas.sprite(rail.facing(Dir::Up), self.area(vec2(x, row as f32 * CELL), vec2(RAIL, CELL)));
            }
            for y in [-RAIL, FLOOR.y] {
                canvas.sprite("huarong.corner", self.area(vec2(x, y), Vec2::splat(RAIL)));
            }
        }
    }

    pub fn draw_piece(self, canvas: &mut Canvas, role: Role, shape: Shape, place: Vec2) {
        let pose = match shape {
            Shape::Upright => ".upright",
            Shape::Lying => ".lying",
            Shape::Small | Shape::Big => "",
        };
        // The middle of the name's last line.
        let name_at = match shape {
            Shape::Small => vec2(17.0, 26.5),
            Shape::Upright => vec2(17.0, 59.0),
            Shape::Lying => vec2(50.0, 18.5),
            Shape::Big => vec2(34.0, 59.5),
        };
        let sprite = Sprite::named(&format!("huarong.{}{pose}", role.keyword()));
        canvas.sprite(sprite, self.rect(place, shape));

        let scale = canvas.screen.scale;
        let letter_pixels = NAME_ZOOM * self.zoom * scale;
        if letter_pixels < SMALLEST_LETTER {
            return;
        }
        let name = text(&format!("huarong.cast.{}", role.keyword()));
        let lines: Vec<_> = if shape == Shape::Big { vec![name] } else { name.split(' ').collect() };
        let rise = (lines.len() - 1) as f32 * NAME_PITCH;
        if shape == Shape::Upright {
            // A second line needs a second height of plate.
            let corner = place * CELL + UPRIGHT_PLATE.point() - vec2(0.0, rise);
            canvas.sprite(sprite.part(UPRIGHT_PLATE), self.area(corner, UPRIGHT_PLATE.size()));
        }
        let top = name_at.y - if shape == Shape::Lying { (rise + NAME_PITCH) / 2.0 } else { rise };
        let style = Style::CENTER.zoom(letter_pixels.round() / scale);
        for (row, line) in lines.into_iter().enumerate() {
            let corner = place * CELL + vec2(name_at.x - CELL, top + row as f32 * NAME_PITCH);
            canvas.label(line, self.area(corner, vec2(2.0 * CELL, 0.0)), style);
        }
    }

    /// Out of the gate and away to the right, as `gallop` goes from 0 to 1.
    fn draw_rider(self, canvas: &mut Canvas, gallop: f32) {
        let stride = (gallop * STRIDES) as usize % 2;
        let opacity = (gallop * STRIDES).min((1.0 - gallop) * STRIDES / 2.0);
        let rider =
            Sprite::named(["huarong.rider.0", "huarong.rider.1"][stride]).tinted(WHITE.faded(opacity));
        let at = vec2(
            FLOOR.x * (0.5 + 0.7 * gallop * gallop),
            FLOOR.y + RAIL * ease(2.0 * gallop) - stride as f32,
        );
        if opacity > 0.0 {
            canvas.sprite_at(rider, self.on_screen(at), self.zoom);
        }
    }

    pub fn draw_selection(self, canvas: &mut Canvas, piece: Rect) {
        let bracket = Sprite::named("huarong.bracket");
        let reach = (piece.size() - (bracket.size() - 2.0) * self.zoom) / 2.0;
        for dir in Dir::ALL {
            let corner = -toward(dir) - toward(dir.clockwise());
            canvas.sprite_at(bracket.facing(dir), piece.center() + corner * reach, self.zoom);
        }
    }

    /// Rings the piece, outlines where it should end, and points out each step of the way.
    pub fn draw_hint(self, canvas: &mut Canvas, pieces: &[Piece], steps: &[Step], places: &[Vec2]) {
        let Some(&Step { piece, .. }) = steps.first() else { return };
        let Piece { shape, at: start } = pieces[piece];
        let end = self.rect(point(steps.iter().fold(start, |at, step| at.step(step.dir))), shape);
        canvas.fill(end, GOLD.faded(0.2));
        canvas.outline(end, self.zoom, GOLD);
        canvas.outline(self.rect(places[piece], shape), 2.0 * self.zoom, GOLD);
        let mut at = start;
        for step in steps {
            self.draw_arrow(canvas, self.rect(point(at), shape), step.dir);
            at = at.step(step.dir);
        }
    }

    /// Just beyond one side of a piece.
    pub fn draw_arrow(self, canvas: &mut Canvas, piece: Rect, dir: Dir) {
        let arrow = Sprite::named("huarong.arrow");
        let reach = (piece.size() + arrow.size() * self.zoom) / 2.0;
        canvas.sprite_at(arrow.facing(dir), piece.center() + toward(dir) * reach, self.zoom);
    }
}
