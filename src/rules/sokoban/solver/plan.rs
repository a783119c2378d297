//! A packing order as a guide: how far along it a position is, and whether its boxes can see it through.

use super::board::SearchBoard;
use super::floor::{Floor, PerSquare, Square, WALL};
use super::guide::{Guide, Progress};
use super::haul::{Hauls, Way};
use super::meter::Meter;
use super::shortage::{Deliveries, Shortage};
use super::unpack::Stage;

pub struct Plan {
    steps: Vec<Step>,
    /// The boxes but the lifted one.
    boxes: Vec<Square>,
    /// The steps that lack at most one box, in order.
    within_reach: Vec<Candidate>,
}

struct Step {
    /// The squares that have gained a box since the step before, and the one that has lost its own, or `WALL`.
    filled: Vec<Square>,
    emptied: Square,
    /// The keeper must not be shut in behind the boxes in place.
    is_keepers_side: PerSquare<bool>,
    /// The boxes still to be brought in from outside.
    needed: Deliveries,
    /// Those that a box could make from each square, when their time comes.
    can_make: PerSquare<Deliveries>,
}

impl Step {
    /// As against moving a box that is there already.
    fn is_delivery(&self) -> bool {
        self.emptied == WALL && !self.filled.is_empty()
    }
}

struct Candidate {
    step: usize,
    /// The square that lacks a box, or `WALL`.
    gap: Square,
    shortage: Option<Shortage>,
}

impl Plan {
    pub async fn new(floor: &Floor, mut stages: Vec<Stage>, meter: &Meter) -> Self {
        if stages.first().is_none_or(|stage| !stage.boxes.is_empty()) {
            stages.insert(0, Stage { boxes: Vec::new(), keeper: floor.goals[0] });
        }
        let (mut board, mut hauls) =
            (SearchBoard::with(floor, &[], floor.goals[0]), Hauls::new(floor, meter));
        let mut steps: Vec<Step> = Vec::new();
        let (mut needed, mut can_make): (Deliveries, _) = (0, floor.per_square(0));
        for (index, stage) in stages.iter().enumerate().rev() {
            board.set(&stage.boxes, stage.keeper);
            if let Some(next) = steps.last().filter(|next| next.is_delivery()) {
                hauls.survey(&stage.boxes);
                let open: Vec<Square> =
                    next.filled.iter().copied().filter(|&square| board.reaches(square)).collect();
                hauls.explore_from(&open, Way::Pull).await;
                needed = needed << 1 | 1;
                can_make.0.iter_mut().for_each(|deliveries| *deliveries <<= 1);
                hauls.stops.iter().for_each(|stop| can_make[stop.square] |= 1);
            }
            let mut step = Step {
                filled: Vec::new(),
                emptied: WALL,
                is_keepers_side: PerSquare((WALL..floor.squares().end).map(|at| board.reaches(at)).collect()),
                needed,
                can_make: can_make.clone(),
            };
            stage.boxes.iter().for_each(|&square| step.can_make[square] = 0);
            let before = &stages[index.saturating_sub(1)];
            step.emptied =
                before.boxes.iter().copied().find(|&square| !board.has_box(square)).unwrap_or(WALL);
            board.set(&before.boxes, before.keeper);
            step.filled.extend(stage.boxes.iter().filter(|&&square| !board.has_box(square)));
            steps.push(step);
            meter.claim(floor.area() * (size_of::<bool>() + size_of::<Deliveries>()));
            meter.spend(4 * floor.area()).await;
        }
        steps.reverse();
        Self { steps, boxes: Vec::new(), within_reach: Vec::new() }
    }
}

impl Guide for Plan {
    fn lift(&mut self, board: &SearchBoard, from: Square) {
        self.boxes.clear();
        self.boxes.extend(board.boxes.iter().filter(|&&square| square != from));
        self.within_reach.clear();
        let lacks_box = |square: Square| square == from || board.is_free(square);
        // With one square missing, the exclusive or of the missing squares is that square.
        let (mut missing, mut gap) = (0, WALL);
        for (index, step) in self.steps.iter().enumerate() {
            for &square in step.filled.iter().filter(|&&square| lacks_box(square)) {
                (missing, gap) = (missing + 1, gap ^ square);
            }
            if lacks_box(step.emptied) {
                (missing, gap) = (missing - 1, gap ^ step.emptied);
            }
            if missing <= 1 {
                self.within_reach.push(Candidate { step: index, gap, shortage: None });
            }
        }
    }

    fn rate(&mut self, to: Square, keeper: Square) -> Progress {
        let is_done = |candidate: &Candidate| {
            [WALL, to].contains(&candidate.gap) && self.steps[candidate.step].is_keepers_side[keeper]
        };
        let latest = self.within_reach.iter().rposition(is_done).unwrap_or(0);
        let candidate = &mut self.within_reach[latest];
        let step = &self.steps[candidate.step];
        let others = self.boxes.iter().map(|&square| step.can_make[square]);
        let shortage = candidate.shortage.get_or_insert_with(|| Shortage::new(step.needed, others));
        let steps_left = (self.steps.len() - 1 - candidate.step) as u16;
        Progress { steps_left, shortage: shortage.with(step.can_make[to]) }
    }
}
