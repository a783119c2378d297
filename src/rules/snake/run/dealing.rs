//! Where things fall.

use super::Run;
use crate::rules::grid::Cell;
use crate::rules::random::{Random, stable_hash};
use crate::rules::snake::{Items, Prize, Twist};

const FEAST_PEACHES: u8 = 4;
const PEACHES_PER_KEY: u32 = 3;

/// Each has a run of places of its own, so that one player's detour does not change another's peaches.
#[derive(Clone, Copy)]
pub(super) enum Deck {
    Peach,
    Golden,
    Key,
    Crate,
    Hedge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dealer {
    /// With how many have been dealt from each `Deck`. The nth falls in one place for everybody, unless that is taken.
    Seeded { seed: u32, dealt: [u32; 5] },
    /// With the seed of the next peach, whose place depends on where the snake lies.
    /// The command line deals so, and so do runs saved by the first release.
    Chained(u64),
}

impl Dealer {
    pub(super) fn seeded(seed: u32) -> Self {
        Dealer::Seeded { seed, dealt: Default::default() }
    }
}

impl Run {
    /// Any free cell of lawn that `suits`, each as likely as another.
    pub(super) fn deal(&mut self, deck: Deck, suits: impl Fn(&Run, Cell) -> bool) -> Option<Cell> {
        let mut cells: Vec<Cell> = self.setup.size.cells().collect();
        let may_fall =
            |&cell: &Cell| self.state.garden.is_lawn(cell) && self.is_free(cell) && suits(self, cell);
        match self.dealer {
            Dealer::Seeded { seed, mut dealt } => {
                let turn = [seed, deck as u32, dealt[deck as usize]];
                Random::new(stable_hash(turn.into_iter().flat_map(u32::to_le_bytes))).shuffle(&mut cells);
                let placed = self.placed(deck).get(dealt[deck as usize] as usize).copied();
                let cell = placed.into_iter().chain(cells).find(may_fall)?;
                dealt[deck as usize] += 1;
                self.dealer = Dealer::Seeded { seed, dealt };
                Some(cell)
            }
            Dealer::Chained(chance) => {
                cells.retain(may_fall);
                let mut random = Random::new(chance);
                let cell = (!cells.is_empty()).then(|| random.pick(&cells))?;
                self.dealer = Dealer::Chained(random.bits());
                Some(cell)
            }
        }
    }

    /// Returns the places that a garden of the journey has chosen for a deck's first few.
    fn placed(&self, deck: Deck) -> &'static [Cell] {
        match (self.setup.mode.level(), deck) {
            (Some(level), Deck::Peach) => &level.peaches,
            (Some(level), Deck::Key) => &level.keys,
            _ => &[],
        }
    }

    /// Once the goal is met, clears the lawn and opens a gate near the middle of its top or bottom edge.
    pub(in crate::rules::snake) fn open_exit(&mut self) {
        if !self.has_met_goal() || self.state.items.exit.is_some() {
            return;
        }
        let garden = &self.state.garden;
        let size = garden.size;
        let distances = self.distances_from_head();
        let suits = |&cell: &Cell| garden.is_lawn(cell) && self.is_free(cell) && distances.reaches(cell);
        let exit = size.cells().filter(suits).min_by_key(|&cell| {
            let is_too_near = distances.to(cell) < Some(self.warning_steps());
            (cell.y.min(size.height - 1 - cell.y), is_too_near, cell.x.abs_diff(size.width / 2))
        });
        self.state.items =
            Items { exit, grown: std::mem::take(&mut self.state.items.grown), ..Items::default() };
    }

    /// Lawn with nothing on it at all.
    pub(super) fn is_bare(&self, cell: Cell) -> bool {
        self.state.garden.is_lawn(cell) && self.is_free(cell) && self.state.items.cells().all(|at| at != cell)
    }

    /// Drops whatever food is missing in the court that the snake is in.
    pub(super) fn restock(&mut self) {
        if !self.has(Twist::Key) {
            return self.drop_peaches(&|_| true);
        }
        let court = self.state.garden.court(self.state.head());
        let is_key_due = self.meals() >= PEACHES_PER_KEY * (self.gathered(Prize::Key) + 1);
        if is_key_due && !self.state.garden.are_doors_open && self.state.items.key.is_none() {
            self.state.items.key = self.deal(Deck::Key, |run, cell| run.is_bare(cell) && court.reaches(cell));
        }
        // While the key waits, no more peaches fall.
        if self.state.items.key.is_none() {
            self.drop_peaches(&|cell| court.reaches(cell));
        }
        if self.state.food().is_none() {
            self.state.garden.are_doors_open = true;
            self.drop_peaches(&|_| true);
        }
    }

    pub(super) fn drop_peaches(&mut self, is_allowed: &dyn Fn(Cell) -> bool) {
        let least = if self.has(Twist::Feast) { FEAST_PEACHES } else { 1 };
        let wanted = usize::from(self.setup.peaches.max(least));
        for _ in self.state.items.peaches.len()..wanted {
            let mut peach = self.deal(Deck::Peach, |run, cell| is_allowed(cell) && run.is_bare(cell));
            // The last cells of a garden go to a peach, whatever else lies there.
            if peach.is_none() && self.state.items.peaches.is_empty() {
                peach = self.deal(Deck::Peach, |_, cell| is_allowed(cell));
            }
            self.state.items.peaches.extend(peach);
        }
    }
}
