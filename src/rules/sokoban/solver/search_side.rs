//! The searches from one end share their positions, so that those from the other can meet them.

use std::cell::RefCell;

use super::board::{Move, SearchBoard};
use super::floor::{Floor, Square, WALL};
use super::meter::Meter;
use super::tree::{NodeId, Tree};

/// The number of slots is a power of two. Positions that share a slot only cost a chance to meet.
const MOST_SLOTS: usize = 1 << 19;
const SLOTS_PER_NODE: usize = 32;

pub struct SearchSide<'a> {
    pub start: SearchBoard<'a>,
    /// The keeper may also begin on these squares.
    pub stands: Vec<Square>,
    pub tree: RefCell<Tree<'a>>,
    /// The key of a node's boxes picks a slot, which holds the key's high half and the node.
    slots: RefCell<Vec<[u32; 2]>>,
}

impl<'a> SearchSide<'a> {
    pub fn at_start(start: &SearchBoard<'a>, meter: &'a Meter) -> Self {
        Self::new(start.clone(), Vec::new(), meter)
    }

    /// Begins with the level solved, and plays on its reversed floor.
    pub fn at_finish(floor: &Floor, reversed: &'a Floor, meter: &'a Meter) -> Self {
        let stands = floor.last_stands();
        Self::new(SearchBoard::with(reversed, &floor.goals, stands[0]), stands, meter)
    }

    fn new(start: SearchBoard<'a>, stands: Vec<Square>, meter: &'a Meter) -> Self {
        meter.claim(MOST_SLOTS * size_of::<[u32; 2]>());
        let tree = RefCell::new(Tree::new(&start, meter));
        Self { start, stands, tree, slots: RefCell::new(vec![[0; 2]; SLOTS_PER_NODE]) }
    }

    /// `key` is the `key_of` the boxes.
    pub fn add(&self, boxes: &[Square], key: u64, parent: NodeId, made: Move) -> NodeId {
        let node = self.tree.borrow_mut().add(boxes, parent, made);
        let mut slots = self.slots.borrow_mut();
        if slots.len() < MOST_SLOTS.min(SLOTS_PER_NODE * node as usize) {
            // Every key then picks its old slot or the copy of it.
            slots.extend_from_within(..);
        }
        let slot = key as usize & (slots.len() - 1);
        slots[slot] = [(key >> 32) as u32, node];
        node
    }

    /// Finds a node that very likely has the boxes with this key.
    pub fn look_up(&self, key: u64) -> Option<NodeId> {
        let slots = self.slots.borrow();
        let [check, node] = slots[key as usize & (slots.len() - 1)];
        (check == (key >> 32) as u32).then_some(node)
    }

    pub fn is_at(&self, node: NodeId, board: &SearchBoard) -> bool {
        let tree = self.tree.borrow();
        board.reaches(tree.keeper(node)) && tree.boxes(node).iter().all(|&square| board.has_box(square))
    }

    /// Returns the solution through a position that both sides have a node for, in hauls.
    pub async fn join(&self, ours: NodeId, other: &Self, theirs: NodeId, meter: &Meter) -> Vec<Move> {
        let mut halves = [self.hauls(ours, meter).await, other.hauls(theirs, meter).await];
        if self.start.floor.is_reversed() {
            halves.reverse();
        }
        let mut hauls: Vec<Move> = Vec::new();
        for made in halves.concat().into_iter().filter(|made| made.from != WALL) {
            let from = hauls.pop_if(|last| last.to == made.from).map_or(made.from, |last| last.from);
            hauls.push(Move { from, ..made });
        }
        hauls
    }

    /// Returns the hauls between a node and this side's end of the level, as they are really played.
    async fn hauls(&self, node: NodeId, meter: &Meter) -> Vec<Move> {
        let path = self.tree.borrow().path_to(node);
        if !self.start.floor.is_reversed() {
            return path;
        }
        let (mut board, mut hauls) = (self.start.clone(), Vec::new());
        for pull in path {
            // There is none if the keeper only took a stand.
            let beside = board.floor.neighbours[pull.from].into_iter().find(|&square| board.reaches(square));
            hauls.extend(beside.map(|keeper| Move { from: pull.to, to: pull.from, keeper }));
            board.make(pull);
            meter.spend(board.floor.area()).await;
        }
        hauls.reverse();
        hauls
    }
}
