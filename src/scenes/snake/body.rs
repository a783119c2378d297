//! Draws the snake and its food.
//!
//! The snake is one shape, a string of discs and the strips between them, painted in several coats
//! from the outline inwards. So it bends, tapers, bulges and glides at any cell size.

use super::glide::Glide;
use super::ground::SHADOW;
use super::plot::{Art, Plot};
use crate::rules::grid::{Cell, Dir};
use crate::rules::snake::Sight;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, Vec2, toward, vec2};
use crate::ui::theme::{Color, GOLD, INK};

/// In art pixels, as all widths are. They are even, to share a centre.
const WIDEST: i32 = 16;
const TAIL_TIP: i32 = 4;
const TAPER_CELLS: f32 = 1.25;
/// How far the tip reaches past the middle of the last cell.
const TIP_CELLS: f32 = 0.35;
const STEPS_PER_FLICK: usize = 7;

struct Coat {
    color: Color,
    narrower_by: i32,
    offset: Vec2,
}

const fn coat(color: Color, narrower_by: i32, x: f32, y: f32) -> Coat {
    Coat { color, narrower_by, offset: vec2(x, y) }
}

/// Lit from the top left.
const COATS: &[Coat] = &[
    coat(SHADOW, 0, 1.0, 1.0),
    coat(INK, 0, 0.0, 0.0),
    coat(Color::of('Y'), 2, 0.0, 0.0),
    coat(Color::of('a'), 4, 1.0, 1.0),
    coat(GOLD, 4, 0.0, 0.0),
];
const SMALL_COATS: &[Coat] = &[coat(INK, 0, 0.0, 0.0), coat(GOLD, 2, 0.0, 0.0)];

pub fn draw(canvas: &mut Canvas, plot: &Plot, sight: &Sight, glide: &Glide) {
    let swallowed = glide.is_swallowing().then(|| sight.head());
    for food in [sight.food, swallowed].into_iter().flatten() {
        plot.stamp(canvas, plot.sprite("peach"), plot.center(food));
    }
    let spine = Spine::new(plot, sight, glide);
    // What leaves by one edge is drawn coming in at the other.
    canvas.clipped(if sight.garden.wraps { plot.lawn } else { canvas.clip() }, |canvas| {
        let (head, facing) = (spine.head, glide.crash.unwrap_or(spine.link(spine.head).1.opposite()));
        let bones = spine.bones(glide, facing);
        paint(canvas, plot, &bones);
        let mark = plot.sprite("mark");
        for along in
            (1..).map(|cell| head + cell as f32).take_while(|&along| along <= spine.tail - TAPER_CELLS)
        {
            spine.spots(along).for_each(|spot| plot.stamp(canvas, mark, spot));
        }
        spine.spots(head).for_each(|spot| draw_face(canvas, &spine, glide, spot, facing));
    });
}

fn paint(canvas: &mut Canvas, plot: &Plot, bones: &[Bone]) {
    let discs: Vec<Sprite> =
        (1..=WIDEST / 2).map(|radius| Sprite::named(&format!("snake.disc-{}", 2 * radius))).collect();
    for coat in if plot.art() == Art::Small { SMALL_COATS } else { COATS } {
        let offset = coat.offset * plot.pixel;
        for &Bone { from, to, width } in bones.iter().filter(|bone| bone.width > coat.narrower_by) {
            let width = width - coat.narrower_by;
            plot.stamp(canvas, discs[width as usize / 2 - 1].tinted(coat.color), from + offset);
            if from != to {
                let across = if from.y == to.y { Vec2::Y } else { Vec2::X } * width as f32 * plot.pixel;
                let (corner, size) = (from.min(to) + offset - across / 2.0, (to - from).abs() + across);
                canvas.fill(Rect::new(corner.x, corner.y, size.x, size.y), coat.color);
            }
        }
    }
}

fn draw_face(canvas: &mut Canvas, spine: &Spine, glide: &Glide, at: Vec2, facing: Dir) {
    let Spine { plot, sight, .. } = spine;
    let is_about_to_eat = sight.food == Some(sight.garden.beyond(sight.head(), facing)) && spine.head < 0.5;
    let face = match glide.crash {
        Some(_) => "dazed",
        None if is_about_to_eat || glide.is_swallowing() => "gulp",
        None => "face",
    };
    if face == "face" && glide.steps.is_multiple_of(STEPS_PER_FLICK) {
        let tongue = plot.sprite("tongue");
        let reach = spine.snout() + (spine.girth as f32 + tongue.size().x) / 2.0 - 1.0;
        plot.stamp(canvas, tongue.facing(facing), at + toward(facing) * reach * plot.pixel);
    }
    plot.stamp(canvas, plot.sprite(face).facing(facing), at);
}

/// A disc at `from`, and a level or upright strip on to `to`.
#[derive(Clone, Copy)]
struct Bone {
    from: Vec2,
    to: Vec2,
    width: i32,
}

/// The snake's middle line. Places along it are in cells behind the true head.
struct Spine<'a> {
    plot: &'a Plot,
    sight: &'a Sight,
    cells: Vec<Cell>,
    head: f32,
    tail: f32,
    girth: i32,
}

impl<'a> Spine<'a> {
    fn new(plot: &'a Plot, sight: &'a Sight, glide: &Glide) -> Self {
        let [head, tail_lag] = glide.lags();
        let girth = match plot.cell_pixels {
            ..=4 => 4,
            5..=8 => 6,
            9..=11 => 8,
            12..=13 => 10,
            _ => 12,
        };
        let cells = sight.body.iter().chain(&glide.shed).copied().collect();
        Self { plot, sight, cells, head, tail: (sight.body.len() - 1) as f32 + TIP_CELLS + tail_lag, girth }
    }

    /// The last cell at or before a place that has another after it, and the way there.
    fn link(&self, along: f32) -> (usize, Dir) {
        let index = (along as usize).min(self.cells.len() - 2);
        (index, self.sight.garden.way(self.cells[index], self.cells[index + 1]))
    }

    /// A place on the screen, and a second one while it crosses a wrapping edge.
    fn spots(&self, along: f32) -> impl Iterator<Item = Vec2> {
        let (index, dir) = self.link(along);
        let gone = toward(dir) * (along - index as f32) * self.plot.lattice.side;
        self.starts(index, dir).map(move |start| start + gone)
    }

    fn starts(&self, index: usize, dir: Dir) -> impl Iterator<Item = Vec2> {
        let (start, outside) = (self.cells[index], self.cells[index + 1].step(dir.opposite()));
        [start].into_iter().chain((outside != start).then_some(outside)).map(|cell| self.plot.center(cell))
    }

    /// How far the snout's disc is ahead of the head's, in art pixels.
    fn snout(&self) -> f32 {
        (self.girth / 3) as f32 + 1.0
    }

    fn bones(&self, glide: &Glide, facing: Dir) -> Vec<Bone> {
        let taper = TAPER_CELLS.min((self.tail - self.head) / 2.0);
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
            let narrower_by = 2 * ((self.girth - TAIL_TIP) as f32 * share / 2.0).round() as i32;
            add_disc(self.tail - taper * (1.0 - share), Vec2::ZERO, self.girth - narrower_by);
        }
        let swollen = self.girth + if self.plot.art() == Art::Small { 2 } else { 4 };
        let bulges = glide.bulges().map(|place| place as f32);
        for along in bulges.filter(|along| (self.head..self.tail - taper / 2.0).contains(along)) {
            add_disc(along, Vec2::ZERO, swollen);
        }
        add_disc(self.head, Vec2::ZERO, swollen);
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
