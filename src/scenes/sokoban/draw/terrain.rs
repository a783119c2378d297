//! Draws what never moves: floor, goals, and the walls of a room or the rock of a cave.

use std::array::from_fn;
use std::sync::LazyLock;

use super::{SHADOW, TILE, bounds, is_flat, sprite};
use crate::rules::grid::{Cell, Size};
use crate::rules::sokoban::{Level, Square};
use crate::scenes::sokoban::is_cave;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, Vec2, point, vec2};
use crate::ui::theme::{Color, SLATE, VERMILION};

const MOST_CELLS_IN_DETAIL: f32 = 1200.0;
/// In cells.
const SHADOW_OFFSET: Vec2 = vec2(2.0 / TILE, 3.0 / TILE);
const PAVING: Color = Color::of('T');
const EARTH: Color = Color::of('t');
pub const ROOF: Color = Color::of('j');
/// A wall tile's number when all four of its cells are wall.
const SOLID: usize = 15;
/// One solid tile in this many has something growing on it.
const GROWTH_RARITY: usize = 7;

struct Tiles {
    /// By their number less one.
    walls: [Sprite; SOLID],
    rocks: [[Sprite; 2]; SOLID],
    paving: [Sprite; 4],
    earth: [Sprite; 4],
    growths: [Sprite; 3],
    goal: Sprite,
    spare_box: Sprite,
}

static TILES: LazyLock<Tiles> = LazyLock::new(|| Tiles {
    walls: from_fn(|index| sprite(&format!("wall.{}", index + 1))),
    rocks: from_fn(|index| from_fn(|cut| sprite(&format!("rock.{}.{cut}", index + 1)))),
    paving: from_fn(|index| sprite(&format!("paving.{index}"))),
    earth: from_fn(|index| sprite(&format!("earth.{index}"))),
    growths: ["crystal", "mushrooms", "moss"].map(sprite),
    goal: sprite("goal"),
    spare_box: sprite("box"),
});

#[derive(Clone, Copy, PartialEq)]
pub enum Tileset {
    Room,
    Cave,
}

/// Any grid of squares.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub size: Size,
    /// Row by row.
    pub squares: &'a [Square],
    pub tileset: Tileset,
}

impl<'a> Terrain<'a> {
    pub fn of(level: &'a Level) -> Self {
        let tileset = if is_cave(level) { Tileset::Cave } else { Tileset::Room };
        Self { size: level.map().size(), squares: level.map().squares(), tileset }
    }

    /// Any cell may be asked about.
    pub fn square(self, cell: Cell) -> Square {
        if self.size.contains(cell) { self.squares[self.size.index(cell)] } else { Square::EMPTY }
    }

    pub fn draw(self, canvas: &mut Canvas, lattice: Lattice) {
        if canvas.is_discarded {
            return;
        }
        let clip = canvas.clip();
        let first = lattice.cell_at(clip.point());
        let last = lattice.cell_at(clip.point() + clip.size());
        let visible = VisibleTerrain {
            terrain: self,
            lattice,
            first: Cell::new(first.x.max(0), first.y.max(0)),
            last: Cell::new(last.x.min(self.size.width - 1), last.y.min(self.size.height - 1)),
        };
        if is_flat(canvas, lattice) {
            return visible.draw_flat(canvas);
        }
        visible.draw_ground(canvas);
        if visible.is_detailed() {
            visible.draw_shadows(canvas);
        }
        visible.draw_walls(canvas);
    }
}

/// The part of a terrain that is on the screen.
struct VisibleTerrain<'a> {
    terrain: Terrain<'a>,
    lattice: Lattice,
    first: Cell,
    last: Cell,
}

impl VisibleTerrain<'_> {
    fn is_cave(&self) -> bool {
        self.terrain.tileset == Tileset::Cave
    }

    /// With many cells on the screen, fine detail costs most and shows least.
    fn is_detailed(&self) -> bool {
        let span = point(self.last) - point(self.first);
        span.x * span.y <= MOST_CELLS_IN_DETAIL
    }

    /// A cave's sealed pockets are drawn as rock, so that no route seems to lead through them.
    fn is_wall(&self, cell: Cell) -> bool {
        match self.terrain.square(cell) {
            Square::Wall => true,
            Square::Outside { .. } => self.is_cave() && self.terrain.size.contains(cell),
            Square::Floor | Square::Goal => false,
        }
    }

    /// Row by row, with `extra` more to the right and below.
    fn cells(&self, extra: i32) -> impl Iterator<Item = Cell> {
        let Self { first, last, .. } = *self;
        (first.y..=last.y + extra).flat_map(move |y| (first.x..=last.x + extra).map(move |x| Cell::new(x, y)))
    }

    fn draw_flat(&self, canvas: &mut Canvas) {
        let floor = if self.is_cave() { EARTH } else { PAVING };
        let wall = if self.is_cave() { SLATE } else { ROOF };
        let color = |cell| match self.terrain.square(cell) {
            Square::Goal => Some(VERMILION),
            Square::Floor => Some(floor),
            _ => self.is_wall(cell).then_some(wall),
        };
        let mut start = self.first;
        for cell in self.cells(0) {
            start = if cell.x == self.first.x { cell } else { start };
            let next = Cell::new(cell.x + 1, cell.y);
            if cell.x == self.last.x || color(next) != color(cell) {
                let run = self.lattice.rect(start).combine_with(self.lattice.rect(cell));
                if let Some(color) = color(cell) {
                    canvas.fill(run, color);
                }
                start = next;
            }
        }
    }

    fn draw_ground(&self, canvas: &mut Canvas) {
        let tiles = &*TILES;
        if self.is_cave() {
            // Rock has ragged edges, and earth must show between them.
            canvas.fill(bounds(self.terrain.size, self.lattice).inset(self.lattice.side / 2.0), EARTH);
        }
        let floors = if self.is_cave() { &tiles.earth } else { &tiles.paving };
        let has_floor_tiles = self.is_detailed() || !self.is_cave();
        for cell in self.cells(0) {
            let rect = self.lattice.rect(cell);
            let floor = floors[variety(cell) % floors.len()];
            match self.terrain.square(cell) {
                Square::Floor if has_floor_tiles => canvas.sprite(floor, rect),
                Square::Floor | Square::Wall => {}
                Square::Goal => {
                    canvas.sprite(floor, rect);
                    canvas.sprite(tiles.goal, rect);
                }
                Square::Outside { has_goal, has_box } => {
                    if has_goal {
                        canvas.sprite(tiles.goal, rect);
                    }
                    if has_box {
                        canvas.sprite(tiles.spare_box, rect);
                    }
                }
            }
        }
    }

    fn draw_shadows(&self, canvas: &mut Canvas) {
        self.for_wall_tiles(|_, number, tile, rect| {
            if number != SOLID {
                canvas.sprite(tile.tinted(SHADOW), rect.offset(SHADOW_OFFSET * self.lattice.side));
            }
        });
    }

    fn draw_walls(&self, canvas: &mut Canvas) {
        let growths = &TILES.growths;
        let zoom = self.lattice.side / TILE;
        self.for_wall_tiles(|corner, number, tile, rect| {
            canvas.sprite(tile, rect);
            if self.is_cave() && number == SOLID && variety(corner).is_multiple_of(GROWTH_RARITY) {
                canvas.sprite_at(growths[variety(corner) % growths.len()], rect.center(), zoom);
            }
        });
    }

    /// A wall tile lies over a cell's top left corner, and is chosen by the four cells that meet there.
    fn for_wall_tiles(&self, mut visit: impl FnMut(Cell, usize, Sprite, Rect)) {
        let tiles = &*TILES;
        let side = self.lattice.side;
        for corner in self.cells(1) {
            let is_wall = |bit: i32| self.is_wall(Cell::new(corner.x - 1 + bit % 2, corner.y - 1 + bit / 2));
            let number: usize = (0..4).map(|bit| usize::from(is_wall(bit)) << bit).sum();
            let Some(index) = number.checked_sub(1) else { continue };
            let tile =
                if self.is_cave() { tiles.rocks[index][variety(corner) % 2] } else { tiles.walls[index] };
            let at = self.lattice.origin + (point(corner) - 0.5) * side;
            visit(corner, number, tile, Rect::new(at.x, at.y, side, side));
        }
    }
}

/// A hash of the cell, to choose among tiles with no visible pattern.
fn variety(cell: Cell) -> usize {
    let mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 16) as usize
}
