//! The snake's shape, as discs and the strips between them: it bends, tapers, bulges and glides at any cell size.

use super::Picture;
use super::layout::{Art, GardenLayout};
use crate::rules::grid::{Cell, Dir};
use crate::scenes::snake::glide::{TRAIL, extra_tail};
use crate::ui::layout::Vec2;

/// In art pixels, as all widths are. They are even, to share a centre.
pub const WIDEST: i32 = 16;
const TAIL_TIP: i32 = 4;
pub const TAPER_CELLS: f32 = 1.25;
/// How far the tip reaches past the middle of the last cell.
const TIP_CELLS: f32 = 0.4;
/// Up to this length it is a hatchling, with a curl to its tail.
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

/// From the cell at `index` to the next one toward the tail.
pub struct Segment {
    index: usize,
    pub dir: Dir,
}

/// The snake's middle line. Places along it are in cells behind the true head.
pub struct Spine<'a> {
    pub layout: &'a GardenLayout,
    pub picture: &'a Picture<'a>,
    cells: Vec<Cell>,
    pub head: f32,
    pub tail: f32,
    pub girth: i32,
}

/// Lists the snake's cells and those that it has left. One that has not moved may have come by any open way.
fn cells_with_trail(picture: &Picture) -> Vec<Cell> {
    let garden = picture.garden;
    let mut cells: Vec<Cell> = picture.snake.iter().chain(&picture.glide.vacated).copied().collect();
    for _ in picture.glide.vacated.len()..TRAIL {
        let last = cells[cells.len() - 1];
        let back = garden.way(cells[cells.len() - 2], last);
        let ways = [back, back.clockwise(), back.clockwise().opposite()];
        cells.extend(ways.map(|dir| garden.beyond(last, dir)).into_iter().find(|&cell| garden.is_open(cell)));
    }
    cells
}

impl<'a> Spine<'a> {
    pub fn new(layout: &'a GardenLayout, picture: &'a Picture) -> Self {
        let lag = picture.glide.lag();
        let girth = match layout.cell_pixels {
            ..=4 => 4,
            5..=8 => 6,
            9..=11 => 8,
            12..=13 => 10,
            _ => 12,
        };
        let cells = cells_with_trail(picture);
        let length = picture.snake.len();
        let last = ((length - 1) as f32 + extra_tail(length) + lag.tail).min((cells.len() - 1) as f32);
        let tail = (last + TIP_CELLS) * (1.0 - picture.glide.gone);
        Self { layout, picture, cells, head: lag.head, tail, girth }
    }

    /// The segment that a place lies on. Beyond the last cell, it is the last segment.
    pub fn segment(&self, along: f32) -> Segment {
        let index = (along as usize).min(self.cells.len() - 2);
        Segment { index, dir: self.picture.garden.way(self.cells[index], self.cells[index + 1]) }
    }

    /// A place on the screen, and a second one while it crosses a wrapping edge.
    pub fn spots(&self, along: f32) -> impl Iterator<Item = Vec2> {
        let Segment { index, dir } = self.segment(along);
        let gone = self.layout.toward(dir) * (along - index as f32) * self.layout.lattice.side;
        self.starts(index, dir).map(move |start| start + gone)
    }

    fn starts(&self, index: usize, dir: Dir) -> impl Iterator<Item = Vec2> {
        let start = self.cells[index];
        let outside = self.cells[index + 1].step(dir.opposite());
        [start].into_iter().chain((outside != start).then_some(outside)).map(|cell| self.layout.center(cell))
    }

    /// The width of the head, and of a bulge.
    pub fn swollen(&self) -> i32 {
        self.girth + if self.layout.art() == Art::Small { 2 } else { 4 }
    }

    /// How far the snout's disc is ahead of the head's, in art pixels.
    pub fn snout(&self) -> f32 {
        (self.girth / 3) as f32
    }

    fn is_hatchling(&self) -> bool {
        self.picture.snake.len() <= HATCHLING && !self.layout.is_tiny()
    }

    /// How far the tail lies off the middle line, `share` of the way to its tip.
    fn curl(&self, along: f32, share: f32) -> Vec2 {
        let swing =
            if self.is_hatchling() { CURL * self.girth as f32 * (share * CURL_ANGLE).sin() } else { 0.0 };
        self.layout.toward(self.segment(along).dir.clockwise()) * swing.round() * self.layout.pixel
    }

    pub fn bones(&self, facing: Dir) -> Vec<Bone> {
        let taper = TAPER_CELLS.min((self.tail - self.head) * 0.75);
        let mut bones = self.trunk(self.tail - taper);
        let mut add_disc = |along: f32, offset: Vec2, width: i32| {
            bones.extend(self.spots(along).map(|spot| Bone {
                from: spot + offset,
                to: spot + offset,
                width,
            }));
        };
        let discs = (taper * self.layout.cell_pixels as f32) as i32 + 1;
        for share in (0..=discs).map(|disc| disc as f32 / discs as f32) {
            let narrower_by = 2 * ((self.girth - TAIL_TIP) as f32 * share / 2.0).round() as i32;
            let along = self.tail - taper * (1.0 - share);
            add_disc(along, self.curl(along, share), self.girth - narrower_by);
        }
        let bulges = self.picture.glide.bulges().map(|place| place as f32);
        for along in bulges.filter(|along| (self.head..self.tail - taper / 2.0).contains(along)) {
            add_disc(along, Vec2::ZERO, self.swollen());
        }
        add_disc(self.head, Vec2::ZERO, self.swollen());
        add_disc(self.head, self.layout.toward(facing) * self.snout() * self.layout.pixel, self.girth);
        bones
    }

    /// From the head as far as `end`, with one bone for each straight stretch.
    fn trunk(&self, end: f32) -> Vec<Bone> {
        let mut bones: Vec<Bone> = Vec::new();
        let mut stretch = None;
        for index in self.head as usize..end.ceil() as usize {
            let dir = self.segment(index as f32).dir;
            let gone = |along: f32| {
                self.layout.toward(dir) * (along - index as f32).clamp(0.0, 1.0) * self.layout.lattice.side
            };
            for start in self.starts(index, dir) {
                let bone = Bone { from: start + gone(self.head), to: start + gone(end), width: self.girth };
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
