//! The parts of the map's screen. The card lies over the map in portrait, and beside it in landscape.

use super::card::{PADDING, SUMMARY_HEIGHT};
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect};
use crate::ui::theme::{GAP, LINE};

/// It is a share of a landscape's width.
const CARD_SHARE: f32 = 0.3;
const NARROWEST_CARD: f32 = 148.0;
const WIDEST_CARD: f32 = 210.0;

pub struct Layout {
    /// Where stops can be pressed.
    pub view: Rect,
    pub road_width: f32,
    pub card: Rect,
    pub back: Rect,
    pub tally: Rect,
}

impl Layout {
    pub fn of(ui: &Ui) -> Self {
        let screen = ui.screen;
        let mut rest = ui.safe_area();
        if screen.is_portrait() {
            let mut tally = rest.cut_top(screen.finger);
            let back = tally.cut_left(screen.finger);
            let button_height = screen.finger.max(2.0 * LINE);
            let card = rest.cut_bottom(SUMMARY_HEIGHT + GAP + button_height + 2.0 * PADDING);
            return Self { view: rest, road_width: screen.rect.w, card, back, tally };
        }
        let card = rest.cut_right((rest.w * CARD_SHARE).clamp(NARROWEST_CARD, WIDEST_CARD).floor());
        rest.cut_right(GAP);
        let mut tally = Rect { h: screen.finger, ..rest };
        let back = tally.cut_left(screen.finger);
        let road_width = rest.right().floor() + GAP;
        let view = Rect::new(rest.x, 0.0, road_width - rest.x - GAP, screen.rect.h);
        Self { view, road_width, card, back, tally }
    }
}
