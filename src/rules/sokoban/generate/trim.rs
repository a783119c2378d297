//! Takes away the floor that plays no part, and the walls that border none.
//!
//! The solution still works and a wall never shortens one, so a proven par stays proven.

use crate::rules::grid::{Cell, Dir, Size};
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::{Level, xsb};

/// A floor that `is_mirrored` stays the same left for right.
pub fn trimmed(level: &Level, solution: &[Dir], is_mirrored: bool) -> Level {
    let size = level.map().size();
    let mut floor = useful_floor(level, solution);
    if is_mirrored {
        for cell in size.cells() {
            floor[size.index(cell)] |= floor[size.index(Cell::new(size.width - 1 - cell.x, cell.y))];
        }
    }
    let outside = outside(size, &floor);
    let board = xsb::write(level);
    let mut text = String::new();
    for (y, row) in (0..).zip(board.lines()) {
        let spell = |(x, symbol): (i32, char)| match size.index(Cell::new(x, y)) {
            index if floor[index] => symbol,
            index if outside[index] => ' ',
            _ => '#',
        };
        text.extend((0..).zip(row.chars()).map(spell).chain(['\n']));
    }
    // A box that never moves may have lost the floor that joined it to the rest.
    xsb::read(&text)
        .ok()
        .filter(|trimmed| trimmed.boxes().len() == level.boxes().len())
        .unwrap_or_else(|| level.clone())
}

/// What the solution uses and the cells beside it, where the wrong moves are, less any dead ends.
fn useful_floor(level: &Level, solution: &[Dir]) -> Vec<bool> {
    let map = level.map();
    let size = level.map().size();
    let mut played = level.clone();
    let mut used = vec![false; size.area()];
    map.goals().chain([level.player()]).for_each(|cell| used[size.index(cell)] = true);
    for &dir in solution {
        played.apply(dir);
        played.boxes().iter().chain([&played.player()]).for_each(|&cell| used[size.index(cell)] = true);
    }
    let neighbours_in =
        |set: &[bool], cell: Cell| Dir::ALL.iter().filter(|&&dir| set[size.index(cell.step(dir))]).count();
    let is_near =
        |cell: Cell| map.is_floor(cell) && (used[size.index(cell)] || neighbours_in(&used, cell) > 0);
    let mut floor: Vec<bool> = size.cells().map(is_near).collect();
    let mut spare: Vec<Cell> =
        size.cells().filter(|&cell| is_near(cell) && !used[size.index(cell)]).collect();
    while let Some(index) = spare.iter().position(|&cell| neighbours_in(&floor, cell) < 2) {
        floor[size.index(spare.swap_remove(index))] = false;
    }
    floor
}

/// The cells that touch no floor, even by a corner, and are open to the edge of the board.
fn outside(size: Size, floor: &[bool]) -> Vec<bool> {
    let is_floor = |cell: Cell| size.contains(cell) && floor[size.index(cell)];
    let around = |cell: Cell| {
        Dir::ALL.into_iter().flat_map(move |dir| [cell.step(dir), cell.step(dir).step(dir.clockwise())])
    };
    let is_on_edge = |&cell: &Cell| !around(cell).all(|next| size.contains(next));
    let mut outside = vec![false; size.area()];
    let mut waiting: Vec<_> = size.cells().filter(is_on_edge).collect();
    while let Some(cell) = waiting.pop() {
        if size.contains(cell) && !outside[size.index(cell)] && !is_floor(cell) && !around(cell).any(is_floor)
        {
            outside[size.index(cell)] = true;
            waiting.extend(Dir::ALL.map(|dir| cell.step(dir)));
        }
    }
    outside
}
