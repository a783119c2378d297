//! A level that is being drawn, on paper without edges.

mod farthest;
mod gaps;
mod survey;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

pub use survey::{FloorPlan, Survey};

use super::pack::Pack;
use super::{Level, xsb};
use crate::rules::draft::{Draft, FarthestSearch};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Region, Size};
use crate::rules::job::wire;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Wall,
    Box,
    Goal,
    Keeper,
}

impl Thing {
    pub const ALL: [Thing; 4] = [Thing::Wall, Thing::Box, Thing::Goal, Thing::Keeper];

    /// Only a goal shares its cell, and not with a wall.
    fn can_share_with(self, other: Thing) -> bool {
        (self == Thing::Goal) != (other == Thing::Goal) && self != Thing::Wall && other != Thing::Wall
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    walls: BTreeSet<Cell>,
    /// In the order placed, like the goals, so that the one too many is the latest.
    boxes: Vec<Cell>,
    goals: Vec<Cell>,
    keeper: Option<Cell>,
}

wire!(struct Drawing { walls, boxes, goals, keeper });

impl Drawing {
    pub fn boxes(&self) -> &[Cell] {
        &self.boxes
    }

    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    pub fn keeper(&self) -> Option<Cell> {
        self.keeper
    }

    /// `None` while it is blank.
    pub fn bounds(&self) -> Option<Region> {
        let mut cells = self.things().map(|(_, cell)| cell);
        let first = Region::at(cells.next()?);
        Some(cells.fold(first, Region::including))
    }

    pub fn has(&self, thing: Thing, cell: Cell) -> bool {
        match thing {
            Thing::Wall => self.walls.contains(&cell),
            Thing::Box => self.boxes.contains(&cell),
            Thing::Goal => self.goals.contains(&cell),
            Thing::Keeper => self.keeper == Some(cell),
        }
    }

    /// Takes the place of whatever it cannot share the cell with.
    pub fn put(&mut self, thing: Thing, cell: Cell) -> Result<(), Fault> {
        if self.bounds().is_some_and(|bounds| !is_small_enough(bounds.including(cell))) {
            return Err(Fault::new("sokoban.editor.too-large").with("limit", xsb::MAX_SIDE));
        }
        if !self.has(thing, cell) {
            self.replace(thing, cell);
        }
        Ok(())
    }

    pub fn remove(&mut self, thing: Thing, cell: Cell) {
        match thing {
            Thing::Wall => _ = self.walls.remove(&cell),
            Thing::Box => self.boxes.retain(|&other| other != cell),
            Thing::Goal => self.goals.retain(|&other| other != cell),
            Thing::Keeper => _ = self.keeper.take_if(|keeper| *keeper == cell),
        }
    }

    pub fn erase(&mut self, cell: Cell) {
        Thing::ALL.into_iter().for_each(|thing| self.remove(thing, cell));
    }

    /// A quarter turn clockwise, about its middle.
    pub fn turn(&mut self) {
        let Some(Region { first, last }) = self.bounds() else { return };
        let slack = ((last.x - first.x) - (last.y - first.y)) / 2;
        self.map_cells(|cell| {
            Cell::new(first.x + slack + last.y - cell.y, first.y - slack + cell.x - first.x)
        });
    }

    /// Left for right.
    pub fn mirror(&mut self) {
        let Some(Region { first, last }) = self.bounds() else { return };
        self.map_cells(|cell| Cell::new(first.x + last.x - cell.x, cell.y));
    }

    /// With all that is in `from` lifted and set down on `to`, which is as large and hides what was there.
    /// `None` if the board would be too large.
    pub fn shifted(&self, from: Region, to: Region) -> Option<Drawing> {
        let mut shifted = Drawing::default();
        for (thing, cell) in self.things() {
            if from.contains(cell) {
                shifted.add(thing, to.first + from.local(cell));
            } else if !to.contains(cell) {
                shifted.add(thing, cell);
            }
        }
        shifted.bounds().is_none_or(is_small_enough).then_some(shifted)
    }

    fn map_cells(&mut self, map: impl Fn(Cell) -> Cell) {
        std::mem::take(self).things().for_each(|(thing, cell)| self.add(thing, map(cell)));
    }

    fn things(&self) -> impl Iterator<Item = (Thing, Cell)> {
        let walls = self.walls.iter().map(|&cell| (Thing::Wall, cell));
        let goals = self.goals.iter().map(|&cell| (Thing::Goal, cell));
        let boxes = self.boxes.iter().map(|&cell| (Thing::Box, cell));
        walls.chain(goals).chain(boxes).chain(self.keeper.map(|cell| (Thing::Keeper, cell)))
    }

    fn replace(&mut self, thing: Thing, cell: Cell) {
        for other in Thing::ALL.into_iter().filter(|&other| !thing.can_share_with(other)) {
            self.remove(other, cell);
        }
        self.add(thing, cell);
    }

    fn add(&mut self, thing: Thing, cell: Cell) {
        match thing {
            Thing::Wall => _ = self.walls.insert(cell),
            Thing::Box => self.boxes.push(cell),
            Thing::Goal => self.goals.push(cell),
            Thing::Keeper => self.keeper = Some(cell),
        }
    }
}

fn is_small_enough(region: Region) -> bool {
    region.size().width.max(region.size().height) <= xsb::MAX_SIDE as i32
}

/// The board of a text that has a title or notes too.
fn only_board_in(text: &str) -> Option<(Size, Vec<u8>)> {
    let pack = Pack::from_text(Some(text).filter(|text| text.len() <= xsb::MAX_TEXT)?).ok()?;
    let [only] = &pack.entries[..] else { return None };
    xsb::lay_out(only.board()).ok()
}

impl Draft for Drawing {
    type Puzzle = Level;

    fn of(level: &Level) -> Self {
        Self::read(&xsb::write(level)).expect("a level is written as a board")
    }

    fn read(text: &str) -> Option<Self> {
        let (size, symbols) = xsb::lay_out(&text.replace('\r', "")).ok().or_else(|| only_board_in(text))?;
        let mut drawing = Self::default();
        for (cell, symbol) in size.cells().zip(symbols) {
            for (thing, spellings) in Thing::ALL.into_iter().zip(["#", "$*", ".*+", "@+"]) {
                if spellings.as_bytes().contains(&symbol) {
                    drawing.add(thing, cell);
                }
            }
        }
        Some(drawing)
    }

    fn write(&self) -> String {
        let Some(bounds) = self.bounds() else { return String::new() };
        let mut symbols = vec![' '; bounds.size().area()];
        for (thing, cell) in self.things() {
            let symbol = &mut symbols[bounds.index(cell)];
            let spellings = if *symbol == '.' { ['#', '*', '.', '+'] } else { ['#', '$', '.', '@'] };
            *symbol = spellings[thing as usize];
        }
        let spell = |row: &[char]| match String::from_iter(row).trim_end() {
            // A blank line would end the board.
            "" => "-".into(),
            row => row.to_string(),
        };
        symbols.chunks(bounds.size().width as usize).map(spell).collect::<Vec<_>>().join("\n")
    }

    fn puzzle(&self) -> Result<Level, Fault> {
        Survey::of(self).level.map_err(|flaw| flaw.fault)
    }

    fn farthest(&self) -> Result<FarthestSearch<Self>, Fault> {
        Ok(Box::new(farthest::Search::new(self)?))
    }
}
