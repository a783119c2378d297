//! A piece under a finger. Places are in cells, from the board's top left.

use crate::rules::grid::{Cell, Dir};
use crate::rules::huarong::position::{Position, Route, Step};
use crate::scenes::huarong::draw::extent;
use crate::ui::layout::{Vec2, heading, point, toward, vec2};

/// A pointer that has strayed less than this is a tap.
const TAP_SLOP: f32 = 0.14;
/// A push this long sends a piece on, though it has not come half way.
const FLICK: f32 = 0.25;
/// A finger this far beyond where its piece can go is pushing hard.
const STRAIN: f32 = 0.3;
/// How much of a piece, from its centre to its edge, counts as its middle.
const MIDDLE: f32 = 0.4;

/// What a press comes to on release.
pub enum Intent {
    Slide(Vec<Step>),
    /// One cell, which may be blocked.
    Nudge(Dir),
    Nothing,
}

/// The steps are played only on release, so moving to and fro costs nothing.
pub struct Drag {
    pub piece: usize,
    /// To every cell that the piece can reach.
    routes: Vec<Route>,
    pressed_at: Vec2,
    /// Where the piece's top left would be if nothing were in its way.
    target: Vec2,
    home: Cell,
    /// Where it will settle.
    cell: Cell,
    is_tap: bool,
    has_left_home: bool,
}

impl Drag {
    pub fn new(position: &Position, piece: usize, pressed_at: Vec2) -> Self {
        let cell = position.pieces()[piece].at;
        let routes = position.routes(piece);
        Self {
            piece,
            routes,
            pressed_at,
            target: point(cell),
            home: cell,
            cell,
            is_tap: true,
            has_left_home: false,
        }
    }

    pub fn follow(&mut self, pointer: Vec2) {
        let moved = pointer - self.pressed_at;
        self.is_tap &= moved.length() < TAP_SLOP;
        self.target = point(self.home) + moved;
        // Each step comes nearer to the finger, so this ends.
        while let Some(pull) = self.pulls().find(|pull| pull.length > 0.5) {
            self.cell = self.cell.step(pull.dir);
        }
        self.has_left_home |= self.cell != self.home;
    }

    /// Where to draw the piece: as near the finger as its neighbours allow.
    pub fn place(&self) -> Vec2 {
        let mut place = point(self.cell);
        let mut reached = self.cell;
        for Component { dir, length } in self.pulls() {
            if self.route_to(reached.step(dir)).is_some() {
                place += toward(dir) * length;
                reached = reached.step(dir);
            }
        }
        place
    }

    pub fn is_straining(&self) -> bool {
        self.target.distance(self.place()) > STRAIN
    }

    pub fn release(self, position: &Position) -> Intent {
        let pull = self.target - point(self.cell);
        if self.is_tap {
            edge_near(position, self.piece, self.pressed_at).map_or(Intent::Nothing, Intent::Nudge)
        } else if !self.has_left_home && pull.abs().max_element() > FLICK {
            Intent::Nudge(heading(pull))
        } else {
            Intent::Slide(self.route_to(self.cell).unwrap_or_default().into())
        }
    }

    /// The free ways that the finger pulls in, the stronger first.
    fn pulls(&self) -> impl Iterator<Item = Component> + use<> {
        let is_free = |pull: &Component| self.route_to(self.cell.step(pull.dir)).is_some();
        components(self.target - point(self.cell))
            .map(|pull| Some(pull).filter(is_free))
            .into_iter()
            .flatten()
    }

    fn route_to(&self, cell: Cell) -> Option<&[Step]> {
        self.routes.iter().find(|route| route.end == cell).map(|route| &route.steps[..])
    }
}

/// The way that a tap at `at` sends a piece; none in its middle. In a corner, a free way beats a blocked one.
pub fn edge_near(position: &Position, piece: usize, at: Vec2) -> Option<Dir> {
    let standing = position.pieces()[piece];
    let from_centre = (at - point(standing.at)) / extent(standing.shape) * 2.0 - 1.0;
    let edges = components(from_centre).into_iter().filter(|part| part.length > MIDDLE).map(|part| part.dir);
    edges.min_by_key(|&dir| !position.allows(Step { piece, dir }))
}

/// The part of a vector that lies along one axis.
struct Component {
    dir: Dir,
    length: f32,
}

/// The longer comes first.
fn components(offset: Vec2) -> [Component; 2] {
    let across = Component { dir: heading(vec2(offset.x.signum(), 0.0)), length: offset.x.abs() };
    let down = Component { dir: heading(vec2(0.0, offset.y.signum())), length: offset.y.abs() };
    if across.length > down.length { [across, down] } else { [down, across] }
}
