//! Which part of a board is in sight, and how large.

use crate::rules::grid::{Region, Size};
use crate::scenes::sokoban::draw::{LEGIBLE_SIDE, Orientation, Projection};
use crate::ui::Ui;
use crate::ui::layout::{Lattice, Rect, Screen, Vec2, extent, point, vec2, zoom_to_fit};
use crate::ui::motion::Approach;

/// The most that the player can zoom a cell's side to, in dots.
const LARGEST_SIDE: f32 = 64.0;
/// A cell's side as a share of a finger: close up, too small to stay upright, and too small to start at.
const CLOSE_SIDE: f32 = 0.75;
const TURNED_BELOW: f32 = 0.65;
const ZOOMED_BELOW: f32 = 0.48;
/// Turning must make cells this much larger to be worth it.
const TURN_GAIN: f32 = 1.15;
/// About how much of an upright phone's height the board gets.
const PORTRAIT_BOARD_HEIGHT: f32 = 0.66;
/// A phone is at most so many fingers across.
const PHONE_FINGERS: f32 = 11.0;
/// The overview's longer side, in fingers.
const OVERVIEW_SIDE: f32 = 1.7;
/// The keeper is kept this far from the middle at most, as a share of the view.
const LEEWAY: f32 = 0.2;
/// How long the view takes to make up most of the way to the keeper.
const FOLLOW_SECONDS: f32 = 0.08;
/// In dots.
const SNAP_DISTANCE: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Turning {
    WhereItHelps,
    Never,
}

pub struct Camera {
    screen: Screen,
    pub area: Rect,
    size: Size,
    /// Close up, the view keeps to it.
    floor: Region,
    pub orientation: Orientation,
    /// The side of a cell that the player has asked for, in dots.
    requested_side: Option<f32>,
    /// The point of the board in the middle of the view, in cells.
    center: Option<Vec2>,
    /// Until the player pans, and again from their next move.
    pub is_following: bool,
}

impl Camera {
    pub fn new(size: Size, floor: Region) -> Self {
        Self {
            screen: Screen::default(),
            area: Rect::default(),
            size,
            floor,
            orientation: Orientation::Upright,
            requested_side: None,
            center: None,
            is_following: true,
        }
    }

    /// Call it before `follow` in each pass.
    pub fn lay_out(&mut self, screen: Screen, area: Rect, turning: Turning) {
        self.is_following |= area != self.area;
        self.screen = screen;
        self.area = area;
        let is_turned = turning == Turning::WhereItHelps && self.would_turn();
        let orientation =
            if is_turned { Orientation::Turned { rows: self.size.height } } else { Orientation::Upright };
        if orientation != self.orientation {
            self.orientation = orientation;
            self.center = None;
        }
    }

    /// Returns whether the board is too wide for a finger on this phone, and better on its side.
    /// The screen decides and not the area, so that a card coming up never turns the board.
    pub fn would_turn(&self) -> bool {
        let room = self.screen.rect.size() * vec2(1.0, PORTRAIT_BOARD_HEIGHT);
        let upright = zoom_to_fit(extent(self.size), room);
        let turned = zoom_to_fit(extent(Size::new(self.size.height, self.size.width)), room);
        let is_too_small = upright < TURNED_BELOW * self.screen.finger;
        self.is_phone() && self.screen.is_portrait() && is_too_small && turned > TURN_GAIN * upright
    }

    /// `keeper` is in cells as they are shown.
    pub fn follow(&mut self, ui: &mut Ui, keeper: Vec2) {
        let mut center = self.clamp_center(self.center.unwrap_or(self.near_floor(keeper)));
        if self.is_following {
            let leeway = self.area.size() / self.side() * LEEWAY;
            let target = self.clamp_center(self.near_floor(center.clamp(keeper - leeway, keeper + leeway)));
            let follow = Approach { seconds: FOLLOW_SECONDS, snap_distance: SNAP_DISTANCE / self.side() };
            center = ui.motion.approach(center, target, follow);
        }
        self.center = Some(center);
    }

    pub fn projection(&self) -> Projection {
        let side = self.side();
        let origin = self.area.center() - self.clamp_center(self.center.unwrap_or_default()) * side;
        let lattice = Lattice { origin: self.screen.on_pixel(origin), side };
        Projection { lattice, orientation: self.orientation }
    }

    /// The part of the board that the area covers, in cells as they are shown.
    pub fn in_sight(&self) -> Rect {
        let Lattice { origin, side } = self.projection().lattice;
        let corner = (self.area.point() - origin) / side;
        Rect::new(corner.x, corner.y, self.area.w / side, self.area.h / side)
    }

    /// Where the plan of the whole board goes. Beside a board that is all in sight, it is the way back in.
    pub fn overview(&self) -> Option<Rect> {
        let longer = OVERVIEW_SIDE * self.screen.finger;
        let size =
            (self.extent() / self.extent().max_element() * longer).max(Vec2::splat(self.screen.finger));
        let corner = Rect::new(self.area.right() - size.x, self.area.y, size.x, size.y);
        let is_clear = || (self.area.size() - self.extent() * self.side()).cmpge(2.0 * size).any();
        (!self.shows_all() || (self.starts_close() && is_clear())).then_some(corner)
    }

    pub fn shows_all(&self) -> bool {
        self.side() <= self.whole_side()
    }

    /// Returns whether the player has stepped back to see all of a board that started close.
    pub fn is_zoomed_out(&self) -> bool {
        self.starts_close() && self.shows_all()
    }

    /// Returns whether the whole board leaves its cells too small to tap.
    pub fn is_cramped(&self) -> bool {
        self.whole_side() < self.close_side()
    }

    /// Between the whole board and the keeper close up.
    pub fn toggle_zoom(&mut self) {
        self.requested_side = Some(if self.shows_all() { self.close_side() } else { 0.0 });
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
            Some(side) => side.max(whole),
            None if self.starts_close() => self.close_side(),
            None => whole,
        }
    }

    fn starts_close(&self) -> bool {
        self.whole_side() < if self.is_phone() { ZOOMED_BELOW * self.screen.finger } else { LEGIBLE_SIDE }
    }

    fn is_phone(&self) -> bool {
        self.screen.rect.size().min_element() <= PHONE_FINGERS * self.screen.finger
    }

    /// The board's size in cells as they are shown.
    fn extent(&self) -> Vec2 {
        extent(self.orientation.size_on_screen(self.size))
    }

    fn whole_side(&self) -> f32 {
        zoom_to_fit(self.extent(), self.area.size().max(Vec2::ONE))
    }

    fn close_side(&self) -> f32 {
        (CLOSE_SIDE * self.screen.finger).round()
    }

    /// The nearest centre that shows no more solid rock round the floor than it must.
    fn near_floor(&self, center: Vec2) -> Vec2 {
        let [one, other] =
            [self.floor.first, self.floor.last].map(|corner| point(self.orientation.cell_on_screen(corner)));
        let covered = self.overview().map_or(0.0, |overview| overview.h / self.side());
        let half = self.area.size() / self.side() / 2.0;
        let low = one.min(other) - vec2(1.0, 1.0 + covered) + half;
        let high = one.max(other) + 2.0 - half;
        let middle = (low + high) / 2.0;
        center.clamp(low.min(middle), high.max(middle))
    }

    /// A board that is smaller than the view is in the middle. A larger one leaves no space beside it, but can come
    /// out from under the overview.
    fn clamp_center(&self, center: Vec2) -> Vec2 {
        let extent = self.extent();
        if self.shows_all() {
            return extent / 2.0;
        }
        let half = (self.area.size() / self.side()).min(extent) / 2.0;
        let covered = self.overview().map_or(0.0, |overview| overview.h / self.side());
        let spare = (self.area.h / self.side() - extent.y).max(0.0) / 2.0;
        center.clamp(half - vec2(0.0, (covered - spare).max(0.0)), extent - half)
    }
}
