//! Draws what the town has gained, each thing in its spot, and the lanterns on the river.

use std::f32::consts::TAU;

use super::growth::{Growth, MOST_LANTERNS, Thing};
use super::layout::Layout;
use crate::kit::place::{Movement, Spot};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, rect_around, rect_at, vec2};
use crate::ui::motion::{SPARKLES, ease};
use crate::ui::stamp::Cutting;
use crate::ui::theme::{Color, GAP, GOLD, NOTICE, WALNUT, WHITE};

/// How long a thing takes to settle in its spot.
pub const ARRIVAL_SECONDS: f32 = 1.4;
const FRAMES_A_SECOND: f32 = 2.0;
const PLAN_POST: f32 = 6.0;
const QUESTION_ZOOM: f32 = 0.75;
const SKETCH: Color = Color::of('O');
// These are in pixels of the art.
const SMALLEST_SKETCH: Vec2 = vec2(14.0, 14.0);
const LARGEST_SKETCH: Vec2 = vec2(32.0, 22.0);
const ARRIVAL_DROP: f32 = 18.0;
const STROLL_SPEED: f32 = 4.0;
const SOARING: Vec2 = vec2(4.0, 2.0);
/// Sets the far buildings back from those that can be entered.
const DUSK: Color = Color::of('P');
const LANTERN_GLOW: Color = Color::of('a').faded(0.16);
/// Steps that spread any number of points evenly over a square.
const EVEN_STEP: Vec2 = vec2(0.754_877_7, 0.569_840_3);
/// Where the first lantern floats, as a share of the open water.
const FIRST_LANTERN: Vec2 = vec2(0.69, 0.62);

/// The town at one moment.
pub struct Life<'a> {
    pub layout: &'a Layout,
    pub growth: &'a Growth,
    pub seconds: f32,
    /// For each thing that is earned, the seconds since it began to arrive.
    pub ages: &'a dyn Fn(usize) -> f32,
    /// The last of them may be only partly lit.
    pub lanterns: f32,
}

impl Life<'_> {
    /// Where a thing is, and whether it is mirrored there. A pair is in two places.
    pub fn places(&self, thing: &Thing) -> impl Iterator<Item = (Rect, bool)> {
        let addition = thing.addition;
        let foot = self.layout.foot_of(addition.spot, thing.game.index());
        // Each has a rhythm of its own.
        let seconds = self.seconds + addition.name.len() as f32 * 1.7;
        let wave = |period: f32| (seconds * TAU / period).sin();
        let (shift, is_turned) = match addition.movement {
            _ if !thing.is_earned() => (Vec2::ZERO, false),
            Movement::Still => (Vec2::ZERO, false),
            Movement::Float => (vec2(2.0 * wave(13.0), 0.7 * wave(3.0)), false),
            Movement::Soar => (SOARING * vec2(wave(11.0), wave(4.0)), false),
            Movement::Stroll(reach) => {
                let gone = seconds * STROLL_SPEED % (4.0 * reach) - 2.0 * reach;
                (vec2(reach - gone.abs(), 0.0), gone > 0.0)
            }
        };
        let size = thing.frames[0].size();
        let zoom = self.layout.zoom;
        let rect = rect_at(foot + (shift - size * vec2(0.5, 1.0)).round() * zoom, size * zoom);
        let middle = self.layout.places[thing.game.index()].center().x;
        let twin = Rect { x: 2.0 * middle - rect.right(), ..rect };
        [(rect, is_turned)].into_iter().chain(addition.is_pair.then_some((twin, !is_turned)))
    }

    /// Draws those that `is_due` picks by their spot and their game's index.
    pub fn draw_things(&self, canvas: &mut Canvas, is_due: &dyn Fn(Spot, usize) -> bool) {
        let is_due = |thing: &Thing| is_due(thing.addition.spot, thing.game.index());
        for (index, thing) in self.growth.earned.iter().enumerate().filter(|(_, thing)| is_due(thing)) {
            let age = (self.ages)(index);
            let frame = thing.frames
                [((self.seconds * FRAMES_A_SECOND) + index as f32 / 3.0) as usize % thing.frames.len()];
            let is_far = matches!(thing.addition.spot, Spot::Skyline(..));
            let frame = if is_far { frame.tinted(DUSK) } else { frame };
            for (rect, is_mirrored) in self.places(thing) {
                let sprite = if is_mirrored { frame.mirrored() } else { frame };
                if age < ARRIVAL_SECONDS {
                    self.draw_arrival(canvas, sprite, rect, age);
                } else {
                    canvas.sprite(sprite, rect);
                }
            }
        }
    }

    /// Where the plan of the coming thing is posted. It is at that thing's top, which no roof hides.
    pub fn plan(&self) -> Option<Rect> {
        let thing = self.growth.next.as_ref()?;
        let (site, _) = self.places(thing).next()?;
        let layout = self.layout;
        let size = thing.frames[0].size().clamp(SMALLEST_SKETCH, LARGEST_SKETCH) * layout.zoom + 2.0 * GAP;
        // On the water it keeps below the far quay's signs, and beside a boat and its sign.
        let is_afloat = site.y > layout.quays[0].bottom();
        let highest = 2.0 * GAP + if is_afloat { layout.open_water().y } else { GAP };
        let top = site.y.min(site.bottom() - size.y - PLAN_POST).max(highest);
        let left = (site.center().x - size.x / 2.0).min(layout.quays[0].w - size.x - 2.0 * GAP);
        let boat = layout.boats().find(|boat| is_afloat && boat.contains(site.center()));
        let left = boat.map_or(left, |boat| boat.x - size.x);
        Some(rect_at(vec2(left.max(GAP), top).round(), size))
    }

    /// A sketch on a signboard, with a question mark.
    pub fn draw_plan(&self, canvas: &mut Canvas) {
        let Some((thing, paper)) = self.growth.next.as_ref().zip(self.plan()) else { return };
        if !matches!(thing.addition.spot, Spot::Sky(..)) {
            canvas.fill(Rect::new(paper.center().x - 1.0, paper.bottom() - 1.0, 2.0, PLAN_POST), WALNUT);
        }
        canvas.slab(paper, NOTICE);
        let sketch = thing.frames[0];
        canvas.sprite(sketch.tinted(SKETCH), canvas.screen.fit(sketch.size(), paper.inset(GAP)));
        canvas.stamp(
            "?",
            Cutting::Round,
            vec2(paper.right() - 2.0, paper.y),
            QUESTION_ZOOM * self.layout.zoom.max(1.0),
        );
    }

    /// It comes down in a pool of light.
    fn draw_arrival(&self, canvas: &mut Canvas, sprite: Sprite, rect: Rect, age: f32) {
        if age < 0.0 {
            return;
        }
        let progress = age / ARRIVAL_SECONDS;
        let reach = (rect.size().max_element() + ARRIVAL_DROP * self.layout.zoom) * (0.6 + ease(progress));
        let glow = Sprite::named("town.glow").tinted(GOLD.faded(0.4 * (1.0 - progress)));
        for share in [1.0, 0.7] {
            canvas.sprite(glow, rect_around(rect.center(), Vec2::splat(reach * share)));
        }
        let drop = ARRIVAL_DROP * self.layout.zoom * (1.0 - ease(2.0 * progress));
        canvas.sprite(sprite.tinted(WHITE.faded((4.0 * progress).min(1.0))), rect.offset(vec2(0.0, -drop)));
        (SPARKLES.draw)(canvas, rect.inset(-2.0), progress * SPARKLES.seconds);
    }

    pub fn lantern_places(&self) -> impl Iterator<Item = Vec2> {
        let water = self.layout.open_water();
        let boats = self.layout.boats().map(|boat| boat.inset(-2.0)).collect::<Vec<_>>();
        let places = (0..4 * MOST_LANTERNS).map(move |index| {
            water.point() + (FIRST_LANTERN + EVEN_STEP * index as f32).fract() * water.size()
        });
        places
            .filter(move |&at| !boats.iter().any(|boat| boat.contains(at)))
            .take(self.lanterns.ceil() as usize)
    }

    pub fn draw_lanterns(&self, canvas: &mut Canvas) {
        let zoom = self.layout.zoom;
        let [glow, gleam, light] = ["town.glow", "town.light.gleam", "town.light"].map(Sprite::named);
        for (index, at) in self.lantern_places().enumerate() {
            let lit = (self.lanterns - index as f32).min(1.0);
            let sway = (self.seconds * 0.8 + index as f32 * 2.4).sin();
            let at = at + vec2((1.4 * sway).round(), 0.0) * zoom;
            canvas.sprite_at(glow.tinted(LANTERN_GLOW), at, zoom * (0.8 + 3.0 * lit * (1.0 - lit)));
            canvas.sprite_at(
                gleam.tinted(WHITE.faded(lit * (0.45 + 0.2 * sway))),
                at + vec2(0.0, 6.0 * zoom),
                zoom,
            );
            canvas.sprite_at(light.tinted(WHITE.faded(lit)), at, zoom);
        }
    }
}
