//! Finds the gaps in a wall: the fewest cells that would shut the room, as far out as they can lie.
//!
//! That is a minimum cut. Paths that share no cell are led in from the edge of the paper until no more fit,
//! and the gaps are the cells at which the search for one more is stopped.

use std::collections::VecDeque;

use super::survey::CellSet;
use crate::rules::grid::{Cell, Dir, Size};

/// A wall that lacks more cells than this is unfinished, and has no gap to point at.
const MOST_GAPS: usize = 8;
/// So many cells shut in a keeper who stands anywhere at all.
const ROUND_THE_KEEPER: usize = 4;

/// A cell has a way in and a way out, and one path at most between them.
#[derive(Clone, Copy)]
enum Door {
    In(usize),
    Out(usize),
}

struct Paths {
    size: Size,
    is_open: Vec<bool>,
    is_indoors: Vec<bool>,
    /// For each cell on a path, the one before it.
    previous: Vec<Option<usize>>,
}

/// `outside` is all that is joined to the edge of the paper.
pub(super) fn gaps(walls: &CellSet, outside: &CellSet, keeper: Option<Cell>) -> Vec<Cell> {
    let region = walls.region;
    let size = region.size();
    let is_open: Vec<bool> = (0..size.area()).map(|index| outside.has(region.cell(index))).collect();
    let mut is_indoors = hemmed_in(walls);
    let has_indoors = is_indoors.iter().zip(&is_open).any(|(&indoors, &open)| indoors && open);
    keeper.into_iter().for_each(|keeper| is_indoors[region.index(keeper)] = true);

    let mut paths = Paths { size, is_open, is_indoors, previous: vec![None; size.area()] };
    let most = if has_indoors { MOST_GAPS } else { ROUND_THE_KEEPER - 1 };
    let cut = (0..=most).find_map(|_| paths.add_or_cut()).unwrap_or_default();
    cut.into_iter().map(|index| region.cell(index)).collect()
}

/// Whether each cell has a wall somewhere on each of its four sides.
fn hemmed_in(walls: &CellSet) -> Vec<bool> {
    let size = walls.region.size();
    let mut rows = vec![(i32::MAX, i32::MIN); size.height as usize];
    let mut columns = vec![(i32::MAX, i32::MIN); size.width as usize];
    let widen = |(low, high): &mut (i32, i32), at: i32| {
        *low = at.min(*low);
        *high = at.max(*high);
    };
    for wall in walls.cells().map(|cell| walls.region.local(cell)) {
        widen(&mut rows[wall.y as usize], wall.x);
        widen(&mut columns[wall.x as usize], wall.y);
    }
    let is_between = |(low, high): (i32, i32), at: i32| low < at && at < high;
    let is_hemmed = |Cell { x, y }| is_between(rows[y as usize], x) && is_between(columns[x as usize], y);
    size.cells().map(is_hemmed).collect()
}

impl Paths {
    fn is_edge(&self, index: usize) -> bool {
        let cell = self.size.cell(index);
        Dir::ALL.iter().any(|&dir| !self.size.contains(cell.step(dir)))
    }

    /// Leads one more path indoors, rerouting the others if it must. If there is none, gives the cut.
    fn add_or_cut(&mut self) -> Option<Vec<usize>> {
        let area = self.size.area();
        // For each way in, the cell whose way out led to it; for each way out, the cell whose way in did.
        let mut entered_from: Vec<Option<usize>> = vec![None; area];
        let mut left_from: Vec<Option<usize>> = vec![None; area];
        let mut waiting: VecDeque<Door> =
            (0..area).filter(|&index| self.is_edge(index)).map(Door::Out).collect();
        while let Some(door) = waiting.pop_front() {
            match door {
                Door::In(end) if self.is_indoors[end] => {
                    let mut entered = Some(end);
                    while let Some(index) = entered {
                        let from = entered_from[index].expect("the search came this way");
                        self.previous[index] = Some(from).filter(|&from| from != index);
                        entered = left_from[from];
                    }
                    return None;
                }
                Door::In(index) => {
                    // A cell that is taken can only be left backwards, along the path that has it.
                    let next = self.previous[index].unwrap_or(index);
                    if left_from[next].is_none() && !self.is_edge(next) {
                        left_from[next] = Some(index);
                        waiting.push_back(Door::Out(next));
                    }
                }
                Door::Out(index) => {
                    let around = Dir::ALL.map(|dir| self.size.cell(index).step(dir));
                    let around = around.into_iter().filter(|&cell| self.size.contains(cell));
                    let backwards = self.previous[index].map(|_| index);
                    for next in around.map(|cell| self.size.index(cell)).chain(backwards) {
                        if self.is_open[next] && entered_from[next].is_none() && !self.is_edge(next) {
                            entered_from[next] = Some(index);
                            waiting.push_back(Door::In(next));
                        }
                    }
                }
            }
        }
        Some((0..area).filter(|&index| entered_from[index].is_some() && left_from[index].is_none()).collect())
    }
}
