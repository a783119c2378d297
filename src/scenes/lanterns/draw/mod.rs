//! Draws a room: the ground, the rafts, and then whatever stands on them.

mod figures;
mod ground;
pub mod marks;
pub mod miniature;
mod rafts;

use crate::kit::play::Snapshot;
use crate::rules::grid::Size;
use crate::rules::lanterns::cells::Cells;
use crate::rules::lanterns::position::Position;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Lattice, Rect, Vec2, extent, point, rect_at, vec2};

/// The side of a cell, in pixels of the art.
const CELL: f32 = 16.0;
/// The wall round the room is this thick, in pixels. A row of houses stands along its top.
const RIM: f32 = 4.0;

/// Where a room lies on the screen. Its methods measure places in cells.
#[derive(Clone, Copy, Default)]
pub struct Board {
    pub lattice: Lattice,
}

impl Board {
    pub fn fitted(canvas: &Canvas, size: Size, area: Rect) -> Self {
        let art = extent(size) * CELL + vec2(2.0 * RIM, CELL + RIM);
        let rect = canvas.screen.fit(art, area);
        let pixel = rect.w / art.x;
        Self { lattice: Lattice { origin: rect.point() + vec2(RIM, CELL) * pixel, side: CELL * pixel } }
    }

    /// Returns the side of one pixel of the art, in dots.
    pub fn pixel(self) -> f32 {
        self.lattice.side / CELL
    }

    pub fn rect(self, corner: Vec2, size: Vec2) -> Rect {
        rect_at(self.lattice.origin + corner * self.lattice.side, size * self.lattice.side)
    }

    /// Returns the rectangle of a piece or a raft.
    pub fn rect_of(self, shape: Cells) -> Rect {
        let bounds = shape.bounds();
        self.rect(point(bounds.first), extent(bounds.size()))
    }

    /// Draws a sprite at the art's scale, centred on a point.
    fn stamp(self, canvas: &mut Canvas, sprite: impl Into<Sprite>, center: Vec2) {
        canvas.sprite_at(sprite, center, self.pixel());
    }

    /// `seconds` is the ambient time.
    pub fn draw(self, canvas: &mut Canvas, snapshot: &Snapshot<Position>, seconds: f32) {
        let picture = Picture { board: self, snapshot, seconds };
        ground::draw(canvas, &picture);
        rafts::draw(canvas, &picture);
        figures::draw(canvas, &picture);
        rafts::draw_anchors(canvas, &picture);
        if let Some(won_for) = snapshot.won_for {
            marks::draw_celebration(
                canvas,
                self.rect(Vec2::ZERO, extent(snapshot.to.room.size)),
                self,
                won_for,
            );
        }
    }
}

/// One frame of a room.
struct Picture<'a> {
    board: Board,
    snapshot: &'a Snapshot<'a, Position>,
    seconds: f32,
}

impl Picture<'_> {
    /// Returns where a shape is on its way between two places.
    fn between(&self, from: Cells, to: Cells) -> Rect {
        let start = self.board.rect_of(from);
        start.offset((self.board.rect_of(to).point() - start.point()) * self.snapshot.progress)
    }

    /// Returns where something that lies still at `cells` is drawn, since a raft may be carrying it there.
    fn carried_to(&self, cells: Cells) -> Rect {
        let rect = self.board.rect_of(cells);
        match self.rafts().find(|(_, to)| to.covers(cells)) {
            Some((from, to)) => rect.offset(self.between(from, to).point() - self.board.rect_of(to).point()),
            None => rect,
        }
    }

    /// Lists each raft as it was and as it will be.
    fn rafts(&self) -> impl Iterator<Item = (Cells, Cells)> {
        let Snapshot { from, to, .. } = self.snapshot;
        from.layout.rafts.into_iter().zip(to.layout.rafts).filter(|(_, to)| !to.is_empty())
    }

    fn is_moving(&self) -> bool {
        self.snapshot.progress < 1.0
    }

    /// Returns 0 or 1 in turn, for an animation of two frames. `phase` keeps neighbours out of step.
    fn flicker(&self, rate: f32, phase: i32) -> i32 {
        ((self.seconds * rate) as i32 + phase).rem_euclid(2)
    }
}

/// Draws a position at rest, as large as fits.
pub fn draw_still(canvas: &mut Canvas, area: Rect, position: &Position) {
    let snapshot =
        Snapshot { from: position, to: position, progress: 1.0, bump: None, hint: None, won_for: None };
    Board::fitted(canvas, position.room.size, area).draw(canvas, &snapshot, 0.0);
}
