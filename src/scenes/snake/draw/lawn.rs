//! Draws the lawn and what lies flat on it. None of that has an outline, so none of it looks like an obstacle.

use super::layout::GardenLayout;
use super::season::Season;
use crate::rules::grid::{Cell, Size};
use crate::rules::random::stable_hash;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Lattice, Rect, point};

/// The side of a season's pattern.
const PATTERN_CELLS: f32 = 8.0;
/// In cells, as is the side of the least garden that has walks. They give the eye something to steer by.
const WALK_SPACING: f32 = 13.0;
const LEAST_WITH_WALKS: f32 = 24.0;
/// From the middle of a mosaic, in cells: its edge, and that of the flowers round it.
const MOSAIC_RADIUS: f32 = 1.5;
const BORDER_RADIUS: f32 = 3.2;
/// Flowers grow this far from the lawn's corners, in cells.
const CORNER_RADIUS: f32 = 2.9;
/// One cell in so many has a tuft, one another weed, and one a few flowers.
const CELLS_PER_WEED: u64 = 19;

pub fn draw(canvas: &mut Canvas, layout: &GardenLayout, season: Season) {
    let colors = season.colors();
    canvas.fill(layout.lawn, colors.grass);
    let pattern = Sprite::named(colors.pattern).tinted(colors.tint);
    canvas.clipped(layout.lawn, |canvas| {
        let squares = Lattice { side: PATTERN_CELLS * layout.lattice.side, ..layout.lattice };
        cells_in(canvas.clip(), squares).for_each(|cell| canvas.sprite(pattern, squares.rect(cell)));
        // On a tiny cell a flower could pass for food.
        if !layout.is_tiny() {
            draw_ornaments(canvas, layout, season);
        }
    });
}

/// The paved strips across a large garden.
pub fn walks(layout: &GardenLayout) -> impl Iterator<Item = Rect> {
    let Lattice { origin, side } = layout.lattice;
    let lawn = layout.lawn;
    let extent = (lawn.size() / side).round();
    let offsets = move |cells: f32| {
        let first = (cells / 2.0).floor() % WALK_SPACING;
        let end = if extent.min_element() >= LEAST_WITH_WALKS { cells } else { 0.0 };
        (first as usize..end as usize).step_by(WALK_SPACING as usize).map(move |cell| cell as f32 * side)
    };
    let down = offsets(extent.x).map(move |x| Rect { x: origin.x + x, w: side, ..lawn });
    down.chain(offsets(extent.y).map(move |y| Rect { y: origin.y + y, h: side, ..lawn }))
}

/// The same for a place every time, and with no pattern.
pub fn scatter(cell: Cell) -> u64 {
    stable_hash([cell.x as u8, cell.y as u8, (cell.x * cell.y) as u8]) >> 16
}

fn cells_in(area: Rect, lattice: Lattice) -> impl Iterator<Item = Cell> {
    let first = lattice.cell_at(area.point());
    let last = lattice.cell_at(area.point() + area.size());
    let span = Size::new(last.x - first.x + 1, last.y - first.y + 1);
    span.cells().map(move |cell| Cell::new(first.x + cell.x, first.y + cell.y))
}

/// Cells are counted as they lie on the screen.
fn draw_ornaments(canvas: &mut Canvas, layout: &GardenLayout, season: Season) {
    let lattice = layout.lattice;
    let extent = (layout.lawn.size() / lattice.side).round();
    let has_walks = extent.min_element() >= LEAST_WITH_WALKS;
    let [stone, mosaic] =
        ["snake.paving", "snake.mosaic"].map(|name| Sprite::named(name).tinted(season.colors().paving));
    let [tuft, weed, few, many] =
        ["tuft", "weed", "flowers.few", "flowers.many"].map(|name| season.version_of(name));
    for cell in cells_in(canvas.clip(), lattice) {
        let at = point(cell);
        let chance = scatter(cell);
        let rect = lattice.rect(cell);
        let varied = |sprite: Sprite| if chance.is_multiple_of(2) { sprite } else { sprite.mirrored() };
        let from_middle = at - (extent / 2.0).floor();
        let from_crossing = from_middle - (from_middle / WALK_SPACING).round() * WALK_SPACING;
        let from_corner = at.min(extent - 1.0 - at).length();
        if has_walks && from_crossing.length() < MOSAIC_RADIUS {
            let side = mosaic.size().x / (2.0 * MOSAIC_RADIUS);
            let corner = (from_crossing + 1.0) * side;
            canvas.sprite(mosaic.part(Rect::new(corner.x, corner.y, side, side)), rect);
        } else if has_walks && from_crossing.abs().min_element() == 0.0 {
            canvas.sprite(varied(stone), rect);
        } else if from_corner < CORNER_RADIUS / 2.0 || (has_walks && from_crossing.length() < BORDER_RADIUS) {
            canvas.sprite(varied(many), rect);
        } else if from_corner < CORNER_RADIUS {
            canvas.sprite(varied(few), rect);
        } else if let Some(&growth) = [tuft, weed, few].get((chance % CELLS_PER_WEED) as usize) {
            layout.put(canvas, varied(growth), rect.center());
        }
    }
}
