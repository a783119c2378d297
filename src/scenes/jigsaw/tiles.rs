//! Draws the frame, and tiles with their edges and numbers.

use std::rc::Rc;

use super::art::Art;
use crate::rules::grid::{Cell, Size};
use crate::ui::atlas::Sprite;
use crate::ui::bitmap::Bitmap;
use crate::ui::canvas::Canvas;
use crate::ui::ease;
use crate::ui::layout::{Cut, Lattice, Rect, point, vec2};
use crate::ui::text::Style;
use crate::ui::theme::{Color, INK, PAPER, WHITE};

pub const FRAME: f32 = 7.0;
/// After a win: the last tile falls, and then the seams close.
const DROP_SECONDS: f32 = 0.35;
pub const WHOLE_SECONDS: f32 = 0.75;

const TRAY: Color = Color::of('d');
const TRAY_MARK: Color = Color::of('D');
/// A numbers-only tile's face and figure, by whether its home is in an even row or an odd one.
const PLAIN_TILES: [(Color, Color); 2] = [(Color::of('T'), Color::of('m')), (Color::of('r'), Color::of('w'))];
/// From this side on, in dots, a tile's edge is a whole dot thick.
const FULL_EDGE_SIDE: f32 = 30.0;
/// A tile's side for each dot of zoom of its number: on a badge, and on a numbers-only tile.
const SIDE_PER_BADGE_ZOOM: f32 = 24.0;
const SIDE_PER_FIGURE_ZOOM: f32 = 24.0;
const DIGIT: Rect = Rect { x: 0.0, y: 0.0, w: 3.0, h: 5.0 };

/// A tile's number, and where it is drawn.
pub type Tile = (u8, Rect);

/// How one board's tiles look.
pub struct Look {
    size: Size,
    /// The picture, and how it is cut into cells.
    cut: Option<(Rc<Bitmap>, Lattice)>,
    has_numbers: bool,
}

impl Look {
    pub fn new(art: Option<&Art>, size: Size, has_numbers: bool) -> Self {
        Self::of_part(art.map(|art| (art, art.crop(size))), size, has_numbers)
    }

    pub fn of_part(part: Option<(&Art, Rect)>, size: Size, has_numbers: bool) -> Self {
        Self { size, cut: part.map(|(art, crop)| (art.0.clone(), lattice(crop, size))), has_numbers }
    }

    /// Every tile at home in `board`, the missing one too.
    pub fn whole(&self, board: Rect) -> Vec<Tile> {
        (1..).zip(self.size.cells().map(|cell| lattice(board, self.size).rect(cell))).collect()
    }

    /// `seams` runs from 0, where a picture is one piece, to 1.
    pub fn draw(&self, canvas: &mut Canvas, tiles: &[Tile], seams: f32) {
        let home = |number: u8| self.size.cell(usize::from(number) - 1);
        let Some((bitmap, cut)) = &self.cut else {
            return tiles.iter().for_each(|&(number, rect)| draw_plain(canvas, number, home(number), rect));
        };
        tiles.iter().for_each(|&(number, rect)| canvas.bitmap(bitmap, cut.rect(home(number)), rect));
        let digits = Sprite::named("jigsaw.digits").tinted(PAPER.faded(seams));
        for &(number, rect) in tiles.iter().filter(|_| seams > 0.0) {
            let face = draw_edge(canvas, rect, seams);
            if self.has_numbers {
                draw_badge(canvas, digits, number, face, seams);
            }
        }
    }

    /// The missing tile drops in among the others, `seconds` after the win.
    pub fn draw_win(&self, canvas: &mut Canvas, board: Rect, missing: u8, seconds: f32) {
        let mut tiles = self.whole(board);
        let (_, home) = tiles.remove(usize::from(missing) - 1);
        let seams = 1.0 - ease((seconds - DROP_SECONDS) / (WHOLE_SECONDS - DROP_SECONDS));
        self.draw(canvas, &tiles, seams);

        let height = 1.0 - (seconds / DROP_SECONDS).min(1.0).powi(2);
        let tile = home.inset(-0.25 * height * home.w).offset(vec2(0.0, -0.6 * height * home.h));
        canvas.fill(home, INK.faded(0.6 * (1.0 - height)));
        self.draw(canvas, &[(missing, tile)], seams);
        if height <= 0.0 {
            canvas.fill(home, WHITE.faded(0.6 * seams));
        }
    }
}

pub fn lattice(board: Rect, size: Size) -> Lattice {
    Lattice { origin: board.point(), side: board.w / size.width as f32 }
}

/// A length in dots, rounded to whole device pixels and at least one.
fn whole_pixels(canvas: &Canvas, dots: f32) -> f32 {
    (dots * canvas.screen.scale).round().max(1.0) / canvas.screen.scale
}

/// A seam, and a bevel lit from the top left. Returns what is inside the seam.
fn draw_edge(canvas: &mut Canvas, rect: Rect, strength: f32) -> Rect {
    let bevel = whole_pixels(canvas, (rect.w / FULL_EDGE_SIDE).min(1.0));
    let seam = whole_pixels(canvas, 0.49 * bevel);
    let face = rect.inset(seam);
    let (light, shade) = (WHITE.faded(0.4 * strength), INK.faded(0.4 * strength));
    canvas.outline(rect, seam, INK.faded(strength));
    canvas.fill(Rect { w: face.w - bevel, h: bevel, ..face }, light);
    canvas.fill(Rect { y: face.y + bevel, w: bevel, h: face.h - 2.0 * bevel, ..face }, light);
    canvas.fill(Rect { y: face.bottom() - bevel, h: bevel, ..face }, shade);
    canvas.fill(Rect { x: face.right() - bevel, w: bevel, h: face.h - bevel, ..face }, shade);
    face
}

fn draw_badge(canvas: &mut Canvas, digits: Sprite, number: u8, face: Rect, strength: f32) {
    let (figures, zoom) =
        (number.to_string(), whole_pixels(canvas, (face.w / SIDE_PER_BADGE_ZOOM).clamp(1.0, 2.0)));
    let pitch = DIGIT.w + 1.0;
    let plate = Rect { w: (pitch * figures.len() as f32 + 1.0) * zoom, h: (DIGIT.h + 2.0) * zoom, ..face };
    canvas.fill(plate, INK.faded(0.8 * strength));
    for (place, digit) in figures.bytes().enumerate() {
        let corner = face.point() + vec2(1.0 + pitch * place as f32, 1.0) * zoom;
        let glyph = digits.part(Rect { x: f32::from(digit - b'0') * pitch, ..DIGIT });
        canvas.sprite(glyph, Rect::new(corner.x, corner.y, DIGIT.w * zoom, DIGIT.h * zoom));
    }
}

fn draw_plain(canvas: &mut Canvas, number: u8, home: Cell, rect: Rect) {
    let ((face, figure), zoom) = (PLAIN_TILES[home.y as usize % 2], rect.w / SIDE_PER_FIGURE_ZOOM);
    canvas.fill(rect, face);
    draw_edge(canvas, rect, 1.0);
    // In a thumbnail there may be no room even for the smallest.
    if zoom * canvas.screen.scale >= 0.9 {
        canvas.label(&number.to_string(), rect, Style::CENTER.color(figure).zoom(zoom));
    }
}

/// The frame around `board`, and the tray under it, where a ring marks the gap's home.
pub fn draw_tray(canvas: &mut Canvas, board: Rect, size: Size, gap_home: Cell) {
    let (frame, outer) = (Sprite::named("jigsaw.frame"), board.inset(-FRAME));
    let corner = (frame.size().x - 1.0) / 2.0;
    // Nine slices: the corners as they are, and the middle pixel of each side stretched.
    let slice = |index: i32, start: f32, length: f32| match index {
        0 => (0.0, corner, start, corner),
        1 => (corner, 1.0, start + corner, length - 2.0 * corner),
        _ => (corner + 1.0, corner, start + length - corner, corner),
    };
    for Cell { x, y } in Size::new(3, 3).cells() {
        let (across, down) = (slice(x, outer.x, outer.w), slice(y, outer.y, outer.h));
        let part = frame.part(Rect::new(across.0, down.0, across.1, down.1));
        canvas.sprite(part, Rect::new(across.2, down.2, across.3, down.3));
    }
    canvas.fill(board, TRAY);
    let (lattice, mark) = (lattice(board, size), Sprite::named("jigsaw.home").tinted(TRAY_MARK));
    let zoom = whole_pixels(canvas, 0.55 * lattice.side / mark.size().x);
    canvas.sprite_at(mark, lattice.origin + (point(gap_home) + 0.5) * lattice.side, zoom);
}

/// The shadows that the frame and the tiles cast into the gap. Draw it before the tiles.
pub fn draw_shadows(canvas: &mut Canvas, board: Rect, tiles: &[Tile]) {
    const DEPTH: f32 = 2.0;
    const SHADOW: Color = Color::of('k');
    canvas.clipped(board, |canvas| {
        canvas.fill(Rect { h: DEPTH, ..board }, SHADOW);
        canvas.fill(Rect { w: DEPTH, ..board }, SHADOW);
        tiles.iter().for_each(|(_, rect)| canvas.fill(rect.offset(vec2(DEPTH, DEPTH)), SHADOW));
    });
}
