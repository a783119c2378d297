//! Draws the garden round its lawn: hedges, ponds, doors and rocks.

use super::lawn::{self, scatter};
use super::layout::{Art, GardenLayout};
use super::season::{GroundColors, Season};
use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::snake::{Garden, ROCK_SIDE, Tile};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, point, toward};
use crate::ui::theme::{Color, INK, LACQUER};

const CROSSHAIR: Color = Color::of('p').faded(0.28);
/// The path round a garden that has no hedge.
const OPEN_EDGE: Color = Color::of('t');
const KERB: Color = Color::of('o');
const CHEVRONS_A_SIDE: usize = 9;
/// As shares of a shrub's width: what shows beyond the lawn, and from one to the next.
const SHRUB_SHOWN: f32 = 0.65;
const SHRUB_SPACING: f32 = 0.75;
/// In cells. Neighbours overlap, and so make one hedge.
const INNER_SHRUB: f32 = 1.2;
/// It is a share of the width of its bed.
const ROCK_SHARE: f32 = 0.94;
/// From the middle of a cell to the stones on its shore, in cells.
const SHORE_REACH: f32 = 0.36;
const WATER: Color = Color::of('b');
const SHALLOWS: Color = Color::of('B');
const BANK: Color = Color::of('N');

pub fn draw(canvas: &mut Canvas, layout: &GardenLayout, garden: &Garden, season: Season) {
    let colors = season.colors();
    if garden.wraps {
        draw_open_edges(canvas, layout);
    } else {
        draw_hedge(canvas, layout, season);
    }
    lawn::draw(canvas, layout, season);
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
    let rock = season.version_of(if layout.art() == Art::Small { "rock-medium" } else { "rock-large" });
    garden.rocks().iter().for_each(|&corner| draw_rock(canvas, layout, rock, corner, colors));
}

/// Along a cell's row and column, to line up a tiny snake by.
pub fn draw_crosshair(canvas: &mut Canvas, layout: &GardenLayout, cell: Cell) {
    let Rect { x, y, w, h } = layout.rect(cell);
    canvas.fill(Rect { x, w, ..layout.lawn }, CROSSHAIR);
    canvas.fill(Rect { y, h, ..layout.lawn }, CROSSHAIR);
}

fn shrubs(season: Season) -> [Sprite; 2] {
    ["shrub", "shrub-in-flower"].map(|shrub| season.version_of(shrub))
}

/// In layers from the outline inwards, so that their cells join.
fn draw_ponds(canvas: &mut Canvas, layout: &GardenLayout, garden: &Garden, season: Season) {
    let is_pond = |cell| garden.tile(cell) == Some(Tile::Pond);
    let cells: Vec<Cell> = garden.cells_of(Tile::Pond).collect();
    for (color, margin) in [(BANK, 1.0), (SHALLOWS, 3.0), (WATER, 7.0)] {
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
        Season::Winter => ["snake.floe", "garden.snow.1", "town.ripple.0"],
        // A lotus could pass for a peach.
        _ => ["garden.pad.0", "garden.pad.1", "town.ripple.0"],
    };
    for &cell in cells.iter().filter(|_| !layout.is_tiny()) {
        let mut shores = Dir::ALL.into_iter().filter(|&dir| !is_pond(cell.step(dir))).peekable();
        let is_open_water = shores.peek().is_none();
        shores.for_each(|dir| draw_shore(canvas, layout, cell, dir));
        if let Some(&thing) = afloat.get(scatter(cell) as usize % afloat.len()).filter(|_| is_open_water) {
            layout.put(canvas, thing, layout.center(cell));
        }
    }
}

/// Boulders along one side of a pond's cell.
fn draw_shore(canvas: &mut Canvas, layout: &GardenLayout, cell: Cell, dir: Dir) {
    let way = layout.toward(dir) * layout.lattice.side;
    let stones = ["garden.bank.0", "garden.bank.1"].map(Sprite::named);
    let stone = stones[scatter(cell.step(dir)) as usize % stones.len()];
    let lie = if way.x == 0.0 { Dir::Right } else { Dir::Down };
    layout.put(canvas, stone.facing(lie), layout.center(cell) + way * SHORE_REACH);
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
    canvas.rounded(layout.outer, KERB);
    canvas.rounded(layout.outer.inset(1.0), OPEN_EDGE);
    canvas.fill(layout.lawn.inset(-layout.pixel), KERB);
    let chevron = Sprite::named("ui.chevron").tinted(LACQUER);
    let margin = layout.lawn.x - layout.outer.x;
    let size = layout.lawn.size();
    for dir in Dir::ALL {
        let way = toward(dir);
        let middle = layout.lawn.center() + way * (size + margin) / 2.0;
        for index in 0..CHEVRONS_A_SIDE {
            let along = (index as f32 + 0.5) / CHEVRONS_A_SIDE as f32 - 0.5;
            canvas.sprite_at(chevron.facing(dir), middle + way.perp() * size * along, 1.0);
        }
    }
}

/// Its shadow shows exactly which cells it takes.
fn draw_rock(canvas: &mut Canvas, layout: &GardenLayout, rock: Sprite, corner: Cell, colors: GroundColors) {
    let far_corner = Cell::new(corner.x + ROCK_SIDE - 1, corner.y + ROCK_SIDE - 1);
    let bed = layout.rect(corner).combine_with(layout.rect(far_corner));
    canvas.sprite(Sprite::named("snake.rock-bed").tinted(colors.shadow.faded(0.55)), bed);
    canvas.sprite_at(rock, bed.center(), ROCK_SHARE * bed.w / rock.size().x);
}
