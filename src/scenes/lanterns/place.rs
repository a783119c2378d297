//! The lantern boat on the river, and what the night adds to the town.

use super::campaign;
use crate::kit::place::{Addition, BuildingCanvas, Movement, Site, Spot, TownPlace};
use crate::ui::layout::vec2;

pub const PLACE: TownPlace = TownPlace {
    site: Site::River,
    building: "lantern-boat",
    draw_life,
    campaign: || campaign::place(0).campaign,
    keepsake: &Addition::new("rabbit-lantern", Spot::Place(11.0, 31.0)),
    additions: &[
        Addition::new("raft", Spot::River([0.26, 0.36], 0.5)),
        Addition::new("mask-lanterns", Spot::Place(2.0, 28.0)).pair(),
        Addition::new("golden-snake", Spot::Place(37.0, 38.0)),
        Addition::new("fireworks", Spot::Sky([0.86, 0.73], 34.0, 0.0)).moving(Movement::Still),
    ],
    has_festival: true,
};

/// A lantern sways under each eave.
fn draw_life(canvas: &mut BuildingCanvas, seconds: f32) {
    for x in [9.0, 58.0] {
        canvas.put("town.lantern", vec2(x + (seconds * 1.5 + x).sin(), 19.0));
    }
}
