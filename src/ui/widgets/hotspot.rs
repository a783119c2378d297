//! A part of a picture that can be pressed. Whoever draws the picture shows how it is being handled.

use std::panic::Location;

use crate::ui::Ui;
use crate::ui::focus::Role;
use crate::ui::layout::Rect;

pub struct Hotspot {
    pub fired: bool,
    pub is_hovered: bool,
    pub is_focused: bool,
    /// The keyboard has just come to it.
    pub gained_focus: bool,
}

impl Ui {
    /// `item` is its identity among the others of the picture.
    #[track_caller]
    pub fn hotspot(&mut self, rect: Rect, label: &str, item: usize) -> Hotspot {
        let id = self.widgets.id(Location::caller(), Some(item));
        let response = self.interact(id, rect, label, Role::Ordinary);
        Hotspot {
            fired: response.fired,
            is_hovered: response.is_hovered,
            is_focused: response.is_focused,
            gained_focus: response.is_focused && self.widgets.has_focus_moved,
        }
    }
}
