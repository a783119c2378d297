//! A piece under a finger. Places are in cells, from the board's top left.

use crate::rules::grid::{Cell, Dir};
use crate::rules::huarong::position::{Position, Step};
use crate::ui::layout::{Vec2, heading, point, toward, vec2};

/// A pointer that has strayed less than this is a tap.
const TAP_SLOP: f32 = 0.14;
/// A push this long sends a piece on, though it has not come half way.
const FLICK: f32 = 0.25;
/// How much of a piece, from its centre to its edge, counts as its middle.
const MIDDLE: f32 = 0.4;

/// What a press comes to on release.
pub enum Intent {
    Slide(Vec<Step>),
    /// One cell, which may be blocked.
    Nudge(Dir),
    Nothing,
}

/// The rules hear of it only on release, so dithering costs no steps.
pub struct Drag {
    pub piece: usize,
    routes: Vec<(Cell, Vec<Step>)>,
    pressed_at: Vec2,
    /// Where the piece's top left would be if nothing were in its way.
    wanted: Vec2,
    /// Where it will settle.
    cell: Cell,
    is_tap: bool,
    has_left: bool,
}

impl Drag {
    pub fn new(position: &Position, piece: usize, pressed_at: Vec2) -> Self {
        let (cell, routes) = (position.pieces()[piece].at, position.routes(piece));
        Self { piece, routes, pressed_at, wanted: point(cell), cell, is_tap: true, has_left: false }
    }

    pub fn follow(&mut self, pointer: Vec2) {
        let (moved, home) = (pointer - self.pressed_at, self.routes[0].0);
        self.is_tap &= moved.length() < TAP_SLOP;
        self.wanted = point(home) + moved;
        // Each step comes nearer to the finger, so this ends.
        while let Some((dir, _)) = self.pulls().find(|&(_, strength)| strength > 0.5) {
            self.cell = self.cell.step(dir);
        }
        self.has_left |= self.cell != home;
    }

    /// Where to draw the piece: as near the finger as its neighbours allow.
    pub fn place(&self) -> Vec2 {
        let (mut place, mut reached) = (point(self.cell), self.cell);
        for (dir, strength) in self.pulls() {
            if self.route_to(reached.step(dir)).is_some() {
                (place, reached) = (place + toward(dir) * strength, reached.step(dir));
            }
        }
        place
    }

    pub fn release(self, position: &Position) -> Intent {
        let pull = self.wanted - point(self.cell);
        if self.is_tap {
            edge_near(position, self.piece, self.pressed_at).map_or(Intent::Nothing, Intent::Nudge)
        } else if !self.has_left && pull.abs().max_element() > FLICK {
            Intent::Nudge(heading(pull))
        } else {
            Intent::Slide(self.route_to(self.cell).unwrap_or_default().into())
        }
    }

    /// The free ways that the finger pulls in, the stronger first.
    fn pulls(&self) -> impl Iterator<Item = (Dir, f32)> + use<> {
        let is_free = |&(dir, _): &(Dir, f32)| self.route_to(self.cell.step(dir)).is_some();
        axes(self.wanted - point(self.cell)).map(|pull| Some(pull).filter(is_free)).into_iter().flatten()
    }

    fn route_to(&self, cell: Cell) -> Option<&[Step]> {
        self.routes.iter().find(|route| route.0 == cell).map(|route| &route.1[..])
    }
}

/// The way that a tap at `at` sends a piece; none in its middle. In a corner, a free way beats a blocked one.
pub fn edge_near(position: &Position, piece: usize, at: Vec2) -> Option<Dir> {
    let standing = position.pieces()[piece];
    let from_centre = (at - point(standing.at)) / super::art::extent(standing.shape) * 2.0 - 1.0;
    let edges = axes(from_centre).into_iter().filter(|&(_, reach)| reach > MIDDLE).map(|(dir, _)| dir);
    edges.min_by_key(|&dir| !position.allows(Step { piece, dir }))
}

/// A vector as two ways and how far it goes in each, the further first.
fn axes(offset: Vec2) -> [(Dir, f32); 2] {
    let across = (heading(vec2(offset.x.signum(), 0.0)), offset.x.abs());
    let down = (heading(vec2(0.0, offset.y.signum())), offset.y.abs());
    if across.1 > down.1 { [across, down] } else { [down, across] }
}
