//! The warehouse on the quay, where the keeper pushes a crate to and fro between two goals.

use super::collection::Collection;
use crate::kit::place::{Addition, BuildingCanvas, Movement, SIZE, Site, Spot, TownPlace};
use crate::ui::atlas::Sprite;
use crate::ui::layout::{Vec2, vec2};

pub const PLACE: TownPlace = TownPlace {
    site: Site::Quay,
    building: "sokoban.place",
    draw_life,
    campaign: || Collection::built_in(),
    keepsake: &Addition::new("dog", Spot::Place(9.0, 99.0)),
    additions: &[
        Addition::new("hens", Spot::Place(46.0, 6.0)),
        Addition::new("hall", Spot::Skyline([0.72, 0.77], 8.0)),
        Addition::new("umbrella", Spot::Place(100.0, 96.0)).moving(Movement::Stroll(5.0)),
        Addition::new("teahouse", Spot::Skyline([0.27, 0.26], 17.0)),
        Addition::new("pavilion", Spot::Skyline([0.5, 0.655], 20.0)),
        Addition::new("market-boat", Spot::River([0.12, 0.27], 0.94)),
        Addition::new("porter", Spot::Place(46.0, 100.0)).moving(Movement::Stroll(18.0)),
        Addition::new("barge", Spot::River([0.88, 0.88], 0.5)),
        Addition::new("wall", Spot::Sky([0.1, 0.1], 64.0, 1.0)).moving(Movement::Still),
        Addition::new("gold-pagoda", Spot::Skyline([0.93, 0.95], 22.0)),
    ],
    has_festival: false,
};

const CELL: Vec2 = Vec2::splat(24.0);
const START: Vec2 = vec2(22.0, 71.0);
const GOAL: Vec2 = vec2(SIZE.x - START.x - CELL.x, START.y);
/// How far the keeper stands from the crate that he leans on, and how far behind it he walks round.
const REACH: Vec2 = vec2(21.0, 0.0);
const DETOUR: f32 = 9.0;
const PUSH_SECONDS: f32 = 2.4;
const CHEER_SECONDS: f32 = 1.2;
const WALK_SECONDS: f32 = 1.4;
const STRIDES_A_SECOND: f32 = 4.0;

fn draw_life(canvas: &mut BuildingCanvas, seconds: f32) {
    let trip = PUSH_SECONDS + CHEER_SECONDS + WALK_SECONDS;
    let is_way_back = (seconds / trip) as usize % 2 == 1;
    let time = seconds % trip;
    let stride = (seconds * STRIDES_A_SECOND) as usize % 2;
    let mut draw = |name: &str, at: Vec2| {
        let sprite = Sprite::named(name);
        if is_way_back {
            canvas.sprite(sprite.mirrored(), vec2(SIZE.x - CELL.x - at.x, at.y), CELL);
        } else {
            canvas.sprite(sprite, at, CELL);
        }
    };
    if time < PUSH_SECONDS {
        let at = START.lerp(GOAL, time / PUSH_SECONDS);
        draw("sokoban.goal", GOAL);
        draw("sokoban.box", at);
        return draw(&format!("sokoban.keeper.right.push.{stride}"), at - REACH);
    }
    let walked = (time - PUSH_SECONDS - CHEER_SECONDS) / WALK_SECONDS;
    if walked < 0.0 {
        draw("sokoban.keeper.cheer", GOAL - REACH - vec2(0.0, 3.0 * stride as f32));
    } else {
        let behind = DETOUR * 4.0 * walked * (1.0 - walked);
        let at = (GOAL - REACH).lerp(GOAL + REACH, walked) - vec2(0.0, behind);
        draw(&format!("sokoban.keeper.right.walk.{stride}"), at);
    }
    draw("sokoban.box.home", GOAL);
}
