//! Lays out a garden by chance, and finds the snake a place in it.

use std::collections::VecDeque;

use super::{FIRST_LENGTH, SnakeState};
use crate::rules::grid::{Cell, Dir};
use crate::rules::random::Random;
use crate::rules::snake::{Garden, Items, Setup, Twist};

/// Cells between a new snake and the walls, where the board is large enough.
const START_MARGIN: i32 = 5;
/// Cells of lawn on every side of a moon gate, where the garden has room for so many.
pub(super) const GATE_CLEARANCE: u32 = 3;

pub(super) fn scatter(setup: Setup, random: &mut Random) -> SnakeState {
    let mut garden = Garden::new(setup, random);
    let body = starting_body(&garden, random);
    if setup.twists.has(Twist::Gates) {
        let mut places: Vec<Cell> = setup.size.cells().filter(|cell| !body.contains(cell)).collect();
        random.shuffle(&mut places);
        let mut clearances = (1..=GATE_CLEARANCE).rev();
        if let Some(pair) = clearances.find_map(|clearance| gate_places(&garden, &places, clearance)) {
            garden.put_gates(pair);
        }
    }
    SnakeState { garden, body, items: Items::default() }
}

/// Well away from the walls, and with no rock beside its head.
fn starting_body(garden: &Garden, random: &mut Random) -> VecDeque<Cell> {
    let is_central = |at: i32, side: i32| at.min(side - 1 - at) >= START_MARGIN.min(side / 2 - 2);
    let suits = |cell: Cell| {
        garden.is_open(cell)
            && is_central(cell.x, garden.size.width)
            && is_central(cell.y, garden.size.height)
    };
    let starts: Vec<[Cell; FIRST_LENGTH]> = (garden.size.cells().filter(|&head| suits(head)))
        .filter(|head| Dir::ALL.iter().all(|&dir| garden.is_open(head.step(dir))))
        .flat_map(|head| Dir::ALL.map(|dir| (head, dir)))
        .filter(|&(head, dir)| suits(head.step(dir.opposite())))
        .map(|(head, dir)| [head, head.step(dir.opposite())])
        .collect();
    random.pick(&starts).into()
}

/// Far apart but in one court, so that they are no way round a door.
fn gate_places(garden: &Garden, places: &[Cell], clearance: u32) -> Option<[Cell; 2]> {
    let is_clear = |&cell: &Cell| {
        let ray = |dir| std::iter::successors(Some(cell), move |at| Some(at.step(dir)));
        let is_ringed = super::twists::ring(cell).all(|at| garden.is_lawn(at));
        is_ringed
            && Dir::ALL.iter().all(|&dir| ray(dir).take(clearance as usize + 1).all(|at| garden.is_lawn(at)))
    };
    let places: Vec<Cell> = places.iter().copied().filter(is_clear).collect();
    places.iter().find_map(|&one| {
        let court = garden.court(one);
        // Nearly in line, a step through them could be taken for an ordinary one.
        let is_askew = |other: Cell| one.x.abs_diff(other.x).min(one.y.abs_diff(other.y)) >= 2;
        let others = places.iter().copied().filter(|&other| is_askew(other) && court.reaches(other));
        others.max_by_key(|&other| court.to(other)).map(|other| [one, other])
    })
}
