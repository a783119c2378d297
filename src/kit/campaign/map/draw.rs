//! Paints the map: the countries, the road, the stops and the traveller.

use super::MapScene;
use super::road::{COUNTRY_HEIGHT, Position, SIGN_Y, SKYLINE, Stop, StopKind};
use crate::kit::campaign::Chapter;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, rect_around, rect_at, vec2};
use crate::ui::scenery;
use crate::ui::text::{self, Style};
use crate::ui::theme::{Color, GOLD, INK, LINE, PAPER};
use crate::ui::widgets::draw_stars;

/// Between the discs that the road is made of, and between the footprints on it.
const ROAD_STEP: f32 = 3.0;
const FOOTPRINT_STEP: f32 = 8.0;
/// Between the stepping stones of a side path.
const STONE_STEP: f32 = 9.0;
const FOOTPRINT: Color = Color::of('r');
/// Nothing on the map reaches further than this from its own point.
const REACH: f32 = 48.0;
/// How far a country goes on under the next, or under the card.
const FOOT: f32 = 200.0;
/// The top middle of a country, where a bridge or a gate may stand over the road.
const ENTRANCE: Vec2 = vec2(80.0, 120.0);
/// From the middle of a stop.
const STOP_RADIUS: f32 = 8.0;
const STARS_BELOW: f32 = 15.0;
const FEET_ABOVE: f32 = 7.0;
/// What props keep clear of: the road, and a stop with its stars.
const ROAD_CLEARING: Vec2 = vec2(14.0, 12.0);
const STOP_CLEARING: Vec2 = vec2(30.0, 36.0);
const LOCKED: Color = Color::of('s');
const STRIDES_PER_POINT: f32 = 4.0;

impl MapScene {
    pub(super) fn draw_map(&self, canvas: &mut Canvas) {
        let chapters = self.campaign.chapters();
        for (index, chapter) in chapters.iter().enumerate() {
            let country = self.country_rect(index);
            canvas.scenery_around(&chapter.country, country, 1.0, self.seconds, &|| self.ground_taken(index));
        }
        self.draw_road(canvas);
        for (index, chapter) in chapters.iter().enumerate() {
            let top = vec2(self.road.width / 2.0, self.road.country_top(index)).round();
            let over = format!("{}.over", chapter.country);
            if scenery::exists(&over) {
                canvas.scenery(&over, rect_at(top - vec2(ENTRANCE.x / 2.0, SKYLINE), ENTRANCE), 1.0, 0.0);
            }
            draw_sign(canvas, top + vec2(0.0, SIGN_Y), chapter.title);
        }
        for (index, &stop) in self.stops.iter().enumerate() {
            let at = self.road.at(stop.position).round();
            let is_covered = self.header.iter().any(|plate| plate.inset(-STOP_RADIUS).contains(at));
            if canvas.clip().inset(-REACH).contains(at) && !is_covered {
                if index == self.chosen || Some(index) == self.hovered {
                    canvas.sprite_at("map.halo", at, 1.0);
                }
                self.draw_stop(canvas, at, stop, &chapters[stop.chapter]);
            }
        }
        self.draw_traveller(canvas);
        // In landscape the map ends at a roller, as a handscroll does, and lies on a table.
        let screen = canvas.screen.rect;
        let table = Rect { x: self.road.width, w: screen.w - self.road.width, ..screen };
        if !canvas.screen.is_portrait() {
            canvas.scenery("map.table", table, 1.0, 0.0);
        }
        let roller = Sprite::named("map.roller");
        canvas.sprite(roller, Rect::new(self.road.width, 0.0, roller.size().x, screen.h));
        self.paint_next_countries(canvas);
    }

    fn country_rect(&self, index: usize) -> Rect {
        let top = self.road.country_top(index) - SKYLINE;
        Rect::new(0.0, top, self.road.width, COUNTRY_HEIGHT + SKYLINE + FOOT)
    }

    /// Paints them early, so that scrolling to them need not stop.
    fn paint_next_countries(&self, canvas: &mut Canvas) {
        let near = canvas.clip().inset(-COUNTRY_HEIGHT);
        for (index, chapter) in self.campaign.chapters().iter().enumerate() {
            let country = self.country_rect(index);
            if near.overlaps(&country) {
                canvas.paint_scenery_ahead(&chapter.country, country, 1.0, &|| self.ground_taken(index));
            }
        }
    }

    /// What the road and its stops cover of a country, from the top left of its scenery.
    fn ground_taken(&self, chapter: usize) -> Vec<Rect> {
        let top = self.road.country_top(chapter);
        let corner = vec2(0.0, top - SKYLINE);
        let (road, paths) = self.trace(top, top + COUNTRY_HEIGHT + SKYLINE, FOOTPRINT_STEP);
        let road = road.into_iter().chain(paths).map(|at| rect_around(at - corner, ROAD_CLEARING));
        let stops = self.stops.iter().filter(|stop| stop.chapter == chapter);
        let stops = stops.map(|stop| self.road.at(stop.position) - corner + vec2(0.0, 3.0));
        road.chain(stops.map(|at| rect_around(at, STOP_CLEARING))).collect()
    }

    /// Places on the road and places on its side paths, between two heights of the screen.
    fn trace(&self, top: f32, bottom: f32, spacing: f32) -> (Vec<Vec2>, Vec<Vec2>) {
        let end = self.stops.last().map_or(0.0, |stop| stop.position.along);
        let ends = self.stops.iter().filter(|stop| stop.position.aside > 0.0);
        let paths = ends.flat_map(|stop| self.road.trace_side_path(top, bottom, stop.position, STONE_STEP));
        (self.road.trace(top, bottom, end, spacing), paths.collect())
    }

    fn draw_road(&self, canvas: &mut Canvas) {
        let top = canvas.clip().y - REACH;
        let bottom = canvas.clip().bottom() + REACH;
        let (places, stones) = self.trace(top, bottom, ROAD_STEP);
        let stone = Sprite::named("map.stone");
        stones.iter().for_each(|at| canvas.sprite_at(stone, at.round(), 1.0));
        let verge = Sprite::named("map.verge").tinted(self.style.verge);
        let road = Sprite::named("map.road").tinted(self.style.road);
        for disc in [verge, road] {
            places.iter().for_each(|at| canvas.sprite_at(disc, at.round(), 1.0));
        }
        for at in self.road.trace(top, bottom, self.walked.along, FOOTPRINT_STEP) {
            canvas.fill(Rect::new(at.x.round() - 1.0, at.y.round() - 1.0, 2.0, 2.0), FOOTPRINT);
        }
    }

    fn draw_stop(&self, canvas: &mut Canvas, at: Vec2, stop: Stop, chapter: &Chapter) {
        let StopKind::Level(level) = stop.kind else {
            let is_earned = self.levels_to_win(stop, chapter) == 0;
            let sprite = match (stop.kind, is_earned) {
                (StopKind::Annex, _) => "map.annex",
                (StopKind::Finale, true) => "map.finale.earned",
                (StopKind::Finale, false) => "map.finale",
                (_, true) => "map.ending.earned",
                (_, false) => "map.ending",
            };
            return canvas.sprite_at(sprite, at, 1.0);
        };
        let stars = self.stars[level];
        if stars == 0 && self.locks[stop.chapter].is_some() {
            canvas.sprite_at(Sprite::named("map.stop").tinted(LOCKED), at, 1.0);
            return canvas.sprite_at("map.lock", at - Vec2::Y, 1.0);
        }
        canvas.sprite_at(if stars > 0 { "map.stop.won" } else { "map.stop" }, at, 1.0);
        let style = Style::CENTER.color(if stars > 0 { PAPER } else { INK });
        canvas.label(&self.campaign.level_number(level), rect_around(at - Vec2::Y, vec2(REACH, LINE)), style);
        if stars > 0 {
            draw_stars(canvas, at + vec2(0.0, STARS_BELOW), stars, 1.0);
        }
        if let Some(badge) = self.campaign.badge(level) {
            let ribbon =
                rect_around(at + vec2(0.0, STARS_BELOW + LINE), vec2(text::width(badge) + 8.0, LINE));
            let ribbon = if stars > 0 { ribbon } else { ribbon.offset(vec2(0.0, -LINE / 2.0 - 2.5)) };
            canvas.rounded(ribbon.inset(-1.0), INK);
            canvas.rounded(ribbon, GOLD);
            canvas.label(badge, ribbon, Style::CENTER.color(INK));
        }
    }

    fn draw_traveller(&self, canvas: &mut Canvas) {
        let traveller = &self.style.traveller;
        let goal = self.stops[self.chosen].position;
        let at = self.road.at(self.walked);
        let is_walking = goal != self.walked;
        let stride =
            ((self.walked.along + self.walked.aside) * STRIDES_PER_POINT) as usize % traveller.walking.len();
        let sprite = Sprite::named(if is_walking { traveller.walking[stride] } else { traveller.standing });
        let ahead = self.road.at(if is_walking {
            self.walked.toward(goal, 0.1)
        } else {
            Position { along: goal.along + 0.1, aside: 0.0 }
        });
        let sprite = if ahead.x < at.x { sprite.mirrored() } else { sprite };
        let bob = if is_walking { 0.0 } else { (self.seconds * 2.0).floor() % 2.0 };
        let rise = FEET_ABOVE + bob + sprite.size().y * traveller.zoom / 2.0;
        canvas.sprite_at(sprite, (at - vec2(0.0, rise)).round(), traveller.zoom);
    }
}

/// A name board on a gateway, which stretches to fit.
fn draw_sign(canvas: &mut Canvas, center: Vec2, title: &str) {
    let post = Sprite::named("map.gate.post");
    let board =
        rect_around(center.round(), vec2((text::width(title) / 2.0).ceil() * 2.0 + 8.0, post.size().y));
    canvas.sprite("map.gate.board", board);
    canvas.sprite(post, Rect { x: board.x - post.size().x, w: post.size().x, ..board });
    canvas.sprite(post.mirrored(), Rect { x: board.right(), w: post.size().x, ..board });
    canvas.label(title, board.offset(vec2(0.0, -3.0)), Style::CENTER.color(GOLD));
}
