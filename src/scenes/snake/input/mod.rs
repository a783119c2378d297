//! Arrows, swipes, clicks and the on-screen pad, all as turns.

mod pad;

use super::draw::GardenLayout;
use super::runner::{self, Runner, StraightOn};
use crate::rules::grid::Dir;
use crate::ui::Ui;
use crate::ui::input::{Phase, Pointer};
use crate::ui::layout::{Vec2, heading, toward};
use crate::ui::stroke::{Gesture, Stroke};
pub use pad::{PAD, Pad};

/// How far makes a swipe, as a share of a finger's width.
const SWIPE_FINGERS: f32 = 0.4;

#[derive(Clone, Copy, PartialEq)]
pub enum Steering {
    /// A key or the pad.
    Press(Dir),
    /// A key that is being held down.
    Repeat(Dir),
    Swipe(Dir),
    /// By the mouse. A finger's tap is too often a swipe that fell short, so it never steers.
    Click(Vec2),
    Tap,
}

/// A key of the pad, and the pointer that is on it.
#[derive(Clone, Copy)]
struct HeldKey {
    pointer: u64,
    dir: Dir,
}

#[derive(Default)]
pub struct Controls {
    stroke: Stroke,
    held: Option<HeldKey>,
}

impl Controls {
    pub fn read(&mut self, ui: &mut Ui, pad: Option<Pad>) -> Option<Steering> {
        let steering = match ui.arrow() {
            Some((dir, key)) => Some(if key.repeat { Steering::Repeat(dir) } else { Steering::Press(dir) }),
            None => ui.pointer(ui.screen.rect).and_then(|pointer| self.follow(ui, pointer, pad)),
        };
        if let Some(pad) = pad {
            pad.draw(ui, self.held.map(|held| held.dir));
        }
        steering
    }

    /// The pad answers to the press itself, unlike a button, and to a thumb that slides from key to key.
    fn follow(&mut self, ui: &Ui, pointer: Pointer, pad: Option<Pad>) -> Option<Steering> {
        let key = pad.and_then(|pad| pad.key_at(pointer.at));
        let held = self.held.filter(|held| held.pointer == pointer.id).map(|held| held.dir);
        let has_slid = pointer.phase == Phase::Move && held.is_some() && held != key;
        if let Some(dir) = key.filter(|_| pointer.phase == Phase::Press || has_slid) {
            self.held = Some(HeldKey { pointer: pointer.id, dir });
            return Some(Steering::Press(dir));
        }
        if held.is_some() && pointer.phase != Phase::Move {
            self.held = None;
        }
        self.stroke.follow(pointer, SWIPE_FINGERS * ui.screen.finger).map(|gesture| match gesture {
            Gesture::Swipe(dir) => Steering::Swipe(dir),
            Gesture::Tap(at) if pointer.is_mouse() => Steering::Click(at),
            Gesture::Tap(_) => Steering::Tap,
        })
    }
}

impl Steering {
    pub fn apply(self, ui: &mut Ui, runner: &mut Runner, layout: &GardenLayout) {
        let may_hurry = runner.phase == runner::Phase::Running && runner.run.setup().mode.steps_on_press();
        match self {
            Steering::Press(dir) => runner.turn(ui, layout.in_garden(dir), StraightOn::Hurries),
            Steering::Repeat(dir) if may_hurry => runner.turn(ui, layout.in_garden(dir), StraightOn::Hurries),
            Steering::Swipe(dir) => runner.turn(ui, layout.in_garden(dir), StraightOn::DoesNothing),
            Steering::Click(_) | Steering::Tap if runner.phase == runner::Phase::Paused => runner.resume(),
            Steering::Click(at) => {
                let offset = at - layout.center(runner.run.state().head());
                let dir = turn_toward(offset, runner, layout);
                runner.turn(ui, layout.in_garden(dir), StraightOn::DoesNothing);
            }
            Steering::Repeat(_) | Steering::Tap => {}
        }
    }
}

/// The turn on the screen that a click at `offset` from the head asks for.
/// Only a snake that stands still, and so needs starting, can be sent straight on.
fn turn_toward(offset: Vec2, runner: &Runner, layout: &GardenLayout) -> Dir {
    let aim = layout.on_screen(runner.aim());
    let is_straight_on = runner.phase != runner::Phase::Running && heading(offset) == aim;
    if is_straight_on || runner.phase == runner::Phase::Waiting {
        return heading(offset);
    }
    let right = aim.clockwise();
    if offset.dot(toward(right)) > 0.0 { right } else { right.opposite() }
}
