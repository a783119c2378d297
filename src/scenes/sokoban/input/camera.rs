//! Which part of a board is in sight, and how large.

use crate::scenes::sokoban::draw::{LEGIBLE_SIDE, TILE, side_to_fit};
use crate::ui::Ui;
use crate::ui::layout::{Lattice, Rect, Screen, Vec2};
use crate::ui::motion::Approach;

/// A cell's side in dots: the most that it ever has, and close up.
const LARGEST_SIDE: f32 = 44.0;
const CLOSE_SIDE: f32 = 16.0;
/// The keeper is kept this far from the middle at most, as a share of the view.
const LEEWAY: f32 = 0.2;
/// How long the view takes to make up most of the way to the keeper.
const FOLLOW_SECONDS: f32 = 0.08;
/// In dots.
const SNAP_DISTANCE: f32 = 0.5;

#[derive(Default)]
pub struct Camera {
    screen: Screen,
    pub area: Rect,
    /// The board's size in cells.
    extent: Vec2,
    /// The side of a cell that the player has asked for, in dots.
    requested_side: Option<f32>,
    /// The point of the board in the middle of the view, in cells.
    center: Option<Vec2>,
    /// Until the player pans, and again from their next move.
    pub is_following: bool,
    /// Under two fingers the size is exact; afterwards it settles where the art is sharp.
    pub is_pinched: bool,
}

impl Camera {
    pub fn new(extent: Vec2) -> Self {
        Self { extent, ..Self::default() }
    }

    /// `keeper` is in cells.
    pub fn update(&mut self, ui: &mut Ui, area: Rect, keeper: Vec2) {
        self.is_following |= area != self.area;
        self.screen = ui.screen;
        self.area = area;
        let mut center = self.clamp_center(self.center.unwrap_or(keeper));
        if self.is_following {
            let leeway = area.size() / self.side() * LEEWAY;
            let target = self.clamp_center(center.clamp(keeper - leeway, keeper + leeway));
            let follow = Approach { seconds: FOLLOW_SECONDS, snap_distance: SNAP_DISTANCE / self.side() };
            center = ui.motion.approach(center, target, follow);
        }
        self.center = Some(center);
    }

    pub fn lattice(&self) -> Lattice {
        let side = self.side();
        let scale = self.screen.scale;
        let origin = self.area.center() - self.clamp_center(self.center.unwrap_or_default()) * side;
        Lattice { origin: (origin * scale).round() / scale, side }
    }

    pub fn shows_all(&self) -> bool {
        self.side() <= self.whole_side()
    }

    /// Whether the whole board leaves its cells too small to tap.
    pub fn is_cramped(&self) -> bool {
        self.whole_side() < self.nearest_sharp_side(CLOSE_SIDE)
    }

    /// Between the whole board and the keeper close up.
    pub fn toggle_zoom(&mut self) {
        self.requested_side = Some(if self.shows_all() { CLOSE_SIDE } else { 0.0 });
        self.center = None;
        self.is_following = true;
    }

    /// Starts from the size on the screen, not the one requested, so that every press of a key changes it.
    pub fn zoom_a_step(&mut self, factor: f32) {
        self.requested_side = Some(self.side());
        self.zoom(factor, self.area.center());
        self.is_following = true;
    }

    /// The point under `pivot` stays there.
    pub fn zoom(&mut self, factor: f32, pivot: Vec2) {
        let before = self.side();
        let side = self.requested_side.unwrap_or(before).max(self.whole_side()) * factor;
        self.requested_side = Some(side.min(LARGEST_SIDE));
        self.pan((pivot - self.area.center()) * (1.0 - self.side() / before));
    }

    /// Moves the board by so many dots.
    pub fn pan(&mut self, offset: Vec2) {
        self.center = self.center.map(|center| self.clamp_center(center - offset / self.side()));
        self.is_following = false;
    }

    fn side(&self) -> f32 {
        let whole = self.whole_side();
        match self.requested_side {
            Some(side) if side <= whole => whole,
            Some(side) if self.is_pinched => side,
            Some(side) => self.nearest_sharp_side(side).max(whole),
            None if whole < LEGIBLE_SIDE => self.nearest_sharp_side(CLOSE_SIDE),
            None => whole,
        }
    }

    fn whole_side(&self) -> f32 {
        let room = self.area.size().min(self.extent * LARGEST_SIDE).max(Vec2::ONE);
        let side = side_to_fit(self.screen, self.extent, room);
        // Where cells are small, the outer half of the outer wall is worth giving up for the next size.
        let cropped = side_to_fit(self.screen, self.extent - 1.0, room);
        if side < CLOSE_SIDE && side * self.screen.scale >= TILE { cropped } else { side }
    }

    /// The nearest side that is a whole number of pixels to each of the art's, or failing that to a cell.
    fn nearest_sharp_side(&self, side: f32) -> f32 {
        let pixels = side * self.screen.scale;
        let unit = if pixels < 0.75 * TILE { 1.0 } else { TILE };
        (pixels / unit + 0.01).round() * unit / self.screen.scale
    }

    /// No space is left beside a board that is larger than the view, and a smaller one is in the middle.
    fn clamp_center(&self, center: Vec2) -> Vec2 {
        if self.shows_all() {
            return self.extent / 2.0;
        }
        let half = (self.area.size() / self.side()).min(self.extent) / 2.0;
        center.clamp(half, self.extent - half)
    }
}
