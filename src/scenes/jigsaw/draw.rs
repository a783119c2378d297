//! Draws a board from plain tiles, which need not make a position that can be played.

use super::art::{self, Art};
use super::studio::{self, MOUNT};
use super::tiles::{Tile, TileSet, lattice, placed, whole_pixels};
use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::jigsaw::{self, Board};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, point, toward, vec2};
use crate::ui::motion::ease;
use crate::ui::theme::{Color, GAP, GOLD, INK, WHITE};

/// The width of the frame around the tiles.
pub const FRAME: f32 = 7.0;
/// After a win the missing tile drops in, and then the seams close.
const DROP_SECONDS: f32 = 0.35;
pub const WIN_SECONDS: f32 = 0.75;

const TRAY: Color = Color::of('d');
const TRAY_MARK: Color = Color::of('D');
const SHADOW_DEPTH: f32 = 2.0;

/// The frame around `board`, and the tray under it, where a ring marks the gap's home.
pub fn tray(canvas: &mut Canvas, board: Rect, size: Size, gap_home: Cell) {
    nine_slice(canvas, Sprite::named("jigsaw.frame"), board.inset(-FRAME));
    canvas.fill(board, TRAY);
    let lattice = lattice(board, size);
    let mark = Sprite::named("jigsaw.home").tinted(TRAY_MARK);
    let zoom = whole_pixels(canvas, 0.55 * lattice.side / mark.size().x);
    canvas.sprite_at(mark, lattice.origin + (point(gap_home) + 0.5) * lattice.side, zoom);
}

/// A square sprite over `rect`: its corners as they are, and the middle pixel of each side stretched.
fn nine_slice(canvas: &mut Canvas, sprite: Sprite, rect: Rect) {
    let corner = (sprite.size().x - 1.0) / 2.0;
    let slice = |of: Rect, cell: Cell| {
        let xs = [of.x, of.x + corner, of.right() - corner, of.right()];
        let ys = [of.y, of.y + corner, of.bottom() - corner, of.bottom()];
        let (x, y) = (cell.x as usize, cell.y as usize);
        Rect::new(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y])
    };
    let source = Rect::new(0.0, 0.0, sprite.size().x, sprite.size().y);
    for cell in Size::new(3, 3).cells() {
        canvas.sprite(sprite.part(slice(source, cell)), slice(rect, cell));
    }
}

/// Tiles in the tray, with the shadows that they and the frame cast into the gap.
pub fn tiles(canvas: &mut Canvas, set: &TileSet, board: Rect, tiles: &[Tile]) {
    canvas.clipped(board, |canvas| {
        canvas.fill(Rect { h: SHADOW_DEPTH, ..board }, INK);
        canvas.fill(Rect { w: SHADOW_DEPTH, ..board }, INK);
        for tile in tiles {
            canvas.fill(tile.rect.offset(vec2(SHADOW_DEPTH, SHADOW_DEPTH)), INK);
        }
    });
    set.draw(canvas, tiles, 1.0);
}

/// Draws a position at rest in its frame, as large as it can be in `area`.
pub fn still(canvas: &mut Canvas, art: Option<&Art>, board: &Board, area: Rect) {
    let place = art::fit(canvas.screen, art, board.size(), area.inset(FRAME + GAP));
    tray(canvas, place, board.size(), board.home_of(jigsaw::GAP));
    tiles(canvas, &TileSet::new(art, board.size()), place, &placed(board, place));
}

/// The missing tile drops in among the others, `seconds` after the win.
pub fn win(canvas: &mut Canvas, set: &TileSet, board: Rect, missing: u8, seconds: f32) {
    let mut tiles = set.solved(board);
    let home = tiles.remove(usize::from(missing) - 1).rect;
    let seams = 1.0 - ease((seconds - DROP_SECONDS) / (WIN_SECONDS - DROP_SECONDS));
    set.draw(canvas, &tiles, seams);

    let height = 1.0 - (seconds / DROP_SECONDS).min(1.0).powi(2);
    let rect = home.inset(-0.25 * height * home.w).offset(vec2(0.0, -0.6 * height * home.h));
    canvas.fill(home, INK.faded(0.6 * (1.0 - height)));
    set.draw(canvas, &[Tile { number: missing, rect }], seams);
    if height <= 0.0 {
        canvas.fill(home, WHITE.faded(0.6 * seams));
    }
}

/// Points out the tile to slide, and which way.
pub fn hint(canvas: &mut Canvas, tile: Rect, dir: Dir) {
    let thickness = (tile.w / 24.0).round().clamp(1.0, 2.0);
    // Outside the tile, since its number is in the very corner.
    canvas.outline(tile.inset(-thickness - 1.0), thickness + 2.0, INK);
    canvas.outline(tile.inset(-thickness), thickness, GOLD);
    let arrow = Sprite::named("ui.arrow").facing(dir);
    let zoom = (0.5 * tile.w / arrow.size().x).floor().max(1.0);
    canvas.sprite_at(arrow, tile.center() + toward(dir) * tile.w * 0.7, zoom);
}

/// The solved picture with a thin border, as large as it can be in `area`. Returns where its tiles are.
pub fn thumbnail(canvas: &mut Canvas, art: Option<&Art>, size: Size, area: Rect, seams: f32) -> Vec<Tile> {
    let board = art::fit(canvas.screen, art, size, area);
    let set = TileSet::new(art, size);
    let tiles = set.solved(board);
    canvas.rounded(board.inset(-1.0), INK);
    set.draw(canvas, &tiles, seams);
    tiles
}

/// The picture on a bare wall, as it will be cropped and cut.
pub fn sample(canvas: &mut Canvas, art: Option<&Art>, size: Size, area: Rect) {
    canvas.scenery(studio::WALL, area, 1.0, 0.0);
    let area = area.inset(MOUNT + GAP);
    studio::mount(canvas, art::fit(canvas.screen, art, size, area));
    thumbnail(canvas, art, size, area, 0.8);
}

/// A thumbnail that hangs on the wall. The missing tile is edged in both dark and light, to show on any picture.
pub fn preview(canvas: &mut Canvas, art: Option<&Art>, size: Size, area: Rect, missing: u8) {
    let area = area.inset(MOUNT);
    studio::mount(canvas, art::fit(canvas.screen, art, size, area));
    let tiles = thumbnail(canvas, art, size, area, 0.0);
    let hole = tiles[usize::from(missing) - 1].rect;
    canvas.outline(hole.inset(-1.0), 2.0, INK);
    canvas.outline(hole.inset(-0.5), 1.0, GOLD);
}
