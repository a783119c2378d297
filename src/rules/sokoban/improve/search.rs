//! The cheapest way through a vicinity, by A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::stages::{self, Stage};
use super::vicinity::Vicinity;
use super::walk_board::WalkBoard;
use crate::rules::puzzle::Score;
use crate::rules::sokoban::solver::board::{Move, key_of, scramble};
use crate::rules::sokoban::solver::floor::{Floor, SIDES, Square, opposite};
use crate::rules::sokoban::solver::keys::Keys;
use crate::rules::sokoban::solver::meter::Meter;

const MOST_STAGE_BYTES: usize = 32 << 20;
/// A list may take twice what it holds, so this keeps a search within the solver's memory.
const MOST_NODE_BYTES: usize = 80 << 20;

/// Says what makes one way cheaper than another.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// This is far the quickest, since it does not matter where in a region the keeper stands.
    PushesAlone,
    PushesThenMoves,
    MovesThenPushes,
}

impl Order {
    pub fn rank(self, score: Score) -> u64 {
        let pushes = u64::from(score.cost);
        let moves = u64::from(score.steps);
        match self {
            Order::PushesAlone => pushes,
            Order::PushesThenMoves => pushes << 32 | moves,
            Order::MovesThenPushes => moves << 32 | pushes,
        }
    }
}

/// Says when the free boxes move, among equal ways. Either reorders the solution, which opens up new savings.
#[derive(Clone, Copy)]
pub enum Timing {
    Early,
    Late,
}

#[derive(Clone, Copy)]
pub struct SearchOptions {
    pub order: Order,
    pub timing: Timing,
    /// The search gives up after this many nodes.
    pub most_nodes: usize,
}

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    spent: Score,
    /// This many fixed hauls have been made.
    stage: u16,
    keeper: Square,
    action: Action,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Start,
    Push(Move),
    FixedHaul,
    WalkToExit,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    least_total: u64,
    /// The node that is nearer the end wins a tie.
    tie: u32,
    node: u32,
}

pub struct Search<'a> {
    vicinity: &'a Vicinity<'a>,
    options: SearchOptions,
    meter: &'a Meter,
    stages: Vec<Stage<'a>>,
    board: WalkBoard<'a>,
    nodes: Vec<Node>,
    /// Holds the free boxes of each node in turn.
    boxes: Vec<Square>,
    open: BinaryHeap<Reverse<Waiting>>,
    closed: Keys<'a>,
}

impl<'a> Search<'a> {
    /// Returns `None` if the search would take too much memory.
    pub async fn new(
        floor: &'a Floor,
        vicinity: &'a Vicinity<'a>,
        options: SearchOptions,
        meter: &'a Meter,
    ) -> Option<Self> {
        if stages::bytes(floor, vicinity) > MOST_STAGE_BYTES {
            return None;
        }
        let node_bytes = size_of::<Node>() + size_of::<Waiting>() + size_of_val(&vicinity.free_boxes[..]);
        Some(Self {
            vicinity,
            options: SearchOptions {
                most_nodes: options.most_nodes.min(MOST_NODE_BYTES / node_bytes),
                ..options
            },
            meter,
            stages: stages::lay_out(floor, vicinity, meter).await?,
            board: WalkBoard::new(floor, &[], vicinity.keeper),
            nodes: Vec::new(),
            boxes: Vec::new(),
            open: BinaryHeap::new(),
            closed: Keys::new(meter),
        })
    }

    /// Returns the pushes of the cheapest way, which is no dearer than the old one, or `None` if it gave up.
    pub async fn run(&mut self) -> Option<Vec<Move>> {
        let mut boxes = self.vicinity.free_boxes.clone();
        let keeper = self.vicinity.keeper;
        self.offer(
            Node { parent: 0, spent: Score::default(), stage: 0, keeper, action: Action::Start },
            &boxes,
        );
        while self.nodes.len() < self.options.most_nodes {
            let index = self.open.pop()?.0.node;
            let node = self.nodes[index as usize];
            if node.action == Action::WalkToExit {
                return Some(self.path_to(node));
            }
            let count = boxes.len();
            boxes.copy_from_slice(&self.boxes[index as usize * count..][..count]);
            if self.enter(node, &boxes) {
                for which in 0..count {
                    self.offer_pushes(index, &mut boxes, which);
                    self.meter.spend(self.board.take_work()).await;
                }
                self.offer_next_stage(index, &boxes);
            }
            self.meter.spend(20 + self.board.take_work()).await;
        }
        None
    }

    /// Sets the board out as in the node, unless its position has been seen.
    fn enter(&mut self, node: Node, boxes: &[Square]) -> bool {
        if !self.closed.insert(key(node.stage, boxes, node.keeper)) {
            return false;
        }
        let board = &mut self.board;
        board.is_blocked.0.copy_from_slice(&self.stages[usize::from(node.stage)].is_blocked.0);
        boxes.iter().for_each(|&square| board.is_blocked[square] = true);
        board.keeper = node.keeper;
        board.work += board.floor.area() / 32;
        let region = board.explore();
        self.options.order != Order::PushesAlone
            || region == node.keeper
            || self.closed.insert(key(node.stage, boxes, region))
    }

    fn offer_pushes(&mut self, parent: u32, boxes: &mut [Square], which: usize) {
        let node = self.nodes[parent as usize];
        let floor = self.board.floor;
        let from = boxes[which];
        let around = floor.neighbours[from];
        for side in SIDES {
            let Some(walk) = self.board.distance(around[opposite(side)]) else { continue };
            let push = Move::push(from, around[side]);
            if self.board.is_blocked[push.to] || floor.is_dead[push.to] || self.board.would_jam(push) {
                continue;
            }
            boxes[which] = push.to;
            let spent = node.spent + Score { cost: 1, steps: walk + 1 };
            self.offer(Node { parent, spent, keeper: from, action: Action::Push(push), ..node }, boxes);
        }
        boxes[which] = from;
    }

    /// Offers the next fixed haul, or after the last of them the way out. This changes the board.
    fn offer_next_stage(&mut self, parent: u32, boxes: &[Square]) -> Option<()> {
        let node = self.nodes[parent as usize];
        if let Some(haul) = self.vicinity.fixed_hauls.get(usize::from(node.stage)) {
            let stand = haul[0].pushed_from(self.board.floor);
            let walk = self.board.distance(stand)?;
            self.board.keeper = stand;
            let spent = node.spent + Score { cost: haul.len() as u32, steps: walk + self.board.make(haul)? };
            let keeper = self.board.keeper;
            self.offer(
                Node { parent, spent, stage: node.stage + 1, keeper, action: Action::FixedHaul },
                boxes,
            );
        } else if boxes.iter().all(|square| self.vicinity.targets.contains(square)) {
            let walk = self.vicinity.exit.map_or(Some(0), |exit| self.board.distance(exit))?;
            let spent = node.spent + Score { cost: 0, steps: walk };
            self.offer(Node { parent, spent, action: Action::WalkToExit, ..node }, boxes);
        }
        Some(())
    }

    fn offer(&mut self, node: Node, boxes: &[Square]) {
        self.board.work += 10 + boxes.len() * (4 + boxes.len());
        if node.action != Action::WalkToExit && self.closed.contains(key(node.stage, boxes, node.keeper)) {
            return;
        }
        let Some(left) = self.stages[usize::from(node.stage)].bound(boxes, node.keeper) else { return };
        let least_total = self.options.order.rank(node.spent + left);
        if least_total > self.options.order.rank(self.vicinity.score) {
            return;
        }
        let stages_left = (self.stages.len() - usize::from(node.stage)) as u32;
        let free_pushes_left = self.stages[usize::from(node.stage)].free_pushes(left);
        let tie = match self.options.timing {
            Timing::Early => free_pushes_left << 16 | stages_left,
            Timing::Late => stages_left << 16 | free_pushes_left,
        };
        self.open.push(Reverse(Waiting { least_total, tie, node: self.nodes.len() as u32 }));
        self.nodes.push(node);
        self.boxes.extend_from_slice(boxes);
    }

    fn path_to(&self, mut node: Node) -> Vec<Move> {
        let mut pushes = Vec::new();
        while node.action != Action::Start {
            match node.action {
                Action::Push(push) => pushes.push(push),
                Action::FixedHaul => {
                    pushes.extend(self.vicinity.fixed_hauls[usize::from(node.stage) - 1].iter().rev())
                }
                Action::Start | Action::WalkToExit => {}
            }
            node = self.nodes[node.parent as usize];
        }
        pushes.reverse();
        pushes
    }
}

/// The key is the same whichever box is on which of the squares.
fn key(stage: u16, boxes: &[Square], keeper: Square) -> u64 {
    key_of(boxes) ^ scramble(1 << 32 | u64::from(stage) << 16 | u64::from(keeper))
}
