//! Everywhere that the walker can get to without making a move.

use std::collections::HashSet;

use super::layout::{Deed, Layout, Room};
use super::walker::Walker;
use crate::rules::grid::Dir;
use crate::rules::job::wire;

/// A push, a stroke of the pole or a bite, and how the walker must lie to make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub stance: Walker,
    pub dir: Dir,
}

wire!(struct Move { stance, dir });

struct Visit {
    walker: Walker,
    /// This is the visit before it, and the step from there.
    came_from: Option<(usize, Dir)>,
}

pub struct Walks {
    /// The nearest come first.
    visits: Vec<Visit>,
    pub moves: Vec<Move>,
}

impl Walks {
    pub fn new(room: &Room, layout: &Layout) -> Self {
        let mut visits = vec![Visit { walker: layout.walker, came_from: None }];
        let mut moves = Vec::new();
        let mut seen = HashSet::from([layout.walker]);
        let mut index = 0;
        while let Some(&Visit { walker, .. }) = visits.get(index) {
            for dir in Dir::ALL {
                let mut next = Layout { walker, ..*layout };
                match next.step(room, dir) {
                    Some(Deed::Walk) if seen.insert(next.walker) => {
                        visits.push(Visit { walker: next.walker, came_from: Some((index, dir)) });
                    }
                    Some(Deed::Walk) | None => {}
                    Some(_) => moves.push(Move { stance: walker, dir }),
                }
            }
            index += 1;
        }
        Self { visits, moves }
    }

    /// Returns the shortest walk that leaves the walker as it is wanted.
    pub fn route(&self, is_wanted: impl Fn(&Walker) -> bool) -> Option<Vec<Dir>> {
        let mut visit = self.visits.iter().find(|visit| is_wanted(&visit.walker))?;
        let mut steps = Vec::new();
        while let Some((before, dir)) = visit.came_from {
            steps.push(dir);
            visit = &self.visits[before];
        }
        steps.reverse();
        Some(steps)
    }
}
