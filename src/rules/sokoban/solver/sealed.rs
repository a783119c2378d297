//! A box frozen on a goal is a new wall, which may cut other goals off from every box.

use super::board::SearchBoard;
use super::floor::Square;
use super::freeze::Freeze;
use super::haul::{Hauls, Way};
use super::meter::Meter;

pub struct Sealing<'a> {
    freeze: Freeze,
    hauls: Hauls<'a>,
}

impl<'a> Sealing<'a> {
    pub fn new(start: &SearchBoard<'a>, meter: &'a Meter) -> Self {
        Self { freeze: Freeze::new(start.floor), hauls: Hauls::new(start.floor, meter) }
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
        self.hauls.survey(frozen.iter().copied(), board.keeper).await;
        self.hauls.explore_from(board.boxes.iter().copied(), Way::Push).await;
        floor.goals.iter().any(|&goal| !board.has_box(goal) && !self.hauls.gets_to(goal))
    }
}
