//! Any solution by sheer speed: best-first search over single pushes, on a bitboard.
//! It suits crowded levels, where boxes have not far to go and no order of packing helps.

use super::bitboard::{Bitboard, bitboard};
use super::board::{Move, key_of, scramble};
use super::buckets::Buckets;
use super::floor::{Floor, Side, Square};
use super::keys::Keys;
use super::meter::Meter;
use super::pairing::Pairing;
use super::search_side::SearchSide;
use super::tree::{NodeId, ROOT};
use crate::rules::task::Verdict;

/// A push ranks this much worse each time that it has been on offer twice as often at one estimate.
/// That leads the search out of a hollow, such as a deadlock that no rule sees.
const STALENESS: usize = 3;
/// A push ranks this much worse if it leaves the box just moved for another.
const CHANGE_OF_BOX: usize = 2;
/// Pushes that share a counter only blur the order in which they are tried.
const COUNTERS: usize = 1 << 16;
/// A waiting push is packed into 32 bits: its parent, its box's place in the list, and its side.
const MOST_BOXES: usize = 1 << 7;
const MOST_NODES: NodeId = 1 << 23;

struct Search<'a, 'b> {
    meter: &'a Meter,
    floor: &'a Floor,
    own: &'a SearchSide<'b>,
    other: &'a SearchSide<'b>,
    board: Box<dyn Bitboard>,
    boxes: Vec<Square>,
    pushes: Vec<(Square, Side)>,
    pairing: Pairing,
    visited: Keys<'a>,
    waiting: Buckets,
    times_offered: Vec<u16>,
}

/// A solution is in hauls. It runs from either end, and gives up rather than let the meter pass `most_bytes`.
pub async fn greedy<'a>(
    own: &SearchSide<'a>,
    other: &SearchSide<'a>,
    meter: &Meter,
    most_bytes: usize,
) -> Option<Verdict<Move>> {
    let floor = own.start.floor;
    let board = bitboard(floor).filter(|_| floor.goals.len() <= MOST_BOXES)?;
    let pairing = Pairing::new(floor, meter).await;
    let mut search = Search {
        meter,
        floor,
        own,
        other,
        board,
        boxes: Vec::new(),
        pushes: Vec::new(),
        pairing,
        visited: Keys::new(meter),
        waiting: Buckets::default(),
        times_offered: vec![0; COUNTERS],
    };
    let verdict = search.run(most_bytes).await;
    meter.release(search.visited.bytes() + search.waiting.bytes);
    verdict
}

impl Search<'_, '_> {
    async fn run(&mut self, most_bytes: usize) -> Option<Verdict<Move>> {
        let (own, floor, meter) = (self.own, self.floor, self.meter);
        let mut stands =
            own.stands.iter().chain([&own.start.keeper]).map(|&keeper| (ROOT, Move::stand(keeper)));
        let finish = key_of(&floor.goals);
        let work_to_lay_out = 10 + 4 * self.board.words() + floor.goals.len() / 2;
        // Only pushing has corrals to look for.
        let work_to_expand = work_to_lay_out * if floor.is_reversed() { 1 } else { 4 };
        while let Some((parent, made)) = stands.next().or_else(|| self.next_push()) {
            meter.spend(work_to_lay_out).await;
            let (key, region) = self.lay_out(parent, made);
            if !self.visited.insert(key ^ scramble(!u64::from(region))) || self.board.is_stuck(made.to) {
                continue;
            }
            let node = own.add(self.pairing.settle(&self.boxes, made.to), key, parent, made);
            let is_solved = key == finish && self.board.is_at(&floor.goals, floor.home);
            if let Some(theirs) = if is_solved { Some(ROOT) } else { self.meet(key) } {
                return Some(Verdict::Solved(own.join(node, self.other, theirs, meter).await));
            }
            if node >= MOST_NODES || meter.bytes() > most_bytes {
                return None;
            }
            self.offer_pushes(node, made.to);
            meter.spend(work_to_expand + 2 * self.pushes.len()).await;
        }
        Some(Verdict::Unsolvable)
    }

    fn next_push(&mut self) -> Option<(NodeId, Move)> {
        let entry = self.waiting.pop()? as usize;
        let (parent, place, side) = ((entry / 4 / MOST_BOXES) as NodeId, entry / 4 % MOST_BOXES, entry % 4);
        let from = self.own.tree.borrow().boxes(parent)[place];
        let to = self.floor.neighbours[from][side];
        let keeper = if self.floor.is_reversed() { self.floor.neighbours[to][side] } else { from };
        Some((parent, Move { from, to, keeper }))
    }

    fn lay_out(&mut self, parent: NodeId, made: Move) -> (u64, Square) {
        let tree = self.own.tree.borrow();
        self.boxes.clear();
        self.boxes.extend(tree.boxes(parent).iter().map(|&at| if at == made.from { made.to } else { at }));
        self.board.set(&self.boxes, made.keeper)
    }

    /// Finds the position among those of the other side.
    fn meet(&self, key: u64) -> Option<NodeId> {
        let tree = self.other.tree.borrow();
        self.other.look_up(key).filter(|&node| self.board.is_at(tree.boxes(node), tree.keeper(node)))
    }

    fn offer_pushes(&mut self, node: NodeId, moved: Square) {
        let bytes_before = self.waiting.bytes;
        self.board.list_pushes(&mut self.pushes);
        for &(from, side) in &self.pushes {
            let estimate = self.pairing.cost_after(from, self.floor.neighbours[from][side]);
            let counter = (estimate * self.floor.area() + usize::from(from)) * 4 + side;
            let times = &mut self.times_offered[counter % COUNTERS];
            *times = times.saturating_add(1);
            let rank =
                estimate + STALENESS * times.ilog2() as usize + CHANGE_OF_BOX * usize::from(from != moved);
            let entry = (node as usize * MOST_BOXES + self.pairing.goal_of(from)) * 4 + side;
            self.waiting.push(rank, entry as u32);
        }
        self.meter.claim(self.waiting.bytes - bytes_before);
    }
}
