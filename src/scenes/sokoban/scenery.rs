//! Draws what never moves: floor, goals, and the walls of a room or the rock of a cave.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::rules::grid::Cell;
use crate::rules::sokoban::{Level, Map, Square};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, Screen, Vec2, point, vec2};
use crate::ui::theme::{Color, INK, SLATE, VERMILION};

/// A cell's side in the sprites' own pixels.
pub const TILE: f32 = 16.0;
/// On a cell of fewer dots, or fewer device pixels, sprites turn to noise, and flat colours are drawn instead.
pub const LEGIBLE_SIDE: f32 = 5.0;
const LEGIBLE_PIXELS: f32 = 10.0;
const MOST_CELLS_IN_DETAIL: f32 = 1200.0;
pub const SHADOW: Color = INK.faded(0.25);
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

pub fn sprite(name: &str) -> Sprite {
    Sprite::named(&format!("sokoban.{name}"))
}

/// One box and a budget of pushes.
pub fn is_cave(level: &Level) -> bool {
    level.budget().is_some() && level.boxes().len() == 1
}

/// The board's size in cells.
pub fn extent(map: &Map) -> Vec2 {
    vec2(map.size().width as f32, map.size().height as f32)
}

/// The side of a cell, in dots, at which `extent` fills `room` and the art stays sharp.
///
/// Rather than leave a board at half the size that would fit, it allows three device pixels to two of the art's.
pub fn side_to_fit(screen: Screen, extent: Vec2, room: Vec2) -> f32 {
    let pixels = screen.zoom(extent, room) * screen.scale + 0.01;
    let unit = match pixels / TILE {
        ..1.0 => return screen.zoom(extent, room),
        ..2.0 => TILE / 2.0,
        _ => TILE,
    };
    (pixels / unit).floor() * unit / screen.scale
}

pub fn bounds(map: &Map, lattice: Lattice) -> Rect {
    let size = extent(map) * lattice.side;
    Rect::new(lattice.origin.x, lattice.origin.y, size.x, size.y)
}

/// A board of `extent` cells in the middle of `area`, on whole device pixels.
pub fn centered(screen: Screen, extent: Vec2, side: f32, area: Rect) -> Lattice {
    let origin = area.center() - extent * side / 2.0;
    Lattice { origin: (origin * screen.scale).round() / screen.scale, side }
}

pub fn is_flat(canvas: &Canvas, lattice: Lattice) -> bool {
    lattice.side < LEGIBLE_SIDE || lattice.side * canvas.screen.scale < LEGIBLE_PIXELS
}

pub fn draw(canvas: &mut Canvas, level: &Level, lattice: Lattice) {
    if canvas.is_discarded {
        return;
    }
    let (map, clip) = (level.map(), canvas.clip());
    let (first, last) = (lattice.cell_at(clip.point()), lattice.cell_at(clip.point() + clip.size()));
    let scenery = Scenery {
        map,
        lattice,
        is_cave: is_cave(level),
        first: Cell::new(first.x.max(0), first.y.max(0)),
        last: Cell::new(last.x.min(map.size().width - 1), last.y.min(map.size().height - 1)),
    };
    if is_flat(canvas, lattice) {
        return scenery.draw_flat(canvas);
    }
    // Fine detail goes when it would cost most and show least.
    let in_sight = point(scenery.last) - point(scenery.first);
    let is_close = in_sight.x * in_sight.y <= MOST_CELLS_IN_DETAIL;
    scenery.draw_ground(canvas, is_close);
    if is_close {
        scenery.draw_shadows(canvas);
    }
    scenery.draw_walls(canvas);
}

/// The part of a map that is in sight.
struct Scenery<'a> {
    map: &'a Map,
    lattice: Lattice,
    is_cave: bool,
    first: Cell,
    last: Cell,
}

impl Scenery<'_> {
    /// A cave's sealed pockets are drawn as rock, so that no route seems to lead through them.
    fn is_wall(&self, cell: Cell) -> bool {
        match self.map.square(cell) {
            Square::Wall => true,
            Square::Outside { .. } => self.is_cave && self.map.size().contains(cell),
            Square::Floor | Square::Goal => false,
        }
    }

    /// Row by row, with `extra` more to the right and below.
    fn cells(&self, extra: i32) -> impl Iterator<Item = Cell> {
        let (first, last) = (self.first, self.last);
        (first.y..=last.y + extra).flat_map(move |y| (first.x..=last.x + extra).map(move |x| Cell::new(x, y)))
    }

    fn draw_flat(&self, canvas: &mut Canvas) {
        let (floor, wall) = if self.is_cave { (EARTH, SLATE) } else { (PAVING, ROOF) };
        let color = |cell| match self.map.square(cell) {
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
                color(cell).into_iter().for_each(|color| canvas.fill(run, color));
                start = next;
            }
        }
    }

    fn draw_ground(&self, canvas: &mut Canvas, is_close: bool) {
        let tiles = &*TILES;
        if self.is_cave {
            // Rock has ragged edges, and earth must show between them.
            canvas.fill(bounds(self.map, self.lattice).inset(self.lattice.side / 2.0), EARTH);
        }
        let floors = if self.is_cave { &tiles.earth } else { &tiles.paving };
        for cell in self.cells(0) {
            let (has_floor, has_goal, has_box) = match self.map.square(cell) {
                Square::Wall => continue,
                Square::Floor => (is_close || !self.is_cave, false, false),
                Square::Goal => (true, true, false),
                Square::Outside { has_goal, has_box } => (false, has_goal, has_box),
            };
            let floor = floors[variety(cell) % floors.len()];
            for (is_there, sprite) in [(has_floor, floor), (has_goal, tiles.goal), (has_box, tiles.spare_box)]
            {
                if is_there {
                    canvas.sprite(sprite, self.lattice.rect(cell));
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
        let (growths, zoom) = (&TILES.growths, self.lattice.side / TILE);
        self.for_wall_tiles(|corner, number, tile, rect| {
            canvas.sprite(tile, rect);
            if self.is_cave && number == SOLID && variety(corner).is_multiple_of(GROWTH_RARITY) {
                canvas.sprite_at(growths[variety(corner) % growths.len()], rect.center(), zoom);
            }
        });
    }

    /// A wall tile lies over a cell's top left corner, and is chosen by the four cells that meet there.
    fn for_wall_tiles(&self, mut visit: impl FnMut(Cell, usize, Sprite, Rect)) {
        let (tiles, side) = (&*TILES, self.lattice.side);
        for corner in self.cells(1) {
            let is_wall = |bit: i32| self.is_wall(Cell::new(corner.x - 1 + bit % 2, corner.y - 1 + bit / 2));
            let number: usize = (0..4).map(|bit| usize::from(is_wall(bit)) << bit).sum();
            let Some(index) = number.checked_sub(1) else { continue };
            let tile =
                if self.is_cave { tiles.rocks[index][variety(corner) % 2] } else { tiles.walls[index] };
            let at = self.lattice.origin + (point(corner) - 0.5) * side;
            visit(corner, number, tile, Rect::new(at.x, at.y, side, side));
        }
    }
}

/// A number that stays with a cell and shows no pattern.
fn variety(cell: Cell) -> usize {
    let mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 16) as usize
}
