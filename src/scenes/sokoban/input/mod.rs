//! Turns keys, fingers and the mouse into what the player means, and works the camera.

mod camera;

use std::collections::VecDeque;

pub use camera::{Camera, Turning};

use crate::rules::grid::{Cell, Dir};
use crate::ui::Ui;
use crate::ui::input::{Phase, Pointer};
use crate::ui::keymap::Action;
use crate::ui::layout::{Vec2, toward};
use crate::ui::motion::Wake;
use crate::ui::pinch::Pinch;
use crate::ui::stroke::{Gesture, Stroke};

/// In dots.
const SWIPE_LENGTH: f32 = 12.0;
/// Two fingers never land together, so a swipe counts only once its finger has been alone this long, or lifts.
const SECOND_FINGER_SECONDS: f32 = 0.09;
const HOLD_SECONDS: f32 = 0.3;
const REPEAT_SECONDS: f32 = 0.12;
const KEY_ZOOM: f32 = 1.5;
const WHEEL_ZOOM: f32 = 1.25;
/// As a share of the view.
const KEY_PAN: f32 = 0.2;

#[derive(Clone, Copy)]
pub enum Intent {
    Step(Dir),
    /// A key is still down.
    Repeat(Dir),
    /// A finger is still down after its swipe.
    Hold(Dir),
    Tap(Cell),
    /// The mouse has begun to drag this box.
    Lift(Cell),
    Drop(Cell),
}

#[derive(Default)]
enum Mode {
    #[default]
    Walking,
    /// The mouse went down on a box.
    OnBox(Cell),
    Dragging,
    /// The mouse went down on a board that is larger than the view.
    OnMap(Vec2),
    Panning,
    /// Letting go switches between the whole board and close up.
    OnOverview,
    /// Until the last finger has lifted.
    Pinching,
}

#[derive(Default)]
pub struct Gestures {
    /// The pointers that are down, as last seen.
    down: Vec<Pointer>,
    mode: Mode,
    stroke: Stroke,
    /// Seconds since the stroke began.
    age: f32,
    until_repeat: f32,
    queued: VecDeque<Intent>,
}

impl Gestures {
    /// `can_drag` says whether a cell has a box that the mouse may take.
    pub fn update(
        &mut self,
        ui: &mut Ui,
        camera: &mut Camera,
        can_drag: impl Fn(Cell) -> bool,
    ) -> Vec<Intent> {
        self.age += ui.dt;
        self.read_keys(ui, camera);
        if let Some(pointer) = ui.pointer(camera.area) {
            self.follow(pointer, camera, can_drag);
        }
        // The release may never arrive, so forget the pointers now.
        if ui.is_away || ui.is_covered() {
            *self = Self::default();
        }
        if let Some(dir) = self.stroke.held() {
            // No input arrives while a finger rests, so the repeat must keep the loop awake.
            ui.motion.wake(Wake::Tick);
            self.until_repeat -= ui.dt.min(REPEAT_SECONDS);
            if self.until_repeat <= 0.0 {
                self.until_repeat += REPEAT_SECONDS;
                self.queued.push_back(Intent::Hold(camera.orientation.dir_on_board(dir)));
            }
        }
        let may_be_a_pinch =
            self.age < SECOND_FINGER_SECONDS && self.down.iter().any(|down| !down.is_mouse());
        if may_be_a_pinch { Vec::new() } else { self.queued.drain(..).collect() }
    }

    fn read_keys(&mut self, ui: &mut Ui, camera: &mut Camera) {
        match ui.arrow() {
            Some((dir, key)) if key.shift && !camera.shows_all() => {
                camera.pan(-toward(dir) * camera.area.size() * KEY_PAN)
            }
            Some((dir, key)) => {
                let dir = camera.orientation.dir_on_board(dir);
                self.queued.push_back(if key.repeat { Intent::Repeat(dir) } else { Intent::Step(dir) })
            }
            None => {}
        }
        if ui.action_repeating(Action::Increase) {
            camera.zoom_a_step(KEY_ZOOM);
        }
        if ui.action_repeating(Action::Decrease) {
            camera.zoom_a_step(1.0 / KEY_ZOOM);
        }
        if let Some(notches) = ui.wheel() {
            camera.zoom(WHEEL_ZOOM.powf(notches), ui.hover.unwrap_or(camera.area.center()));
        }
    }

    fn follow(&mut self, pointer: Pointer, camera: &mut Camera, can_drag: impl Fn(Cell) -> bool) {
        let cell = camera.projection().cell_at(pointer.at);
        let before = self.down.iter().position(|down| down.id == pointer.id).map(|at| self.down.remove(at));
        if pointer.phase == Phase::Press {
            self.age = 0.0;
            self.mode = if !self.down.is_empty() {
                self.stroke = Stroke::default();
                self.queued.clear();
                Mode::Pinching
            } else if camera.overview().is_some_and(|overview| overview.contains(pointer.at)) {
                Mode::OnOverview
            } else if pointer.is_mouse() && can_drag(cell) {
                Mode::OnBox(cell)
            } else if pointer.is_mouse() && !camera.shows_all() {
                Mode::OnMap(pointer.at)
            } else {
                Mode::Walking
            };
        } else if before.is_none() {
            return;
        }
        let last = before.unwrap_or(pointer).at;
        let is_released = pointer.phase == Phase::Release;
        match self.mode {
            Mode::Walking => self.walk(pointer, camera),
            Mode::OnBox(start) if cell != start => {
                self.mode = Mode::Dragging;
                self.queued.push_back(Intent::Lift(start));
                self.queued.extend(is_released.then_some(Intent::Drop(cell)));
            }
            Mode::OnMap(start) if pointer.at.distance(start) > SWIPE_LENGTH / 2.0 => {
                self.mode = Mode::Panning;
                camera.pan(pointer.at - start);
            }
            Mode::OnBox(_) | Mode::OnMap(_) => self.queued.extend(is_released.then_some(Intent::Tap(cell))),
            Mode::Dragging => self.queued.extend(is_released.then_some(Intent::Drop(cell))),
            Mode::OnOverview if is_released => camera.toggle_zoom(),
            Mode::OnOverview => {}
            Mode::Panning => camera.pan(pointer.at - last),
            Mode::Pinching => {
                if let [other] = self.down[..] {
                    let pinch = Pinch::of(last, pointer.at, other.at);
                    camera.pan(pinch.shift);
                    camera.zoom(pinch.growth, pinch.pivot);
                }
            }
        }
        if !pointer.phase.is_end() {
            self.down.push(pointer);
        }
    }

    /// However long a swipe is, it is one step: a flick must not push a box too far.
    fn walk(&mut self, pointer: Pointer, camera: &Camera) {
        let held = self.stroke.held();
        match self.stroke.follow(pointer, SWIPE_LENGTH) {
            Some(Gesture::Swipe(dir)) if held != Some(dir) => {
                self.until_repeat = HOLD_SECONDS;
                self.queued.push_back(Intent::Step(camera.orientation.dir_on_board(dir)));
            }
            Some(Gesture::Tap(at)) => self.queued.push_back(Intent::Tap(camera.projection().cell_at(at))),
            _ if pointer.phase == Phase::Cancel => self.queued.clear(),
            _ => {}
        }
    }
}
