//! The snake's shape, as discs and the strips between them: it bends, tapers, bulges and glides at any cell size.

use super::glide::Glide;
use super::plot::{Art, GardenLayout};
use crate::rules::grid::{Cell, Dir};
use crate::rules::snake::SnakeState;
use crate::ui::layout::{Vec2, toward};

/// In art pixels, as all widths are. They are even, to share a centre.
pub const WIDEST: i32 = 16;
const TAIL_TIP: i32 = 4;
pub const TAPER_CELLS: f32 = 1.25;
/// How far the tip reaches past the middle of the last cell.
const TIP_CELLS: f32 = 0.4;
/// Up to this length it is a hatchling: slim behind its head, with a curl to its tail.
const HATCHLING: usize = 3;
/// How far the curl swings to a side, in girths.
const CURL: f32 = 0.2;
const CURL_ANGLE: f32 = 1.5 * std::f32::consts::PI;

/// A disc at `from`, and a level or upright strip on to `to`.
#[derive(Clone, Copy)]
pub struct Bone {
    pub from: Vec2,
    pub to: Vec2,
    pub width: i32,
}

/// The snake's middle line. Places along it are in cells behind the true head.
pub struct Spine<'a> {
    pub plot: &'a GardenLayout,
    pub state: &'a SnakeState,
    cells: Vec<Cell>,
    pub head: f32,
    pub tail: f32,
    pub girth: i32,
}

impl<'a> Spine<'a> {
    pub fn new(plot: &'a GardenLayout, state: &'a SnakeState, glide: &Glide) -> Self {
        let [head, tail_lag] = glide.lags();
        let girth = match plot.cell_pixels {
            ..=4 => 4,
            5..=8 => 6,
            9..=11 => 8,
            12..=13 => 10,
            _ => 12,
        };
        let cells = state.body.iter().chain(&glide.shed).copied().collect();
        Self { plot, state, cells, head, tail: (state.body.len() - 1) as f32 + TIP_CELLS + tail_lag, girth }
    }

    /// The last cell at or before a place that has another after it, and the way there.
    pub fn link(&self, along: f32) -> (usize, Dir) {
        let index = (along as usize).min(self.cells.len() - 2);
        (index, self.state.garden.way(self.cells[index], self.cells[index + 1]))
    }

    /// A place on the screen, and a second one while it crosses a wrapping edge.
    pub fn spots(&self, along: f32) -> impl Iterator<Item = Vec2> {
        let (index, dir) = self.link(along);
        let gone = toward(dir) * (along - index as f32) * self.plot.lattice.side;
        self.starts(index, dir).map(move |start| start + gone)
    }

    fn starts(&self, index: usize, dir: Dir) -> impl Iterator<Item = Vec2> {
        let (start, outside) = (self.cells[index], self.cells[index + 1].step(dir.opposite()));
        [start].into_iter().chain((outside != start).then_some(outside)).map(|cell| self.plot.center(cell))
    }

    /// The width of the head, and of a bulge.
    pub fn swollen(&self) -> i32 {
        self.girth + if self.plot.art() == Art::Small { 2 } else { 4 }
    }

    /// How far the snout's disc is ahead of the head's, in art pixels.
    pub fn snout(&self) -> f32 {
        (self.girth / 3) as f32
    }

    fn is_hatchling(&self) -> bool {
        self.state.body.len() <= HATCHLING && !self.plot.is_tiny()
    }

    /// The width behind the head.
    fn waist(&self) -> i32 {
        if self.is_hatchling() { self.girth - 2 * (self.girth / 6) } else { self.girth }
    }

    /// How far the tail lies off the middle line, `share` of the way to its tip.
    fn curl(&self, along: f32, share: f32) -> Vec2 {
        let swing =
            if self.is_hatchling() { CURL * self.girth as f32 * (share * CURL_ANGLE).sin() } else { 0.0 };
        toward(self.link(along).1.clockwise()) * swing.round() * self.plot.pixel
    }

    pub fn bones(&self, glide: &Glide, facing: Dir) -> Vec<Bone> {
        let taper = TAPER_CELLS.min((self.tail - self.head) * 0.75);
        let mut bones = self.trunk(self.tail - taper);
        let mut add_disc = |along: f32, offset: Vec2, width: i32| {
            bones.extend(self.spots(along).map(|spot| Bone {
                from: spot + offset,
                to: spot + offset,
                width,
            }));
        };
        let discs = (taper * self.plot.cell_pixels as f32) as i32 + 1;
        for share in (0..=discs).map(|disc| disc as f32 / discs as f32) {
            let narrower_by = 2 * ((self.waist() - TAIL_TIP) as f32 * share / 2.0).round() as i32;
            let along = self.tail - taper * (1.0 - share);
            add_disc(along, self.curl(along, share), self.waist() - narrower_by);
        }
        let bulges = glide.bulges().map(|place| place as f32);
        for along in bulges.filter(|along| (self.head..self.tail - taper / 2.0).contains(along)) {
            add_disc(along, Vec2::ZERO, self.swollen());
        }
        add_disc(self.head, Vec2::ZERO, self.swollen());
        add_disc(self.head, toward(facing) * self.snout() * self.plot.pixel, self.girth);
        bones
    }

    /// From the head as far as `end`, with one bone for each straight stretch.
    fn trunk(&self, end: f32) -> Vec<Bone> {
        let (mut bones, mut stretch): (Vec<Bone>, _) = (Vec::new(), None);
        for index in self.head as usize..end.ceil() as usize {
            let dir = self.link(index as f32).1;
            let gone =
                |along: f32| toward(dir) * (along - index as f32).clamp(0.0, 1.0) * self.plot.lattice.side;
            for start in self.starts(index, dir) {
                let bone = Bone { from: start + gone(self.head), to: start + gone(end), width: self.waist() };
                match bones.last_mut().filter(|_| stretch.take() == Some(dir)) {
                    Some(last) => last.to = bone.to,
                    None => bones.push(bone),
                }
            }
            stretch = Some(dir);
        }
        bones
    }
}
