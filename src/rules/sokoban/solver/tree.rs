//! The positions that a search has visited, stored so that growing never copies much at once.

use super::board::{Move, SearchBoard};
use super::floor::Square;
use super::meter::Meter;

pub type NodeId = u32;
pub const ROOT: NodeId = 0;

const NODES_PER_PAGE: usize = 1024;

pub struct Tree<'a> {
    meter: &'a Meter,
    box_count: usize,
    pages: Vec<Page>,
    len: usize,
}

#[derive(Default)]
struct Page {
    /// Each node's parent, and the move from there.
    links: Vec<(NodeId, Move)>,
    boxes: Vec<Square>,
}

impl<'a> Tree<'a> {
    pub fn new(root: &SearchBoard, meter: &'a Meter) -> Self {
        let mut tree = Self { meter, box_count: root.boxes.len(), pages: Vec::new(), len: 0 };
        tree.add(&root.boxes, ROOT, Move::stand(root.keeper));
        tree
    }

    pub fn add(&mut self, boxes: &[Square], parent: NodeId, made: Move) -> NodeId {
        if self.len.is_multiple_of(NODES_PER_PAGE) {
            self.pages.push(Page::default());
        }
        let page = &mut self.pages[self.len / NODES_PER_PAGE];
        page.links.push((parent, made));
        page.boxes.extend(boxes);
        self.meter.claim(size_of::<(NodeId, Move)>() + size_of_val(boxes));
        self.len += 1;
        (self.len - 1) as NodeId
    }

    pub fn boxes(&self, node: NodeId) -> &[Square] {
        let (page, place) = self.find(node);
        &page.boxes[place * self.box_count..][..self.box_count]
    }

    pub fn keeper(&self, node: NodeId) -> Square {
        let (page, place) = self.find(node);
        page.links[place].1.keeper
    }

    /// The moves from the root.
    pub fn path_to(&self, mut node: NodeId) -> Vec<Move> {
        let mut path = Vec::new();
        while node != ROOT {
            let (page, place) = self.find(node);
            path.push(page.links[place].1);
            node = page.links[place].0;
        }
        path.reverse();
        path
    }

    fn find(&self, node: NodeId) -> (&Page, usize) {
        (&self.pages[node as usize / NODES_PER_PAGE], node as usize % NODES_PER_PAGE)
    }
}
