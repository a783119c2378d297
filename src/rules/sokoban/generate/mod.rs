//! Endless levels. Both kinds are made by pulling boxes off their goals, so neither can be unsolvable.

mod bits;
mod carve;
mod cave;
mod climb;
mod plan;
mod reverse_search;
mod room;
mod style;
mod trim;

#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::ops::RangeInclusive;

use std::pin::Pin;
use std::rc::Rc;

use super::level::Level;
use super::pack::Par;
use super::solver::meter::{Meter, resume};
use crate::rules::fault::Fault;
use crate::rules::grid::{Dir, Size};
use crate::rules::job::wire;
use crate::rules::random::Random;
use crate::rules::task::Task;

pub const CAVE_SIDES: RangeInclusive<i32> = 3..=100;
pub const ROOM_SIDES: RangeInclusive<i32> = 4..=30;
pub const ROOM_BOXES: RangeInclusive<u32> = 2..=20;
pub const DIFFICULTIES: RangeInclusive<f64> = 1.0..=10.0;

/// A box needs a cell, a goal, and room to be pushed.
const CELLS_PER_BOX: u32 = 4;

/// One box makes a cave, and more make a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    /// The size leaves out the surrounding wall.
    pub size: Size,
    pub boxes: u32,
    pub difficulty: f64,
}

wire!(struct Order { size, boxes, difficulty });

impl Order {
    pub const DEFAULT_CAVE: Order = Order { size: Size::new(20, 20), boxes: 1, difficulty: 7.0 };
    pub const DEFAULT_ROOM: Order = Order { size: Size::new(8, 8), boxes: 4, difficulty: 4.0 };

    pub fn is_cave(self) -> bool {
        self.boxes == 1
    }

    /// Says why the order cannot be made, if it cannot.
    pub fn check(self) -> Result<(), Fault> {
        let (sides, fault) = if self.is_cave() {
            (CAVE_SIDES, Fault::new("sokoban.cave-size"))
        } else {
            (ROOM_SIDES, Fault::new("sokoban.room-size"))
        };
        if !sides.contains(&self.size.width) || !sides.contains(&self.size.height) {
            return Err(fault.with("least", sides.start()).with("most", sides.end()));
        }
        if !DIFFICULTIES.contains(&self.difficulty) {
            let fault = Fault::new("sokoban.difficulty-range");
            return Err(fault.with("least", DIFFICULTIES.start()).with("most", DIFFICULTIES.end()));
        }
        if !(1..=most_boxes(self.size)).contains(&self.boxes) {
            let fault = Fault::new("sokoban.boxes-do-not-fit").with("boxes", self.boxes);
            return Err(fault.with("size", self.size).with("most", most_boxes(self.size)));
        }
        Ok(())
    }
}

/// Returns how many boxes fit in a room of this size.
pub fn most_boxes(size: Size) -> u32 {
    (size.area() as u32 / CELLS_PER_BOX).min(*ROOM_BOXES.end())
}

#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    /// A cave comes with its budget.
    pub level: Level,
    /// The solution makes `par` pushes.
    pub solution: Vec<Dir>,
    pub par: Par,
    /// Tells the player how the level falls short of the order.
    pub note: Option<Fault>,
}

wire!(struct Deal { level, solution, par, note });

pub struct Generator {
    running: Pin<Box<dyn Future<Output = Deal>>>,
    effort: Rc<Effort>,
}

impl Generator {
    pub fn new(order: Order, seed: u64) -> Result<Self, Fault> {
        order.check()?;
        let effort = Rc::new(Effort::default());
        let mut random = Random::new(seed);
        let counted = Rc::clone(&effort);
        let running = Box::pin(async move {
            if order.is_cave() {
                cave::make(order, &mut random, &counted).await
            } else {
                room::make(order, &mut random, &counted).await
            }
        });
        Ok(Self { running, effort })
    }
}

impl Task for Generator {
    type Output = Deal;

    fn step(&mut self) -> Option<Deal> {
        resume(self.running.as_mut())
    }

    fn progress(&self) -> Option<f32> {
        let spent = self.effort.spent.get();
        let planned = self.effort.planned.get();
        Some((spent as f32 / planned.max(1) as f32).min(1.0))
    }
}

/// Counts work done against work planned, while the meter ends the slices. `spent` decides what a seed
/// generates, so it must go on leaving out what `Hauls` charges to the meter directly.
#[derive(Default)]
struct Effort {
    meter: Meter,
    spent: Cell<usize>,
    planned: Cell<usize>,
}

impl Effort {
    async fn spend(&self, work: usize) {
        self.spent.set(self.spent.get().saturating_add(work));
        self.meter.spend(work).await;
    }
}
