//! What the twists do as the snake moves. None puts anything deadly close ahead, or between it and its food.

use super::dealing::Deck;
use super::start::GATE_CLEARANCE;
use super::{Event, Run};
use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::snake::garden::Distances;
use crate::rules::snake::items::Delivery;
use crate::rules::snake::{Golden, Prize, Tile, Twist};

/// Anything deadly is seen this long ahead, and so many steps more: time to notice it and room to go round.
const WARNING_MS: u32 = 500;
const WARNING_STEPS: u32 = 3;
const PEACHES_PER_GOLDEN: u32 = 3;
/// A golden peach lasts for the shortest way to it, a warning, and this.
const GOLDEN_SPARE_STEPS: u32 = 6;
/// From a new crate to its mat, in a straight line.
const PUSHES: usize = 3;

/// A cell and the eight round it.
pub(super) fn ring(cell: Cell) -> impl Iterator<Item = Cell> {
    Size::new(3, 3).cells().map(move |at| Cell::new(cell.x + at.x - 1, cell.y + at.y - 1))
}

impl Run {
    /// Nothing deadly appears within so many steps of the head, and the lantern shines as far.
    pub fn warning_steps(&self) -> u32 {
        WARNING_STEPS + WARNING_MS / self.step_ms()
    }

    pub(super) fn distances_from_head(&self) -> Distances {
        self.state.garden.distances(self.state.head(), |cell| self.state.garden.is_open(cell))
    }

    pub(super) fn offer_golden(&mut self) {
        let is_due = self.has(Twist::Golden) && self.meals().is_multiple_of(PEACHES_PER_GOLDEN);
        if is_due && self.state.items.golden.is_none() {
            let court = self.state.garden.court(self.state.head());
            let cell = self.deal(Deck::Golden, |run, cell| run.is_bare(cell) && court.reaches(cell));
            self.state.items.golden = cell.map(|cell| {
                let lifetime = court.to(cell).unwrap_or(0) + self.warning_steps() + GOLDEN_SPARE_STEPS;
                Golden { cell, steps_left: lifetime, lifetime }
            });
        }
    }

    /// Or else lets it fade by a step.
    pub(super) fn collect_golden(&mut self) -> Option<Event> {
        let golden = self.state.items.golden.take()?;
        if golden.cell == self.state.head() {
            return Some(self.take(Prize::Golden));
        }
        if golden.steps_left > 1 {
            self.state.items.golden = Some(Golden { steps_left: golden.steps_left - 1, ..golden });
        }
        None
    }

    /// The doors open, and the peaches are then all beyond them.
    pub(super) fn collect_key(&mut self) -> Option<Event> {
        let head = self.state.head();
        self.state.items.key.take_if(|key| *key == head)?;
        self.state.garden.are_doors_open = true;
        self.state.items.peaches.clear();
        let court = self.state.garden.court(head);
        self.drop_peaches(&|cell| !court.reaches(cell));
        self.restock();
        Some(self.take(Prize::Key))
    }

    /// Once the whole snake is well past them, in a court that has all the peaches and room to spare.
    pub(super) fn shut_doors_behind(&mut self) {
        let garden = &self.state.garden;
        if !garden.are_doors_open || self.state.body.iter().any(|&cell| !garden.is_lawn(cell)) {
            return;
        }
        let court = garden.court(self.state.head());
        let items = &self.state.items;
        let has_all_food = items.peaches.iter().chain(&items.exit).all(|&food| court.reaches(food));
        if !has_all_food || court.cells_reached() < 2 * self.length() {
            return;
        }
        let distances = self.distances_from_head();
        if garden.cells_of(Tile::Door).all(|door| distances.to(door) > Some(self.warning_steps())) {
            self.state.garden.are_doors_open = false;
            self.state.items.golden.take_if(|golden| !court.reaches(golden.cell));
            if self.state.items.delivery.is_some_and(|delivery| !court.reaches(delivery.cell)) {
                self.replace_crate();
            }
        }
    }

    /// With bare lawn all round it, so that there is always a way past on either side.
    pub(super) fn grow_hedge(&mut self) {
        if !self.has(Twist::Hedges) {
            return;
        }
        let distances = self.distances_from_head();
        let place = self.deal(Deck::Hedge, |run, cell| {
            let is_by_a_gate =
                run.state.garden.gates().iter().flatten().any(|gate| gate.distance(cell) <= GATE_CLEARANCE);
            let is_far = distances.to(cell) > Some(run.warning_steps());
            is_far && !is_by_a_gate && ring(cell).all(|at| run.is_bare(at))
        });
        if let Some(cell) = place {
            self.state.garden.set(cell, Tile::Hedge);
            self.state.items.grown.push(cell);
        }
    }

    /// A crate never stops the snake: if it cannot slide, it breaks.
    pub(super) fn shove_crate(&mut self, dir: Dir) -> Option<Event> {
        let delivery = self.state.items.delivery.filter(|delivery| delivery.cell == self.state.head())?;
        let cell = self.state.garden.beyond(delivery.cell, dir);
        let slides = self.state.garden.is_lawn(cell) && self.is_free(cell);
        if slides && cell != delivery.mat {
            self.state.items.delivery = Some(Delivery { cell, ..delivery });
            return Some(Event::Pushed);
        }
        // The next comes with a peach, so that no score is had without growing.
        self.state.items.delivery = None;
        Some(if slides { self.take(Prize::Crate) } else { Event::Smashed })
    }

    pub(super) fn replace_crate(&mut self) {
        if !self.has(Twist::Crates) {
            return;
        }
        self.state.items.delivery = None;
        let court = self.state.garden.court(self.state.head());
        let place = self.deal(Deck::Crate, |run, cell| {
            court.to(cell) > Some(WARNING_STEPS) && run.delivery_from(cell).is_some()
        });
        self.state.items.delivery = place.and_then(|cell| self.delivery_from(cell));
    }

    /// Along a bare lane, from a cell to line up on before the crate to one beyond the mat.
    fn delivery_from(&self, cell: Cell) -> Option<Delivery> {
        let first = (cell.x + cell.y) as usize;
        (first..first + Dir::ALL.len()).map(|way| Dir::ALL[way % Dir::ALL.len()]).find_map(|dir| {
            let lane = || std::iter::successors(Some(cell.step(dir.opposite())), |at| Some(at.step(dir)));
            let mat = lane().nth(PUSHES + 1)?;
            lane().take(PUSHES + 3).all(|at| self.is_bare(at)).then_some(Delivery { cell, mat })
        })
    }
}
