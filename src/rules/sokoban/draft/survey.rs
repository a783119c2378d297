//! What can be told of a drawing at a glance: its floor, its dead squares, and what is wrong where.

use super::Drawing;
use super::gaps::gaps;
use crate::rules::draft::Draft;
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir, Region};
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::solver::Hazards;
use crate::rules::sokoban::{Level, Square, xsb};
use crate::rules::sort::Sort;

#[derive(Debug)]
pub struct Flaw {
    pub fault: Fault,
    /// Where it is, if it is anywhere.
    pub cells: Vec<Cell>,
}

impl Flaw {
    fn new(fault: Fault, cells: &[Cell]) -> Self {
        Self { fault, cells: cells.into() }
    }
}

/// All that it takes to draw a drawing's walls, floor and goals.
pub struct FloorPlan {
    /// The drawing with a margin of empty paper.
    pub region: Region,
    /// Of the region, row by row.
    pub squares: Vec<Square>,
}

pub struct Survey {
    pub plan: FloorPlan,
    /// Floor from which no box gets to a goal.
    pub dead: Vec<Cell>,
    pub level: Result<Level, Flaw>,
}

/// Some of a region's cells.
pub(super) struct CellSet {
    pub region: Region,
    members: Vec<bool>,
}

impl CellSet {
    fn new(region: Region, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut members = vec![false; region.size().area()];
        cells.into_iter().for_each(|cell| members[region.index(cell)] = true);
        Self { region, members }
    }

    /// The seeds, and all that is reached from them by steps that `may_step` allows.
    fn flooded(region: Region, seeds: &[Cell], may_step: impl Fn(Cell, Dir) -> bool) -> Self {
        let mut set = Self::new(region, seeds.iter().copied());
        let mut waiting = seeds.to_vec();
        while let Some(cell) = waiting.pop() {
            for dir in Dir::ALL {
                let next = cell.step(dir);
                if region.contains(next) && !set.has(next) && may_step(cell, dir) {
                    set.members[region.index(next)] = true;
                    waiting.push(next);
                }
            }
        }
        set
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.region.contains(cell) && self.members[self.region.index(cell)]
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.members.len()).filter(|&index| self.members[index]).map(|index| self.region.cell(index))
    }

    pub fn among(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| self.has(cell)).collect()
    }

    fn missing(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| !self.has(cell)).collect()
    }

    /// Where a box gets to from the seeds on this floor, if every move needs floor at `keeper` too.
    fn box_reach(&self, seeds: &[Cell], keeper: fn(Cell, Dir) -> Cell) -> CellSet {
        Self::flooded(self.region, seeds, |cell, dir| self.has(cell.step(dir)) && self.has(keeper(cell, dir)))
    }
}

/// How a drawing's walls divide the paper.
pub(super) struct Ground {
    walls: CellSet,
    outside: CellSet,
    /// The keeper's room or, while he is in none, all that is walled in.
    pub floor: CellSet,
}

impl Ground {
    pub fn of(drawing: &Drawing) -> Self {
        let region = drawing.bounds().unwrap_or_default().with_margin();
        let walls = CellSet::new(region, drawing.walls.iter().copied());
        let walk_from = |start| CellSet::flooded(region, &[start], |cell, dir| !walls.has(cell.step(dir)));
        let outside = walk_from(region.first);
        let floor = match drawing.keeper.filter(|&keeper| !outside.has(keeper)) {
            Some(keeper) => walk_from(keeper),
            None => {
                let members = walls.members.iter().zip(&outside.members).map(|(wall, out)| !wall && !out);
                CellSet { region, members: members.collect() }
            }
        };
        Self { walls, outside, floor }
    }

    /// The keeper, once a closed wall is round him.
    pub fn walled_in(&self, keeper: Option<Cell>) -> Result<Cell, Flaw> {
        let has_room = self.floor.cells().next().is_some();
        match keeper {
            Some(keeper) if self.floor.has(keeper) => return Ok(keeper),
            None if has_room => return Err(Flaw::new(Fault::new("sokoban.editor.no-keeper"), &[])),
            _ => {}
        }
        let gaps = gaps(&self.walls, &self.outside, keeper);
        Err(match keeper {
            _ if !gaps.is_empty() => Flaw::new(Fault::new("sokoban.editor.gap"), &gaps),
            Some(keeper) if has_room => Flaw::new(Fault::new("sokoban.editor.keeper-outside"), &[keeper]),
            _ => Flaw::new(Fault::new("sokoban.editor.no-room"), &[]),
        })
    }
}

impl FloorPlan {
    pub fn of(drawing: &Drawing) -> Self {
        Self::on(&Ground::of(drawing), drawing)
    }

    pub(super) fn on(ground: &Ground, drawing: &Drawing) -> Self {
        let Ground { walls, floor, .. } = ground;
        let region = floor.region;
        let goals = CellSet::new(region, drawing.goals.iter().copied());
        let square = |index: usize| match goals.members[index] {
            _ if walls.members[index] => Square::Wall,
            true if floor.members[index] => Square::Goal,
            false if floor.members[index] => Square::Floor,
            has_goal => Square::Outside { has_goal, has_box: false },
        };
        Self { region, squares: (0..region.size().area()).map(square).collect() }
    }
}

impl Survey {
    pub fn of(drawing: &Drawing) -> Self {
        let ground = Ground::of(drawing);
        let floor = &ground.floor;
        let goals_in_play = floor.among(&drawing.goals);
        let live = floor.box_reach(&goals_in_play, |cell, dir| cell.step(dir).step(dir));
        Self {
            plan: FloorPlan::on(&ground, drawing),
            dead: floor.cells().filter(|&cell| !goals_in_play.is_empty() && !live.has(cell)).collect(),
            level: ground.walled_in(drawing.keeper).and_then(|_| check(drawing, floor, &live)),
        }
    }
}

/// `live` is the floor from which a box can get to a goal.
fn check(drawing: &Drawing, floor: &CellSet, live: &CellSet) -> Result<Level, Flaw> {
    let boxes = floor.among(&drawing.boxes);
    let goals = floor.among(&drawing.goals);
    // As in any level file, what is walled off is decoration, unless it is missed inside.
    if boxes.len() != goals.len() || boxes.is_empty() {
        let fewer = if boxes.len() < goals.len() { &drawing.boxes } else { &drawing.goals };
        none_of(&floor.missing(fewer), Fault::new("sokoban.editor.walled-off"))?;
    }
    if boxes.is_empty() && goals.is_empty() {
        return Err(Flaw::new(Fault::new("sokoban.editor.no-boxes"), &[]));
    }
    let reached = floor.box_reach(&boxes, |cell, dir| cell.step(dir.opposite()));
    if boxes.len() > goals.len() {
        let spare = surplus(&boxes, &goals, live);
        return Err(Flaw::new(Fault::new("sokoban.editor.spare-box"), &spare));
    }
    if goals.len() > boxes.len() {
        let spare = surplus(&goals, &boxes, &reached);
        return Err(Flaw::new(Fault::new("sokoban.editor.spare-goal"), &spare));
    }

    let level = xsb::read(&drawing.write()).map_err(|fault| Flaw::new(fault, &[]))?;
    let corner = floor.region.first;
    let on_paper = |cell: &Cell| Cell::new(corner.x + 1 + cell.x, corner.y + 1 + cell.y);
    let flagged = level.boxes().iter().zip(Hazards::new(level.map()).stuck_boxes(&level));
    let stuck: Vec<Cell> =
        flagged.filter(|&(_, is_stuck)| is_stuck).map(|(cell, _)| on_paper(cell)).collect();
    none_of(&stuck, Fault::new("sokoban.editor.stuck-box"))?;
    none_of(&reached.missing(&goals), Fault::new("sokoban.editor.lost-goal"))?;
    if level.is_solved() { Err(Flaw::new(Fault::new("sokoban.editor.all-home"), &[])) } else { Ok(level) }
}

fn none_of(cells: &[Cell], fault: Fault) -> Result<(), Flaw> {
    if cells.is_empty() { Ok(()) } else { Err(Flaw::new(fault, cells)) }
}

/// Those of `many` that `few` has no partner for: first the hopeless, and then the latest that stand alone.
fn surplus(many: &[Cell], few: &[Cell], hopeful: &CellSet) -> Vec<Cell> {
    let paired = CellSet::new(hopeful.region, few.iter().copied());
    let mut ranked = many.to_vec();
    ranked.order_by_key(|&cell| (!hopeful.has(cell), !paired.has(cell)));
    ranked.split_off(few.len())
}
