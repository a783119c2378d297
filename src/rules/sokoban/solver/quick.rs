//! Any solution, fast: a search in feature space over whole hauls, steered by a guide.
//! It runs from either end of the level, until it gets to the other or meets a search coming from there.

use super::board::{Move, SearchBoard, key_of};
use super::choices::{Choice, Chooser, Features};
use super::deadlocks::Deadlocks;
use super::frontier::Frontier;
use super::guide::Guide;
use super::keys::Keys;
use super::meter::Meter;
use super::novelty::Novelty;
use super::patterns::Patterns;
use super::search_side::SearchSide;
use super::tie_breaks::TieBreaks;
use super::tree::{NodeId, ROOT};
use crate::rules::task::Verdict;

/// Taking a move from the frontier costs this much in cache misses.
const WORK_PER_POP: usize = 50;

/// Each advisor picks the best of the moves that bring its kind of gain over the position now.
/// The first is asked only if `TieBreaks::clears_doorways` is set.
const ADVISORS: [fn(&Choice, &Choice) -> bool; 3] = [clears_a_doorway, makes_progress, joins_regions];

fn clears_a_doorway(next: &Choice, now: &Choice) -> bool {
    next.in_doorways < now.in_doorways
        && next.features.regions <= now.features.regions
        && next.features.progress <= now.features.progress
}

fn makes_progress(next: &Choice, now: &Choice) -> bool {
    next.features.progress < now.features.progress
}

fn joins_regions(next: &Choice, now: &Choice) -> bool {
    let (next, now) = (next.features, now.features);
    next.regions < now.regions && next.progress.steps_left <= now.progress.steps_left
}

/// The fields are in the order by which the frontier sorts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct QueuedMove {
    /// The penalty is 0 for a move that an advisor has picked.
    penalty: u16,
    /// This much floor is shut off from the keeper before the move. It is 0 unless `prefers_open_floor` is set.
    fenced_area: u16,
    choice: Choice,
    parent: NodeId,
}

struct Search<'a, 'b> {
    meter: &'a Meter,
    tie_breaks: TieBreaks,
    /// `board` is the position being expanded, and `child` one that a move from it leads to.
    board: SearchBoard<'a>,
    child: SearchBoard<'a>,
    /// Holds the moves from `board`.
    entries: Vec<QueuedMove>,
    chooser: Chooser<'a>,
    own: &'a SearchSide<'b>,
    other: &'a SearchSide<'b>,
    visited: Keys<'a>,
    frontier: Frontier<'a, Features, QueuedMove>,
    novelty: Novelty,
    deadlocks: Deadlocks<'a>,
    has_stalled: bool,
}

/// A solution is in hauls. Stopping proves nothing if some moves are still waiting, or were dropped.
pub async fn quick<'a>(
    own: &SearchSide<'a>,
    other: &SearchSide<'a>,
    guide: &mut dyn Guide,
    tie_breaks: TieBreaks,
    patterns: &Patterns,
    meter: &Meter,
) -> Option<Verdict<Move>> {
    let start = &own.start;
    let mut search = Search {
        meter,
        tie_breaks,
        board: start.clone(),
        child: start.clone(),
        entries: Vec::new(),
        chooser: Chooser::new(start.floor, guide, tie_breaks.haul_order, meter),
        own,
        other,
        visited: Keys::new(meter),
        frontier: Frontier::new(meter),
        novelty: Novelty::new(meter),
        deadlocks: Deadlocks::new(start, patterns, meter),
        has_stalled: false,
    };
    match search.run().await {
        Some([ours, theirs]) => Some(Verdict::Solved(own.join(ours, other, theirs, meter).await)),
        None if search.has_stalled || search.frontier.has_forgotten || search.chooser.has_left_some_out => {
            None
        }
        None => Some(Verdict::Unsolvable),
    }
}

impl Search<'_, '_> {
    /// Gives the position where the sides meet, as a node of this one and a node of the other.
    async fn run(&mut self) -> Option<[NodeId; 2]> {
        let mut cell = self.chooser.features(&self.board);
        let (mut node, mut last) = (ROOT, QueuedMove::default());
        last.choice.features = cell;
        self.visited.insert(self.board.key());
        let stand = |&keeper| {
            let mut entry = last;
            entry.choice.made = Move::stand(keeper);
            entry
        };
        self.frontier.extend(cell, self.own.stands.iter().map(stand)).await;
        let (mut best, mut since_best) = (cell.progress, 0);
        while !self.board.is_solved() {
            if last.choice.features.progress < best {
                (best, since_best) = (last.choice.features.progress, 0);
            }
            since_best += 1;
            if since_best > self.tie_breaks.patience {
                self.has_stalled = true;
                return None;
            }
            // A position no better than the one before stays in its cell, so setbacks add no cells.
            cell = cell.min(last.choice.features);
            self.weigh_moves(node, cell, last.choice).await;
            if let Some(meeting) = self.meet(node).await {
                return Some(meeting);
            }
            for advisor in &ADVISORS[usize::from(!self.tie_breaks.clears_doorways)..] {
                self.take_advice(|next| advisor(next, &last.choice)).await;
            }
            self.frontier.extend(cell, self.entries.drain(..)).await;
            (cell, last) = self.make_next_move().await?;
            node = self.own.add(&self.board.boxes, key_of(&self.board.boxes), last.parent, last.choice.made);
        }
        Some([node, ROOT])
    }

    /// Looks for a move to a position that the other side has been in.
    async fn meet(&mut self, parent: NodeId) -> Option<[NodeId; 2]> {
        self.meter.spend(4 * self.entries.len()).await;
        let key = key_of(&self.board.boxes);
        self.entries.iter().find_map(|entry| {
            let made = entry.choice.made;
            let key = key ^ key_of(&[made.from, made.to]);
            let theirs = self.other.look_up(key)?;
            self.child.set_after(&self.board.boxes, made);
            self.other
                .is_at(theirs, &self.child)
                .then(|| [self.own.add(&self.child.boxes, key, parent, made), theirs])
        })
    }

    /// The penalty grows with how stale a move is, and with how many hauls of its box are better.
    async fn weigh_moves(&mut self, parent: NodeId, cell: Features, last: Choice) {
        let fenced_area =
            if self.tie_breaks.prefers_open_floor { self.board.fenced_area() as u16 } else { 0 };
        let choices = self.chooser.choices(&self.board, last).await;
        for of_one_box in choices.chunk_by(|one, other| one.made.from == other.made.from) {
            for (rank, &choice) in (1_u16..).zip(of_one_box) {
                let seen = self.novelty.count(cell, choice);
                let penalty = 1 + seen + rank.ilog2() as u16;
                self.entries.push(QueuedMove { penalty, fenced_area, choice, parent });
            }
            self.meter.spend(3 * of_one_box.len()).await;
        }
    }

    /// Puts first the best move that brings a gain and is not known to lose.
    async fn take_advice(&mut self, is_gain: impl Fn(&Choice) -> bool) {
        loop {
            self.meter.spend(self.board.floor.area() / 2 + self.entries.len()).await;
            let gains = self.entries.iter_mut().enumerate().filter(|(_, entry)| is_gain(&entry.choice));
            let best = gains.min_by_key(|(_, entry)| entry.choice);
            let Some((index, best)) = best.filter(|(_, entry)| entry.penalty > 0) else { return };
            self.child.set_after(&self.board.boxes, best.choice.made);
            if self.visited.contains(self.child.key()) {
                return;
            }
            if !self.deadlocks.is_lost(&self.child, best.choice.made.to).await {
                (best.penalty, best.fenced_area) = (0, 0);
                return;
            }
            self.entries.swap_remove(index);
        }
    }

    /// Makes waiting moves until one leads somewhere new, and gives it with the cell that it waited in.
    async fn make_next_move(&mut self) -> Option<(Features, QueuedMove)> {
        loop {
            let (cell, entry) = self.frontier.pop()?;
            let made = entry.choice.made;
            self.board.set_after(self.own.tree.borrow().boxes(entry.parent), made);
            self.meter.spend(self.board.floor.area() + WORK_PER_POP).await;
            if self.visited.insert(self.board.key()) && !self.deadlocks.is_lost(&self.board, made.to).await {
                return Some((cell, entry));
            }
        }
    }
}
