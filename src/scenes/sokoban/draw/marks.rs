//! Draws what helps the player: the box in hand, a hint, a route, and pointers to what is out of sight.

use super::{Projection, Setting, TILE, is_flat, sprite};
use crate::rules::grid::Cell;
use crate::rules::sokoban::{Level, Push};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, heading, rect_around, toward, vec2};
use crate::ui::text::Style;
use crate::ui::theme::{CARD, Color, GAP, INK, PAPER, WHITE};

const ROUTE: Color = Color::of('b');
/// From the edge of the view to the middle of a beacon, in dots.
const BEACON_MARGIN: f32 = 22.0;
const BADGE_SIDE: f32 = TILE + 4.0;
pub const TAG_HEIGHT: f32 = 24.0;
const RULER_TAG: Vec2 = Vec2::new(14.0, 11.0);
const TAGS_WIDTH: f32 = 216.0;

/// A box that the player has picked, to send somewhere.
pub struct SelectedBox {
    pub cell: Cell,
    pub reach: Vec<Cell>,
}

impl SelectedBox {
    /// Under the mouse, a ghost shows where the box would end up.
    pub fn draw(&self, canvas: &mut Canvas, projection: Projection, hover: Option<Vec2>, ghost: Sprite) {
        let dot = sprite("reach");
        self.reach.iter().for_each(|&cell| canvas.sprite(dot, projection.rect(cell)));
        draw_brackets(canvas, projection, self.cell);
        if let Some(cell) = hover.map(|at| projection.cell_at(at)).filter(|cell| self.reach.contains(cell)) {
            canvas.sprite(ghost.tinted(WHITE.faded(0.7)), projection.rect(cell));
        }
    }
}

fn draw_brackets(canvas: &mut Canvas, projection: Projection, cell: Cell) {
    canvas.sprite_at(sprite("chosen"), projection.rect(cell).center(), projection.side() / TILE);
}

pub fn draw_hint(canvas: &mut Canvas, projection: Projection, push: Push, load: Sprite, plan: Option<Rect>) {
    draw_brackets(canvas, projection, push.from);
    let zoom = (projection.side() / TILE).max(1.0 / canvas.screen.scale);
    let center = projection.between(push.from, push.to(), 0.75).center();
    canvas.sprite_at(Sprite::named("ui.arrow").facing(projection.dir(push.dir)), center, zoom);
    draw_beacons(canvas, projection, &[Landmark { cell: push.from, sprite: load }], plan, false);
}

/// An arrow for each push, or one line where those would be too small.
pub fn draw_route(canvas: &mut Canvas, projection: Projection, route: &[Cell]) {
    let arrow = sprite("route");
    let is_line = is_flat(canvas, projection.side());
    for pair in route.windows(2) {
        match pair[0].dir_to(pair[1]).filter(|_| !is_line) {
            Some(dir) => {
                canvas.sprite(arrow.facing(projection.dir(dir)), projection.between(pair[0], pair[1], 0.5))
            }
            None => {
                let both = projection.rect(pair[0]).combine_with(projection.rect(pair[1]));
                canvas.fill(both.inset(projection.side() / 4.0), ROUTE);
            }
        }
    }
}

/// A thing that must stay easy to find.
pub struct Landmark {
    pub cell: Cell,
    pub sprite: Sprite,
}

pub fn cave_landmarks(keeper: Cell, load: Cell, goal: Cell) -> [Landmark; 3] {
    [
        Landmark { cell: keeper, sprite: sprite("keeper.down.stand") },
        Landmark { cell: load, sprite: Setting::CAVE.box_sprite() },
        Landmark { cell: goal, sprite: sprite("goal") },
    ]
}

/// Keeps a cave's keeper, goal and box easy to find at any zoom, and clear of the small `plan` in the corner.
pub fn draw_cave_beacons(
    canvas: &mut Canvas,
    projection: Projection,
    level: &Level,
    goal: Cell,
    plan: Option<Rect>,
    is_zoomed_out: bool,
) {
    let [keeper, load, goal] = cave_landmarks(level.player(), level.boxes()[0], goal);
    draw_beacons(canvas, projection, &[keeper, goal, load], plan, is_zoomed_out);
}

/// Numbers the columns and the rows from 0, along the top and the left of what is in sight of `board`.
pub fn draw_rulers(canvas: &mut Canvas, projection: Projection, board: Rect) {
    let Some(seen) = board.intersect(canvas.clip()) else { return };
    let side = projection.side();
    let stride = (RULER_TAG.x / side).ceil() as usize;
    let is_upright = projection.orientation == super::Orientation::Upright;
    for (along, is_across) in [(Vec2::X, true), (Vec2::Y, false)] {
        let cells = (board.size().dot(along) / side).round() as usize;
        for index in (stride..cells).step_by(stride) {
            let middle = board.point() + (index as f32 + 0.5) * side;
            let center = middle * along + (seen.point() + RULER_TAG / 2.0) * (Vec2::ONE - along);
            let cell = projection.cell_at(center);
            let number = if is_across == is_upright { cell.x } else { cell.y };
            let tag = Rect::new(center.x, center.y, 0.0, 0.0).middle(RULER_TAG);
            canvas.rounded(tag, INK.faded(0.7));
            canvas.label(&number.to_string(), tag.inset(-GAP), Style::CENTER);
        }
    }
}

/// A paper tag for each, with its picture and its coordinates.
pub fn draw_cave_tags(canvas: &mut Canvas, row: Rect, level: &Level, goal: Cell) {
    let row = row.no_wider_than(TAGS_WIDTH);
    for (index, landmark) in cave_landmarks(level.player(), level.boxes()[0], goal).iter().enumerate() {
        let tag = row.column(index, 3);
        canvas.slab(tag, CARD);
        let mut face = Rect::new(tag.x + GAP, tag.y, tag.w - 2.0 * GAP, tag.h - 2.0);
        canvas.sprite_at(landmark.sprite, face.cut_left(TILE).center(), 1.0);
        canvas.label(&landmark.cell.to_string(), face, Style::CENTER.color(INK));
    }
}

/// Shows each thing at the edge if it is out of sight, and beside its cell if that is too small to make out.
fn draw_beacons(
    canvas: &mut Canvas,
    projection: Projection,
    things: &[Landmark],
    plan: Option<Rect>,
    always_pins: bool,
) {
    let view = canvas.clip();
    let room = view.inset(BEACON_MARGIN);
    let mut pins = Vec::new();
    for thing in things {
        let at = projection.rect(thing.cell).center();
        if !view.contains(at) {
            let center = at.clamp(room.point(), room.point() + room.size());
            draw_badge(canvas, plan.map_or(center, |plan| clear_of(plan, center)), at, thing.sprite);
        } else if always_pins || is_flat(canvas, projection.side()) {
            pins.push((at, thing.sprite));
        }
    }
    draw_pins(canvas, &pins);
}

/// Moves a badge off the plan in the top right corner, by the shorter way.
fn clear_of(plan: Rect, center: Vec2) -> Vec2 {
    let taken = plan.inset(-TILE);
    if !taken.contains(center) {
        return center;
    }
    let is_nearer_the_side = center.x - taken.x < taken.bottom() - center.y;
    if is_nearer_the_side { vec2(taken.x, center.y) } else { vec2(center.x, taken.bottom()) }
}

/// Each thing's picture, large enough to make out, pointing at its place.
pub fn draw_pins(canvas: &mut Canvas, pins: &[(Vec2, Sprite)]) {
    let places: Vec<Vec2> = pins.iter().map(|&(place, _)| place).collect();
    for (badge, &(place, thing)) in place_pins(canvas.clip(), &places).iter().zip(pins) {
        draw_badge(canvas, badge.center(), place, thing);
    }
}

/// A badge stands on the first side of its place where it is whole and hides nothing, or else towards the middle.
fn place_pins(view: Rect, places: &[Vec2]) -> Vec<Rect> {
    let mut badges: Vec<Rect> = Vec::new();
    for &place in places {
        let inward = vec2(0.0, BEACON_MARGIN.copysign(view.center().y - place.y));
        let sides = [inward, -inward, inward.perp(), -inward.perp()]
            .map(|offset| rect_around(place + offset, Vec2::splat(BADGE_SIDE)));
        let is_clear = |badge: &&Rect| {
            view.inset(BADGE_SIDE / 2.0).contains(badge.center())
                && !badges.iter().any(|other| other.overlaps(badge))
                && !places.iter().any(|&other| badge.contains(other))
        };
        badges.push(*sides.iter().find(is_clear).unwrap_or(&sides[0]));
    }
    badges
}

fn draw_badge(canvas: &mut Canvas, center: Vec2, at: Vec2, thing: Sprite) {
    let dir = heading(at - center);
    let badge = rect_around(center, Vec2::splat(BADGE_SIDE));
    let tip = center + toward(dir) * (TILE - 2.0);
    canvas.sprite_at(Sprite::named("ui.arrow").facing(dir), tip, 1.0);
    canvas.rounded(badge, INK);
    canvas.rounded(badge.inset(1.0), PAPER);
    canvas.sprite_at(thing, center, 1.0);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_badge_at_the_edge_never_covers_the_plan() {
        let room = Rect::new(0.0, 0.0, 200.0, 300.0).inset(BEACON_MARGIN);
        let plan = Rect::new(150.0, 0.0, 50.0, 50.0);
        for share in (0..=100).map(|percent| percent as f32 / 100.0) {
            for center in [vec2(room.x + share * room.w, room.y), vec2(room.right(), room.y + share * room.h)]
            {
                let badge = rect_around(clear_of(plan, center), Vec2::splat(BADGE_SIDE));
                assert!(!badge.overlaps(&plan), "{center}");
            }
        }
    }

    #[test]
    fn the_pins_of_two_things_never_cover_each_other_or_the_things() {
        let view = Rect::new(0.0, 0.0, 200.0, 120.0);
        let first = vec2(100.0, 50.0);
        for (x, y) in (40..160).step_by(3).flat_map(|x| (10..110).step_by(3).map(move |y| (x, y))) {
            let second = vec2(x as f32, y as f32);
            let badges = place_pins(view, &[first, second]);
            assert!(!badges[0].overlaps(&badges[1]), "{second}");
            assert!(!badges[0].contains(second) && !badges[1].contains(first), "{second}");
        }
    }
}
