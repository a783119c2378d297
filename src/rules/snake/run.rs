//! One life of the snake: moving, eating, dying and winning.

use std::collections::VecDeque;

use super::garden::Garden;
use super::setup::Setup;
use crate::rules::grid::{Cell, Dir};
use crate::rules::random::Random;

#[cfg(test)]
mod tests;

pub(super) const FIRST_LENGTH: usize = 2;
/// Cells between a new snake and the walls, where the board is large enough.
const START_MARGIN: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Wall,
    Rock,
    Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved,
    Ate,
    /// Ate the last food that there was room for.
    Filled,
    /// The snake stays as it was, facing the cell that it hit.
    Hit(Obstacle, Cell),
}

/// All that a player can see, which is all that the autopilot is given.
#[derive(Clone, Debug, PartialEq)]
pub struct SnakeState {
    pub garden: Garden,
    /// Head first.
    pub body: VecDeque<Cell>,
    /// `None` once the board is full.
    pub food: Option<Cell>,
}

impl SnakeState {
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    pub fn heading(&self) -> Dir {
        self.garden.way(self.body[1], self.body[0])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    setup: Setup,
    state: SnakeState,
    is_body: Vec<bool>,
    /// The seed of the next food. A generator's own state could not be saved.
    pub(super) chance: u64,
    has_died: bool,
    /// Time played, which whoever holds the clock adds to.
    pub millis: u64,
    /// The autopilot has steered, so the run sets no record.
    pub was_helped: bool,
}

impl Run {
    pub fn new(setup: Setup, random: &mut Random) -> Self {
        let garden = Garden::new(setup, random);
        let body = starting_body(&garden, random);
        let mut run = Self::from_sight(setup, SnakeState { garden, body, food: None }, random.bits());
        run.drop_food();
        run
    }

    pub(super) fn from_sight(setup: Setup, state: SnakeState, chance: u64) -> Self {
        let mut is_body = vec![false; setup.size.area()];
        state.body.iter().for_each(|&cell| is_body[setup.size.index(cell)] = true);
        Self { setup, state, is_body, chance, has_died: false, millis: 0, was_helped: false }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn state(&self) -> &SnakeState {
        &self.state
    }

    pub fn length(&self) -> usize {
        self.state.body.len()
    }

    pub fn score(&self) -> u32 {
        self.setup.speed.score(self.meals())
    }

    pub fn step_ms(&self) -> u32 {
        self.setup.speed.step_ms(self.meals())
    }

    pub fn meals(&self) -> u32 {
        (self.length() - FIRST_LENGTH) as u32
    }

    pub fn is_won(&self) -> bool {
        self.state.food.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.has_died || self.is_won()
    }

    /// Goes one cell. A reversal, or a step after the end, returns `None` and changes nothing.
    pub fn step(&mut self, dir: Dir) -> Option<Event> {
        let target = self.state.garden.beyond(self.state.head(), dir);
        if self.is_over() || target == self.state.body[1] {
            return None;
        }
        if let Some(obstacle) = self.obstacle_at(target) {
            self.has_died = true;
            return Some(Event::Hit(obstacle, target));
        }
        let eats = self.state.food == Some(target);
        if !eats {
            let tail = self.state.body.pop_back()?;
            self.is_body[self.setup.size.index(tail)] = false;
        }
        self.state.body.push_front(target);
        self.is_body[self.setup.size.index(target)] = true;
        if !eats {
            return Some(Event::Moved);
        }
        self.drop_food();
        Some(if self.is_won() { Event::Filled } else { Event::Ate })
    }

    pub fn would_hit(&self, dir: Dir) -> bool {
        self.obstacle_at(self.state.garden.beyond(self.state.head(), dir)).is_some()
    }

    /// The tail is no obstacle: it leaves as the head arrives.
    fn obstacle_at(&self, cell: Cell) -> Option<Obstacle> {
        if !self.setup.size.contains(cell) {
            Some(Obstacle::Wall)
        } else if !self.state.garden.is_open(cell) {
            Some(Obstacle::Rock)
        } else {
            (!self.is_free(cell) && self.state.body.back() != Some(&cell)).then_some(Obstacle::Body)
        }
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.state.garden.is_open(cell) && !self.is_body[self.setup.size.index(cell)]
    }

    fn drop_food(&mut self) {
        let free = self.state.garden.room() - self.length();
        let mut random = Random::new(self.chance);
        let chosen = (free > 0).then(|| random.below(free));
        self.state.food =
            chosen.and_then(|nth| self.setup.size.cells().filter(|&at| self.is_free(at)).nth(nth));
        self.chance = random.bits();
    }
}

/// Well away from the walls, and with no rock beside its head.
fn starting_body(garden: &Garden, random: &mut Random) -> VecDeque<Cell> {
    let is_central = |at: i32, side: i32| at.min(side - 1 - at) >= START_MARGIN.min(side / 2 - 2);
    let suits = |cell: Cell| {
        garden.is_open(cell)
            && is_central(cell.x, garden.size.width)
            && is_central(cell.y, garden.size.height)
    };
    let starts: Vec<[Cell; FIRST_LENGTH]> = (garden.size.cells().filter(|&head| suits(head)))
        .filter(|head| Dir::ALL.iter().all(|&dir| garden.is_open(head.step(dir))))
        .flat_map(|head| Dir::ALL.map(|dir| (head, dir)))
        .filter(|&(head, dir)| suits(head.step(dir.opposite())))
        .map(|(head, dir)| [head, head.step(dir.opposite())])
        .collect();
    random.pick(&starts).into()
}
