//! The fewest pushes, proven: A* over single pushes, with the matching as its bound.

use std::collections::BTreeMap;

use super::board::{Move, SearchBoard};
use super::corral::Corrals;
use super::distances::{Distances, Stance};
use super::freeze::Freeze;
use super::haul::{Hauls, Way};
use super::keys::Keys;
use super::matching::Matching;
use super::meter::Meter;
use super::patterns::Patterns;
use super::sealed::Sealing;
use super::tree::{NodeId, ROOT, Tree};
use crate::rules::task::Verdict;

/// Gives up rather than let the meter pass `most_bytes`.
pub async fn fewest_pushes(
    start: &SearchBoard<'_>,
    patterns: &Patterns,
    meter: &Meter,
    most_bytes: usize,
) -> Option<Verdict<Move>> {
    let floor = start.floor;
    if start.boxes.len() == 1 {
        return Some(only_box(start, meter).await.map_or(Verdict::Unsolvable, Verdict::Optimal));
    }
    if Distances::least_bytes(floor) > most_bytes {
        return None;
    }
    let distances = Distances::new(floor, meter).await;
    let mut search = Search {
        meter,
        patterns,
        distances: &distances,
        board: start.clone(),
        tree: Tree::new(start, meter),
        visited: Keys::new(meter),
        open: BTreeMap::new(),
        matching: Matching::new(&distances, meter, start.boxes.len()),
        corrals: Corrals::new(floor),
        freeze: Freeze::new(floor),
        sealing: Sealing::new(start, meter),
        stances: Vec::new(),
    };
    search.visited.insert(start.key());
    let (mut node, mut pushes) = (ROOT, 0);
    while !search.board.is_solved() {
        if meter.bytes() > most_bytes {
            return None;
        }
        search.expand(node, pushes).await;
        let Some(next) = search.make_next_push().await else { return Some(Verdict::Unsolvable) };
        (node, pushes) = next;
    }
    Some(Verdict::Optimal(search.tree.path_to(node)))
}

/// One haul does it all.
async fn only_box(start: &SearchBoard<'_>, meter: &Meter) -> Option<Vec<Move>> {
    let mut hauls = Hauls::new(start.floor, meter);
    hauls.survey(&start.boxes);
    hauls.of_box(start, start.boxes[0], Way::Push).await;
    hauls.stops.iter().find(|stop| start.floor.is_goal[stop.square]).map(|&stop| hauls.route_to(stop))
}

struct Search<'a> {
    meter: &'a Meter,
    patterns: &'a Patterns,
    distances: &'a Distances<'a>,
    board: SearchBoard<'a>,
    tree: Tree<'a>,
    visited: Keys<'a>,
    /// Pushes not yet made, by the least length of a solution through them and then by how much of it is left.
    open: BTreeMap<(u32, u32), Vec<(NodeId, Move)>>,
    matching: Matching<'a>,
    corrals: Corrals,
    freeze: Freeze,
    sealing: Sealing<'a>,
    stances: Vec<Stance>,
}

impl Search<'_> {
    async fn expand(&mut self, node: NodeId, pushes: u32) {
        let (board, stances) = (&self.board, &mut self.stances);
        stances.clear();
        stances.extend(board.boxes.iter().map(|&square| self.distances.stance(square, board.keeper)));
        self.meter.spend(board.floor.area()).await;
        for &from in self.corrals.boxes_to_try(board) {
            let moved = board.boxes.iter().take_while(|&&square| square != from).count();
            let before = stances[moved];
            for push in board.pushes_of(from).filter(|push| !self.freeze.forbids(board, from, push.to)) {
                stances[moved] = self.distances.stance(push.to, push.keeper);
                if let Some(left) = self.matching.pushes_needed(stances).await {
                    self.open.entry((pushes + 1 + left, left)).or_default().push((node, push));
                    self.meter.claim(size_of::<(NodeId, Move)>());
                }
            }
            stances[moved] = before;
            self.meter.spend(2 * stances.len()).await;
        }
    }

    /// Makes open pushes until one leads somewhere new, and gives that node with its pushes from the start.
    /// The bound is consistent, so the first visit to a position is by a shortest way.
    async fn make_next_push(&mut self) -> Option<(NodeId, u32)> {
        loop {
            let mut best = self.open.first_entry()?;
            let (length, left) = *best.key();
            let Some((parent, push)) = best.get_mut().pop() else {
                best.remove();
                continue;
            };
            self.board.set_after(self.tree.boxes(parent), push);
            self.meter.spend(self.board.floor.area()).await;
            let is_fresh = self.visited.insert(self.board.key()) && !self.patterns.condemn(&self.board);
            if is_fresh && !self.sealing.is_lost(&self.board, push.to).await {
                return Some((self.tree.add(&self.board.boxes, parent, push), length - left));
            }
        }
    }
}
