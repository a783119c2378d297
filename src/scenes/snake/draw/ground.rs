//! Draws the garden: lawn, hedges, ponds, doors and rocks.

use super::layout::GardenLayout;
use super::season::{GroundColors, Season};
use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::random::stable_hash;
use crate::rules::snake::{Garden, ROCK_SIDE, Tile};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, Vec2, point, toward, vec2};
use crate::ui::theme::{Color, INK};

const CROSSHAIR: Color = INK.faded(0.16);
/// The path round a garden that has no hedge.
const OPEN_EDGE: Color = INK.faded(0.85);
/// One cell in so many has a tuft, and one another weed.
const CELLS_PER_WEED: u64 = 17;
/// As shares of a shrub's width: what shows beyond the lawn, and from one to the next.
const SHRUB_SHOWN: f32 = 0.65;
const SHRUB_SPACING: f32 = 0.75;
/// In cells. Neighbours overlap, and so make one hedge.
const INNER_SHRUB: f32 = 1.2;
const WATER: Color = Color::of('b');
const SHALLOWS: Color = Color::of('B');
const BANK: Color = Color::of('s');

pub fn draw(canvas: &mut Canvas, layout: &GardenLayout, garden: &Garden, season: Season) {
    let colors = season.colors();
    if garden.wraps {
        draw_open_edges(canvas, layout);
    } else {
        draw_hedge(canvas, layout, season);
    }
    draw_lawn(canvas, layout, colors);
    // On a tiny cell a weed could pass for food.
    if !layout.is_tiny() {
        draw_weeds(canvas, layout, garden.size, season);
    }
    if !garden.wraps {
        let shadow = 2.0 * layout.pixel;
        canvas.fill(Rect { h: shadow, ..layout.lawn }, colors.shadow);
        canvas.fill(Rect { w: shadow / 2.0, ..layout.lawn }, colors.shadow);
    }
    draw_ponds(canvas, layout, garden, season);
    for cell in garden.cells_of(Tile::Door) {
        let door = if garden.are_doors_open { "snake.door.open" } else { "snake.door.shut" };
        layout.put(canvas, door, layout.center(cell));
    }
    let shrubs = shrubs(season);
    for cell in garden.cells_of(Tile::Hedge) {
        let shrub = shrubs[scatter(cell) as usize % shrubs.len()];
        canvas.sprite_at(shrub, layout.center(cell), INNER_SHRUB * layout.lattice.side / shrub.size().x);
    }
    let rock = season.version_of(&format!("rock-{}", layout.size_name()));
    garden.rocks().iter().for_each(|&corner| draw_rock(canvas, layout, rock, corner, colors));
}

/// Along a cell's row and column, to line up a tiny snake by.
pub fn draw_crosshair(canvas: &mut Canvas, layout: &GardenLayout, cell: Cell) {
    let Rect { x, y, w, h } = layout.rect(cell);
    canvas.fill(Rect { x, w, ..layout.lawn }, CROSSHAIR);
    canvas.fill(Rect { y, h, ..layout.lawn }, CROSSHAIR);
}

/// The same for a place every time, and with no pattern.
fn scatter(cell: Cell) -> u64 {
    stable_hash([cell.x as u8, cell.y as u8, (cell.x * cell.y) as u8]) >> 16
}

/// Squares of `side` from the top left of `area`, enough to cover it.
fn tiles(area: Rect, side: f32) -> impl Iterator<Item = (Cell, Rect)> {
    let lattice = Lattice { origin: area.point(), side };
    let last = lattice.cell_at(area.point() + area.size());
    Size::new(last.x + 1, last.y + 1).cells().map(move |cell| (cell, lattice.rect(cell)))
}

fn draw_lawn(canvas: &mut Canvas, layout: &GardenLayout, colors: GroundColors) {
    canvas.fill(layout.lawn, colors.grass);
    let checks = Sprite::named("snake.checks").tinted(colors.checks);
    canvas.clipped(layout.lawn, |canvas| {
        tiles(layout.lawn, checks.size().x * layout.lattice.side)
            .for_each(|(_, tile)| canvas.sprite(checks, tile));
    });
}

fn draw_weeds(canvas: &mut Canvas, layout: &GardenLayout, size: Size, season: Season) {
    let weeds = ["tuft", "weed"].map(|weed| season.version_of(weed));
    for cell in size.cells() {
        if let Some(&weed) = weeds.get((scatter(cell) % CELLS_PER_WEED) as usize) {
            let offset = vec2((cell.y % 3 + 2) as f32, (cell.x % 3 + 2) as f32) * layout.pixel;
            let corner = layout.rect(cell).point() + offset;
            layout.stamp(canvas, weed, corner + weed.size() * layout.pixel / 2.0);
        }
    }
}

fn shrubs(season: Season) -> [Sprite; 2] {
    ["shrub", "shrub-in-flower"].map(|shrub| season.version_of(shrub))
}

/// In layers from the outline inwards, so that their cells join.
fn draw_ponds(canvas: &mut Canvas, layout: &GardenLayout, garden: &Garden, season: Season) {
    let is_pond = |cell| garden.tile(cell) == Some(Tile::Pond);
    let cells: Vec<Cell> = garden.cells_of(Tile::Pond).collect();
    for (color, margin) in [(INK, 0.0), (BANK, 1.0), (SHALLOWS, 3.0), (WATER, 5.0)] {
        let margin = margin * layout.pixel;
        for &cell in &cells {
            let span = |other: Cell| layout.rect(cell).combine_with(layout.rect(other)).inset(margin);
            let [right, below] = [cell.step(Dir::Right), cell.step(Dir::Down)];
            canvas.fill(span(if is_pond(right) { right } else { cell }), color);
            if is_pond(below) {
                let corner = below.step(Dir::Right);
                canvas.fill(span(if is_pond(right) && is_pond(corner) { corner } else { below }), color);
            }
        }
    }
    let afloat = match season {
        Season::Winter => ["snake.floe", "garden.snow.1"],
        // A lotus could pass for a peach.
        _ => ["garden.pad.0", "garden.pad.1"],
    };
    for &cell in cells.iter().filter(|_| !layout.is_tiny()) {
        if let Some(&thing) = afloat.get(scatter(cell) as usize % (2 * afloat.len())) {
            layout.put(canvas, thing, layout.center(cell));
        }
    }
}

/// Overlapping shrubs, whose inner sides the lawn will cover.
fn draw_hedge(canvas: &mut Canvas, layout: &GardenLayout, season: Season) {
    let shrubs = shrubs(season);
    let thickness = (layout.outer.size() - layout.lawn.size()).min_element() / 2.0;
    let side = (thickness / SHRUB_SHOWN).max(1.0);
    let row = layout.lawn.inset(side / 2.0 - thickness);
    let gaps = (row.size() / (side * SHRUB_SPACING)).ceil().max(Vec2::ONE);
    let places = Size::new(gaps.x as i32 + 1, gaps.y as i32 + 1);
    let is_on_edge = |place: &Cell| Dir::ALL.iter().any(|&dir| !places.contains(place.step(dir)));
    for place in places.cells().filter(is_on_edge) {
        let shrub = shrubs[scatter(place) as usize % shrubs.len()];
        canvas.sprite_at(shrub, row.point() + point(place) / gaps * row.size(), side / shrub.size().x);
    }
    canvas.fill(layout.lawn.inset(-layout.pixel), INK);
}

/// No hedge, but arrows that lead out on every side.
fn draw_open_edges(canvas: &mut Canvas, layout: &GardenLayout) {
    canvas.rounded(layout.outer, OPEN_EDGE);
    let chevron = Sprite::named("snake.chevron");
    let margin = layout.lawn.x - layout.outer.x;
    let size = layout.lawn.size();
    for dir in Dir::ALL {
        let way = toward(dir);
        let middle = layout.lawn.center() + way * (size + margin) / 2.0;
        for along in [-0.375, -0.125, 0.125, 0.375] {
            canvas.sprite_at(chevron.facing(dir), middle + way.perp() * size * along, 1.0);
        }
    }
}

/// Its bed of raked sand shows exactly which cells it takes.
fn draw_rock(canvas: &mut Canvas, layout: &GardenLayout, rock: Sprite, corner: Cell, colors: GroundColors) {
    let far_corner = Cell::new(corner.x + ROCK_SIDE - 1, corner.y + ROCK_SIDE - 1);
    let bed = layout.rect(corner).combine_with(layout.rect(far_corner));
    let sand = bed.inset(layout.pixel);
    canvas.rounded(bed, colors.sand_edge);
    canvas.rounded(sand, colors.sand);
    for row in (2..ROCK_SIDE * layout.cell_pixels - 2).step_by(3) {
        canvas.fill(
            Rect { h: layout.pixel, ..sand }.offset(Vec2::Y * row as f32 * layout.pixel),
            colors.raked_sand,
        );
    }
    layout.stamp(canvas, rock, bed.center());
}
