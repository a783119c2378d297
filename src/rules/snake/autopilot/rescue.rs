//! Staying alive off the lanes, until the tangle that a person left has passed down the tail.

use std::cmp::Reverse;

use super::forecast::Forecast;
use super::lanes::Lanes;
use crate::rules::grid::{Cell, Dir};
use crate::rules::snake::SnakeState;

/// The fewest steps to the food, whatever the lanes say.
pub fn shortest(forecast: &Forecast, food: Cell) -> Option<Vec<Cell>> {
    let visits = flood(forecast);
    let last = visits.iter().find(|visit| visit.cell == food)?;
    let back = std::iter::successors(Some(last), |visit| Some(&visits[visit.parent]));
    let mut route: Vec<Cell> = back.take(last.steps as usize).map(|visit| visit.cell).collect();
    route.reverse();
    Some(route)
}

pub fn leaves_a_way_out(state: &SnakeState, route: &[Cell]) -> bool {
    prospects(state, route).has_way_out
}

/// One step that plays for time: with a way out, else with the most room, which it spends
/// slowly by keeping to the edges. Along a lane if it can be, since that undoes the tangle.
pub fn stall(state: &SnakeState, lanes: &Lanes, forecast: &Forecast) -> Option<Cell> {
    let exits = |cell, step| {
        let around = Dir::ALL.map(|dir| state.garden.beyond(cell, dir));
        around.into_iter().filter(move |&next| forecast.may_enter(next, step))
    };
    exits(state.head(), 1).max_by_key(|&cell| {
        let Prospects { has_way_out, room } = prospects(state, &[cell]);
        (has_way_out, has_way_out && lanes.lead(state.head(), cell), room, Reverse(exits(cell, 2).count()))
    })
}

struct Prospects {
    /// The head could get to follow the body.
    has_way_out: bool,
    /// How many cells it could reach.
    room: usize,
}

/// At the end of `route`.
fn prospects(state: &SnakeState, route: &[Cell]) -> Prospects {
    let length = state.body.len() + usize::from(route.last() == state.food().as_ref());
    let forecast = Forecast::new(&state.garden, route.iter().rev().chain(&state.body).take(length).copied());
    let visits = flood(&forecast);
    let is_full = length == state.garden.room();
    let has_way_out = is_full || visits[1..].iter().any(|visit| forecast.is_body(visit.cell));
    Prospects { has_way_out, room: visits.len() }
}

#[derive(Clone, Copy)]
struct Visit {
    cell: Cell,
    parent: usize,
    steps: u32,
}

/// Every cell that the head can get to without dawdling, nearest first.
fn flood(forecast: &Forecast) -> Vec<Visit> {
    let garden = forecast.garden;
    let mut visits = vec![Visit { cell: forecast.head, parent: 0, steps: 0 }];
    let mut is_seen = vec![false; garden.size.area()];
    is_seen[garden.size.index(forecast.head)] = true;
    let mut parent = 0;
    while let Some(&Visit { cell, steps, .. }) = visits.get(parent) {
        for cell in Dir::ALL.map(|dir| garden.beyond(cell, dir)) {
            if forecast.may_enter(cell, steps + 1)
                && !std::mem::replace(&mut is_seen[garden.size.index(cell)], true)
            {
                visits.push(Visit { cell, parent, steps: steps + 1 });
            }
        }
        parent += 1;
    }
    visits
}
