//! When each cell will be clear, as the tail moves on.

use crate::rules::grid::Cell;
use crate::rules::snake::Garden;

pub struct Forecast<'a> {
    pub garden: &'a Garden,
    pub head: Cell,
    pub length: u32,
    /// By cell: the first step that may enter it, or 0 if it is free now.
    pub clear_at: Vec<u32>,
}

impl<'a> Forecast<'a> {
    /// `body` is head first.
    pub fn new(garden: &'a Garden, body: impl Iterator<Item = Cell>) -> Self {
        let body: Vec<Cell> = body.collect();
        let mut clear_at = vec![0; garden.size.area()];
        for (&cell, step) in body.iter().rev().zip(1..) {
            clear_at[garden.size.index(cell)] = step;
        }
        // Even a neck that is also the tail cannot be turned back into.
        let neck = &mut clear_at[garden.size.index(body[1])];
        *neck = (*neck).max(2);
        Self { garden, head: body[0], length: body.len() as u32, clear_at }
    }

    pub fn may_enter(&self, cell: Cell, step: u32) -> bool {
        self.garden.is_open(cell) && self.clear_at[self.garden.size.index(cell)] <= step
    }

    pub fn is_body(&self, cell: Cell) -> bool {
        self.clear_at[self.garden.size.index(cell)] > 0
    }
}
