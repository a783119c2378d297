//! One-way lanes, in which a snake cannot die.
//!
//! Rows run left and right by turns, and columns up and down, so that traffic circles each 2×2 plot:
//!
//! ```text
//! → → → ↓      A cell has two exits, and shares both with one other cell, its partner.
//! ↑ ↓ ↑ ↓      The body can have reached an exit only from the partner, which it left only
//! ↑ ↓ ↑ ↓      once, so at least one exit is always clear. Beside a wall or a rock a cell
//! ↑ ← ← ←      has one exit, and shares it with none.
//! ```
//!
//! Each cell also lies on two hubs: the middle of its plot, and the corner where four plots meet.
//! A step keeps one hub and moves to a new one, so the body strings hubs together along either flank.
//! When such a string meets itself it pens in free cells, where food would be slow to reach.
//! The whole wall is one hub, as is each rock.

use crate::rules::grid::{Cell, Dir};
use crate::rules::snake::{Garden, ROCK_SIDE, SnakeState};

/// Cells are numbered as `Size::index` does. Pairs are by flank: the plot's side, then the corner's.
#[derive(Clone, Copy)]
pub struct Junction {
    pub hubs: [usize; 2],
    /// The exit that moves on to a new hub on that flank.
    pub exits: [Option<usize>; 2],
    pub partner: Option<usize>,
}

pub struct Lanes {
    is_clockwise: bool,
    pub junctions: Vec<Junction>,
    pub hub_count: usize,
}

impl Lanes {
    /// Of the two ways round, the one that the snake is going.
    pub fn along(state: &SnakeState) -> Self {
        let garden = &state.garden;
        let is_clockwise = ways(state.body[1], true).contains(&state.heading());
        let junctions = garden.size.cells().map(|cell| junction(garden, cell, is_clockwise)).collect();
        Self { is_clockwise, junctions, hub_count: 2 * plot_count(garden) }
    }

    /// Lanes never cross a wrapping edge.
    pub fn lead(&self, from: Cell, to: Cell) -> bool {
        ways(from, self.is_clockwise).iter().any(|&dir| from.step(dir) == to)
    }

    /// Whether the whole body lies along them.
    pub fn hold(&self, state: &SnakeState) -> bool {
        state.body.iter().skip(1).zip(&state.body).all(|(&from, &to)| self.lead(from, to))
    }
}

/// The way out of the cell's plot, then the way round it.
fn ways(cell: Cell, is_clockwise: bool) -> [Dir; 2] {
    let along_row = if (cell.y % 2 == 0) == is_clockwise { Dir::Right } else { Dir::Left };
    let along_column = if (cell.x % 2 == 0) == is_clockwise { Dir::Up } else { Dir::Down };
    let leaves_by_row = (along_row == Dir::Right) == (cell.x % 2 == 1);
    if leaves_by_row { [along_row, along_column] } else { [along_column, along_row] }
}

fn junction(garden: &Garden, cell: Cell, is_clockwise: bool) -> Junction {
    let number = |cell: Cell| garden.is_open(cell).then(|| garden.size.index(cell));
    let [out, round] = ways(cell, is_clockwise);
    Junction {
        hubs: [plot_number(garden, cell), plot_count(garden) + plot_number(garden, corner(garden, cell))],
        exits: [number(cell.step(out)), number(cell.step(round))],
        partner: number(cell.step(out).step(round)),
    }
}

/// The plot whose top left corner is the cell's hub. A rock's corners all go by its first, and so do the wall's.
fn corner(garden: &Garden, cell: Cell) -> Cell {
    let corner = Cell::new(cell.x + cell.x % 2, cell.y + cell.y % 2);
    let plots = [(0, 0), (1, 0), (0, 1), (1, 1)];
    let mut around = plots.iter().map(|(x, y)| Cell::new(corner.x - x * ROCK_SIDE, corner.y - y * ROCK_SIDE));
    match around.find(|&plot| !garden.is_open(plot)) {
        Some(rock) if garden.size.contains(rock) => rock,
        Some(_) => Cell::new(0, 0),
        None => corner,
    }
}

fn plot_number(garden: &Garden, cell: Cell) -> usize {
    (cell.y / 2 * (garden.size.width / 2) + cell.x / 2) as usize
}

fn plot_count(garden: &Garden) -> usize {
    garden.size.area() / 4
}
