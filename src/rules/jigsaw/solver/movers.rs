//! The moves worth trying from each place of the gap, listed once for the searches' inner loops.

use crate::rules::grid::{Cell, Dir, Size};

const LAST_MOVES: [Option<Dir>; 5] =
    [Some(Dir::Left), Some(Dir::Up), Some(Dir::Right), Some(Dir::Down), None];

/// By the gap's cell, then the last move.
pub struct Movers(Vec<[Vec<(u8, Dir)>; LAST_MOVES.len()]>);

impl Movers {
    pub fn new(size: Size, may_move: impl Fn(Cell) -> bool) -> Self {
        let list = |gap: Cell, last: Option<Dir>| {
            let onward = Dir::ALL.into_iter().filter(|dir| Some(dir.opposite()) != last);
            let movers = onward.map(|dir| (gap.step(dir.opposite()), dir));
            let movers = movers.filter(|&(cell, _)| size.contains(cell) && may_move(cell));
            movers.map(|(cell, dir)| (size.index(cell) as u8, dir)).collect()
        };
        Self(size.cells().map(|gap| LAST_MOVES.map(|last| list(gap, last))).collect())
    }

    /// Each tile's cell and the way it goes, leaving out the one that would undo the `last` move.
    #[inline]
    pub fn at(&self, gap: u8, last: Option<Dir>) -> &[(u8, Dir)] {
        &self.0[usize::from(gap)][last.map_or(Dir::ALL.len(), |dir| dir as usize)]
    }
}
