//! An exhaustive search for the fewest moves, and among those the fewest steps.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::layout::{Deed, Layout, Room};
use super::walks::Move;
use crate::rules::grid::Dir;
use crate::rules::task::{Task, Verdict};

/// A board from a link may be far larger than any level. This many positions take about 60 MB.
const MOST_POSITIONS: usize = 100_000;
const POSITIONS_PER_SLICE: usize = 200;

struct Node {
    layout: Layout,
    /// This is the node before it, and the move from there unless it was a walk.
    came_from: Option<(usize, Option<Move>)>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    moves: u32,
    steps: u32,
    node: usize,
}

pub struct Search {
    room: Room,
    nodes: Vec<Node>,
    queue: BinaryHeap<Reverse<Waiting>>,
    settled: HashSet<Layout>,
}

impl Search {
    pub fn new(room: Room, start: Layout) -> Self {
        Self {
            room,
            nodes: vec![Node { layout: start.anonymous(), came_from: None }],
            queue: BinaryHeap::from([Reverse(Waiting { moves: 0, steps: 0, node: 0 })]),
            settled: HashSet::new(),
        }
    }

    /// Looks at the cheapest position that is waiting.
    fn settle_next(&mut self) -> Option<Verdict<Move>> {
        let Some(Reverse(Waiting { moves, steps, node })) = self.queue.pop() else {
            return Some(Verdict::Unsolvable);
        };
        let layout = self.nodes[node].layout;
        if layout.is_solved(&self.room) {
            return Some(Verdict::Optimal(self.moves_to(node)));
        }
        if !self.settled.insert(layout) {
            return None;
        }
        for dir in Dir::ALL {
            let mut next = layout;
            let Some(deed) = next.step(&self.room, dir) else { continue };
            let next = next.anonymous();
            if !self.settled.contains(&next) {
                let made = (deed != Deed::Walk).then_some(Move { stance: layout.walker, dir });
                let waiting =
                    Waiting { moves: moves + deed.cost(), steps: steps + 1, node: self.nodes.len() };
                self.queue.push(Reverse(waiting));
                self.nodes.push(Node { layout: next, came_from: Some((node, made)) });
            }
        }
        (self.settled.len() > MOST_POSITIONS).then_some(Verdict::Unknown)
    }

    fn moves_to(&self, mut node: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        while let Some((before, made)) = self.nodes[node].came_from {
            moves.extend(made);
            node = before;
        }
        moves.reverse();
        moves
    }
}

impl Task for Search {
    type Output = Verdict<Move>;

    fn step(&mut self) -> Option<Verdict<Move>> {
        (0..POSITIONS_PER_SLICE).find_map(|_| self.settle_next())
    }
}
