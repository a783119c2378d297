//! Draws what never moves: floor, goals and walls.

use super::{Orientation, Projection, Setting, TILE, bounds, is_flat, sprite, walls};
use crate::rules::grid::{Cell, Region, Size};
use crate::rules::sokoban::{Level, Square};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Lattice, Rect, point};
use crate::ui::theme::{Color, INK, VERMILION};

/// Over every other square of bare earth, so that pushes can be counted.
const CAVE_CHECKS: Color = Color::of('D').faded(0.14);
const MOST_CELLS_IN_DETAIL: f32 = 1200.0;
/// A setting's floor is a strip of so many tiles. Even ones lie on even cells, so that a floor can be chequered.
const FLOOR_TILES: usize = 4;

/// Any grid of squares.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub size: Size,
    /// Row by row.
    pub squares: &'a [Square],
    pub setting: Setting,
}

impl<'a> Terrain<'a> {
    pub fn of(level: &'a Level, setting: Setting) -> Self {
        Self { size: level.map().size(), squares: level.map().squares(), setting }
    }

    /// Any cell may be asked about.
    pub fn square(self, cell: Cell) -> Square {
        if self.size.contains(cell) { self.squares[self.size.index(cell)] } else { Square::EMPTY }
    }

    /// Round the part that can be walked on.
    pub fn floor_bounds(self) -> Region {
        let mut floor = self.size.cells().filter(|&cell| self.square(cell).is_floor());
        let first = floor.next().unwrap_or_default();
        floor.fold(Region::at(first), Region::including)
    }

    /// A cave's sealed pockets are drawn as rock, so that no route seems to lead through them.
    fn is_wall(self, cell: Cell) -> bool {
        match self.square(cell) {
            Square::Wall => true,
            Square::Outside { .. } => self.setting.is_cave && self.size.contains(cell),
            Square::Floor | Square::Goal => false,
        }
    }

    pub(super) fn flat_color(self, cell: Cell) -> Option<Color> {
        match self.square(cell) {
            Square::Goal => Some(VERMILION),
            Square::Floor => Some(self.setting.floor_color),
            _ => self.is_wall(cell).then_some(self.setting.wall_color),
        }
    }

    pub fn draw(self, canvas: &mut Canvas, projection: impl Into<Projection>) {
        if canvas.is_discarded {
            return;
        }
        let Projection { lattice, orientation } = projection.into();
        let size = orientation.size_on_screen(self.size);
        let clip = canvas.clip();
        let first = lattice.cell_at(clip.point());
        let last = lattice.cell_at(clip.point() + clip.size());
        let visible = VisibleTerrain {
            terrain: self,
            lattice,
            orientation,
            first: Cell::new(first.x.max(0), first.y.max(0)),
            last: Cell::new(last.x.min(size.width - 1), last.y.min(size.height - 1)),
        };
        if is_flat(canvas, lattice.side) {
            visible.draw_flat(canvas);
        } else if self.setting.is_plain {
            visible.draw_plain(canvas);
        } else if self.setting.is_cave {
            // Rock has ragged edges, and earth must show between them.
            canvas.fill(visible.bounds().inset(lattice.side / 2.0), self.setting.floor_color);
            visible.draw_ground(canvas);
            walls::draw_rock(canvas, &visible);
        } else {
            visible.draw_ground(canvas);
            walls::draw_walls(canvas, &visible);
        }
    }
}

/// The part of a terrain that is on the screen. Its cells are counted as they are shown.
pub(super) struct VisibleTerrain<'a> {
    terrain: Terrain<'a>,
    pub lattice: Lattice,
    orientation: Orientation,
    first: Cell,
    last: Cell,
}

impl VisibleTerrain<'_> {
    pub fn setting(&self) -> Setting {
        self.terrain.setting
    }

    /// With many cells on the screen, fine detail costs most and shows least.
    pub fn is_detailed(&self) -> bool {
        let span = point(self.last) - point(self.first);
        span.x * span.y <= MOST_CELLS_IN_DETAIL
    }

    pub fn bounds(&self) -> Rect {
        bounds(self.orientation.size_on_screen(self.terrain.size), self.lattice)
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.terrain.is_wall(self.orientation.cell_on_board(cell))
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.square(cell).is_floor()
    }

    fn square(&self, cell: Cell) -> Square {
        self.terrain.square(self.orientation.cell_on_board(cell))
    }

    /// Row by row, with `extra` more to the right and below.
    pub fn cells(&self, extra: i32) -> impl Iterator<Item = Cell> {
        let Self { first, last, .. } = *self;
        (first.y..=last.y + extra).flat_map(move |y| (first.x..=last.x + extra).map(move |x| Cell::new(x, y)))
    }

    fn draw_flat(&self, canvas: &mut Canvas) {
        let color = |cell| self.terrain.flat_color(self.orientation.cell_on_board(cell));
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

    /// Chequered, so that squares can be counted.
    fn draw_plain(&self, canvas: &mut Canvas) {
        let Setting { wall_color, floor_color, .. } = self.setting();
        for cell in self.cells(0).filter(|&cell| self.is_wall(cell) || self.is_floor(cell)) {
            let rect = self.lattice.rect(cell);
            canvas.fill(rect, if self.is_wall(cell) { wall_color } else { floor_color });
            if self.is_floor(cell) && (cell.x + cell.y) % 2 == 0 {
                canvas.fill(rect, INK.faded(0.08));
            }
            if self.square(cell) == Square::Goal {
                canvas.sprite(sprite("goal"), rect);
            }
        }
    }

    fn draw_ground(&self, canvas: &mut Canvas) {
        let floors = self.setting().art("floor");
        let goal = sprite("goal");
        let has_floor_tiles = self.is_detailed() || !self.setting().is_cave;
        for cell in self.cells(0) {
            let rect = self.lattice.rect(cell);
            let tile = (2 * variety(cell) + (cell.x + cell.y) as usize % 2) % FLOOR_TILES;
            let floor = floors.part(Rect::new(tile as f32 * TILE, 0.0, TILE, TILE));
            match self.square(cell) {
                Square::Floor if has_floor_tiles => {
                    canvas.sprite(floor, rect);
                    if self.setting().is_cave && (cell.x + cell.y) % 2 == 0 {
                        canvas.fill(rect, CAVE_CHECKS);
                    }
                }
                Square::Floor | Square::Wall => {}
                Square::Goal => {
                    canvas.sprite(floor, rect);
                    canvas.sprite(goal, rect);
                }
                Square::Outside { has_goal, has_box } => {
                    if has_goal {
                        canvas.sprite(goal, rect);
                    }
                    if has_box {
                        canvas.sprite(self.setting().box_sprite(), rect);
                    }
                }
            }
        }
    }
}

/// A hash of the cell, to choose among tiles with no visible pattern.
pub(super) fn variety(cell: Cell) -> usize {
    let mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 16) as usize
}
