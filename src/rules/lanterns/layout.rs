//! The rules of a step: what stays put in a room, what moves, and how.

use super::cells::Cells;
use super::walker::Walker;
use crate::rules::grid::{Dir, Size};
use crate::rules::job::wire;

pub const MOST_PIECES: usize = 8;
pub const MOST_RAFTS: usize = 4;

/// What never moves. A cell that is neither land nor water is a wall, and so is the edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub size: Size,
    pub land: Cells,
    /// This includes the water under the rafts.
    pub water: Cells,
    /// These are the walls that stand in the water.
    pub rocks: Cells,
    /// The sedan must end here.
    pub carpet: Cells,
}

wire!(struct Room { size, land, water, rocks, carpet });

/// Everything that moves. Unused places in the arrays are empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    pub walker: Walker,
    pub pieces: [Cells; MOST_PIECES],
    pub rafts: [Cells; MOST_RAFTS],
    /// Each takes a lantern. One that is on a raft moves with it.
    pub goals: Cells,
    pub peaches: Cells,
}

wire!(struct Layout { walker, pieces, rafts, goals, peaches });

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PieceKind {
    Lantern,
    General,
    Sedan,
}

impl PieceKind {
    pub fn of(piece: Cells) -> Option<Self> {
        match piece.count() {
            1 => Some(Self::Lantern),
            2 => Some(Self::General),
            4 => Some(Self::Sedan),
            _ => None,
        }
    }
}

/// What a step did. Pieces and rafts go by their places in the layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Walk,
    Eat,
    Push { piece: usize },
    Pole { raft: usize, distance: u32 },
}

wire!(enum Deed { Walk, Eat, Push { piece }, Pole { raft, distance } });

impl Deed {
    /// Walking is free, and all else counts as a move.
    pub fn cost(self) -> u32 {
        u32::from(self != Self::Walk)
    }
}

impl Layout {
    /// Takes a step, or returns `None` and changes nothing.
    pub fn step(&mut self, room: &Room, dir: Dir) -> Option<Deed> {
        if self.walker.heading() == Some(dir.opposite()) {
            return None;
        }
        let ahead = self.walker.head().step(dir);
        let floor = room.land | self.decks();
        if !floor.has(ahead) {
            return room.water.has(ahead).then(|| self.pole(room, dir))?;
        }
        let eats = self.peaches.has(ahead);
        let walker = self.walker.advanced(ahead, eats);
        let body = walker.cells();
        if body.count() as usize != walker.length() {
            return None;
        }
        let mut deed = if eats { Deed::Eat } else { Deed::Walk };
        if let Some(piece) = self.pieces.iter().position(|piece| piece.has(ahead)) {
            let others = self.pieces.into_iter().collect::<Cells>() - self.pieces[piece];
            self.pieces[piece] = self.pieces[piece].step_within(dir, floor - others - self.peaches - body)?;
            deed = Deed::Push { piece };
        }
        self.peaches = self.peaches - body;
        self.walker = walker;
        Some(deed)
    }

    fn pole(&mut self, room: &Room, dir: Dir) -> Option<Deed> {
        let raft = self.rafts.iter().position(|raft| raft.has(self.walker.head()))?;
        if self.moorings(self.rafts[raft]).next().is_some() {
            return None;
        }
        let open_water = room.water - (self.decks() - self.rafts[raft]);
        let mut distance = 0;
        while let Some(moved) = self.rafts[raft].step_within(dir, open_water) {
            let deck = std::mem::replace(&mut self.rafts[raft], moved);
            for cargo in self.pieces.iter_mut().chain([&mut self.goals, &mut self.peaches]) {
                *cargo = (*cargo - deck) | (*cargo & deck).step(dir);
            }
            self.walker = self.walker.carried(dir);
            distance += 1;
        }
        (distance > 0).then_some(Deed::Pole { raft, distance })
    }

    /// Lists what lies partly on a raft, and so holds it fast.
    pub fn moorings(&self, raft: Cells) -> impl Iterator<Item = Cells> {
        let things = self.pieces.into_iter().chain([self.walker.cells()]);
        things.filter(move |&thing| raft.meets(thing) && !raft.covers(thing))
    }

    /// Returns the cells of all the rafts.
    pub fn decks(&self) -> Cells {
        self.rafts.into_iter().collect()
    }

    /// Returns the cells of all the pieces of one kind.
    pub fn cells_of(&self, kind: PieceKind) -> Cells {
        self.pieces.into_iter().filter(|&piece| PieceKind::of(piece) == Some(kind)).collect()
    }

    pub fn is_solved(&self, room: &Room) -> bool {
        self.peaches.is_empty()
            && self.cells_of(PieceKind::Lantern).covers(self.goals)
            && self.cells_of(PieceKind::Sedan).covers(room.carpet)
    }

    /// Forgets which piece and which raft is which, since those of one shape can stand in for each other.
    pub fn anonymous(mut self) -> Self {
        self.pieces.sort_unstable();
        self.rafts.sort_unstable();
        self
    }
}
