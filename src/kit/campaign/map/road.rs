//! Where the road runs. It takes the same course through every country, so that scenery can keep clear of it.

use crate::kit::campaign::Chapter;
use crate::ui::layout::{Vec2, vec2};

/// From the top of one country to the top of the next, in dots.
pub const COUNTRY_HEIGHT: f32 = 340.0;
/// How far a country's skyline rises over the country before it.
pub const SKYLINE: f32 = 40.0;
/// Where a chapter's name hangs over the road.
pub const SIGN_Y: f32 = 84.0;

/// Each is a share of the map's width, and dots down the country.
const COURSE: [Vec2; 14] = [
    vec2(0.50, 30.0),
    vec2(0.48, 92.0),
    vec2(0.27, 132.0),
    vec2(0.46, 148.0),
    vec2(0.65, 136.0),
    vec2(0.82, 166.0),
    vec2(0.66, 202.0),
    vec2(0.47, 208.0),
    vec2(0.28, 198.0),
    vec2(0.17, 244.0),
    vec2(0.35, 274.0),
    vec2(0.54, 266.0),
    vec2(0.73, 290.0),
    vec2(0.52, 322.0),
];
/// Which points of the course have a chapter's first level, its last, its ending, and the finale.
const FIRST_LEVEL: usize = 2;
const LAST_LEVEL: usize = 11;
const ENDING: usize = 12;
const FINALE: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StopKind {
    Level(usize),
    /// Of the chapter that it stands in.
    Ending,
    Finale,
}

/// Somewhere to stop on the road.
#[derive(Clone, Copy)]
pub struct Stop {
    pub kind: StopKind,
    pub chapter: usize,
    /// How far along the road it is, counted in points of the course.
    pub distance: f32,
}

/// In order. A country has room for ten levels.
pub fn stops(chapters: &[Chapter]) -> Vec<Stop> {
    let mut stops = Vec::new();
    for (index, chapter) in chapters.iter().enumerate() {
        let mut add = |kind, point: f32| {
            stops.push(Stop { kind, chapter: index, distance: (index * COURSE.len()) as f32 + point });
        };
        let pitch = (LAST_LEVEL - FIRST_LEVEL) as f32 / (chapter.levels.len() - 1).max(1) as f32;
        for (count, level) in chapter.levels.clone().enumerate() {
            add(StopKind::Level(level), FIRST_LEVEL as f32 + (pitch * count as f32).round());
        }
        if chapter.ending.is_some() {
            add(StopKind::Ending, ENDING as f32);
        }
        if index + 1 == chapters.len() {
            add(StopKind::Finale, FINALE as f32);
        }
    }
    stops
}

/// The map's place on the screen.
#[derive(Clone, Copy, Default)]
pub struct Road {
    /// The top left of the first country.
    pub origin: Vec2,
    pub width: f32,
}

impl Road {
    /// The place on a smooth curve through the points of the course.
    pub fn at(self, distance: f32) -> Vec2 {
        let point = |index: f32| {
            let index = index.max(0.0) as usize;
            let country = (index / COURSE.len()) as f32;
            COURSE[index % COURSE.len()] * vec2(self.width, 1.0) + vec2(0.0, country * COUNTRY_HEIGHT)
        };
        let [before, from, to, after] = [-1.0, 0.0, 1.0, 2.0].map(|ahead| point(distance.floor() + ahead));
        let t = distance.fract();
        // A Catmull-Rom spline.
        let bend = 2.0 * before - 5.0 * from + 4.0 * to - after;
        let twist = 3.0 * (from - to) + after - before;
        self.origin + from + (to - before + (bend + twist * t) * t) * t / 2.0
    }

    pub fn country_top(self, chapter: usize) -> f32 {
        self.origin.y + chapter as f32 * COUNTRY_HEIGHT
    }

    /// Places about `spacing` apart on the road between two heights of the screen, up to the distance `end`.
    pub fn trace(self, top: f32, bottom: f32, end: f32, spacing: f32) -> Vec<Vec2> {
        let mut places = Vec::new();
        for point in 0..end.ceil() as usize {
            let start = point as f32;
            let length = (end - start).min(1.0);
            let from = self.at(start);
            let to = self.at(start + length);
            if from.y.max(to.y) > top && from.y.min(to.y) < bottom {
                let count = (from.distance(to) / spacing).ceil();
                places.extend((0..count as usize).map(|step| self.at(start + length * step as f32 / count)));
            }
        }
        places
    }
}
