//! A greedy player that knows every twist, and that a long snake will outgrow. It plays the previews.

use std::collections::VecDeque;

use super::forecast::Forecast;
use crate::rules::grid::{Cell, Dir};
use crate::rules::snake::SnakeState;
use crate::rules::snake::items::Delivery;

/// The best way found to a cell.
#[derive(Clone, Copy)]
struct Way {
    first: Dir,
    last: Dir,
    steps: u32,
}

/// The next step, which is never a reversal.
pub fn forage(state: &SnakeState) -> Dir {
    let forecast = Forecast::new(&state.garden, state.body.iter().copied());
    let heading = state.heading();
    let choices = [heading.clockwise().opposite(), heading.clockwise(), heading];
    let room =
        |dir: Dir| ways(state, &forecast, &[dir], None).iter().flatten().count().min(state.body.len() + 2);
    let wanted = toward_a_prize(state, &forecast, &choices);
    choices.into_iter().max_by_key(|&dir| (room(dir), Some(dir) == wanted)).unwrap_or(heading)
}

fn toward_a_prize(state: &SnakeState, forecast: &Forecast, choices: &[Dir]) -> Option<Dir> {
    let items = &state.items;
    let ways = ways(state, forecast, choices, items.delivery.map(|delivery| delivery.cell));
    let way_to = |cell: Cell| state.garden.is_open(cell).then(|| ways[state.garden.size.index(cell)])?;
    let golden =
        items.golden.and_then(|golden| way_to(golden.cell).filter(|way| way.steps <= golden.steps_left));
    let delivery = items.delivery.and_then(|delivery| {
        let dir = push_for(delivery);
        let behind = delivery.cell.step(dir.opposite());
        if behind == state.head() { Some(dir) } else { way_to(behind).map(|way| way.first) }
    });
    let food = items
        .peaches
        .iter()
        .chain(&items.key)
        .chain(&items.exit)
        .filter_map(|&cell| way_to(cell))
        .min_by_key(|way| way.steps);
    // A crate is worth three peaches, so only one on the doorstep is taken first.
    let nearby = food.filter(|way| way.steps <= 3);
    golden.or(nearby).map(|way| way.first).or(delivery).or(food.map(|way| way.first))
}

fn push_for(Delivery { cell, mat }: Delivery) -> Dir {
    Dir::ALL.into_iter().min_by_key(|&dir| cell.step(dir).distance(mat)).unwrap_or(Dir::Up)
}

/// By cell, the shortest ways that begin with one of `firsts`. They keep straight where they can.
fn ways(state: &SnakeState, forecast: &Forecast, firsts: &[Dir], avoided: Option<Cell>) -> Vec<Option<Way>> {
    let garden = &state.garden;
    let mut ways = vec![None; garden.size.area()];
    let start = |&dir: &Dir| (garden.beyond(state.head(), dir), Way { first: dir, last: dir, steps: 1 });
    let mut edge: VecDeque<(Cell, Way)> = firsts.iter().rev().map(start).collect();
    while let Some((cell, way)) = edge.pop_front() {
        if forecast.may_enter(cell, way.steps)
            && Some(cell) != avoided
            && ways[garden.size.index(cell)].is_none()
        {
            ways[garden.size.index(cell)] = Some(way);
            for last in [way.last, way.last.clockwise(), way.last.clockwise().opposite()] {
                edge.push_back((garden.beyond(cell, last), Way { last, steps: way.steps + 1, ..way }));
            }
        }
    }
    ways
}
