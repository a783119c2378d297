//! The hauls that can be made in a position, each rated without being made.

use super::board::{Move, SearchBoard};
use super::corral::Corrals;
use super::floor::{Floor, Square};
use super::freeze::Freeze;
use super::guide::{Guide, Progress};
use super::haul::{Hauls, Way};
use super::meter::Meter;
use super::regions::{Regions, ways_off};
use crate::rules::sort::Sort;

/// On a large floor, only the best of a box's hauls are kept.
const MOST_HAULS_OF_A_BOX: usize = 256;
/// And a haul that makes progress ends the looking, the sooner the fewer pushes it takes.
const HAULS_WORTH_A_PUSH: usize = 500;
const WORK_PER_HAUL: usize = 20;

/// What is known of a position's worth. Less is better, field by field.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Features {
    pub progress: Progress,
    pub regions: u16,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    /// Of the position that it leads to.
    pub features: Features,
    /// How many more passages the box blocks than it did.
    clutter: i16,
    pushes: u16,
    pub made: Move,
}

pub struct Chooser<'a> {
    meter: &'a Meter,
    guide: &'a mut dyn Guide,
    hauls: Hauls<'a>,
    regions: Regions,
    corrals: Corrals,
    freeze: Freeze,
    /// Box by box, and each box's best first.
    choices: Vec<Choice>,
    pub has_left_some_out: bool,
}

impl<'a> Chooser<'a> {
    pub fn new(floor: &'a Floor, guide: &'a mut dyn Guide, meter: &'a Meter) -> Self {
        let (hauls, regions) = (Hauls::new(floor, meter), Regions::new(floor));
        let (corrals, freeze) = (Corrals::new(floor), Freeze::new(floor));
        Self { meter, guide, hauls, regions, corrals, freeze, choices: Vec::new(), has_left_some_out: false }
    }

    pub fn features(&mut self, board: &SearchBoard) -> Features {
        let any_box = board.boxes[0];
        self.guide.lift(board, any_box);
        self.regions.survey(board);
        Features { progress: self.guide.rate(any_box, board.keeper), regions: self.regions.count() as u16 }
    }

    /// Passes over the box just moved: wherever it could go next, it could have gone at once.
    pub async fn choices(&mut self, board: &SearchBoard<'_>, just_moved: Square, now: Progress) -> &[Choice] {
        let mut to_try = self.corrals.boxes_to_try(board).to_vec();
        to_try.retain(|&square| square != just_moved);
        to_try.order_by_key(|&square| board.floor.is_goal[square]);
        self.regions.survey(board);
        self.meter.spend(2 * board.floor.area()).await;
        self.choices.clear();
        let (mut hauls_seen, mut enough) = (0, usize::MAX);
        for from in to_try {
            if hauls_seen > enough {
                self.has_left_some_out = true;
                break;
            }
            let first = self.choices.len();
            self.add_hauls(board, from).await;
            hauls_seen += self.choices.len() - first;
            if self.choices.len() > first + MOST_HAULS_OF_A_BOX {
                self.choices[first..].select_nth_unstable(MOST_HAULS_OF_A_BOX);
                self.choices.truncate(first + MOST_HAULS_OF_A_BOX);
                self.has_left_some_out = true;
            }
            self.choices[first..].sort_unstable();
            if let Some(best) = self.choices.get(first).filter(|best| best.features.progress < now) {
                enough = enough.min(HAULS_WORTH_A_PUSH * usize::from(best.pushes));
            }
        }
        &self.choices
    }

    async fn add_hauls(&mut self, board: &SearchBoard<'_>, from: Square) {
        let floor = board.floor;
        self.hauls.of_box(board, from, Way::Push).await;
        self.guide.lift(board, from);
        self.meter.spend(4 * board.boxes.len()).await;
        let cuts = &self.hauls.cuts;
        let other_regions = self.regions.count_without(floor, from) - 1;
        let clutter = |square| ways_off(floor, square, |next| cuts.is_open(next));
        let clutter_before = clutter(from);
        for stop in &self.hauls.stops[1..] {
            self.meter.spend(WORK_PER_HAUL).await;
            let made = Move { from, to: stop.square, keeper: stop.keeper(floor) };
            if !self.freeze.forbids(board, from, made.to) {
                let progress = self.guide.rate(made.to, made.keeper);
                let features = Features { progress, regions: (other_regions + cuts.pieces(made.to)) as u16 };
                let clutter = clutter(made.to) - clutter_before;
                self.choices.push(Choice { features, clutter, pushes: stop.pushes as u16, made });
            }
        }
    }
}
