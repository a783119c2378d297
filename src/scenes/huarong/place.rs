//! The opera stage, on which the classic layout plays itself.

use std::sync::LazyLock;

use super::campaign;
use crate::kit::place::{Addition, BuildingCanvas, Movement, Site, Spot, TownPlace};
use crate::rules::huarong::notation::LetteredBoard;
use crate::rules::huarong::piece::Shape;
use crate::rules::huarong::position::Position;
use crate::rules::puzzle::{Notation, Puzzle};
use crate::ui::atlas::Sprite;
use crate::ui::layout::{Vec2, point, vec2};
use crate::ui::motion::ease;

pub const PLACE: TownPlace = TownPlace {
    site: Site::Quay,
    building: "huarong.place",
    draw_life,
    campaign: || campaign::place(0).campaign,
    keepsake: &Addition::new("drummer", Spot::Place(93.0, 99.0)),
    additions: &[
        Addition::new("banners", Spot::Place(13.0, 15.0)).pair(),
        Addition::new("dragon-boat", Spot::River([0.86, 0.72], 0.88)),
        Addition::new("ridge-dragons", Spot::Place(40.0, 4.0)).pair(),
        Addition::new("lion", Spot::Place(17.0, 100.0)).moving(Movement::Stroll(3.0)),
        Addition::new("audience", Spot::Place(58.0, 100.0)),
        Addition::new("opera", Spot::Place(19.0, 77.0)).pair(),
    ],
    has_festival: false,
};

const CLASSIC: &str = "ACCBACCBDEEFDGHFI..J";
/// As `fangge solve huarong` prints it.
const WAY_OUT: &str = "G:D J:L F:D E:R D:R I:U G:L D:D E:LL H:UR J:UU D:R I:RD E:D J:LL H:LL D:U F:U I:RR G:RR \
    E:D H:DL D:L F:L B:DD C:R A:R J:UU H:UU D:L A:DD C:L B:UU F:R G:UU I:LU E:RR D:D A:D G:LL C:D J:RR H:UR \
    G:UU D:UU A:L I:LD C:D J:DL B:L F:UU C:R J:D H:D G:R D:U A:U I:L J:DD C:L F:DD B:R G:R H:R D:R A:UU C:L \
    H:DD G:DD B:L F:UU H:RU E:U J:RR I:RR C:D G:LL H:LL E:U I:UR C:R";
const BOARD_CORNER: Vec2 = vec2(30.0, 31.0);
const CELL: f32 = 11.0;
const STEP_SECONDS: f32 = 0.5;

/// Every position on the way out.
pub static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let mut position = LetteredBoard::parse(CLASSIC).expect("it is well formed").position;
    let mut positions = vec![position.clone()];
    for step in position.read_moves(WAY_OUT).expect("each move can be made") {
        position.apply(step);
        positions.push(position.clone());
    }
    positions
});

fn draw_life(canvas: &mut BuildingCanvas, seconds: f32) {
    let steps = seconds / STEP_SECONDS % POSITIONS.len() as f32;
    let [from, to] = [0, 1].map(|ahead| &POSITIONS[(steps as usize + ahead).min(POSITIONS.len() - 1)]);
    let mut uprights = 0;
    for (from, to) in from.pieces().iter().zip(to.pieces()) {
        let sprite = match from.shape {
            Shape::Small => Sprite::named("huarong.place.small"),
            Shape::Upright => Sprite::named(&format!("huarong.place.upright.{uprights}")),
            Shape::Lying => Sprite::named("huarong.place.lying"),
            Shape::Big => Sprite::named("huarong.place.big"),
        };
        uprights += usize::from(from.shape == Shape::Upright);
        let cell = point(from.at).lerp(point(to.at), ease(steps.fract() * 1.5));
        canvas.put(sprite, BOARD_CORNER + cell * CELL);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stage_plays_the_shortest_way_out() {
        let end = POSITIONS.last().unwrap();
        assert!(end.is_solved());
        assert_eq!(end.score().cost, 81);
    }
}
