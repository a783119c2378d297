//! Sending one box somewhere by the fewest pushes, while the others stand still.

use super::level::{Level, Push};
use super::solver::floor::{Floor, SIDES};
use super::solver::haul::{Hauls, Way};
use super::solver::meter::{Meter, at_once};
use super::walk::Walks;
use crate::rules::grid::{Cell, Dir};

impl Level {
    /// Every other cell that the box on `from` can be pushed to, nearest first. Dead squares are among them.
    pub fn destinations(&self, from: Cell) -> Vec<Cell> {
        self.explore(from, |floor, hauls| {
            let mut is_listed = floor.per_square(false);
            is_listed[floor.square(from)] = true;
            let squares = hauls.stops.iter().map(|stop| stop.square);
            let first_visits = squares.filter(|&square| !std::mem::replace(&mut is_listed[square], true));
            first_visits.map(|square| floor.cell(square)).collect()
        })
    }

    /// The cells that the box on `from` can be pushed to without turning a corner.
    pub fn straight_destinations(&self, from: Cell) -> Vec<Cell> {
        let walks = Walks::of(self);
        let is_free = |cell: &Cell| self.map().is_floor(*cell) && self.box_at(*cell).is_none();
        let ways = Dir::ALL.into_iter().filter(|dir| walks.steps_to(from.step(dir.opposite())).is_some());
        let line = |dir| std::iter::successors(Some(from.step(dir)), move |cell| Some(cell.step(dir)));
        ways.flat_map(|dir| line(dir).take_while(is_free)).collect()
    }

    /// The steps that take the box on `from` to one of its destinations.
    pub fn trip(&self, from: Cell, to: Cell) -> Option<Vec<Dir>> {
        Some(self.steps_for_all(&self.pushes_between(from, to)?))
    }

    /// A cave's answer: the cells that its box goes through, from where it stands to the goal.
    /// The route may be longer than the pushes left allow.
    pub fn shortest_route(&self) -> Option<Vec<Cell>> {
        let from = self.boxes()[0];
        let pushes = self.pushes_between(from, self.map().goals().next()?)?;
        Some(std::iter::once(from).chain(pushes.into_iter().map(Push::to)).collect())
    }

    fn pushes_between(&self, from: Cell, to: Cell) -> Option<Vec<Push>> {
        self.explore(from, |floor, hauls| {
            let target = floor.square(to);
            let &stop = hauls.stops.iter().find(|stop| stop.square == target)?;
            Some(hauls.route_to(stop).iter().map(|push| floor.push(push.from, push.to)).collect())
        })
    }

    fn explore<T>(&self, from: Cell, read: impl FnOnce(&Floor, &Hauls) -> T) -> T {
        let mut floor = Floor::new(self.map());
        let meter = Meter::default();
        // The solver never pushes to a dead square, but a player may.
        floor.is_dead = floor.per_square(false);
        let mut hauls = Hauls::new(&floor, &meter);
        if self.box_at(from).is_some() {
            let others = self.boxes().iter().filter(|&&cell| cell != from).map(|&cell| floor.square(cell));
            hauls.survey(&Vec::from_iter(others));
            let walks = Walks::of(self);
            let touched = SIDES.into_iter().find(|&side| walks.steps_to(from.step(Dir::ALL[side])).is_some());
            at_once(hauls.explore(touched.map(|side| (floor.square(from), side)), Way::Push));
        }
        read(&floor, &hauls)
    }
}
