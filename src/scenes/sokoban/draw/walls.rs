//! Draws the walls of a room, and the rock of a cave.

use std::array::from_fn;
use std::sync::LazyLock;

use super::terrain::{VisibleTerrain, variety};
use super::{SHADOW, TILE, sprite};
use crate::rules::grid::{Cell, Dir};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, point, vec2};
use crate::ui::theme::Color;

/// In cells.
const SHADOW_OFFSET: Vec2 = vec2(2.0 / TILE, 3.0 / TILE);
const LAMPLIGHT: Color = Color::of('Y').faded(0.2);
const QUARTER: f32 = TILE / 2.0;
/// One wall in this many that faces the player has an ornament.
const TRIM_RARITY: usize = 4;
/// A rock tile's number when all four of its cells are rock.
const SOLID: usize = 15;
/// One solid tile in this many has crystal or ore in it.
const VEIN_RARITY: usize = 9;
/// One rock face in this many has a lamp.
const LAMP_RARITY: usize = 6;

/// Two cuts of each, by their number less one.
static ROCKS: LazyLock<[[Sprite; 2]; SOLID]> =
    LazyLock::new(|| from_fn(|index| from_fn(|cut| sprite(&format!("rock.{}.{cut}", index + 1)))));

/// A setting's walls are one picture of a block of two cells by two. Each quarter of a wall is a piece of that.
pub(super) fn draw_walls(canvas: &mut Canvas, terrain: &VisibleTerrain) {
    let block = terrain.setting().art("walls");
    let trim = terrain.setting().art("trim");
    let lattice = terrain.lattice;
    let walls = || terrain.cells(0).filter(|&cell| terrain.is_wall(cell));
    if terrain.is_detailed() {
        walls().for_each(|cell| canvas.fill(lattice.rect(cell).offset(SHADOW_OFFSET * lattice.side), SHADOW));
    }
    for cell in walls() {
        let rect = lattice.rect(cell);
        for quarter in [Cell::new(0, 0), Cell::new(1, 0), Cell::new(0, 1), Cell::new(1, 1)] {
            let piece = point(piece_for(terrain, cell, quarter)) * QUARTER;
            let at = rect.point() + point(quarter) * rect.w / 2.0;
            let place = Rect::new(at.x, at.y, rect.w / 2.0, rect.h / 2.0);
            canvas.sprite(block.part(Rect::new(piece.x, piece.y, QUARTER, QUARTER)), place);
        }
        // With an ornament, a wall that stands alone would pass for a box.
        let is_pillar = Dir::ALL.into_iter().all(|dir| !terrain.is_wall(cell.step(dir)));
        if !is_pillar && !terrain.is_wall(cell.step(Dir::Down)) && variety(cell).is_multiple_of(TRIM_RARITY) {
            canvas.sprite(trim, rect);
        }
    }
}

/// The piece's column and row in the block: at its edge where the wall ends, and else in its middle.
fn piece_for(terrain: &VisibleTerrain, cell: Cell, quarter: Cell) -> Cell {
    let across = [Dir::Left, Dir::Right][quarter.x as usize];
    let along = [Dir::Up, Dir::Down][quarter.y as usize];
    let ends_along = !terrain.is_wall(cell.step(along));
    // A neighbour that shows its face here is lower than this top, which therefore needs an edge.
    let is_beside_a_face =
        along == Dir::Down && !ends_along && !terrain.is_wall(cell.step(across).step(along));
    let ends_across = is_beside_a_face || !terrain.is_wall(cell.step(across));
    let column = if ends_across { 3 * quarter.x } else { 2 - quarter.x };
    let row = if ends_along { 3 * quarter.y } else { 2 - quarter.y };
    Cell::new(column, row)
}

pub(super) fn draw_rock(canvas: &mut Canvas, terrain: &VisibleTerrain) {
    let side = terrain.lattice.side;
    if terrain.is_detailed() {
        draw_lamplight(canvas, terrain);
        for tile in rock_tiles(terrain).filter(|tile| tile.number != SOLID) {
            canvas.sprite(tile.art.tinted(SHADOW), tile.rect.offset(SHADOW_OFFSET * side));
        }
    }
    let veins = ["crystal", "ore"].map(sprite);
    for tile in rock_tiles(terrain) {
        canvas.sprite(tile.art, tile.rect);
        if tile.number == SOLID && tile.variety.is_multiple_of(VEIN_RARITY) {
            canvas.sprite_at(veins[tile.variety % veins.len()], tile.rect.center(), side / TILE);
        }
    }
    if terrain.is_detailed() {
        let lamp = terrain.setting().art("trim");
        lamps(terrain).for_each(|cell| canvas.sprite(lamp, terrain.lattice.rect(cell)));
    }
}

/// A pool on the floor under each lamp.
fn draw_lamplight(canvas: &mut Canvas, terrain: &VisibleTerrain) {
    let light = terrain.setting().art("light").tinted(LAMPLIGHT);
    let zoom = terrain.lattice.side / TILE;
    let inside = terrain.bounds().inset(terrain.lattice.side / 2.0);
    canvas.clipped(inside, |canvas| {
        for cell in lamps(terrain) {
            let center = terrain.lattice.between(cell, cell.step(Dir::Down), 0.5).center();
            canvas.sprite_at(light, center, zoom * 3.0);
            canvas.sprite_at(light, center, zoom * 1.8);
        }
    });
}

fn lamps(terrain: &VisibleTerrain) -> impl Iterator<Item = Cell> {
    let is_face = |&cell: &Cell| terrain.is_wall(cell) && terrain.is_floor(cell.step(Dir::Down));
    terrain.cells(1).filter(|&cell| variety(cell).is_multiple_of(LAMP_RARITY)).filter(is_face)
}

/// It lies over a cell's top left corner, and is chosen by the four cells that meet there.
struct RockTile {
    number: usize,
    variety: usize,
    art: Sprite,
    rect: Rect,
}

fn rock_tiles(terrain: &VisibleTerrain) -> impl Iterator<Item = RockTile> {
    let rocks = &*ROCKS;
    let lattice = terrain.lattice;
    terrain.cells(1).filter_map(move |corner| {
        let is_rock = |bit: i32| terrain.is_wall(Cell::new(corner.x - 1 + bit % 2, corner.y - 1 + bit / 2));
        let number: usize = (0..4).map(|bit| usize::from(is_rock(bit)) << bit).sum();
        let variety = variety(corner);
        let art = rocks[number.checked_sub(1)?][variety % 2];
        let rect = lattice.rect(corner).offset(Vec2::splat(-lattice.side / 2.0));
        Some(RockTile { number, variety, art, rect })
    })
}
