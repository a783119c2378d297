//! Leads the gap after a finger or the mouse. Tiles move on the press, and not on the release.

use crate::rules::grid::{Cell, Dir};
use crate::rules::jigsaw::Board;
use crate::save::Switch;
use crate::ui::input::{Phase, Pointer};
use crate::ui::layout::{Lattice, Vec2, extent, heading, point};

pub const HOVER: Switch = Switch { name: "numbers.hover", default: false };
/// A smaller board takes less travel of the mouse.
pub const SMALL_BOARD: Switch = Switch { name: "numbers.small-board", default: false };

/// How far past its edge, in tiles, a pointer goes before it has left a cell, so that a tremor moves nothing.
const STICKINESS: f32 = 0.12;
/// How often, in tiles, the line between two reports of a pointer is looked at.
const STRIDE: f32 = 0.1;
/// How far off the board, in tiles, a hovering mouse still leads the gap.
const HOVER_MARGIN: f32 = 0.6;

#[derive(Default)]
pub struct Tracer {
    trace: Option<Trace>,
}

struct Trace {
    pointer: u64,
    /// In tiles from the board's corner, and never outside it.
    at: Vec2,
    cell: Cell,
    /// The way that the press sent its tile, until the pointer leaves that cell.
    pressed_dir: Option<Dir>,
}

fn in_tiles(at: Vec2, lattice: Lattice) -> Vec2 {
    (at - lattice.origin) / lattice.side
}

fn kept_inside(at: Vec2, board: &Board) -> Vec2 {
    at.clamp(Vec2::ZERO, extent(board.size()))
}

impl Tracer {
    /// The cells that a pressed pointer has come to, in order. A new press takes over, as two thumbs take turns.
    pub fn follow(&mut self, pointer: Pointer, lattice: Lattice, board: &Board) -> Vec<Cell> {
        let at = in_tiles(pointer.at, lattice);
        if pointer.phase == Phase::Press {
            let cell = lattice.cell_at(pointer.at);
            let pressed_dir = board.run_from(cell).map(|(dir, _)| dir);
            let trace = Trace { pointer: pointer.id, at, cell, pressed_dir };
            self.trace = board.size().contains(cell).then_some(trace);
            return vec![cell];
        }
        if self.trace.as_ref().is_none_or(|trace| trace.pointer != pointer.id) {
            return Vec::new();
        }
        let cells =
            if pointer.phase == Phase::Cancel { Vec::new() } else { self.go_to(kept_inside(at, board)) };
        self.trace.take_if(|_| pointer.phase.is_end());
        cells
    }

    /// The same for a mouse with no button down. It picks the gap up by passing over it, so that
    /// coming from a button moves nothing.
    pub fn hover(&mut self, mouse: Vec2, lattice: Lattice, board: &Board) -> Vec<Cell> {
        let at = in_tiles(mouse, lattice);
        let inside = kept_inside(at, board);
        if self.trace.is_none() && lattice.cell_at(mouse) == board.gap() {
            self.trace = Some(Trace { pointer: Pointer::MOUSE, at, cell: board.gap(), pressed_dir: None });
        }
        let cells = self.go_to(inside);
        self.trace.take_if(|_| at.distance(inside) > HOVER_MARGIN);
        cells
    }

    pub fn let_go(&mut self) {
        self.trace = None;
    }

    fn go_to(&mut self, to: Vec2) -> Vec<Cell> {
        let Some(trace) = &mut self.trace else { return Vec::new() };
        let from = std::mem::replace(&mut trace.at, to);
        let strides = (from.distance(to) / STRIDE).ceil();
        let mut cells = Vec::new();
        for stride in 1..=strides as usize {
            let at = from.lerp(to, stride as f32 / strides);
            while let Some(dir) = way_out(trace.cell, at) {
                // Going after the tile that was pressed is dragging it, and must not bring it back.
                if trace.pressed_dir.take() == Some(dir) {
                    self.let_go();
                    return cells;
                }
                trace.cell = trace.cell.step(dir);
                cells.push(trace.cell);
            }
        }
        cells
    }
}

fn way_out(cell: Cell, at: Vec2) -> Option<Dir> {
    let offset = at - point(cell) - 0.5;
    (offset.abs().max_element() > 0.5 + STICKINESS).then(|| heading(offset))
}
