//! Where the road runs. Each country has a course of its own, with a fork to a side path.

use crate::kit::campaign::Campaign;
use crate::ui::layout::{Vec2, vec2};

/// From the top of one country to the top of the next, in dots.
pub const COUNTRY_HEIGHT: f32 = 340.0;
/// How far a country's skyline rises over the country before it.
pub const SKYLINE: f32 = 40.0;
/// Where a chapter's name hangs over the road.
pub const SIGN_Y: f32 = 84.0;

/// A percentage of the map's width, and dots down the country.
type Point = (u16, u16);

struct Course {
    /// Ten levels and the ending.
    stops: [Point; 11],
    /// Which of them the side path leaves from.
    fork: usize,
    side_path: [Point; 2],
}

/// Countries take these in turn, and then their mirror images.
#[rustfmt::skip]
const COURSES: [Course; 4] = [
    Course {
        stops: [(50, 132), (69, 138), (86, 166), (69, 192), (50, 184), (31, 194), (15, 228), (32, 256), (51, 240),
                (70, 252), (56, 290)],
        fork: 5,
        side_path: [(30, 146), (12, 128)],
    },
    Course {
        stops: [(32, 128), (14, 152), (14, 200), (32, 216), (47, 176), (64, 148), (82, 146), (87, 194), (81, 242),
                (68, 287), (51, 276)],
        fork: 3,
        side_path: [(31, 264), (13, 286)],
    },
    Course {
        stops: [(68, 126), (86, 152), (87, 202), (86, 252), (68, 274), (63, 226), (55, 178), (36, 170), (30, 218),
                (30, 266), (48, 288)],
        fork: 7,
        side_path: [(18, 136), (12, 186)],
    },
    Course {
        stops: [(68, 128), (86, 152), (71, 192), (55, 172), (38, 148), (20, 166), (14, 214), (30, 248), (47, 226),
                (64, 252), (50, 290)],
        fork: 9,
        side_path: [(82, 240), (87, 288)],
    },
];
/// Every course starts and ends with these.
const WAY_IN: [Point; 2] = [(50, 30), (49, 92)];
const WAY_OUT: Point = (51, 334);
/// Which points of a country have its first level, its last, its ending, and the finale.
const FIRST_LEVEL: usize = 2;
const LAST_LEVEL: usize = 11;
const ENDING: usize = 12;
const FINALE: usize = 13;
const POINTS: usize = 14;
const SIDE_POINTS: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StopKind {
    Level(usize),
    /// The way to the chapter's extra levels.
    Annex,
    /// It ends the chapter that it stands in.
    Ending,
    Finale,
}

/// Somewhere on the road, counted in points of its course.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Position {
    pub along: f32,
    /// How far it is up the side path that forks there.
    pub aside: f32,
}

impl Position {
    pub fn distance(self, other: Self) -> f32 {
        if self.along == other.along {
            return (self.aside - other.aside).abs();
        }
        self.aside + (self.along - other.along).abs() + other.aside
    }

    /// Goes at most `step` towards `goal`, keeping to the road.
    pub fn toward(self, goal: Self, step: f32) -> Self {
        let gap = goal.along - self.along;
        if step >= self.distance(goal) {
            goal
        } else if gap == 0.0 {
            Self { aside: self.aside + step.copysign(goal.aside - self.aside), ..self }
        } else if step <= self.aside {
            Self { aside: self.aside - step, ..self }
        } else if step <= self.aside + gap.abs() {
            Self { along: self.along + (step - self.aside).copysign(gap), aside: 0.0 }
        } else {
            Self { aside: step - self.aside - gap.abs(), ..goal }
        }
    }
}

/// Somewhere to stop on the road.
#[derive(Clone, Copy)]
pub struct Stop {
    pub kind: StopKind,
    pub chapter: usize,
    pub position: Position,
}

/// In order. A country has room for ten levels on the road, and for two or an annex on its side path.
pub fn stops(campaign: &dyn Campaign) -> Vec<Stop> {
    let mut stops = Vec::new();
    let chapters = campaign.chapters();
    for (index, chapter) in chapters.iter().enumerate() {
        let mut add = |kind, point: f32, aside: f32| {
            let position = Position { along: (index * POINTS) as f32 + point, aside };
            stops.push(Stop { kind, chapter: index, position });
        };
        let fork = (FIRST_LEVEL + COURSES[index % COURSES.len()].fork) as f32;
        let on_road = campaign.main_levels(chapter.levels.clone()).count();
        let pitch = (LAST_LEVEL - FIRST_LEVEL) as f32 / (on_road.max(2) - 1) as f32;
        let side_pitch = SIDE_POINTS / (chapter.levels.len() - on_road).max(1) as f32;
        let mut passed = 0.0;
        let mut passed_aside = 0.0;
        for level in chapter.levels.clone() {
            if campaign.is_side_level(level) {
                passed_aside += 1.0;
                add(StopKind::Level(level), fork, side_pitch * passed_aside);
            } else {
                let point = if pitch < 1.0 { pitch * passed } else { (pitch * passed).round() };
                add(StopKind::Level(level), FIRST_LEVEL as f32 + point, 0.0);
                passed += 1.0;
            }
        }
        if campaign.annex(index).is_some() {
            add(StopKind::Annex, fork, SIDE_POINTS);
        }
        if chapter.ending.is_some() {
            add(StopKind::Ending, ENDING as f32, 0.0);
        }
        if index + 1 == chapters.len() {
            add(StopKind::Finale, FINALE as f32, 0.0);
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
    pub fn at(self, position: Position) -> Vec2 {
        let Position { along, aside } = position;
        let is_aside = aside > 0.0;
        let distance = if is_aside { aside } else { along };
        let point = |index: f32| {
            let index = index.max(0.0) as usize;
            if is_aside { self.side_point(along as usize, index) } else { self.point(index) }
        };
        let [before, from, to, after] = [-1.0, 0.0, 1.0, 2.0].map(|ahead| point(distance.floor() + ahead));
        let t = distance.fract();
        // A Catmull-Rom spline.
        let bend = 2.0 * before - 5.0 * from + 4.0 * to - after;
        let twist = 3.0 * (from - to) + after - before;
        from + (to - before + (bend + twist * t) * t) * t / 2.0
    }

    pub fn country_top(self, chapter: usize) -> f32 {
        self.origin.y + chapter as f32 * COUNTRY_HEIGHT
    }

    /// Places about `spacing` apart on the road between two heights of the screen, up to the distance `end`.
    pub fn trace(self, top: f32, bottom: f32, end: f32, spacing: f32) -> Vec<Vec2> {
        self.trace_line(top, bottom, end, spacing, &|along| Position { along, aside: 0.0 })
    }

    /// The same for the side path that leads to `end`.
    pub fn trace_side_path(self, top: f32, bottom: f32, end: Position, spacing: f32) -> Vec<Vec2> {
        self.trace_line(top, bottom, end.aside, spacing, &|aside| Position { aside, ..end })
    }

    fn trace_line(
        self,
        top: f32,
        bottom: f32,
        end: f32,
        spacing: f32,
        line: &dyn Fn(f32) -> Position,
    ) -> Vec<Vec2> {
        let at = |distance| self.at(line(distance));
        let mut places = Vec::new();
        for point in 0..end.ceil() as usize {
            let start = point as f32;
            let length = (end - start).min(1.0);
            let from = at(start);
            let to = at(start + length);
            if from.y.max(to.y) > top && from.y.min(to.y) < bottom {
                let count = (from.distance(to) / spacing).ceil();
                places.extend((0..count as usize).map(|step| at(start + length * step as f32 / count)));
            }
        }
        places
    }

    fn point(self, index: usize) -> Vec2 {
        let country = index / POINTS;
        let point = match index % POINTS {
            early @ ..FIRST_LEVEL => WAY_IN[early],
            FINALE => WAY_OUT,
            stop => {
                return self.on_course(country, COURSES[country % COURSES.len()].stops[stop - FIRST_LEVEL]);
            }
        };
        self.in_country(country, point)
    }

    /// Point 0 of a side path is its fork.
    fn side_point(self, fork: usize, index: usize) -> Vec2 {
        let Some(index) = index.checked_sub(1) else { return self.point(fork) };
        let country = fork / POINTS;
        let path = COURSES[country % COURSES.len()].side_path;
        self.on_course(country, path[index.min(path.len() - 1)])
    }

    fn on_course(self, country: usize, (x, y): Point) -> Vec2 {
        let is_mirrored = country / COURSES.len() % 2 == 1;
        self.in_country(country, (if is_mirrored { 100 - x } else { x }, y))
    }

    fn in_country(self, country: usize, (x, y): Point) -> Vec2 {
        vec2(self.origin.x + f32::from(x) * self.width / 100.0, self.country_top(country) + f32::from(y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stops_of_every_course_are_a_finger_apart_on_the_narrowest_maps() {
        let countries = |screen| (0..2 * COURSES.len()).map(move |country| (screen, country));
        for ((width, finger), country) in [(210.0, 33.0), (320.0, 44.0)].into_iter().flat_map(countries) {
            let road = Road { origin: Vec2::ZERO, width };
            let mut places: Vec<_> =
                (FIRST_LEVEL..POINTS).map(|at| road.point(country * POINTS + at)).collect();
            places.extend([1, 2].map(|index| road.side_point(country * POINTS, index)));
            for (index, place) in places.iter().enumerate() {
                let is_clear = |other: &Vec2| (*other - *place).abs().max_element() >= finger;
                assert!(places[..index].iter().all(is_clear), "stop {index} of country {country}");
            }
        }
    }

    #[test]
    fn the_way_from_one_side_path_to_another_goes_by_the_road() {
        let from = Position { along: 3.0, aside: 2.0 };
        let goal = Position { along: 1.0, aside: 1.0 };
        let walked = [1.0, 3.0, 4.5, 9.0].map(|step| from.toward(goal, step)).map(|at| (at.along, at.aside));
        assert_eq!(walked, [(3.0, 1.0), (2.0, 0.0), (1.0, 0.5), (1.0, 1.0)]);
    }
}
