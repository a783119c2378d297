//! A box frozen on a goal is a new wall, which may cut other goals off from every box.

use super::board::SearchBoard;
use super::floor::Square;
use super::freeze::Freeze;
use super::haul::{Hauls, Way};
use super::meter::Meter;

pub struct Sealing<'a> {
    meter: &'a Meter,
    freeze: Freeze,
    hauls: Hauls<'a>,
    /// With only the frozen boxes.
    walled: SearchBoard<'a>,
}

impl<'a> Sealing<'a> {
    pub fn new(start: &SearchBoard<'a>, meter: &'a Meter) -> Self {
        let (freeze, hauls) = (Freeze::new(start.floor), Hauls::new(start.floor, meter));
        Self { meter, freeze, hauls, walled: start.clone() }
    }

    /// Whether the box just moved has frozen, and left a goal that no box can get to.
    pub async fn is_lost(&mut self, board: &SearchBoard<'_>, moved: Square) -> bool {
        let floor = board.floor;
        if !floor.is_goal[moved]
            || self.freeze.frozen(floor, |square| board.has_box(square), &[moved]).is_empty()
        {
            return false;
        }
        let frozen = self.freeze.frozen(floor, |square| board.has_box(square), &board.boxes);
        self.walled.set(frozen, board.keeper);
        self.hauls.survey(frozen);
        self.meter.spend(floor.work_of_survey(self.walled.region().len())).await;
        let loose: Vec<Square> = board.boxes.iter().copied().filter(|&at| self.walled.reaches(at)).collect();
        self.hauls.explore_from(&loose, Way::Push).await;
        floor.goals.iter().any(|&goal| !board.has_box(goal) && !self.hauls.gets_to(goal))
    }
}
