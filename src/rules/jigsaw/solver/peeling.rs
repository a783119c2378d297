//! A good line on any board: outer rows and columns are finished and frozen one by one, then the core.

use super::beam::Beam;
use crate::rules::grid::{Cell, Dir, Region, Size};
use crate::rules::jigsaw::board::{Board, GAP};
use crate::rules::task::Task;

const WIDEST_RETRY: usize = 1300;

/// What is left after peeling the short side that is farther from `keep`, unless this is a core.
fn peeled(mut region: Region, keep: Cell, core_side: i32) -> Option<Region> {
    let Size { width, height } = region.size();
    let (first, last, keep) = match width > height {
        true => (&mut region.first.x, &mut region.last.x, keep.x),
        false => (&mut region.first.y, &mut region.last.y, keep.y),
    };
    if keep - *first >= *last - keep {
        *first += 1;
    } else {
        *last -= 1;
    }
    (width.max(height) > core_side).then_some(region)
}

/// The longest side that a beam can solve in one go without losing its way.
fn core_side(beam_width: usize) -> i32 {
    match beam_width {
        ..128 => 3,
        128..400 => 4,
        _ => 5,
    }
}

pub struct Peeling {
    board: Board,
    line: Vec<Dir>,
    to_beat: usize,
    beam_width: usize,
    /// The cells that are not yet frozen, and those that will still be so after this stage.
    open: Region,
    rest: Option<Region>,
    /// How often this stage has lost its way; each time its beam is doubled.
    setbacks: u32,
    beam: Option<Beam>,
}

impl Peeling {
    pub fn new(board: &Board, beam_width: usize, to_beat: usize) -> Self {
        let size = board.size();
        let open = Region { first: Cell::default(), last: size.cell(size.area() - 1) };
        let rest = peeled(open, board.home_of(GAP), core_side(beam_width));
        Self {
            board: board.clone(),
            line: Vec::new(),
            to_beat,
            beam_width,
            open,
            rest,
            setbacks: 0,
            beam: None,
        }
    }
}

impl Task for Peeling {
    type Output = Option<Vec<Dir>>;

    fn step(&mut self) -> Option<Self::Output> {
        let beam = self.beam.get_or_insert_with(|| {
            let is_wanted =
                |home| self.open.contains(home) && !self.rest.is_some_and(|rest| rest.contains(home));
            Beam::new(&self.board, self.open, is_wanted, self.beam_width << self.setbacks)
        });
        let outcome = beam.step();
        if self.line.len() + beam.depth() >= self.to_beat {
            return Some(None);
        }
        let outcome = outcome?;
        self.beam = None;
        let Some(moves) = outcome else {
            // Only the first line must be found at any cost.
            self.setbacks += 1;
            let is_first_line = self.to_beat == usize::MAX;
            return (!is_first_line && self.beam_width << self.setbacks > WIDEST_RETRY).then_some(None);
        };
        for dir in moves {
            self.board.slide(dir);
            // One stage may begin by taking back the last move of another.
            if self.line.pop_if(|last| *last == dir.opposite()).is_none() {
                self.line.push(dir);
            }
        }
        let Some(rest) = self.rest else { return Some(Some(std::mem::take(&mut self.line))) };
        self.open = rest;
        self.setbacks = 0;
        self.rest = peeled(rest, self.board.home_of(GAP), core_side(self.beam_width));
        None
    }
}
