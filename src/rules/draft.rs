//! What the editors have in common: a board that is still being made, and its undo.

use super::fault::Fault;
use super::job::{Job, Wire, wire};
use super::puzzle::Puzzle;
use super::task::{self, Ready, Task};

/// A board that need not be playable. The default is blank.
pub trait Draft: Clone + Default + PartialEq + Wire + 'static {
    type Puzzle: Puzzle;

    fn of(position: &Self::Puzzle) -> Self;

    fn read(text: &str) -> Option<Self>;

    /// In its game's notation.
    fn write(&self) -> String;

    /// The puzzle that it makes, or the first thing that is wrong with it.
    fn puzzle(&self) -> Result<Self::Puzzle, Fault>;

    /// The search for the start that is farthest from solved, or why there can be none yet.
    fn farthest(&self) -> Result<FarthestSearch<Self>, Fault>;
}

pub type FarthestSearch<D> = Box<dyn Task<Output = Farthest<D>>>;

pub struct Farthest<D> {
    pub draft: D,
    /// No solution costs less.
    pub least_cost: u32,
    /// Every start was looked at, so `least_cost` is this one's par and none has a higher.
    pub is_proven: bool,
}

wire!(struct Farthest<D: Wire> { draft, least_cost, is_proven });

/// The job of `Draft::farthest`.
pub struct Harder<D>(pub D);

wire!(struct Harder<D: Wire> { 0 });

pub type HarderSearch<D> = Box<dyn Task<Output = Result<Farthest<D>, Fault>>>;

impl<D: Draft> Job for Harder<D> {
    type Answer = Result<Farthest<D>, Fault>;

    fn start(self) -> impl Task<Output = Self::Answer> + 'static {
        let search: HarderSearch<D> = match self.0.farthest() {
            Ok(search) => Box::new(task::map(search, Ok)),
            Err(fault) => Box::new(Ready::new(Err(fault))),
        };
        search
    }
}

/// A draft, and every state of it that Undo and Redo can reach.
pub struct Revisions<D> {
    /// Runs ahead of the last revision while a stroke is being made.
    pub draft: D,
    revisions: Vec<D>,
    current: usize,
}

impl<D: Draft> Revisions<D> {
    pub fn new(draft: D) -> Self {
        Self { revisions: vec![draft.clone()], draft, current: 0 }
    }

    /// Makes one revision of all that has changed since the last.
    pub fn commit(&mut self) {
        if self.draft != self.revisions[self.current] {
            self.current += 1;
            self.revisions.truncate(self.current);
            self.revisions.push(self.draft.clone());
        }
    }

    /// Drops what has not been committed.
    pub fn revert(&mut self) {
        self.draft.clone_from(&self.revisions[self.current]);
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.revisions.len()
    }

    pub fn undo(&mut self) {
        self.current -= usize::from(self.can_undo());
        self.revert();
    }

    pub fn redo(&mut self) {
        self.current += usize::from(self.can_redo());
        self.revert();
    }
}
