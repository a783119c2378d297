//! The fewest pushes, proven: A* over single pushes, with the matching as its bound.

use std::collections::BTreeMap;

use super::board::{Board, Move};
use super::corral::Corrals;
use super::distances::Distances;
use super::freeze::Freeze;
use super::haul::{Hauls, Way};
use super::matching::Matching;
use super::meter::Meter;
use super::tree::{NodeId, ROOT, Tree};

/// `None` proves that there is no solution.
pub async fn fewest_pushes(start: &Board<'_>, meter: &Meter) -> Option<Vec<Move>> {
    let floor = start.floor;
    if let [only] = start.boxes[..] {
        let mut hauls = Hauls::new(floor, meter);
        hauls.of_box(start, only, Way::Push).await;
        return hauls.stops.iter().find(|stop| floor.is_goal[stop.square]).map(|&stop| hauls.route_to(stop));
    }
    let distances = Distances::new(floor, meter).await;
    let mut matching = Matching::new(&distances, meter, start.boxes.len());
    let (mut freeze, mut corrals, mut to_try) = (Freeze::new(floor), Corrals::new(floor), Vec::new());
    let mut tree = Tree::new(start, meter);
    let mut board = Board::new(floor);
    board.set(&start.boxes, start.keeper);

    // Pushes not yet made, by the least length of a solution through them and then by how much of it is left.
    let mut open: BTreeMap<(u32, u32), Vec<(NodeId, Move)>> = BTreeMap::new();
    let (mut node, mut pushes) = (ROOT, 0);
    while !board.is_solved() {
        let mut stances = distances.stances(&board);
        corrals.boxes_to_try(&board, &mut to_try);
        meter.spend(2 * floor.area()).await;
        for push in to_try.iter().flat_map(|&from| board.pushes_of(from)) {
            meter.spend(stances.len()).await;
            if freeze.forbids(&board, push.from, push.to) {
                continue;
            }
            let moved = board.boxes.iter().position(|&square| square == push.from)?;
            let before =
                std::mem::replace(&mut stances[moved], distances.stance(floor, push.to, push.keeper));
            if let Some(left) = matching.pushes_needed(&stances).await {
                open.entry((pushes + 1 + left, left)).or_default().push((node, push));
                meter.claim(size_of::<(NodeId, Move)>());
            }
            stances[moved] = before;
        }
        // The bound is consistent, so the first visit to a position is by a shortest way.
        (node, pushes) = loop {
            let mut best = open.first_entry()?;
            let (length, left) = *best.key();
            let Some((parent, push)) = best.get_mut().pop() else {
                best.remove();
                continue;
            };
            board.set_after(tree.boxes(parent), push);
            meter.spend(floor.area()).await;
            if tree.is_first_visit(&board) {
                break (tree.add(&board, parent, push), length - left);
            }
        };
    }
    Some(tree.path_to(node))
}
