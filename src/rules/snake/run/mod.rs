//! One life of the snake: moving, eating, dying and winning.

use std::collections::VecDeque;

use super::garden::{Garden, Tile};
use super::goal::Prize;
use super::items::Items;
use super::setup::Setup;
use super::twist::Twist;
use crate::rules::grid::{Cell, Dir};
use crate::rules::random::Random;
pub(super) use dealing::Dealer;

mod dealing;
mod start;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod twist_tests;
mod twists;

pub(super) const FIRST_LENGTH: usize = 2;
/// A golden peach or a delivered crate is worth so many peaches.
const BONUS_PEACHES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Wall,
    Rock,
    Pond,
    Door,
    Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved,
    Ate,
    /// Collected something that does not make it grow.
    Took(Prize),
    Pushed,
    /// Pushed the crate against something.
    Smashed,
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
    pub items: Items,
}

impl SnakeState {
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    /// A peach, or else the key that leads to one, or the way out. `None` once the board is full.
    pub fn food(&self) -> Option<Cell> {
        self.items.peaches.first().copied().or(self.items.key).or(self.items.exit)
    }

    pub fn heading(&self) -> Dir {
        self.garden.way(self.body[1], self.body[0])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    setup: Setup,
    state: SnakeState,
    /// By cell, how many parts of the snake lie on it. Only a peaceful snake lies across itself.
    coils: Vec<u32>,
    pub(super) dealer: Dealer,
    /// By `Prize`. Peaches are not counted here, since the length tells.
    pub(super) haul: [u32; Prize::ALL.len()],
    /// The points for everything but peaches.
    pub(super) bonus: u32,
    pub steps: u32,
    has_died: bool,
    /// Time played, which whoever holds the clock adds to.
    pub millis: u64,
    /// The autopilot has steered, so the run sets no record.
    pub was_helped: bool,
}

impl Run {
    /// A plain garden for the command line, dealt straight from `random`.
    pub fn new(setup: Setup, random: &mut Random) -> Self {
        let state = start::scatter(setup, random);
        let mut run = Self::from_state(setup, state, Dealer::Chained(random.bits()));
        run.restock();
        run
    }

    /// The same garden and the same run of food for everybody who has the seed.
    pub fn dealt(setup: Setup, seed: u32) -> Self {
        let mut run = Self::from_state(setup, Self::first_state(setup, seed), Dealer::seeded(seed));
        run.restock();
        run.replace_crate();
        run
    }

    /// Before anything has fallen.
    pub(super) fn first_state(setup: Setup, seed: u32) -> SnakeState {
        let Some(level) = setup.mode.level() else {
            return start::scatter(setup, &mut Random::new(seed.into()));
        };
        SnakeState { garden: level.garden.clone(), body: level.body.clone(), items: Items::default() }
    }

    pub(super) fn from_state(setup: Setup, state: SnakeState, dealer: Dealer) -> Self {
        let mut coils = vec![0; setup.size.area()];
        state.body.iter().for_each(|&cell| coils[setup.size.index(cell)] += 1);
        let haul = Default::default();
        Self {
            setup,
            state,
            coils,
            dealer,
            haul,
            bonus: 0,
            steps: 0,
            has_died: false,
            millis: 0,
            was_helped: false,
        }
    }

    /// What deals this run again, if anything does.
    pub fn seed(&self) -> Option<u32> {
        match self.dealer {
            Dealer::Seeded { seed, .. } => Some(seed),
            Dealer::Chained(_) => None,
        }
    }

    pub fn gathered(&self, prize: Prize) -> u32 {
        if prize == Prize::Peach { self.meals() } else { self.haul[prize as usize] }
    }

    fn has(&self, twist: Twist) -> bool {
        self.setup.twists.has(twist)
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
        self.setup.speed.score(self.meals()) + self.bonus
    }

    pub fn step_ms(&self) -> u32 {
        self.setup.speed.step_ms(self.meals())
    }

    pub fn meals(&self) -> u32 {
        (self.length() - FIRST_LENGTH) as u32
    }

    pub fn is_won(&self) -> bool {
        self.state.food().is_none() || self.has_left()
    }

    /// Whether it has reached the way out.
    pub fn has_left(&self) -> bool {
        self.state.items.exit == Some(self.state.head())
    }

    /// Makes the tail the head. It is for a snake that has not set off.
    pub fn turn_about(&mut self) {
        self.state.body.make_contiguous().reverse();
    }

    pub fn is_over(&self) -> bool {
        self.has_died || self.is_won()
    }

    /// Goes one cell. A reversal, a step after the end, or a peaceful snake's step into something, returns `None` and changes nothing.
    pub fn step(&mut self, dir: Dir) -> Option<Event> {
        let target = self.state.garden.beyond(self.state.head(), dir);
        if self.is_over() || target == self.state.body[1] {
            return None;
        }
        if let Some(obstacle) = self.obstacle_at(target) {
            self.has_died = !self.setup.is_peaceful;
            return self.has_died.then_some(Event::Hit(obstacle, target));
        }
        let eats = self.state.items.peaches.contains(&target);
        if !eats {
            let tail = self.state.body.pop_back()?;
            self.coils[self.setup.size.index(tail)] -= 1;
        }
        self.state.body.push_front(target);
        self.coils[self.setup.size.index(target)] += 1;
        self.steps += 1;

        let shoved = self.shove_crate(dir);
        let collected = self.collect_golden().or(self.collect_key());
        let eaten = eats.then(|| self.eat());
        self.open_exit();
        self.shut_doors_behind();
        Some(eaten.or(collected).or(shoved).unwrap_or(Event::Moved))
    }

    fn eat(&mut self) -> Event {
        let head = self.state.head();
        self.state.items.peaches.retain(|&peach| peach != head);
        self.grow_hedge();
        self.restock();
        self.offer_golden();
        if self.state.items.delivery.is_none() {
            self.replace_crate();
        }
        if self.state.food().is_none() { Event::Filled } else { Event::Ate }
    }

    fn take(&mut self, prize: Prize) -> Event {
        self.haul[prize as usize] += 1;
        if prize != Prize::Key {
            self.bonus += BONUS_PEACHES * self.setup.speed.points(self.meals());
        }
        Event::Took(prize)
    }

    pub fn would_hit(&self, dir: Dir) -> bool {
        self.obstacle_at(self.state.garden.beyond(self.state.head(), dir)).is_some()
    }

    /// The tail is no obstacle: it leaves as the head arrives.
    fn obstacle_at(&self, cell: Cell) -> Option<Obstacle> {
        match self.state.garden.tile(cell) {
            _ if self.state.garden.is_open(cell) && self.setup.is_peaceful => None,
            _ if self.state.garden.is_open(cell) => {
                (!self.is_free(cell) && self.state.body.back() != Some(&cell)).then_some(Obstacle::Body)
            }
            Some(Tile::Rock) => Some(Obstacle::Rock),
            Some(Tile::Pond) => Some(Obstacle::Pond),
            Some(Tile::Door) => Some(Obstacle::Door),
            _ => Some(Obstacle::Wall),
        }
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.state.garden.is_open(cell) && self.coils[self.setup.size.index(cell)] == 0
    }
}
