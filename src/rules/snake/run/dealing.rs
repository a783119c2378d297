//! Where things fall.

use super::Run;
use crate::rules::grid::Cell;
use crate::rules::random::{Random, stable_hash};
use crate::rules::snake::{Prize, Twist};

const FEAST_PEACHES: usize = 4;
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
                let cell = cells.into_iter().find(may_fall)?;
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
        let wanted = if self.has(Twist::Feast) { FEAST_PEACHES } else { 1 };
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
