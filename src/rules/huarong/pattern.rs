//! A position in one word, for searching: which shapes stand where, but not who they are.

use super::piece::{BOARD, EXIT, Piece, Shape};
use crate::rules::job::wire;

/// A set of cells, one bit each, row by row.
type Cells = u64;

const ROW: u32 = BOARD.width as u32;
const AREA: u32 = BOARD.area() as u32;
const ALL: Cells = (1 << AREA) - 1;
const LEFT_COLUMN: Cells = 0x11111;
const RIGHT_COLUMN: Cells = 0x88888;

/// Three sets of cells side by side: those under any piece, under a wide one, and under a tall one.
///
/// So a slide is two exclusive ors, and a mirror image is each four bits reversed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(u64);

wire!(struct Pattern { 0 });

/// How far a piece goes at the cost of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// Any distance, round corners too.
    Moves,
    /// One cell.
    Steps,
}

impl Pattern {
    pub fn of(pieces: &[Piece]) -> Self {
        pieces.iter().fold(Self(0), |pattern, piece| pattern.toggled(piece.shape, BOARD.index(piece.at)))
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn pieces(self) -> Vec<Piece> {
        let of_shape =
            |shape| indices(self.corners(shape)).map(move |at| Piece { shape, at: BOARD.cell(at) });
        Shape::ALL.into_iter().flat_map(of_shape).collect()
    }

    pub fn is_solved(self) -> bool {
        let escaped = stamp(Shape::Big) << BOARD.index(EXIT);
        self.0 & escaped == escaped
    }

    pub fn mirrored(self) -> Self {
        const EVEN_BITS: u64 = 0x5555_5555_5555_5555;
        const EVEN_PAIRS: u64 = 0x3333_3333_3333_3333;
        let swapped = (self.0 & EVEN_BITS) << 1 | (self.0 >> 1) & EVEN_BITS;
        Self((swapped & EVEN_PAIRS) << 2 | (swapped >> 2) & EVEN_PAIRS)
    }

    /// With one more piece, if it fits with its top left on cell number `at`.
    pub fn with(self, shape: Shape, at: usize) -> Option<Self> {
        (room_for(shape, self.empty()) >> at & 1 == 1).then(|| self.toggled(shape, at))
    }

    pub fn is_empty_at(self, at: usize) -> bool {
        self.empty() >> at & 1 == 1
    }

    /// Calls `visit` with the cell numbers from and to which a piece can go, and the pattern that results.
    #[inline]
    pub fn for_each_slide(self, metric: Metric, mut visit: impl FnMut(usize, usize, Pattern)) {
        // Spelt out, so that each shape's masks are folded into constants.
        self.slide_shape(Shape::Small, metric, &mut visit);
        self.slide_shape(Shape::Upright, metric, &mut visit);
        self.slide_shape(Shape::Lying, metric, &mut visit);
        self.slide_shape(Shape::Big, metric, &mut visit);
    }

    #[inline(always)]
    fn slide_shape(self, shape: Shape, metric: Metric, visit: &mut impl FnMut(usize, usize, Pattern)) {
        for from in indices(self.corners(shape) & loose(shape, self.empty())) {
            let lifted = self.toggled(shape, from);
            let room = room_for(shape, lifted.empty());
            let mut reached = 1 << from;
            let mut wider = spread(1 << from) & room;
            while metric == Metric::Moves && wider != reached {
                reached = wider;
                wider = spread(wider) & room;
            }
            for to in indices(wider ^ 1 << from) {
                visit(from, to, lifted.toggled(shape, to));
            }
        }
    }

    fn toggled(self, shape: Shape, at: usize) -> Self {
        Self(self.0 ^ stamp(shape) << at)
    }

    fn empty(self) -> Cells {
        !self.0 & ALL
    }

    /// The top left cells of the pieces of one shape. A line holds at most two long ones, end to end.
    #[inline(always)]
    fn corners(self, shape: Shape) -> Cells {
        let wide = self.0 >> AREA & ALL;
        let tall = self.0 >> (2 * AREA);
        let either = |cells: Cells, is_in: bool| if is_in { cells } else { !cells };
        let cells = self.0 & ALL & either(wide, shape.is_wide()) & either(tall, shape.is_tall());
        match shape {
            Shape::Small => cells,
            Shape::Upright => {
                let first = cells & !(cells << ROW);
                first | cells & first << (2 * ROW)
            }
            Shape::Lying => {
                let first = cells & !((cells & !RIGHT_COLUMN) << 1);
                first | cells & (first & LEFT_COLUMN) << 2
            }
            Shape::Big => cells & cells.wrapping_neg(),
        }
    }
}

/// The bits of a piece in the top left corner.
const fn stamp(shape: Shape) -> u64 {
    let row = if shape.is_wide() { 0b11 } else { 0b1 };
    let cells = if shape.is_tall() { row | row << ROW } else { row };
    cells * (1 | (shape.is_wide() as u64) << AREA | (shape.is_tall() as u64) << (2 * AREA))
}

/// The cells from which the shape's width is all `free`.
fn room_across(shape: Shape, free: Cells) -> Cells {
    if shape.is_wide() { free & free >> 1 & !RIGHT_COLUMN } else { free }
}

/// The cells from which the shape's height is all `free`.
fn room_down(shape: Shape, free: Cells) -> Cells {
    if shape.is_tall() { free & free >> ROW } else { free }
}

fn room_for(shape: Shape, free: Cells) -> Cells {
    room_down(shape, room_across(shape, free))
}

/// The top left cells at which a piece would have one whole side against `empty`.
#[inline(always)]
fn loose(shape: Shape, empty: Cells) -> Cells {
    let rows = room_across(shape, empty);
    let columns = room_down(shape, empty);
    let size = shape.size();
    let upright_sides = (columns & !RIGHT_COLUMN) << 1 | (columns & !LEFT_COLUMN) >> size.width;
    upright_sides | rows << ROW | rows >> (ROW * size.height as u32)
}

/// The cells and their neighbours, which may lie below the board.
fn spread(cells: Cells) -> Cells {
    cells | cells << ROW | cells >> ROW | (cells & !RIGHT_COLUMN) << 1 | (cells & !LEFT_COLUMN) >> 1
}

fn indices(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(lowest)
    })
}
