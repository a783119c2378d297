//! The parts of the map's screen. The card lies over the map in portrait, and beside it in landscape.

use super::card::{PADDING, SUMMARY_HEIGHT};
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::theme::{GAP, LINE};

/// In landscape.
const CARD_SIZE: Vec2 = vec2(156.0, 250.0);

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
        let mut side = rest.cut_right(CARD_SIZE.x);
        let tally = side.cut_top(screen.finger);
        let back = rest.cut_left(screen.finger).cut_top(screen.finger);
        let card = side.cut_bottom(side.h.min(CARD_SIZE.y));
        let road_width = rest.right().floor() - GAP;
        let view = Rect::new(rest.x, 0.0, road_width - rest.x - GAP, screen.rect.h);
        Self { view, road_width, card, back, tally }
    }
}
