//! The floor as a graph of numbered squares.

use std::ops::{Index, IndexMut, Range};
use std::rc::Rc;

use super::rings::Rings;
use crate::rules::grid::{Cell, Dir};
use crate::rules::sokoban::{Map, Push};

/// A floor cell's number, row by row from 1. The largest board has fewer than 2¹⁶.
pub type Square = u16;
/// Stands for every wall, and is its own neighbour.
pub const WALL: Square = 0;

/// An index into `Dir::ALL`.
pub type Side = usize;
pub const SIDES: [Side; 4] = [0, 1, 2, 3];

pub const fn opposite(side: Side) -> Side {
    side ^ 2
}

#[derive(Clone)]
pub struct PerSquare<T>(pub Vec<T>);

impl<T> Index<Square> for PerSquare<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.0[usize::from(square)]
    }
}

impl<T> IndexMut<Square> for PerSquare<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.0[usize::from(square)]
    }
}

pub struct Floor {
    cells: PerSquare<Cell>,
    pub neighbours: PerSquare<[Square; 4]>,
    pub rings: Rc<Rings>,
    pub goals: Vec<Square>,
    pub is_goal: PerSquare<bool>,
    /// No box gets from here to a goal, even with the level to itself.
    pub is_dead: PerSquare<bool>,
    /// Where the keeper must end up if play is reversed, and otherwise `WALL`.
    pub home: Square,
}

impl Floor {
    pub fn new(map: &Map) -> Self {
        Self::of_cells(map, map.size().cells().filter(|&cell| map.is_floor(cell)).collect())
    }

    /// A connected part of a map's floor, given row by row.
    pub fn of_cells(map: &Map, mut cells: Vec<Cell>) -> Self {
        let size = map.size();
        let mut numbers = vec![WALL; size.area()];
        (1..).zip(&cells).for_each(|(number, &cell)| numbers[size.index(cell)] = number);
        cells.insert(WALL.into(), Cell::default());
        let around = |cell: &Cell| Dir::ALL.map(|dir| numbers[size.index(cell.step(dir))]);
        let neighbours = PerSquare([[WALL; 4]].into_iter().chain(cells[1..].iter().map(around)).collect());
        let rings = Rc::new(Rings::new(size, numbers, &cells[1..]));
        let is_goal = PerSquare(cells.iter().map(|&cell| map.is_goal(cell)).collect());
        let goals: Vec<Square> = (1..cells.len() as Square).filter(|&square| is_goal[square]).collect();
        let is_dead = dead_squares(&neighbours, &goals, |_, to, side| neighbours[to][side]);
        Self { cells: PerSquare(cells), neighbours, rings, goals, is_goal, is_dead, home: WALL }
    }

    /// The floor for playing back to this position. Pushing and pulling trade meanings on it.
    pub fn reversed(&self, boxes: &[Square], keeper: Square) -> Self {
        let (cells, neighbours, rings) =
            (self.cells.clone(), self.neighbours.clone(), Rc::clone(&self.rings));
        let mut is_goal = self.per_square(false);
        boxes.iter().for_each(|&square| is_goal[square] = true);
        let is_dead = dead_squares(&neighbours, boxes, |from, _, side| neighbours[from][opposite(side)]);
        Self { cells, neighbours, rings, goals: boxes.to_vec(), is_goal, is_dead, home: keeper }
    }

    pub fn is_reversed(&self) -> bool {
        self.home != WALL
    }

    /// Squares of every region in which the keeper may finish.
    pub fn last_stands(&self) -> Vec<Square> {
        if self.is_reversed() {
            return vec![self.home];
        }
        let beside_goals = self.goals.iter().flat_map(|&goal| self.neighbours[goal]);
        beside_goals.filter(|&square| square != WALL && !self.is_goal[square]).collect()
    }

    /// How many squares there are, `WALL` included.
    pub fn area(&self) -> usize {
        self.cells.0.len()
    }

    pub fn squares(&self) -> Range<Square> {
        1..self.area() as Square
    }

    /// The work of surveying a region of so many squares.
    /// A generated room's par is what A* proves in a set amount of work, so this must not change.
    pub fn work_of_survey(&self, region: usize) -> usize {
        4 * region + self.area() / 8
    }

    pub fn per_square<T: Clone>(&self, value: T) -> PerSquare<T> {
        PerSquare(vec![value; self.area()])
    }

    /// `WALL` for a cell that is not floor.
    pub fn square(&self, cell: Cell) -> Square {
        let found = self.cells.0[1..].binary_search_by_key(&(cell.y, cell.x), |cell| (cell.y, cell.x));
        found.map_or(WALL, |index| index as Square + 1)
    }

    pub fn cell(&self, square: Square) -> Cell {
        self.cells[square]
    }

    /// The push of a box to the square beside it.
    pub fn push(&self, from: Square, to: Square) -> Push {
        let from = self.cells[from];
        Push { from, dir: from.dir_to(self.cells[to]).expect("the squares are neighbours") }
    }
}

/// The squares to which no box can be pulled from a goal.
/// `footing` is the square that the keeper needs for a pull from one square to the next, on some side.
fn dead_squares(
    neighbours: &PerSquare<[Square; 4]>,
    goals: &[Square],
    footing: impl Fn(Square, Square, Side) -> Square,
) -> PerSquare<bool> {
    let mut is_dead = PerSquare(vec![true; neighbours.0.len()]);
    goals.iter().for_each(|&goal| is_dead[goal] = false);
    let mut waiting = goals.to_vec();
    while let Some(square) = waiting.pop() {
        for (side, to) in SIDES.into_iter().zip(neighbours[square]) {
            if is_dead[to] && to != WALL && footing(square, to, side) != WALL {
                is_dead[to] = false;
                waiting.push(to);
            }
        }
    }
    is_dead
}
