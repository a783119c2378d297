//! Which part of the endless squared paper is in sight, and how large.

use crate::rules::grid::{Cell, Region};

use crate::ui::Ui;
use crate::ui::layout::{Cut, Lattice, Rect, Screen, Vec2, extent, point, vec2, zoom_to_fit};
use crate::ui::motion::Approach;

/// The drawing board shows for so many dots round the paper.
pub const BORDER: f32 = 6.0;
/// The cells across the shorter side, until the drawing needs more.
const LEAST_CELLS: f32 = 9.0;
/// A cell's side stays between these, in dots.
const SMALLEST_SIDE: f32 = 0.5;
const LARGEST_SIDE: f32 = 64.0;
const GLIDE: Approach = Approach { seconds: 0.06, snap_distance: 0.02 };

#[derive(Clone, Copy, PartialEq)]
struct View {
    /// The point in the middle, in cells.
    center: Vec2,
    /// A cell is so many dots across.
    side: f32,
}

#[derive(Default)]
pub struct Paper {
    screen: Screen,
    pub area: Rect,
    shown: Option<View>,
    /// Where the view is gliding to. With none, it is fitted afresh.
    target: Option<View>,
    /// The player has zoomed or slid it, so it no longer makes room by itself.
    is_held: bool,
}

impl Paper {
    pub fn lay_out(&mut self, screen: Screen, room: Rect) {
        let area = room.inset(BORDER);
        if area != self.area && !self.is_held {
            self.shown = None;
            self.target = None;
        }
        self.screen = screen;
        self.area = area;
    }

    /// Backs away until all of `region` is in sight. Not during a stroke: the paper must lie still under it.
    pub fn follow(&mut self, ui: &mut Ui, region: Region) {
        if self.is_held {
            return;
        }
        let target =
            self.target.filter(|&view| self.shows(view, region)).unwrap_or_else(|| self.fitted(region));
        let shown = self.shown.unwrap_or(target);
        self.target = Some(target);
        self.shown = Some(View {
            center: ui.motion.approach(shown.center, target.center, GLIDE),
            side: ui.motion.approach(vec2(shown.side, 0.0), vec2(target.side, 0.0), GLIDE).x,
        });
    }

    fn fitted(&self, region: Region) -> View {
        let cells = extent(region.size());
        let side = zoom_to_fit(cells.max(Vec2::splat(LEAST_CELLS)), self.area.size());
        View { center: point(region.first) + cells / 2.0, side }
    }

    fn shows(&self, view: View, region: Region) -> bool {
        let cells = extent(region.size());
        let reach = (point(region.first) + cells / 2.0 - view.center).abs() + cells / 2.0;
        (reach * view.side).cmple(self.area.size() / 2.0 + 0.5).all()
    }

    fn view(&self) -> View {
        self.shown.unwrap_or_else(|| self.fitted(Region::default()))
    }

    pub fn lattice(&self) -> Lattice {
        let View { center, side } = self.view();
        let origin = self.area.center() - center * side;
        Lattice { origin: self.screen.on_pixel(origin), side }
    }

    /// A point beyond the edge counts as on it.
    pub fn cell_at(&self, at: Vec2) -> Cell {
        self.lattice()
            .cell_at(at.min(self.area.point() + self.area.size() - 1.0).max(self.area.point() + 1.0))
    }

    pub fn show_all(&mut self) {
        self.is_held = false;
        self.target = None;
    }

    /// The point under `pivot` stays there.
    pub fn zoom(&mut self, factor: f32, pivot: Vec2) {
        let before = self.view();
        let side = (before.side * factor).clamp(SMALLEST_SIDE, LARGEST_SIDE);
        self.shown = Some(View { side, ..before });
        self.slide((pivot - self.area.center()) * (1.0 - side / before.side));
    }

    pub fn zoom_middle(&mut self, factor: f32) {
        self.zoom(factor, self.area.center());
    }

    /// By so many dots.
    pub fn slide(&mut self, offset: Vec2) {
        let View { center, side } = self.view();
        self.shown = Some(View { center: center - offset / side, side });
        self.is_held = true;
    }

    /// Slides just far enough to bring the cell into sight.
    pub fn reveal(&mut self, cell: Cell) {
        let rect = self.lattice().rect(cell);
        let before = (self.area.point() - rect.point()).max(Vec2::ZERO);
        let beyond = (self.area.point() + self.area.size() - rect.point() - rect.size()).min(Vec2::ZERO);
        if (before + beyond).length() > 1.0 {
            self.slide(before + beyond);
        }
    }
}
