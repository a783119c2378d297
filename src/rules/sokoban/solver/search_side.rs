//! The quick searches from one end share their positions, so that those from the other can meet them.

use std::cell::RefCell;

use super::board::{Move, SearchBoard, key_of};
use super::floor::{Floor, Square};
use super::meter::Meter;
use super::tree::{NodeId, Tree};

/// Positions that share a slot only cost a chance to meet.
const SLOTS: usize = 1 << 17;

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
        meter.claim(SLOTS * size_of::<[u32; 2]>());
        let tree = RefCell::new(Tree::new(&start, meter));
        Self { start, stands, tree, slots: RefCell::new(vec![[0; 2]; SLOTS]) }
    }

    pub fn add(&self, board: &SearchBoard, parent: NodeId, made: Move) -> NodeId {
        let node = self.tree.borrow_mut().add(board, parent, made);
        let key = key_of(&board.boxes);
        self.slots.borrow_mut()[key as usize % SLOTS] = [(key >> 32) as u32, node];
        node
    }

    /// Finds a node that very likely has the boxes with this key.
    pub fn look_up(&self, key: u64) -> Option<NodeId> {
        let [check, node] = self.slots.borrow()[key as usize % SLOTS];
        (check == (key >> 32) as u32).then_some(node)
    }

    pub fn is_at(&self, node: NodeId, board: &SearchBoard) -> bool {
        let tree = self.tree.borrow();
        board.reaches(tree.keeper(node)) && tree.boxes(node).iter().all(|&square| board.has_box(square))
    }

    /// Returns the hauls between a node and this side's end of the level, as they are really played.
    pub async fn hauls(&self, node: NodeId, meter: &Meter) -> Vec<Move> {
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
