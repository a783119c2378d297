//! How tiles look: their part of the picture, their edges and their numbers.

use std::rc::Rc;

use super::art::Art;
use super::figures;
use crate::rules::grid::{Cell, Size};
use crate::rules::jigsaw::Board;
use crate::ui::atlas::Sprite;
use crate::ui::bitmap::Bitmap;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, rect_at, vec2};
use crate::ui::theme::{CREAM, Color, INK, PAPER, WHITE};

/// Numbers are solved from the outside in, a row and then a column. Each such pair has a lacquer.
const LACQUERS: [Color; 9] = [
    Color::of('r'),
    Color::of('j'),
    Color::of('b'),
    Color::of('o'),
    Color::of('v'),
    Color::of('G'),
    Color::of('R'),
    Color::of('Q'),
    Color::of('3'),
];
/// A tile's side for each dot of its bevel, and for each dot of zoom of its badge.
const SIDE_PER_BEVEL: f32 = 36.0;
const SIDE_PER_BADGE_ZOOM: f32 = 24.0;
const DIGIT: Rect = Rect { x: 0.0, y: 0.0, w: 3.0, h: 5.0 };
/// In pixels of a numbered tile's art.
const IVORY_SIDE: f32 = 32.0;
const INLAY: Rect = Rect { x: 3.0, y: 3.0, w: 26.0, h: 21.0 };
const FIGURE_ZOOM: f32 = 1.25;

#[derive(Clone, Copy)]
pub struct Tile {
    /// From 1, in the reading order of the solved board.
    pub number: u8,
    /// Where it is drawn.
    pub rect: Rect,
}

/// How one board's tiles look.
pub struct TileSet {
    size: Size,
    /// With none, the tiles show only their numbers.
    picture: Option<CutPicture>,
    /// Whether a picture's tiles carry their numbers too.
    pub has_numbers: bool,
}

struct CutPicture {
    bitmap: Rc<Bitmap>,
    /// Where each tile's part lies in the bitmap.
    cells: Lattice,
}

impl TileSet {
    pub fn new(art: Option<&Art>, size: Size) -> Self {
        let cut = |art: &Art| CutPicture { bitmap: art.bitmap.clone(), cells: lattice(art.crop(size), size) };
        Self { size, picture: art.map(cut), has_numbers: false }
    }

    /// Every tile at home in `board`, the missing one too.
    pub fn solved(&self, board: Rect) -> Vec<Tile> {
        let lattice = lattice(board, self.size);
        (1..).zip(self.size.cells()).map(|(number, cell)| Tile { number, rect: lattice.rect(cell) }).collect()
    }

    /// `seams` runs from 0, where a picture is one piece, to 1.
    pub fn draw(&self, canvas: &mut Canvas, tiles: &[Tile], seams: f32) {
        let home = |tile: &Tile| self.size.cell(usize::from(tile.number) - 1);
        let Some(picture) = &self.picture else {
            return tiles.iter().for_each(|tile| draw_ivory(canvas, tile.number, home(tile), tile.rect));
        };
        for tile in tiles {
            canvas.bitmap(&picture.bitmap, picture.cells.rect(home(tile)), tile.rect);
        }
        let digits = Sprite::named("jigsaw.digits").tinted(PAPER.faded(seams));
        for tile in tiles.iter().filter(|_| seams > 0.0) {
            let face = draw_edge(canvas, tile.rect, seams);
            if self.has_numbers {
                draw_badge(canvas, digits, tile.number, face, seams);
            }
        }
    }
}

pub fn lattice(board: Rect, size: Size) -> Lattice {
    Lattice { origin: board.point(), side: board.w / size.width as f32 }
}

/// Each tile of a position, at rest in `rect`.
pub fn placed(board: &Board, rect: Rect) -> Vec<Tile> {
    let lattice = lattice(rect, board.size());
    board.placed().map(|(number, cell)| Tile { number, rect: lattice.rect(cell) }).collect()
}

/// A length in dots, rounded to whole device pixels and at least one.
pub fn whole_pixels(canvas: &Canvas, dots: f32) -> f32 {
    (dots * canvas.screen.scale).round().max(1.0) / canvas.screen.scale
}

/// A seam, and a bevel lit from the top left. Returns what is inside the seam.
fn draw_edge(canvas: &mut Canvas, rect: Rect, strength: f32) -> Rect {
    let bevel = whole_pixels(canvas, (rect.w / SIDE_PER_BEVEL).min(2.0));
    let seam = whole_pixels(canvas, 0.49 * bevel);
    let face = rect.inset(seam);
    let light = WHITE.faded(0.4 * strength);
    let shade = INK.faded(0.4 * strength);
    canvas.outline(rect, seam, INK.faded(strength));
    canvas.fill(Rect { w: face.w - bevel, h: bevel, ..face }, light);
    canvas.fill(Rect { y: face.y + bevel, w: bevel, h: face.h - 2.0 * bevel, ..face }, light);
    canvas.fill(Rect { y: face.bottom() - bevel, h: bevel, ..face }, shade);
    canvas.fill(Rect { x: face.right() - bevel, w: bevel, h: face.h - bevel, ..face }, shade);
    face
}

fn draw_badge(canvas: &mut Canvas, digits: Sprite, number: u8, face: Rect, strength: f32) {
    let figures = number.to_string();
    let zoom = whole_pixels(canvas, (face.w / SIDE_PER_BADGE_ZOOM).clamp(1.0, 2.0));
    let pitch = DIGIT.w + 1.0;
    let plate = Rect { w: (pitch * figures.len() as f32 + 1.0) * zoom, h: (DIGIT.h + 2.0) * zoom, ..face };
    canvas.fill(plate, INK.faded(0.8 * strength));
    for (place, digit) in figures.bytes().enumerate() {
        let corner = face.point() + vec2(1.0 + pitch * place as f32, 1.0) * zoom;
        let glyph = digits.part(Rect { x: f32::from(digit - b'0') * pitch, ..DIGIT });
        canvas.sprite(glyph, rect_at(corner, DIGIT.size() * zoom));
    }
}

/// As seals are cut: a row's number is ivory in lacquer, and a column's is lacquer in ivory.
fn draw_ivory(canvas: &mut Canvas, number: u8, home: Cell, rect: Rect) {
    let lacquer = LACQUERS[home.x.min(home.y) as usize % LACQUERS.len()];
    let is_in_a_row = home.x >= home.y;
    let pixel = rect.w / IVORY_SIDE;
    let inlay = rect_at(rect.point() + INLAY.point() * pixel, INLAY.size() * pixel);
    let sprite = Sprite::named(if is_in_a_row { "jigsaw.inlay.panel" } else { "jigsaw.inlay.border" });
    canvas.sprite("jigsaw.ivory", rect);
    canvas.sprite(sprite.tinted(lacquer), inlay);

    let number = number.to_string();
    let zoom = pixel * FIGURE_ZOOM.min((INLAY.w - 3.0) / figures::size(&number).x);
    // In a thumbnail they would be a blur.
    if zoom * canvas.screen.scale >= 0.7 {
        let (color, shadow) = if is_in_a_row { (PAPER, INK.faded(0.4)) } else { (lacquer, CREAM) };
        figures::draw(canvas, &number, inlay.offset(vec2(0.5, 0.75) * zoom), zoom, shadow);
        figures::draw(canvas, &number, inlay, zoom, color);
    }
}
