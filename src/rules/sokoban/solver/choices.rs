//! The hauls that can be made in a position, each rated without being made.

use super::board::{Move, SearchBoard};
use super::corral::Corrals;
use super::floor::{Floor, PerSquare, Square};
use super::freeze::Freeze;
use super::guide::{Guide, Progress};
use super::haul::{Hauls, Way};
use super::islands::Islands;
use super::meter::Meter;
use super::tie_breaks::HaulOrder;
use crate::rules::sort::Sort;

/// On a large floor, only the best of a box's hauls are kept.
const MOST_HAULS_OF_A_BOX: usize = 256;
/// A haul that makes progress ends the looking, the sooner the fewer pushes it takes.
const HAULS_WORTH_A_PUSH: usize = 500;
const WORK_PER_HAUL: usize = 20;

/// Rates a position. Less is better, field by field.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Features {
    pub progress: Progress,
    /// The floor is cut into this many more regions than at the start.
    pub regions: i16,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    /// The features are those of the position that the move leads to.
    pub features: Features,
    /// This many more boxes stand in doorways than at the start.
    pub in_doorways: i16,
    /// The box blocks this many more passages than it did.
    clutter: i16,
    tiebreak: u16,
    pub made: Move,
}

pub struct Chooser<'a> {
    meter: &'a Meter,
    guide: &'a mut dyn Guide,
    haul_order: HaulOrder,
    hauls: Hauls<'a>,
    corrals: Corrals,
    freeze: Freeze,
    /// A doorway is a square that walls alone make into a passage, and that is no goal.
    is_doorway: PerSquare<bool>,
    /// The choices are grouped by box, with each box's best first.
    choices: Vec<Choice>,
    pub has_left_some_out: bool,
}

impl<'a> Chooser<'a> {
    pub fn new(floor: &'a Floor, guide: &'a mut dyn Guide, haul_order: HaulOrder, meter: &'a Meter) -> Self {
        let hauls = Hauls::new(floor, meter);
        let (corrals, freeze) = (Corrals::new(floor), Freeze::new(floor));
        let (walls, mut is_doorway) = (Islands::new(floor), floor.per_square(false));
        for square in floor.squares() {
            is_doorway[square] = walls.around(square).ways_off >= 2 && !floor.is_goal[square];
        }
        Self {
            meter,
            guide,
            haul_order,
            hauls,
            corrals,
            freeze,
            is_doorway,
            choices: Vec::new(),
            has_left_some_out: false,
        }
    }

    pub fn features(&mut self, board: &SearchBoard) -> Features {
        let any_box = board.boxes[0];
        self.guide.lift(board, any_box);
        Features { progress: self.guide.rate(any_box, board.keeper), regions: 0 }
    }

    /// Passes over the box just moved: wherever it could go next, it could have gone at once.
    pub async fn choices(&mut self, board: &SearchBoard<'_>, last: Choice) -> &[Choice] {
        let mut to_try = self.corrals.boxes_to_try(board).to_vec();
        to_try.retain(|&square| square != last.made.to);
        to_try.order_by_key(|&square| board.floor.is_goal[square]);
        self.hauls.survey(&board.boxes);
        self.meter.spend(2 * board.floor.area()).await;
        self.choices.clear();
        let (mut hauls_seen, mut enough) = (0, usize::MAX);
        for from in to_try {
            if hauls_seen > enough {
                self.has_left_some_out = true;
                break;
            }
            let first = self.choices.len();
            if let Some(pushes) = self.add_hauls(board, from, last).await {
                enough = enough.min(HAULS_WORTH_A_PUSH * pushes as usize);
            }
            hauls_seen += self.choices.len() - first;
            if self.choices.len() > first + MOST_HAULS_OF_A_BOX {
                self.choices[first..].select_nth_unstable(MOST_HAULS_OF_A_BOX);
                self.choices.truncate(first + MOST_HAULS_OF_A_BOX);
                self.has_left_some_out = true;
            }
            self.choices[first..].sort_unstable();
        }
        &self.choices
    }

    /// Gives the fewest pushes of a haul that makes progress.
    async fn add_hauls(&mut self, board: &SearchBoard<'_>, from: Square, last: Choice) -> Option<u32> {
        let floor = board.floor;
        self.hauls.of_box(board, from, Way::Push).await;
        self.guide.lift(board, from);
        self.meter.spend(4 * board.boxes.len()).await;
        let before = self.hauls.stops[0];
        let other_regions = last.features.regions - i16::from(before.pieces);
        let others_in_doorways = last.in_doorways - i16::from(self.is_doorway[from]);
        let mut pushes_to_progress = None;
        for stop in &self.hauls.stops[1..] {
            self.meter.spend(WORK_PER_HAUL).await;
            let made = Move { from, to: stop.square, keeper: stop.keeper(floor) };
            if self.freeze.forbids(board, from, made.to) {
                continue;
            }
            let progress = self.guide.rate(made.to, made.keeper);
            if progress < last.features.progress {
                pushes_to_progress.get_or_insert(stop.pushes);
            }
            self.choices.push(Choice {
                features: Features { progress, regions: other_regions + i16::from(stop.pieces) },
                in_doorways: others_in_doorways + i16::from(self.is_doorway[made.to]),
                clutter: i16::from(stop.ways_off) - i16::from(before.ways_off),
                tiebreak: self.haul_order.rank(stop.pushes),
                made,
            });
        }
        pushes_to_progress
    }
}
