//! The walled garden, where the snake goes round the lawn after peaches.

use super::draw::disc;
use super::journey;
use crate::kit::place::{Addition, BuildingCanvas, Movement, Site, Spot, TownPlace};
use crate::ui::atlas::Sprite;
use crate::ui::layout::{Vec2, heading, vec2};
use crate::ui::theme::{GOLD, INK, VERMILION};

pub const PLACE: TownPlace = TownPlace {
    site: Site::Quay,
    building: "snake.place",
    draw_life,
    campaign: || journey::place(0).campaign,
    keepsake: &Addition::new("butterflies", Spot::Place(22.0, 78.0)).moving(Movement::Soar),
    additions: &[
        Addition::new("peacock", Spot::Place(82.0, 56.0)),
        Addition::new("lotus", Spot::Place(91.0, 120.0)),
        Addition::new("geese", Spot::Sky([0.84, 0.84], 32.0, 0.6)),
        Addition::new("snowman", Spot::Place(9.0, 98.0)),
    ],
    has_festival: false,
};

const CORNERS: [Vec2; 8] = [
    vec2(14.0, 64.0),
    vec2(14.0, 86.0),
    vec2(42.0, 86.0),
    vec2(42.0, 76.0),
    vec2(66.0, 76.0),
    vec2(66.0, 86.0),
    vec2(90.0, 86.0),
    vec2(90.0, 64.0),
];
/// These are in pixels along the way.
const LAP: f32 = 216.0;
const HEAD_START: f32 = 74.0;
const LENGTH: usize = 70;
const BETWEEN_PEACHES: f32 = 50.0;
const BETWEEN_MARKS: usize = 10;
const PIXELS_A_SECOND: f32 = 20.0;
const GIRTH: usize = 10;

fn point_at(along: f32) -> Vec2 {
    let mut left = along.rem_euclid(LAP);
    for (index, &from) in CORNERS.iter().enumerate() {
        let to = CORNERS[(index + 1) % CORNERS.len()];
        if left < from.distance(to) {
            return from.move_towards(to, left);
        }
        left -= from.distance(to);
    }
    CORNERS[0]
}

fn draw_life(canvas: &mut BuildingCanvas, seconds: f32) {
    let head = HEAD_START + (seconds * PIXELS_A_SECOND).round();
    let peach = (head / BETWEEN_PEACHES).ceil() * BETWEEN_PEACHES;
    canvas.center("snake.peach-medium", point_at(peach + GIRTH as f32));

    for (color, narrower_by) in [(INK, 0), (GOLD, 2)] {
        for behind in (0..LENGTH).step_by(2) {
            let width = if behind == 0 { GIRTH + 2 } else { GIRTH.min(4 + (LENGTH - behind) / 6 * 2) };
            canvas.center(disc((width - narrower_by) as i32).tinted(color), point_at(head - behind as f32));
        }
    }
    for behind in (BETWEEN_MARKS..LENGTH).step_by(BETWEEN_MARKS) {
        canvas.center(disc(2).tinted(VERMILION), point_at(head - behind as f32));
    }
    let face = if peach - head < GIRTH as f32 { "snake.gulp-medium" } else { "snake.face-medium" };
    let facing = heading(point_at(head + 1.0) - point_at(head));
    canvas.center(Sprite::named(face).facing(facing), point_at(head));
}
