//! What comes and goes on the lawn during a run.

use crate::rules::grid::Cell;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Items {
    pub peaches: Vec<Cell>,
    pub key: Option<Cell>,
    pub golden: Option<Golden>,
    pub delivery: Option<Delivery>,
    /// The gate to leave by, once the goal is met.
    pub exit: Option<Cell>,
    /// The hedges that have grown, the latest last. The garden has them as tiles too.
    pub grown: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Golden {
    pub cell: Cell,
    pub steps_left: u32,
    /// The steps that it had when it appeared.
    pub lifetime: u32,
}

/// A crate, and the mat that it belongs on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Delivery {
    pub cell: Cell,
    pub mat: Cell,
}

impl Items {
    /// Of everything that lies on the lawn.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let delivery = self.delivery.into_iter().flat_map(|delivery| [delivery.cell, delivery.mat]);
        self.peaches
            .iter()
            .copied()
            .chain(self.key)
            .chain(self.exit)
            .chain(self.golden.map(|golden| golden.cell))
            .chain(delivery)
    }
}
